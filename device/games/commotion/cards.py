"""The 52 cards of a deck. A card is its name: "start", "red 7" or "stop"."""

from functools import cache

from device.games.refusal import Refusal
from device.games.text import fold, listing, quoted

Card = str

START = "start"
STOP = "stop"
COLOURS = ("red", "blue", "yellow", "green")
FRONT = 5


@cache
def run_of(colour: str) -> tuple[Card, ...]:
    """A whole pile, from the bottom up."""
    return (START, *(f"{colour} {number}" for number in range(2, 13)), STOP)


DECK = tuple(card for colour in COLOURS for card in run_of(colour))
_HEIGHTS = {card: height for colour in COLOURS for height, card in enumerate(run_of(colour), 1)}


def height_of(card: Card) -> int:
    """How many cards a pile holds with this one on top."""
    return _HEIGHTS[card]


def colour_of(card: Card) -> str | None:
    return None if card in {START, STOP} else card.partition(" ")[0]


def followers_of(top: Card) -> tuple[Card, ...]:
    """The cards that may go on this one."""
    if top == STOP:
        return ()
    colour = colour_of(top)
    return tuple(run_of(each)[height_of(top)] for each in ((colour,) if colour else COLOURS))


def parse_card(text: str) -> Card:
    card = fold(text)
    if card not in _HEIGHTS:
        raise Refusal(
            "bad_card",
            f"{quoted(text)} is not a card. Write start, stop, or {listing(COLOURS, 'or')} "
            "with a number from 2 to 12, such as red 7.",
        )
    return card


def spoken(card: Card) -> str:
    """The card inside a sentence."""
    return card if colour_of(card) else f"a {card.title()}"
