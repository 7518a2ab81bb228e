"""Tags that stand for cards of Perexod's library."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import Any

from device.common.messages import Joined, Message
from device.games.commands import line_of
from device.games.perexod.cards import key_of
from device.games.perexod.library import SHELF, catalogue
from device.games.perexod.naming import the_one
from device.games.tagging import TaggedLibrary


def _with_key(title: str, key: str) -> str:
    return Joined([title, f"({key})"])


def titles(shelf: Mapping[str, Any]) -> dict[str, str]:
    """Each library card's title, by its key. A title that two cards share has the key after it."""
    cards = catalogue(shelf)
    sharing = Counter(card.key for card in cards.values())
    return {
        key: card.title if sharing[card.key] == 1 else _with_key(card.title, key)
        for key, card in cards.items()
    }


def find_card(word: str, known: dict[str, str]) -> str:
    """The key of the card with this key or title. `known` is what `titles` gave."""
    if word in known:
        return word
    stem = key_of(word)
    titled = [
        key
        for key, title in known.items()
        if key.startswith(stem) and key_of(title) in {stem, key_of(_with_key(word, key))}
    ]
    return the_one(word, titled or ([stem] if stem in known else []), "in the library", known)


TAGGED_LIBRARY = TaggedLibrary(
    label=Message("Perexod cards"),
    unnamed=Message("a Perexod card"),
    shelf=SHELF,
    titles=titles,
    find=find_card,
    line=partial(line_of, "card"),
)
