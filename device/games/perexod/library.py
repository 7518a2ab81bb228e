"""The library as the rules see it: the stock cards, and those on the table's shelf."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from device.games.perexod.cards import Card
from device.games.perexod.naming import stem_of
from device.games.perexod.starter import STOCK

SHELF = "cards"

_AFTER_A_STEM = re.compile(r"(~[0-9a-f]{8})*(-[0-9]+)?")


def shelved(card: Card) -> dict[str, Any]:
    return {**vars(card), "effects": list(card.effects)}


def unshelved(kept: Mapping[str, Any]) -> Card:
    return Card(kept["kind"], kept["title"], kept["text"], kept["day"], tuple(kept["effects"]))


def invented(shelf: Mapping[str, Any]) -> dict[str, Card]:
    return {key: unshelved(kept) for key, kept in shelf.items()}


def catalogue(shelf: Mapping[str, Any]) -> dict[str, Card]:
    """Every library card by its key."""
    return {**STOCK, **invented(shelf)}


def keys_like(word: str, keys: Iterable[str]) -> list[str]:
    """Those that a word could mean, as a key, a title or an id."""
    stem = stem_of(word)
    return [k for k in keys if k.startswith(stem) and _AFTER_A_STEM.fullmatch(k, len(stem))]


def cards_like(word: str, shelf: Mapping[str, Any]) -> dict[str, Card]:
    """The few library cards that a word could mean. The rest are left unread."""
    stock = {key: STOCK[key] for key in keys_like(word, STOCK)}
    return stock | {key: unshelved(shelf[key]) for key in keys_like(word, shelf)}
