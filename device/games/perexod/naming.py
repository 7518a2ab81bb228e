"""How a command names a card: by its id, by a key, or by a title that no other card has."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Literal

from device.common.messages import Joined, Message
from device.games.perexod.cards import Card, key_of
from device.games.perexod.starter import STOCK
from device.games.perexod.translatable import Sentence, translatable
from device.games.refusal import Refusal, suggestion
from device.games.text import listing, quoted

_RESERVED = frozenset({"new", "any", "tapped"})
_FINGERPRINT = re.compile(r"~[0-9a-f]{8}$")
_KEYS_NAMED = 8

Place = Literal[
    "in your hand",
    "in drafts",
    "in the library",
    "in drafts or library",
    "in game or library",
    "happened today",
    "seen",
]
_NOT_THERE: dict[Place, Sentence] = {
    "in your hand": translatable("There is no card {word} in your hand."),
    "in drafts": translatable("There is no card {word} among your drafts."),
    "in the library": translatable("There is no card {word} in the library."),
    "in drafts or library": translatable(
        "There is no card {word} among your drafts or in the library."
    ),
    "in game or library": translatable("There is no card {word} in this game or the library."),
    "happened today": translatable("There is no card {word} among today's Events."),
    "seen": translatable("There is no card {word} among those that the table has seen."),
}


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
    word: str, keys: Sequence[str], where: Place, near: Iterable[str], remedy: str | None = None
) -> str:
    """`keys` fit the word, and a misspelling is looked for among `near`."""
    if len(keys) > 1:
        raise Refusal(
            "ambiguous_card",
            Message(
                "More than one card is called {word}. Choose yours from a menu, or name it "
                "by its key, such as {keys}.",
                word=quoted(word),
                keys=listing(keys[:_KEYS_NAMED], "or"),
            ),
        )
    if not keys:
        hint = "`new` stands for one that is not." if where == "in game or library" else ""
        missing = _NOT_THERE[where](word=quoted(word), hint=hint)
        message = Joined([missing, suggestion(key_of(word), near)])
        raise Refusal("unknown_card", message, remedy=remedy)
    return keys[0]


def find(word: str, among: Mapping[str, Card], where: Place) -> str:
    """The key of the card that a word names."""
    return the_one(word, fitting(word, among), where, among)


def namesake_notes(word: str, among: Mapping[str, Card]) -> list[str]:
    """For a key that may have been typed as a title, and so be meant for another card."""
    return [
        Message(
            "A different card is also called “{title}”. Its key is {key}.",
            title=among[key].title,
            key=key,
        )
        for key in _titled(word, among)[:_KEYS_NAMED]
        if word in among and among[key] != among[word]
    ]
