"""Which card a command means, in each place where a card can be."""

from collections.abc import Iterable, Mapping
from itertools import chain

from device.games.perexod.cards import Card, key_of
from device.games.perexod.library import SHELF, cards_like
from device.games.perexod.move import Move
from device.games.perexod.naming import (
    Place,
    find,
    fitting,
    including,
    namesake_notes,
    reference,
    the_one,
)
from device.games.perexod.starter import STOCK


def card_number(word: str) -> int | None:
    """A bare number stands for the unknown card that was given it."""
    return int(word) if word.isascii() and word.isdigit() and len(word) <= 3 else None


def pick_out(
    move: Move, word: str, among: Mapping[str, Card], where: Place, *, remedy: str | None = None
) -> Card:
    """`among` holds what the word could mean, of the library or this game's cards."""
    keys = fitting(word, among)
    near = () if keys else chain(STOCK, move.context.shelf(SHELF), move.state.known)
    card = among[the_one(word, keys, where, near, remedy)]
    move.notes += namesake_notes(word, among)
    return card


def in_library(move: Move, word: str, where: Place) -> Card:
    return pick_out(move, word, cards_like(word, move.context.shelf(SHELF)), where)


def in_pile(move: Move, word: str, pile: Mapping[str, int], where: Place) -> int:
    """The number of a card in a hand or among drafts."""
    return pile[find(word, move.state.faces(pile), where)]


def in_public(move: Move, word: str, cards: Iterable[Card], where: Place) -> Card:
    """One of these cards, which the table has seen. The library's keys name them too."""
    among = including({}, cards)
    if word not in among:
        present, library = set(among.values()), cards_like(word, move.context.shelf(SHELF))
        among = including(
            {k: card for k, card in library.items() if card in present}, among.values()
        )
    if (number := card_number(word)) is not None and not fitting(word, among):
        word = f"card-{number}"
    titles = (card.key for card in among.values())
    card = among[the_one(word, fitting(word, among), where, titles)]
    move.notes += namesake_notes(word, among)
    return card


def on_paper(move: Move, word: str) -> dict[str, Card]:
    """The real cards that a word could mean: the sender's drafts, the game's and the library's."""
    state = move.state
    drafts = state.faces(state.drafted(move.context.actor.seat))
    known = state.known_as(word)
    at_hand = including({}, (*drafts.values(), *known))
    if word in STOCK:
        return including({word: STOCK[word]}, at_hand.values())
    # What a menu sends needs no look at the library.
    for card in (*at_hand.values(), *state.library.values()):
        if word == reference(card):
            return {word: card}
    if known and known[0].is_numbered and known[0].key == key_of(word):
        return including({}, known)  # another game's "Card 1" is not this one's
    library = cards_like(word, move.context.shelf(SHELF))
    return including(library | drafts, (*library.values(), *known))
