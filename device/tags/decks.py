"""A tagged deck: its name, and how its tags compare with a whole deck."""

from collections import Counter
from collections.abc import Iterable

from device.common.messages import Joined, Message, Plural
from device.games.refusal import Refusal, suggestion
from device.games.tagging import MAX_DECK, NO_DECK
from device.games.text import clean_text, fold, listing, quoted
from device.store.store import Store
from device.store.tags import Tag
from device.tags.kinds import DECK

CARDS = tuple(dict.fromkeys(DECK.cards))


def deck_name(word: str, known: Iterable[str]) -> str:
    """A known deck's own spelling, or a new deck's name."""
    name = clean_text(word, Message("A deck's name"), MAX_DECK)
    if "," in name or name == NO_DECK:
        raise Refusal(
            "bad_deck",
            Message(
                "A deck's name cannot hold a comma or be {sign}. Choose another.", sign=NO_DECK
            ),
        )
    return next((deck for deck in known if fold(deck) == fold(name)), name)


def enrolled_deck(word: str, store: Store) -> str:
    decks = store.tags.decks()
    if (deck := deck_name(word, decks)) not in decks:
        unknown = Message("No deck is called {name}.", name=quoted(word))
        known = Message("The enrolled decks: {decks}.", decks=listing(decks) or Message("none"))
        raise Refusal("unknown_deck", Joined([unknown, suggestion(word, decks), known]))
    return deck


def untagged_cards(tags: Iterable[Tag]) -> list[str]:
    """The cards of a whole deck that none of these tags names, in the deck's order."""
    have = Counter(tag.card for tag in tags)
    cards = []
    for card in DECK.cards:
        if have[card]:
            have[card] -= 1
        else:
            cards.append(card)
    return cards


def is_for_tallies(tags: Iterable[Tag]) -> bool:
    """Whether any of a deck's tags does not name its card."""
    return any(tag.card is None for tag in tags)


def surplus(tags: list[Tag]) -> int:
    return max(0, len(tags) - len(DECK.cards))


def completeness(deck: str, tags: list[Tag]) -> str:
    """A deck is complete with one tag for each card, and no more."""
    faults = []
    if short := shortfall(tags):
        faults.append(Message("Deck {deck} has no tag for {cards}.", deck=deck, cards=short))
    if surplus(tags):
        faults.append(
            Plural(
                "Deck {deck} has {count} tag for {cards}. Audit it to free those of lost cards.",
                "Deck {deck} has {count} tags for {cards}. Audit it to free those of lost cards.",
                len(tags),
                deck=deck,
                cards=count_cards(len(DECK.cards)),
            )
        )
    return Joined(faults) or Message("Deck {deck} is complete.", deck=deck)


def shortfall(tags: list[Tag]) -> str | None:
    """What these tags lack of a whole deck: "red 7 and 2 stops", or for a tally "3 cards"."""
    if is_for_tallies(tags):
        return count_cards(len(DECK.cards) - len(tags)) if len(tags) < len(DECK.cards) else None
    return name_cards(untagged_cards(tags)) or None


def name_cards(cards: list[str], *, most: int = 8) -> str:
    counts = list(Counter(cards).items())
    named = [
        DECK.label(card) if count == 1 else DECK.copies(count, card)
        for card, count in counts[:most]
    ]
    if rest := sum(count for _, count in counts[most:]):
        named.append(Plural("{count} more", "{count} more", rest))
    return listing(named)


def count_cards(count: int) -> str:
    return Plural("{count} card", "{count} cards", count)
