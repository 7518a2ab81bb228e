"""Whether a pad makes sense, before it is kept or played."""

import keyword
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields

from device.common.messages import Message
from device.games.commands import number
from device.games.pad import trials
from device.games.pad.formulas import FUNCTIONS
from device.games.pad.pads import (
    MOST_PLAYERS,
    MOST_POINTS,
    MOST_ROUNDS,
    MOST_TARGET,
    Column,
    Pad,
    variable,
    worked_out,
)
from device.games.record import START
from device.games.refusal import Malformed, Refusal
from device.games.text import clean_text, fold, listing, quoted

LONGEST_KEY = 30
LONGEST_TITLE = 40
LONGEST_LABEL = 24
LONGEST_ABOUT = 110
LONGEST_LINE = 300
MOST_COLUMNS = 4
MOST_BOXES = 24
MOST_OF_A_LIST = 8  # checks, bonuses, examples or lines on scoring

Path = tuple[str | int, ...]

_KEY = re.compile(r"[^\W_]+(-[^\W_]+)*")
_RESERVED = {"round", "players", "out", START, *FUNCTIONS}
_ONLY_FOR = {
    "points": ("rounds", "turns"),
    "target": ("rounds", "turns"),
    "rounds": ("rounds", "turns"),
    "asks_out": ("rounds",),
    "bonuses": ("boxes",),
}
_COLUMNS_ONLY_FOR = {
    "ahead": ("rounds",),
    "unless_out": ("rounds",),
    "optional": ("boxes",),
    "points": ("boxes",),
}


class BadPad(Malformed):
    """`path` leads to the setting at fault, such as ("columns", 0, "most")."""

    def __init__(self, path: Path, message: str) -> None:
        super().__init__("bad_pad", message)
        self.path = path


@contextmanager
def _at(*path: str | int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadPad(path, refusal.message) from None


def vet(pad: Pad) -> None:
    """Raises BadPad for the first fault."""
    _vet_words(pad)
    _vet_fit(pad, pad, _ONLY_FOR)
    with _at("players"):
        fewest = number(str(pad.players[0]), Message("The fewest players"), 1, MOST_PLAYERS)
        number(str(pad.players[1]), Message("The most players"), fewest, MOST_PLAYERS)
    _vet_columns(pad)
    _vet_formulas(pad)
    _vet_ending(pad)
    for at, example in enumerate(pad.examples):
        with _at("examples", at):
            points = trials.points_of(pad, example)
        if points != list(example.points):
            wrong = Message("This example comes to {points}.", points=listing(map(str, points)))
            raise BadPad(("examples", at, "points"), wrong)


def _vet_text(text: str, what: str, longest: int, *path: str | int, optional: bool = False) -> None:
    with _at(*path):
        if clean_text(text, what, longest, may_be_empty=optional) != text:
            raise Refusal("bad_text", Message("{what} must be one tidy line.", what=what))


def _vet_words(pad: Pad) -> None:
    _vet_text(pad.title, Message("The title"), LONGEST_TITLE, "title")
    _vet_text(pad.about, Message("The summary"), LONGEST_ABOUT, "about", optional=True)
    if len(pad.key) > LONGEST_KEY or fold(pad.key) != pad.key or not _KEY.fullmatch(pad.key):
        message = Message(
            "The key must be up to {most} small letters, digits and hyphens, such as {example}.",
            most=LONGEST_KEY,
            example='"our-rummy"',
        )
        raise BadPad(("key",), message)
    for name in ("scoring", "checks", "bonuses", "examples"):
        if len(getattr(pad, name)) > MOST_OF_A_LIST:
            raise BadPad((name,), Message("There can be {most} of these.", most=MOST_OF_A_LIST))
    for line in pad.scoring:
        _vet_text(line, Message("A line on scoring"), LONGEST_LINE, "scoring")
    for at, check in enumerate(pad.checks):
        _vet_text(check.message, Message("The message"), LONGEST_LINE, "checks", at, "message")
    for at, bonus in enumerate(pad.bonuses):
        _vet_text(bonus.label, Message("The label"), LONGEST_LABEL, "bonuses", at, "label")


def _vet_fit(
    pad: Pad, part: Pad | Column, styles: Mapping[str, tuple[str, ...]], *path: str | int
) -> None:
    """A setting that would be ignored is more likely a mistake."""
    for setting in fields(part):
        is_set = getattr(part, setting.name) != setting.default
        if is_set and pad.style not in styles.get(setting.name, (pad.style,)):
            message = Message(
                "A pad of {style} has no use for this. Leave it out.", style=quoted(pad.style)
            )
            raise BadPad((*path, setting.name), message)


def _vet_columns(pad: Pad) -> None:
    most = MOST_BOXES if pad.style == "boxes" else MOST_COLUMNS
    if not pad.required or len(pad.columns) > most:
        message = Message("This pad needs 1 to {most} numbers to enter.", most=most)
        raise BadPad(("columns",), message)
    for at, column in enumerate(pad.columns):
        _vet_text(column.label, Message("The label"), LONGEST_LABEL, "columns", at, "label")
        _vet_name(pad, column, ("columns", at, "name"))
        _vet_fit(pad, column, _COLUMNS_ONLY_FOR, "columns", at)
        if column.unless_out and not pad.asks_out:
            message = Message("This pad does not ask who is out.")
            raise BadPad(("columns", at, "unless_out"), message)
        with _at("columns", at, "least"):
            number(str(column.least), Message("The lowest number"), -MOST_POINTS, MOST_POINTS)
        with _at("columns", at, "step"):
            number(str(column.step), Message("The step"), 1, MOST_POINTS)
        for players in pad.seats:
            with _at("columns", at, "most"):
                most = worked_out(column.most, round=1, players=players)
                number(str(most), Message("The highest number"), column.least, MOST_POINTS)


def _vet_name(pad: Pad, column: Column, path: Path) -> None:
    name = variable(column.name)
    if not name.isidentifier() or fold(name) != name or len(name) > LONGEST_KEY:
        message = Message(
            "A column's name must start with a small letter, and have only those, digits and "
            "hyphens, up to {most} in all.",
            most=LONGEST_KEY,
        )
        raise BadPad(path, message)
    if name in _RESERVED or keyword.iskeyword(name) or name.startswith(("all_", "others_")):
        message = Message("{name} means something else in a formula.", name=quoted(column.name))
        raise BadPad(path, message)
    if pad.column(column.name) is not column or pad.column(column.label) is not column:
        raise BadPad(path, Message("Two columns are called {name}.", name=quoted(column.label)))


def _vet_formulas(pad: Pad) -> None:
    if pad.points:
        with _at("points"):
            pad.formula(pad.points)
    for at, column in enumerate(pad.columns):
        with _at("columns", at, "points"):
            pad.formula(column.points or "0")
    for at, check in enumerate(pad.checks):
        with _at("checks", at, "holds"):
            pad.formula(check.holds)
    for at, bonus in enumerate(pad.bonuses):
        with _at("bonuses", at, "points"):
            pad.formula(bonus.points)


def _vet_ending(pad: Pad) -> None:
    if pad.target is not None:
        with _at("target"):
            number(str(pad.target), Message("The target"), 1, MOST_TARGET)
    if pad.rounds is not None:
        for players in pad.seats:
            with _at("rounds"):
                rounds = worked_out(pad.rounds, players=players)
                number(str(rounds), Message("The number of rounds"), 1, MOST_ROUNDS)
