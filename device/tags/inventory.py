"""What is enrolled, and forgetting it."""

from dataclasses import dataclass, replace

from device.games.refusal import Refusal
from device.games.text import fold, listing, plural, quoted
from device.store.store import Store
from device.store.tags import Tag
from device.table.work import Work
from device.tags.enrolment import load, save
from device.tags.kinds import LIBRARY
from device.tags.meanings import describe, enrolled_deck, is_for_tallies, shortfall, surplus
from device.tags.uids import parse_uid


@dataclass(frozen=True)
class Deck:
    name: str
    tags: int
    tally_only: bool
    lacks: str | None
    surplus: int

    @property
    def state(self) -> str:
        lacks = self.lacks and f"none for {self.lacks}"
        too_many = f"{self.surplus} too many" if self.surplus else None
        return ", ".join(filter(None, [lacks, too_many])) or "complete"


def decks(store: Store) -> list[Deck]:
    found = {name: store.tags.of_deck(name) for name in store.tags.decks()}
    return [
        Deck(name, len(tags), is_for_tallies(tags), shortfall(tags), surplus(tags))
        for name, tags in found.items()
    ]


def summary(store: Store) -> list[str]:
    lines = [
        f"Deck {deck.name}: {plural(deck.tags, 'tag')}{' for tallies' * deck.tally_only}, "
        f"{deck.state}."
        for deck in decks(store)
    ]
    tags = store.tags.all()
    if players := listing(dict.fromkeys(tag.player for tag in tags if tag.player)):
        lines.append(f"Badges: {players}.")
    if commands := listing(dict.fromkeys(f"`{tag.command}`" for tag in tags if tag.command)):
        lines.append(f"Command cards: {commands}.")
    if count := sum(tag.kind == "library" for tag in tags):
        lines.append(f"{LIBRARY.label}: {count}.")
    return lines or ["No tag is enrolled. Start with: enrol deck NAME"]


def forget_deck(work: Work, word: str) -> None:
    deck = enrolled_deck(word, work.store)
    if (enrolment := load(work.store)) is not None and enrolment.deck == deck:
        save(work.store, None)
    _forget(work, work.store.tags.of_deck(deck), f"deck {deck}")


def forget_badges(work: Work, name: str) -> None:
    tags = [tag for tag in work.store.tags.all() if tag.player and fold(tag.player) == fold(name)]
    if not tags:
        raise Refusal("unknown_tag", f"{quoted(name)} has no badge. `tags` lists the badges.")
    _forget(work, tags, describe(tags[0]))


def forget_tag(work: Work, word: str | None) -> None:
    """With no UID, the tag that was just identified."""
    enrolment = load(work.store)
    identifying = enrolment if enrolment and enrolment.kind == "identify" else None
    uid = parse_uid(word) if word else next(iter(identifying.taps if identifying else ()), None)
    if uid is None or (tag := work.store.tags.get(uid)) is None:
        raise Refusal(
            "unknown_tag", "That tag is not enrolled. Give its UID, or `identify` and tap it first."
        )
    if identifying:
        save(work.store, replace(identifying, taps=(), note=f"Forgot {describe(tag)}."))
    _forget(work, [tag], describe(tag))


def _forget(work: Work, tags: list[Tag], what: str) -> None:
    for tag in tags:
        work.store.tags.remove(tag.uid)
    work.announce("tags", f"Forgot {what}.")
