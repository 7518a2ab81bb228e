"""The lists of clues that a game can be dealt from: the standard one, and a table's own."""

from collections.abc import Mapping
from typing import TypedDict

from device.common.languages import languages
from device.common.messages import Joined, Message
from device.games.notion.deck import standard_deck
from device.games.refusal import Refusal, suggestion
from device.games.text import fold, listing, quoted

SHELF = "clues"
STANDARD = "standard"


class KeptList(TypedDict):
    name: str
    cards: list[str]
    chosen: bool


KeptLists = Mapping[str, KeptList]  # by folded name


def list_label(name: str) -> str:
    # Translators: the name of the built-in list of clues.
    return Message("standard") if name == STANDARD else name


def deck_called(name: str | None, shelf: KeptLists, language: str = "en") -> tuple[str, ...]:
    """With no name, the list that the table has chosen. A language's name means its own list."""
    for kept in shelf.values():
        if kept["chosen"] if name is None else fold(kept["name"]) == fold(name):
            return tuple(kept["cards"])
    if name is None or fold(name) == STANDARD:
        return standard_deck(language)
    for code, own_name in languages().items():
        if fold(name) in {fold(code), fold(own_name)}:
            return standard_deck(code)
    raise unknown_list(name, shelf)


def unknown_list(name: str, shelf: KeptLists) -> Refusal:
    known = [STANDARD, *(kept["name"] for kept in shelf.values())]
    sentences = [
        Message("There is no clue list called {name}.", name=quoted(name)),
        suggestion(name, known),
        Message("The table has {lists}.", lists=listing(known)),
    ]
    return Refusal("unknown_list", Joined(sentences))
