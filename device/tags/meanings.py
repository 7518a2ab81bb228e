"""What a tag may stand for, and how to say it."""

from collections import Counter
from collections.abc import Iterable

from device.games.refusal import Refusal, near_match
from device.games.tagging import MAX_DECK, NO_DECK
from device.games.text import clean_text, fold, listing, plural, quoted
from device.store.store import Store
from device.store.tags import Tag
from device.tags.kinds import DECK, LIBRARY

MOST_TAGS = 5000
MOST_DECKS = 60
CARDS = tuple(dict.fromkeys(DECK.cards))


def deck_name(word: str, known: Iterable[str]) -> str:
    """A known deck's own spelling, or a new deck's name."""
    name = clean_text(word, "A deck's name", MAX_DECK)
    if "," in name or name == NO_DECK:
        raise Refusal(
            "bad_deck", f"A deck's name cannot hold a comma or be {NO_DECK}. Choose another."
        )
    return next((deck for deck in known if fold(deck) == fold(name)), name)


def enrolled_deck(word: str, store: Store) -> str:
    decks = store.tags.decks()
    if (deck := deck_name(word, decks)) not in decks:
        raise Refusal(
            "unknown_deck",
            f"No deck is called {quoted(word)}.{near_match(word, decks)} "
            f"The enrolled decks: {listing(decks) or 'none'}.",
        )
    return deck


def require_room(store: Store) -> None:
    if store.tags.count() > MOST_TAGS or len(store.tags.decks()) > MOST_DECKS:
        raise Refusal(
            "too_many_tags",
            f"A table keeps up to {MOST_TAGS:,} tags and {MOST_DECKS} decks. `forget` some first.",
        )


def describe(tag: Tag) -> str:
    """Safe to show to everyone: a library card may be in someone's hand, so it goes unnamed."""
    if tag.kind == "card":
        return f"{tag.card or 'a card'} of deck {tag.deck}"
    if tag.kind == "badge":
        return f"{tag.player}'s badge"
    return f"the command card `{tag.command}`" if tag.kind == "command" else LIBRARY.unnamed


def lacking(tags: Iterable[Tag]) -> list[str]:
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


def condition(deck: str, tags: list[Tag]) -> str:
    """A deck is complete with one tag for each card, and no more."""
    faults = []
    if short := shortfall(tags):
        faults.append(f"Deck {deck} has no tag for {short}.")
    if surplus(tags):
        faults.append(
            f"Deck {deck} has {len(tags)} tags for {len(DECK.cards)} cards. "
            "Audit it to free those of lost cards."
        )
    return " ".join(faults) or f"Deck {deck} is complete."


def shortfall(tags: list[Tag]) -> str | None:
    """What these tags lack of a whole deck: "red 7 and 2 stops", or for a tally "3 cards"."""
    if is_for_tallies(tags):
        return plural(len(DECK.cards) - len(tags), "card") if len(tags) < len(DECK.cards) else None
    return name_cards(lacking(tags)) or None


def name_cards(cards: list[str], *, most: int = 8) -> str:
    counts = list(Counter(cards).items())
    named = [card if count == 1 else plural(count, card) for card, count in counts[:most]]
    if rest := sum(count for _, count in counts[most:]):
        named.append(f"{rest} more")
    return listing(named)
