"""The library as the rules see it: the stock cards, and those on the table's shelf."""

from collections.abc import Mapping
from typing import Any, TypeVar

from device.games.perexod.cards import Card, key_of
from device.games.perexod.starter import STOCK
from device.games.refusal import Refusal, near_match
from device.games.text import quoted

SHELF = "cards"

Item = TypeVar("Item")


def shelved(card: Card) -> dict[str, Any]:
    return {**vars(card), "effects": list(card.effects)}


def invented(shelf: Mapping[str, Any]) -> dict[str, Card]:
    return {
        key: Card(kept["kind"], kept["title"], kept["text"], kept["day"], tuple(kept["effects"]))
        for key, kept in shelf.items()
    }


def catalogue(shelf: Mapping[str, Any]) -> dict[str, Card]:
    """Every library card by its key."""
    return {**STOCK, **invented(shelf)}


def find(word: str, among: Mapping[str, Item], where: str, *, remedy: str | None = None) -> Item:
    """What a key or a title names. `where` ends a sentence: "in your hand"."""
    key = key_of(word)
    if key in among:
        return among[key]
    raise Refusal(
        "unknown_card",
        f"There is no card {quoted(word)} {where}.{near_match(key, among)}",
        remedy=remedy,
    )
