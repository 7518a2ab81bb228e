"""What a pad is. A game stores the one that it began with, so give any new field a default."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from pydantic import ConfigDict, with_config

from device.games.pad.formulas import Formula, formula
from device.games.record import Ranking
from device.games.text import fold

MOST_PLAYERS = 12
MOST_POINTS = 999_999  # in one box or column
MOST_ROUNDS = 999
MOST_TARGET = 9_999_999

Style = Literal["rounds", "turns", "boxes"]
Entry = dict[str, int]  # one player's numbers, by column

_NO_STRAYS = ConfigDict(extra="forbid")


def variable(name: str) -> str:
    """A column's name as a formula spells it."""
    return name.replace("-", "_")


@with_config(_NO_STRAYS)
@dataclass(frozen=True)
class Column:
    """A number that players enter: one of a round's, or a box."""

    name: str
    label: str
    least: int = -MOST_POINTS
    most: int | str = MOST_POINTS  # or a formula of `round` and `players`
    step: int = 1
    or_zero: bool = False  # 0 is allowed too
    ahead: bool = False  # entered before the round is played, as a bid is
    unless_out: bool = False  # whoever is out has 0, and need not enter it
    optional: bool = False  # a box that may stay empty
    points: str = ""  # what a box is worth, if not its number


@with_config(_NO_STRAYS)
@dataclass(frozen=True)
class Check:
    holds: str
    message: str


@with_config(_NO_STRAYS)
@dataclass(frozen=True)
class Bonus:
    label: str
    points: str


@with_config(_NO_STRAYS)
@dataclass(frozen=True)
class Example:
    values: tuple[Entry, ...] = field(hash=False)  # for each player
    points: tuple[int, ...] = ()
    round: int = 1
    out: int | None = None  # a player's place in `values`, from 1


@with_config(_NO_STRAYS)
@dataclass(frozen=True)
class Pad:
    key: str
    title: str
    columns: tuple[Column, ...]
    about: str = ""
    scoring: tuple[str, ...] = ()  # a few lines for How to play
    players: tuple[int, int] = (1, MOST_PLAYERS)
    style: Style = "rounds"
    wins: Ranking = "highest"
    points: str = ""  # the sum of the columns, if it is empty
    checks: tuple[Check, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    target: int | None = None
    rounds: int | str | None = None  # or a formula of `players`
    asks_out: bool = False
    deal: bool = False  # the deal goes round. With boxes, the turn does.
    any_game: bool = False  # `new` can give it a title, say who wins and name its boxes
    named: bool = False  # and has done so
    examples: tuple[Example, ...] = ()

    @property
    def seats(self) -> range:
        return range(self.players[0], self.players[1] + 1)

    @cached_property
    def required(self) -> tuple[Column, ...]:
        return tuple(each for each in self.columns if not each.optional)

    @cached_property
    def own_names(self) -> frozenset[str]:
        return frozenset(variable(each.name) for each in self.columns)

    @cached_property
    def _names(self) -> tuple[frozenset[str], frozenset[str]]:
        if self.style == "boxes":
            return self.own_names, frozenset()
        numbers = self.own_names | {"round", "players"} | ({"out"} if self.asks_out else set())
        groups = ("all", "others") if self.style == "rounds" else ()
        return numbers, frozenset(f"{group}_{name}" for group in groups for name in self.own_names)

    def formula(self, text: str) -> Formula:
        """One about a player's numbers."""
        return formula(text, *self._names)

    def column(self, word: str) -> Column | None:
        """By its name, or else its label."""
        wanted = fold(word)
        named = (each for each in self.columns if variable(each.name) == variable(wanted))
        labelled = (each for each in self.columns if fold(each.label) == wanted)
        return next(named, None) or next(labelled, None)


def worked_out(limit: int | str, **values: int) -> int:
    """A limit that is a number, or a formula of these names."""
    return limit if isinstance(limit, int) else formula(limit, frozenset(values))(values)
