"""A game's score sheet, in the one shape that phones, history, statistics and exports read."""

from dataclasses import dataclass, field
from typing import Literal

from device.common.stored_text import StoredText
from device.games.players import PlayerId

Ranking = Literal["highest", "lowest"]  # which total wins
START = "start"  # a fact of any game: the part of a cell's points that was not earned


def merit(ranking: Ranking, points: int) -> int:
    """Higher is better, whichever way the game ranks."""
    return points if ranking == "highest" else -points


@dataclass(frozen=True)
class Rate:
    """A statistic: a share of the rounds, worked out from the facts in their cells."""

    key: str
    label: str
    fact: str
    out_of: str | None = None  # another fact; else every round that records `fact`


@dataclass(frozen=True)
class Cell:
    """One player's round. `points` is the whole change in their total, so points add up to it."""

    player: PlayerId
    points: int
    total: int
    working: StoredText = ""  # the arithmetic, without names: "24 − 2×0 + 5"
    facts: dict[str, int] = field(default_factory=dict)  # for statistics: arena, out, ...


@dataclass(frozen=True)
class Row:
    """A round. A player who was not in it has no cell."""

    number: int
    cells: tuple[Cell, ...]
    notes: tuple[StoredText, ...] = ()  # public sentences: the die, an answer and its votes
    scored: bool = True  # else it holds what already counts of a round still to be scored


@dataclass(frozen=True)
class Roll:
    player: PlayerId | None
    face: int
    virtual: bool


@dataclass(frozen=True)
class Record:
    """Public facts only. `players` is everyone who had a seat, in seat order."""

    players: tuple[PlayerId, ...]
    totals: tuple[int, ...]
    rows: tuple[Row, ...]
    over: bool
    winners: tuple[PlayerId, ...]
    left: tuple[PlayerId, ...] = ()
    bots: tuple[PlayerId, ...] = ()
    rolls: tuple[Roll, ...] = ()
    notes: tuple[StoredText, ...] = ()  # public sentences about the whole game, such as its Laws
    variant: str = ""  # for `Game.as_defined`, if the game is one of a family

    @property
    def rounds_played(self) -> int:
        return sum(row.scored for row in self.rows)
