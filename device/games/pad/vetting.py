"""Whether a pad makes sense, before it is kept or played."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields

from device.common.messages import Message
from device.games.commands import number
from device.games.pad import trials
from device.games.pad.formulas import formula
from device.games.pad.naming import LONGEST_KEY, hyphenated, is_reserved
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
from device.games.pad.places import Path
from device.games.refusal import Malformed, Refusal
from device.games.text import clean_text, fold, listing, quoted

LONGEST_TITLE = 40
LONGEST_LABEL = 24
LONGEST_ABOUT = 110
LONGEST_LINE = 300
MOST_COLUMNS = 4
MOST_BOXES = 24
MOST_OF_A_LIST = 8  # checks, bonuses, examples or lines on scoring

_OF_A_LIMIT = frozenset({"round", "players"})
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
    with _at("players", 0):
        fewest = number(str(pad.players[0]), Message("The fewest players"), 1, MOST_PLAYERS)
    with _at("players", 1):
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
            untidy = Message(
                "{what} must be one line, with single spaces and none at its ends.", what=what
            )
            raise Refusal("bad_text", untidy)


def _vet_words(pad: Pad) -> None:
    _vet_text(pad.title, Message("The title"), LONGEST_TITLE, "title")
    _vet_text(pad.about, Message("The summary"), LONGEST_ABOUT, "about", optional=True)
    if not 0 < len(pad.key) <= LONGEST_KEY or hyphenated(pad.key) != pad.key:
        message = Message(
            "The key must be up to {most} small letters, digits and hyphens, such as {example}.",
            most=LONGEST_KEY,
            example='"our-rummy"',
        )
        raise BadPad(("key",), message)
    for name in ("scoring", "checks", "bonuses", "examples"):
        if len(getattr(pad, name)) > MOST_OF_A_LIST:
            too_many = Message("There can be up to {most} of these.", most=MOST_OF_A_LIST)
            raise BadPad((name, MOST_OF_A_LIST), too_many)
    for at, line in enumerate(pad.scoring):
        _vet_text(line, Message("A line on scoring"), LONGEST_LINE, "scoring", at)
    for at, check in enumerate(pad.checks):
        _vet_text(check.message, Message("The message"), LONGEST_LINE, "checks", at, "message")
    for at, bonus in enumerate(pad.bonuses):
        _vet_text(bonus.label, Message("The label"), LONGEST_LABEL, "bonuses", at, "label")
        if pad.column(bonus.label) or fold(bonus.label) in {
            fold(b.label) for b in pad.bonuses[:at]
        }:
            twice = Message("Two rows are called {name}.", name=quoted(bonus.label))
            raise BadPad(("bonuses", at, "label"), twice)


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
    if not pad.required:
        raise BadPad(("columns",), Message("A pad needs a number that every player must enter."))
    if len(pad.columns) > most:
        message = Message("This style of pad can have up to {most} numbers to enter.", most=most)
        raise BadPad(("columns", most), message)
    for at, column in enumerate(pad.columns):
        _vet_text(column.label, Message("The label"), LONGEST_LABEL, "columns", at, "label")
        _vet_name(pad, column, at)
        _vet_fit(pad, column, _COLUMNS_ONLY_FOR, "columns", at)
        if column.unless_out and not pad.asks_out:
            message = Message("This pad does not ask who is out.")
            raise BadPad(("columns", at, "unless_out"), message)
        with _at("columns", at, "least"):
            number(str(column.least), Message("The lowest number"), -MOST_POINTS, MOST_POINTS)
        with _at("columns", at, "step"):
            number(str(column.step), Message("The step"), 1, MOST_POINTS)
        with _at("columns", at, "most"):
            _vet_most(pad, column)


def _vet_most(pad: Pad, column: Column) -> None:
    """It is worked out before anyone enters anything, so no round may make it fail."""
    if isinstance(column.most, str) and "round" in formula(column.most, _OF_A_LIMIT).divisors:
        raise Refusal("bad_formula", Message("The highest number cannot divide by the round."))
    for players in pad.seats:
        most = worked_out(column.most, round=1, players=players)
        number(str(most), Message("The highest number"), column.least, MOST_POINTS)
        worked_out(column.most, round=MOST_ROUNDS, players=players)


def _vet_name(pad: Pad, column: Column, at: int) -> None:
    name, path = variable(column.name), ("columns", at, "name")
    is_plain = name.isidentifier() and variable(hyphenated(name)) == name
    if not is_plain or len(name) > LONGEST_KEY:
        message = Message(
            "A column's name must start with a small letter, and have only those, digits and "
            "hyphens, up to {most} in all.",
            most=LONGEST_KEY,
        )
        raise BadPad(path, message)
    if is_reserved(name):
        message = Message("{name} means something else in a formula.", name=quoted(column.name))
        raise BadPad(path, message)
    for setting, word in (("name", column.name), ("label", column.label)):
        if pad.column(word) is not column:
            twice = Message("Two columns are called {name}.", name=quoted(word))
            raise BadPad(("columns", at, setting), twice)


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
