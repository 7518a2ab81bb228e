"""Every test here runs on each real game, and on Golf, which the product knows nothing of."""

import sys
from dataclasses import dataclass

import pytest

from device.games.catalog import GAMES
from tests.support import command
from tests.support.golf import Golf
from tests.support.records import COMMOTION, NOTION
from tests.support.tables import play, seeded_table

_MORNING = ("adjust Ann +1 red", "begin", "first Bo", "end", "end", "end")
_HOLES = ((4, 3, 5), (3, 1, 5), (4, 2, 2))


@dataclass(frozen=True)
class Sample:
    """A whole game of Ann, Bo and Cy, with what it must come to."""

    name: str
    lines: tuple[str, ...]
    ranking: dict[str, int]  # the winner first
    fact: tuple[str, int]  # one of Ann's in the first round
    rates: tuple[str, ...]
    best_round: int  # Ann's
    lowest_wins: bool = False

    @property
    def winner(self):
        return next(iter(self.ranking))


SAMPLES = (
    Sample("commotion", COMMOTION, {"Ann": 69, "Bo": 28, "Cy": 11}, ("arena", 24), ("out",), 30),
    Sample("notion", NOTION, {"Bo": 7, "Ann": 6, "Cy": 1}, ("cards", 3), ("challenges",), 5),
    Sample(
        "perexod",
        (
            "new perexod Ann Bo Cy",
            *(f"take {n} 2 blue" for n in ("Ann", "Bo", "Cy")),
            *_MORNING * 7,
        ),
        {"Ann": 13, "Bo": 6, "Cy": 6},
        ("blue", 2),
        (),
        1,
    ),
    Sample(
        "golf",
        (
            "new golf Ann Bo Cy",
            *(
                f"strokes {name} {strokes}"
                for hole in _HOLES
                for name, strokes in zip(("Ann", "Bo", "Cy"), hole, strict=True)
            ),
        ),
        {"Bo": 6, "Ann": 11, "Cy": 12},
        ("ace", 0),
        ("aces",),
        3,
        lowest_wins=True,
    ),
    Sample(
        "skyjo",
        (
            "new skyjo Ann Bo Cy target=50",
            *("out Ann", "enter Ann 12", "enter Bo 12", "enter Cy 30", "score"),
            *("out Bo", "enter Ann -2", "enter Bo -5", "enter Cy 20", "score"),
        ),
        {"Bo": 7, "Ann": 22, "Cy": 50},
        ("out", 1),
        (),
        -2,
        lowest_wins=True,
    ),
    Sample(
        "scrabble",
        (
            "new scrabble Ann Bo Cy",
            "enter Ann 26",
            "enter Bo 31",
            "enter Cy 8",
            "enter Ann 9",
            "finish",
        ),
        {"Ann": 35, "Bo": 31, "Cy": 8},
        ("points", 26),
        (),
        26,
    ),
)


@pytest.fixture
def with_golf(monkeypatch):
    monkeypatch.setitem(GAMES, "golf", Golf())
    monkeypatch.setattr(command, "COMMAND", [sys.executable, "-m", "tests.support.with_golf"])


@pytest.fixture
def table(with_golf, data):
    with seeded_table(data) as opened:
        yield opened


@pytest.fixture(params=SAMPLES, ids=lambda sample: sample.name)
def sample(request):
    return request.param


@pytest.fixture
def played(table, sample):
    play(table, *sample.lines)
    return sample
