"""Games of Commotion for ten, and the commands that their seats will send."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from device.games.commands import line_of
from tests.support.tables import play, seat, seeded_table

SEATS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]
_NEW = f"new commotion {' '.join(SEATS)} target=9999"
_DEALT = (f"{_NEW} mode=screen countdown=0", "go")
_MOVES = 1200


@dataclass(frozen=True)
class Workload:
    prepare: Callable[[Path], list[tuple[str, str]]]  # fills a data folder; gives (seat, line)s
    keeper: bool = False  # one of the two phones without a seat is a keeper's
    sockets: bool = False  # commands go over a WebSocket, as those of a hand's page do


def _best_line(view):
    """What a seat that misses nothing would send, or None."""
    offers = {offer["verb"]: offer["words"] for offer in reversed(view["offers"])}
    verb = next((each for each in ("out", "lay", "flip", "roll", "go") if each in offers), None)
    return verb and line_of(*offers[verb])


def deal(data):
    with seeded_table(data) as table:
        play(table, *_DEALT)


def _flips(data):
    deal(data)
    return [(name, f"flip {name}") for name in SEATS]


def _moves(data):
    """Rehearsed on a table with the same seed, so that the rules accept every one."""
    deal(data)
    moves, turns = [], cycle(SEATS)
    with TemporaryDirectory() as folder, seeded_table(Path(folder)) as table:
        play(table, *_DEALT)
        while len(moves) < _MOVES:
            name = next(turns)
            if line := _best_line(table.snapshot.view(seat(table, name))):
                assert table.do(line, seat(table, name)).ok
                moves.append((name, line))
    return moves


def _counts(data):
    counted = ["stall", *(f"count {name} 12 4" for name in SEATS)]
    with seeded_table(data) as table:
        play(table, _NEW, *[*counted, "score"] * 30, *counted)
    return [(name, f"count {name} {arena} 4") for arena in range(13, 33) for name in SEATS]


def _entries(data):
    """As `_counts`, on the pad that is most like Commotion."""
    entered = [f"enter {name} 12 4" for name in SEATS]
    with seeded_table(data) as table:
        play(table, f"new nertz {' '.join(SEATS)} target=9999", *[*entered, "score"] * 30, *entered)
    return [(name, f"enter {name} {played} 4") for played in range(13, 33) for name in SEATS]


FLIPS = Workload(_flips, sockets=True)
POSTED_FLIPS = Workload(_flips)
MOVES = Workload(_moves, keeper=True, sockets=True)
COUNTS = Workload(_counts, keeper=True)
ENTRIES = Workload(_entries, keeper=True)
