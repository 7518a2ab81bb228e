"""Commotion's Arena in 128x40 pixels, with colours as letters."""

from device.common.messages import Joined, Message, Plural
from device.games.commotion.cards import (
    COLOURS,
    STOP,
    Card,
    colour_of,
    followers_of,
    height_of,
    run_of,
)
from device.games.commotion.view_types import CommotionView
from device.panel.drawing.blocks import Block, Grid, Line
from device.panel.drawing.fonts import BIG, NORMAL, SMALL

MOST_PILES = 24
_MOST_BIG_PILES = 6
_LETTERS = {
    # Translators: one letter for red. Use two where colours share an initial.
    "red": Message("R"),
    # Translators: one letter for blue.
    "blue": Message("B"),
    # Translators: one letter for yellow.
    "yellow": Message("Y"),
    # Translators: one letter for green.
    "green": Message("G"),
}


def arena(view: CommotionView) -> tuple[Block, ...]:
    """Each pile's top card, with the one just played lit. Past `MOST_PILES`, the cards that fit."""
    tops = view["arena"]
    if len(tops) > MOST_PILES:
        return _wanted(tops)
    last = view["last_play"]
    played = [
        index
        for index, pile in enumerate(view["piles"])
        if last and (pile["top"], pile["by"]) == (last["card"], last["name"])
    ]
    columns, font = (3, BIG) if len(tops) <= _MOST_BIG_PILES else (6, NORMAL)
    return (Grid(tuple(map(_short, tops)), columns, font, played[-1] if played else None),)


def _short(top: Card) -> str:
    if colour := colour_of(top):
        return Joined([_LETTERS[colour], str(height_of(top))], "")
    # Translators: a Start card, in at most three letters.
    return Message("St")


def _wanted(tops: list[Card]) -> tuple[Block, ...]:
    wanted = {card for top in tops for card in followers_of(top)}
    if STOP in wanted:
        heading = Plural(
            "{count} pile wants a Stop, and:", "{count} piles want a Stop, and:", len(tops)
        )
    else:
        heading = Plural("{count} pile wants:", "{count} piles want:", len(tops))
    lines = [Line(heading, font=SMALL)]
    for colour in COLOURS:
        numbers = [str(height_of(card)) for card in run_of(colour)[1:-1] if card in wanted]
        lines.append(Line(Joined([_LETTERS[colour], " ".join(numbers) or "–"], ": "), font=SMALL))
    return tuple(lines)
