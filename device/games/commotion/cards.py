"""The 52 cards of a deck. A card is its word in commands: "start", "red 7" or "stop"."""

from functools import cache

from device.common.messages import Message
from device.games.refusal import Refusal
from device.games.text import fold, listing, quoted

Card = str

START = "start"
STOP = "stop"
COLOURS = ("red", "blue", "yellow", "green")
FRONT = 5

COLOUR_NAMES = {
    "red": Message("red"),
    "blue": Message("blue"),
    "yellow": Message("yellow"),
    "green": Message("green"),
}


@cache
def run_of(colour: str) -> tuple[Card, ...]:
    """A whole pile, from the bottom up."""
    return (START, *(f"{colour} {number}" for number in range(2, 13)), STOP)


DECK = tuple(card for colour in COLOURS for card in run_of(colour))
_HEIGHTS = {card: height for colour in COLOURS for height, card in enumerate(run_of(colour), 1)}


def height_of(card: Card) -> int:
    """How many cards a pile holds with this one on top: for a coloured card, its number."""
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
            Message(
                "{text} is not a card. Write start, stop, or {colours} "
                "with a number from 2 to 12, such as red 7.",
                text=quoted(text),
                colours=listing(COLOURS, "or"),
            ),
        )
    return card


@cache
def card_name(card: Card) -> Message:
    if colour := colour_of(card):
        # Translators: a card, such as "red 7".
        return Message("{colour} {number}", colour=COLOUR_NAMES[colour], number=height_of(card))
    # Translators: the cards that open and close a pile.
    return Message("start") if card == START else Message("stop")


@cache
def card_in_sentence(card: Card) -> Message:
    if colour_of(card):
        return card_name(card)
    return Message("a Start") if card == START else Message("a Stop")
