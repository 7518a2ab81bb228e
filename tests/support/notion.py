"""Shorthand for tests of Perpetual Notion's rules."""

from device.games.commands import line_of
from device.games.notion import GAME
from tests.support.rules import Rules
from tests.support.tables import seat


def notion(setup, **more):
    """A game that A opens."""
    return Rules(GAME, f"{setup} first=A", **more)


def lay(game, names):
    """Each of these one-letter players takes a turn, from the front of their rack if virtual."""
    for name in names:
        cards = game.you(name)["rack"][: game.view["due"]]
        game.do(line_of("play", name, *cards), by=name)


def points(game, number=-1):
    return [cell.points for cell in game.record.rows[number].cells]


def clues(count):
    return [f"Clue number {number}" for number in range(count)]


def shelf_of(count):
    return {"clues": {"ours": {"name": "Ours", "cards": clues(count), "chosen": True}}}


def rack(table, name):
    return table.snapshot.view(seat(table, name))["you"]["rack"]
