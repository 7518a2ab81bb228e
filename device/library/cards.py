"""The Perexod cards that this table has invented, kept from game to game."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from device.games.perexod.cards import Card, free_key
from device.games.perexod.library import SHELF, invented, shelved
from device.games.perexod.starter import BUILT_IN, STARTER_SET, STOCK
from device.store.store import Store

MAX_INVENTED = 2000


@dataclass(frozen=True)
class Entry:
    key: str
    card: Card
    origin: Literal["invented", "starter", "built-in"]


@dataclass(frozen=True)
class Kept:
    added: tuple[str, ...]  # their keys
    known: int  # already in the library
    no_room: int


def library_entries(store: Store) -> list[Entry]:
    """The table's own cards, oldest first, and then those that came with the game."""
    own = invented(store.shelf.all(SHELF))
    return [
        *(Entry(key, card, "invented") for key, card in own.items()),
        *(Entry(card.key, card, "starter") for card in STARTER_SET),
        *(Entry(card.key, card, "built-in") for card in BUILT_IN),
    ]


def keep_cards(store: Store, cards: Iterable[Card]) -> Kept:
    """Nothing is replaced, since tags stand for keys: a namesake gets a key of its own."""
    own = invented(store.shelf.all(SHELF))
    present = {*own.values(), *STOCK.values()}
    added: list[str] = []
    known = no_room = 0
    for card in cards:
        if card in present:
            known += 1
        elif len(own) >= MAX_INVENTED:
            no_room += 1
        else:
            key = free_key(card.title, own, STOCK)
            store.shelf.put(SHELF, key, shelved(card))
            own[key] = card
            present.add(card)
            added.append(key)
    return Kept(tuple(added), known, no_room)
