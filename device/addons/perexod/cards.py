"""The Perexod cards that this table has invented, kept from game to game."""

from bisect import bisect_left, insort
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from device.games.perexod.cards import Card
from device.games.perexod.library import SHELF, invented, keys_like, shelved, unshelved
from device.games.perexod.naming import free_key, stem_of
from device.games.perexod.starter import BUILT_IN, STARTER_SET, STOCK
from device.store.store import Store

MAX_INVENTED = 2000
# A removed card is remembered under its key, with the seq of its removal. A game that began before
# then does not add it again. No other card gets its key, since a tag may still point to that.
_REMOVED = "removed cards"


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


def keep_cards(store: Store, cards: Iterable[Card], *, game_began: int | None = None) -> Kept:
    """Add cards. Tags point to keys, so a card whose title is taken gets a new key.

    For cards that come from a game, `game_began` is the seq of its start.
    """

    @cache
    def keys(kind: str) -> set[str]:
        return set(store.shelf.keys(kind))

    @cache
    def in_order(kind: str) -> list[str]:
        return sorted(keys(kind))

    @cache
    def namesakes(kind: str, stem: str) -> dict[Card, str]:
        listed, start = in_order(kind), stem_of(stem)
        near = listed[bisect_left(listed, start) : bisect_left(listed, f"{start}\U0010ffff")]
        return {unshelved(store.shelf.get(kind, key)): key for key in keys_like(stem, near)}

    def is_kept(card: Card) -> bool:
        """Most cards are under their title's own key, which spares reading every key."""
        if STOCK.get(card.key) == card or store.shelf.get(SHELF, card.key) == shelved(card):
            return True
        return card in namesakes(SHELF, card.key)

    added: list[str] = []
    known = no_room = 0
    for card in cards:
        if is_kept(card):
            known += 1
            continue
        old_key = namesakes(_REMOVED, card.key).get(card)
        if old_key and game_began and store.shelf.get(_REMOVED, old_key)["at"] > game_began:
            continue
        if len(keys(SHELF)) >= MAX_INVENTED:
            no_room += 1
        else:
            key = old_key or free_key(card.key, STOCK, keys(SHELF), keys(_REMOVED))
            store.shelf.put(SHELF, key, shelved(card))
            insort(in_order(SHELF), key)
            keys(SHELF).add(key)
            namesakes(SHELF, card.key)[card] = key
            added.append(key)
    return Kept(tuple(added), known, no_room)


def remove_card(store: Store, key: str, *, at: int) -> None:
    store.shelf.put(_REMOVED, key, {**store.shelf.get(SHELF, key), "at": at})
    store.shelf.remove(SHELF, key)


def move_tags(store: Store, old_key: str, new_key: str) -> None:
    for tag in store.tags.all():
        if tag.library_card == old_key:
            store.tags.put(replace(tag, library_card=new_key))
