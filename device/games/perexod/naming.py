"""How a command names a card: by its id, by a key, or by a title that no other card has."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence

from device.games.perexod.cards import Card, key_of
from device.games.perexod.starter import STOCK
from device.games.refusal import Refusal, near_match
from device.games.text import listing, quoted

_RESERVED = frozenset({"new", "any", "tapped"})
_FINGERPRINT = re.compile(r"~[0-9a-f]{8}$")
_KEYS_NAMED = 8


def reference(card: Card) -> str:
    """What a menu sends. It means this card whatever others come or go."""
    return card.key if STOCK.get(card.key) == card else card.id


def stem_of(word: str) -> str:
    """The key of the title that a word spells, or that an id was made from."""
    return _FINGERPRINT.sub("", key_of(word))


def free_key(stem: str, *taken: Container[str]) -> str:
    key, copy = stem, 1
    while key in _RESERVED or any(key in keys for keys in taken):
        copy += 1
        key = f"{stem}-{copy}"
    return key


def pile_keys(cards: Sequence[Card]) -> list[str]:
    """A key for each card. Keys count within one pile, so they tell nothing of another."""
    titles = Counter(card.key for card in set(cards))
    keys: dict[str, None] = {}
    for card in cards:
        shared = titles[card.key] > 1 or card.key in STOCK
        keys[free_key(reference(card) if shared else card.key, keys)] = None
    return list(keys)


def including(keyed: Mapping[str, Card], cards: Iterable[Card]) -> dict[str, Card]:
    """A card that has no key among these goes by its id."""
    present = set(keyed.values())
    return {**keyed, **{reference(card): card for card in cards if card not in present}}


def _titled(key: str, among: Mapping[str, Card]) -> list[str]:
    """The first key of each different card with this title."""
    first: dict[Card, str] = {}
    for each, card in among.items():
        if card.key == key:
            first.setdefault(card, each)
    return list(first.values())


def fitting(word: str, among: Mapping[str, Card]) -> list[str]:
    """The keys of the cards that a word could mean."""
    if by_id := [key for key, card in among.items() if card.id == word]:
        return by_id[:1]
    if word in among:
        return [word]
    key = key_of(word)
    return _titled(key, among) or ([key] if key in among else [])


def the_one(
    word: str, keys: Sequence[str], where: str, near: Iterable[str], remedy: str | None = None
) -> str:
    """`keys` fit the word, and a misspelling is looked for among `near`."""
    if len(keys) > 1:
        raise Refusal(
            "ambiguous_card",
            f"More than one card is called {quoted(word)}. Choose yours from a menu, or name it "
            f"by its key, such as {listing(keys[:_KEYS_NAMED], 'or')}.",
        )
    if not keys:
        hint = near_match(key_of(word), near)
        raise Refusal(
            "unknown_card", f"There is no card {quoted(word)} {where}.{hint}", remedy=remedy
        )
    return keys[0]


def find(word: str, among: Mapping[str, Card], where: str) -> str:
    """The key of the card that a word names. `where` ends a sentence: "in your hand"."""
    return the_one(word, fitting(word, among), where, among)


def namesake_notes(word: str, among: Mapping[str, Card]) -> list[str]:
    """For a key that may have been typed as a title, and so be meant for another card."""
    return [
        f"A different card is also called “{among[key].title}”. Its key is {key}."
        for key in _titled(word, among)[:_KEYS_NAMED]
        if word in among and among[key] != among[word]
    ]
