"""Red, yellow and blue pieces: counting them, reading them and saying them."""

from collections.abc import Sequence
from typing import NamedTuple

from device.common.messages import Message, Plural, Term
from device.games.commands import choice, number
from device.games.refusal import Malformed
from device.games.text import fold, listing

COLOUR_NAMES = {
    "red": Term("pieces", "red"),
    "yellow": Term("pieces", "yellow"),
    "blue": Term("pieces", "blue"),
}
# As they open a sentence.
COLOUR_SUBJECTS = {"red": Message("Red"), "yellow": Message("Yellow"), "blue": Message("Blue")}
COLOURS = tuple(COLOUR_NAMES)
MAX_PIECES = 999_999  # of a colour; it keeps a pile of doubling Laws within what a sheet can show


class Pieces(NamedTuple):
    """A number for each colour: a holding, a change in one, or the three prices."""

    red: int = 0
    yellow: int = 0
    blue: int = 0

    @classmethod
    def only(cls, colour: str, count: int) -> "Pieces":
        return cls(**{colour: count})

    def of(self, colour: str) -> int:
        return self[COLOURS.index(colour)]

    def plus(self, other: "Pieces") -> "Pieces":
        return Pieces(self.red + other.red, self.yellow + other.yellow, self.blue + other.blue)

    def minus(self, other: "Pieces") -> "Pieces":
        return Pieces(self.red - other.red, self.yellow - other.yellow, self.blue - other.blue)

    def worth(self, prices: "Pieces") -> int:
        return self.red * prices.red + self.yellow * prices.yellow + self.blue * prices.blue

    @property
    def total(self) -> int:
        return sum(self)

    @property
    def by_colour(self) -> dict[str, int]:
        return dict(zip(COLOURS, self, strict=True))

    @property
    def spelt(self) -> str:
        """As a command has them."""
        return " ".join(f"{count} {colour}" for colour, count in self.by_colour.items() if count)

    @property
    def parts(self) -> list[Message]:
        return [
            # Translators: So many pieces of a colour: "5 red".
            Plural("{count} {colour}", "{count} {colour}", count, colour=COLOUR_NAMES[colour])
            for colour, count in self.by_colour.items()
            if count
        ]

    @property
    def spoken(self) -> str:
        # Translators: No pieces, as in "Ann gives Bo 2 red for nothing."
        return listing(self.parts) or Message("nothing")


NOTHING = Pieces()
OPENING_PRICES = Pieces(1, 2, 3)
BASKET_VALUE = 6
BASKETS = tuple(
    Pieces(BASKET_VALUE - 2 * yellow - 3 * blue, yellow, blue)
    for blue in range(3)
    for yellow in range(4)
    if 2 * yellow + 3 * blue <= BASKET_VALUE
)


def read_colour(word: str) -> str:
    return choice(word, Message("A colour"), COLOURS)


def read_pieces(words: Sequence[str]) -> Pieces:
    """`5 red`, `1 red 0 yellow 2 blue` or `nothing`. A menu may send it all as one word."""
    words = " ".join(words).replace(",", " ").split()
    if [fold(word) for word in words] == ["nothing"]:
        return NOTHING
    if not words or len(words) % 2:
        raise Malformed(
            "bad_pieces",
            Message(
                "Pieces need a number and a colour.",
                hint="Write them like this: `5 red`, or `1 red 1 blue`.",
            ),
        )
    pieces = NOTHING
    for count, colour in zip(words[::2], words[1::2], strict=True):
        amount = number(count, Message("A number of pieces"), 0, MAX_PIECES)
        pieces = pieces.plus(Pieces.only(read_colour(colour), amount))
    return pieces
