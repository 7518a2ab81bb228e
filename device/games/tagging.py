"""What tags mean to a game. Badges and command cards are the table's own, and need nothing here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from device.games.text import plural

MAX_DECK = 40  # characters in a deck's name
NO_DECK = "-"  # in a list of decks, one with no name and no tags


@dataclass(frozen=True)
class TaggedDeck:
    """Decks of the same cards, told apart by name, with a tag on each card."""

    cards: tuple[str, ...]  # a whole deck, in the order of enrolling
    read_card: Callable[[str], str]  # from a card as someone wrote it. Raises a Refusal
    line: Callable[[str, str | None, str], str]  # the command for a tap: a deck, its card, a UID
    untimely: frozenset[str]  # refusals of the moment and not of the card, which is then named
    unused: frozenset[str]  # refusals that mean the game takes no tags as it is set up
    # A card's name for people. Give Messages, so that it can be translated.
    label: Callable[[str], str] = str  # inside a sentence: "red 7"
    heading: Callable[[str], str] = str.capitalize  # on its own: "Red 7"
    copies: Callable[[int, str], str] = plural  # several of one card: "2 stops"
    # The words that `line` gains on a seat's reader, from that player's name.
    played_by: Callable[[str], str] | None = None
    claim: Callable[[str, str], str] | None = None  # the command by which a name takes a deck
    unheld: frozenset[str] = frozenset()  # refusals of a deck that nobody has


@dataclass(frozen=True)
class TaggedLibrary:
    """Single cards that the table keeps on a shelf, each with a key."""

    label: str  # "Perexod cards"
    unnamed: str  # "a Perexod card": one may be in someone's hand
    shelf: str
    titles: Callable[[Mapping[str, Any]], dict[str, str]]  # from the shelf: each title by its key
    find: Callable[[str, dict[str, str]], str]  # the key for a word, among titles. Raises a Refusal
    line: Callable[[str], str]  # the command for a tap, from a key
