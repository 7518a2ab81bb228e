"""Tags that stand for cards of Perexod's library."""

from device.games.perexod.library import SHELF, catalogue, find
from device.store.store import Store


def titles(store: Store) -> dict[str, str]:
    """Each library card's title, by its key."""
    return {key: card.title for key, card in catalogue(store.shelf.all(SHELF)).items()}


def find_card(word: str, known: dict[str, str]) -> str:
    """The key of the card with this key or title."""
    return find(word, {key: key for key in known}, "in the library")
