"""What is enrolled, and forgetting it."""

from dataclasses import dataclass, replace

from device.common.messages import Joined, Message, Plural
from device.games.refusal import Refusal
from device.games.text import fold, listing, quoted
from device.store.store import Store
from device.store.tags import Tag
from device.table.work import Work
from device.tags.decks import enrolled_deck, is_for_tallies, shortfall, surplus
from device.tags.enrolment import load, save
from device.tags.kinds import LIBRARY
from device.tags.meanings import describe
from device.tags.uids import parse_uid


@dataclass(frozen=True)
class Deck:
    name: str
    tags: int
    tally_only: bool
    lacks: str | None
    surplus: int

    @property
    def summary(self) -> str:
        lacks = self.lacks and Message("none for {cards}", cards=self.lacks)
        extra = Plural("{count} too many", "{count} too many", self.surplus) if self.surplus else ""
        state = Joined([lacks, extra], ", ") or Message("complete")
        if self.tally_only:
            tags = Plural("{count} count-only tag", "{count} count-only tags", self.tags)
        else:
            tags = Plural("{count} tag", "{count} tags", self.tags)
        return Message("Deck {deck}: {tags}, {state}.", deck=self.name, tags=tags, state=state)


def decks(store: Store) -> list[Deck]:
    found = {name: store.tags.of_deck(name) for name in store.tags.decks()}
    return [
        Deck(name, len(tags), is_for_tallies(tags), shortfall(tags), surplus(tags))
        for name, tags in found.items()
    ]


def summary(store: Store) -> list[str]:
    lines = [deck.summary for deck in decks(store)]
    tags = store.tags.all()
    if players := listing(dict.fromkeys(tag.player for tag in tags if tag.player)):
        lines.append(Message("Badges: {players}.", players=players))
    if commands := listing(dict.fromkeys(f'"{tag.command}"' for tag in tags if tag.command)):
        lines.append(Message("Command cards: {commands}.", commands=commands))
    if count := sum(tag.kind == "library" for tag in tags):
        lines.append(Message("{cards}: {number}.", cards=LIBRARY.label, number=count))
    return lines or [Message("No tag is enrolled.", hint="Start with: enrol deck NAME")]


def forget_deck(work: Work, word: str) -> None:
    deck = enrolled_deck(word, work.store)
    if (enrolment := load(work.store)) is not None and enrolment.deck == deck:
        save(work.store, None)
    _forget(work, work.store.tags.of_deck(deck), Message("Forgot deck {deck}.", deck=deck))


def forget_badges(work: Work, name: str) -> None:
    tags = [tag for tag in work.store.tags.all() if tag.player and fold(tag.player) == fold(name)]
    if not tags:
        raise Refusal(
            "unknown_tag",
            Message("{name} has no badge.", name=quoted(name), hint="`tags` lists the badges."),
        )
    _forget(work, tags, _forgot(tags[0]))


def forget_tag(work: Work, word: str | None) -> None:
    """With no UID, the tag that was just identified."""
    enrolment = load(work.store)
    identifying = enrolment if enrolment and enrolment.kind == "identify" else None
    uid = parse_uid(word) if word else next(iter(identifying.taps if identifying else ()), None)
    if uid is None or (tag := work.store.tags.get(uid)) is None:
        raise Refusal(
            "unknown_tag",
            Message(
                "That tag is not enrolled.", hint="Give its UID, or `identify` and tap it first."
            ),
        )
    if identifying:
        save(work.store, replace(identifying, taps=(), note=_forgot(tag)))
    _forget(work, [tag], _forgot(tag))


def _forget(work: Work, tags: list[Tag], news: str) -> None:
    for tag in tags:
        work.store.tags.remove(tag.uid)
    if any(tag.kind == "badge" for tag in tags):
        work.reload()  # a player who had only a badge has gone
    work.announce_chore("tags", news)


def _forgot(tag: Tag) -> str:
    return Message("Forgot {tag}.", tag=describe(tag))
