"""The decks and the library that tags can stand for, as the games declare them.

A tag does not record its game, so one game may declare decks and one a library.
"""

from device.games.catalog import GAMES
from device.store.store import Store

((DECK_GAME, DECK),) = ((game, game.tagged_deck) for game in GAMES.values() if game.tagged_deck)
((LIBRARY_GAME, LIBRARY),) = (
    (game, game.tagged_library) for game in GAMES.values() if game.tagged_library
)


def library_titles(store: Store) -> dict[str, str]:
    """By key."""
    return LIBRARY.titles(store.shelf.all(LIBRARY.shelf))
