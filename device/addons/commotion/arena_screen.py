"""Commotion's Arena in 128x40 pixels, with colours as letters."""

from device.games.commotion.cards import COLOURS, START, STOP, followers_of, run_of
from device.games.protocol import View
from device.panel.drawing.blocks import Block, Grid, Line
from device.panel.drawing.fonts import BIG, NORMAL, SMALL

MOST_PILES = 24
_MOST_BIG_PILES = 6


def arena(view: View) -> tuple[Block, ...]:
    """Each pile's top card, with the one just played lit. Past `MOST_PILES`, what they want."""
    tops: list[str] = view["arena"]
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


def _short(card: str) -> str:
    colour, _, number = card.partition(" ")
    return "St" if card == START else f"{colour[0].upper()}{number}"


def _wanted(tops: list[str]) -> tuple[Block, ...]:
    wanted = {card for top in tops for card in followers_of(top)}
    lines = [Line(f"{len(tops)} piles want{' a Stop, and' * (STOP in wanted)}:", font=SMALL)]
    for colour in COLOURS:
        numbers = [card.split()[1] for card in run_of(colour)[1:-1] if card in wanted]
        lines.append(Line(f"{colour[0].upper()}: {' '.join(numbers) or '–'}", font=SMALL))
    return tuple(lines)
