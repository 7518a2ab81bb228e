"""Which tags an enrolment asks for."""

from collections import Counter
from collections.abc import Sequence

from device.common.messages import Joined, Message
from device.games.commands import line_of
from device.games.players import clean_name
from device.games.refusal import Refusal
from device.store.store import Store
from device.store.tags import Tag
from device.table.work import Work
from device.tags import enrolling
from device.tags.command_cards import command_line
from device.tags.decks import (
    completeness,
    deck_name,
    enrolled_deck,
    is_for_tallies,
    untagged_cards,
)
from device.tags.enrolment import Enrolment, Step
from device.tags.kinds import DECK, LIBRARY, library_titles


def whole_deck(store: Store, word: str, *, tally: bool) -> Enrolment:
    """Only the cards that have no tag yet, so the same command finishes a deck later."""
    deck = deck_name(word, store.tags.decks())
    tags = store.tags.of_deck(deck)
    if tags and is_for_tallies(tags) != tally:
        hint = f"Use `enrol {'deck' if tally else 'tally'}`, or `forget deck`."
        begun = (
            Message("Deck {deck} was begun card by card.", deck=deck)
            if tally
            else Message("Deck {deck} was begun as a count-only deck.", deck=deck)
        )
        advice = Message("Carry on with that, or forget the deck first.", hint=hint)
        raise Refusal("other_kind", Joined([begun, advice]))
    cards = [""] * (len(DECK.cards) - len(tags)) if tally else untagged_cards(tags)
    if not cards:
        hint = "`audit` checks it, and `enrol card` replaces a tag."
        advice = Message("You can audit it, or replace a card.", hint=hint)
        raise Refusal("deck_complete", Joined([completeness(deck, tags), advice]))
    steps = tuple(_card_step(deck, card) for card in cards)
    before = len(DECK.cards) - len(cards)
    return Enrolment("tally" if tally else "deck", _title(deck), deck, steps, before=before)


def one_card(store: Store, word: str, card_words: Sequence[str]) -> Enrolment:
    """Only an audit can tell which of a tally deck's tags was lost, or which of identical cards.

    A tally deck with all its tags is audited first. Identical cards keep theirs until then.
    """
    deck = enrolled_deck(word, store)
    card = DECK.read_card(" ".join(card_words)) if card_words else ""
    tags = store.tags.of_deck(deck)
    lost = [tag.uid for tag in tags if tag.card == card and DECK.cards.count(card) == 1]
    if is_for_tallies(tags) and not lost:
        if len(tags) >= len(DECK.cards):
            note = Message("Tap the cards you have. Then replace the missing ones.")
            return enrolling.audit(store, deck, note=note)
        card = ""
    elif not card:
        hint = f"For example: {line_of('enrol', 'card', deck)} {DECK.cards[-1]}"
        raise Refusal("no_card", Message("Say which card.", hint=hint))
    return Enrolment("card", _title(deck), deck, (_card_step(deck, card, *lost[:1]),))


def replacements(store: Store, audit: Enrolment) -> Enrolment:
    """A new tag for each card that an audit has not seen."""
    deck = audit.deck or ""
    unseen = [tag for tag in store.tags.of_deck(deck) if tag.uid not in audit.taps]
    steps = []
    for card, count in Counter(audit.missing).items():
        lost = [tag.uid for tag in unseen if (tag.card or "") == card]
        steps += [_card_step(deck, card, *lost[copy : copy + 1]) for copy in range(count)]
    return Enrolment("card", _title(deck), deck, tuple(steps))


def badges(words: Sequence[str]) -> Enrolment:
    steps = tuple(Step(name, Tag("", player=name)) for name in map(clean_name, words))
    return Enrolment("badge", Message("Badges"), steps=steps)


def command_card(work: Work, words: Sequence[str]) -> Enrolment:
    """The command may come as its own words, or as one quoted word."""
    line = command_line(words[0] if len(words) == 1 else line_of(*words), work)
    return Enrolment("command", Message("Command card"), steps=(Step(line, Tag("", command=line)),))


def library_cards(store: Store, words: Sequence[str]) -> Enrolment:
    """Those named, or else every one that has no tag."""
    titles = library_titles(store)
    tagged = {tag.library_card for tag in store.tags.all()}
    keys = [LIBRARY.find(word, titles) for word in words]
    keys = keys or [key for key in titles if key not in tagged]
    if not keys:
        raise Refusal(
            "nothing_to_enrol",
            Message(
                "No library card lacks a tag.", hint="For a second one, write: enrol library TITLE"
            ),
        )
    steps = tuple(Step(titles[key], Tag("", library_card=key)) for key in keys)
    return Enrolment("library", LIBRARY.label, steps=steps)


def _title(deck: str) -> str:
    return Message("Deck {deck}", deck=deck)


def _card_step(deck: str, card: str, replaces: str | None = None) -> Step:
    prompt = DECK.heading(card) if card else Message("Any card")
    return Step(prompt, Tag("", deck, card or None), replaces)
