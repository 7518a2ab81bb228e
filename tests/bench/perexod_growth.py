"""Perexod in a very long game, and beside a full library."""

import json
import time
from contextlib import ExitStack
from statistics import median

from device.addons.perexod.cards import MAX_INVENTED
from device.games.players import TERMINAL
from tests.bench.processes import scratch
from tests.support.perexod import fill_library, keep_busy, open_on_paper, own_card
from tests.support.tables import play, seeded_table

LENGTHS = EARLY, FULL, LATE = (
    15,
    900,
    2700,
)  # moves; by FULL, every list that has a bound has reached it
LIMIT = 1.2
MOST_MS = 6
PLAYS = 60
CHANCES = {
    "a stock card": "lucky-find",
    "a library card from the menu": own_card(MAX_INVENTED - 1).id,
    "a library card by its title": '"Own 7"',
}


def _view_kb(table):
    return len(json.dumps(table.snapshot.view(TERMINAL), separators=(",", ":"))) / 1000


def _cpu_ms(*plays):
    """For each table and card, a Chance and the view that answers it. They take turns."""
    times = [[] for _ in plays]
    for _ in range(PLAYS):
        for (table, card), spent in zip(plays, times, strict=True):
            started = time.process_time()
            play(table, f"chance Ann {card} on Ann")
            spent.append(time.process_time() - started)
            play(table, "undo")
    return [1000 * median(each) for each in times]


def _long_game(folder):
    with ExitStack() as stack:
        tables = [stack.enter_context(seeded_table(folder / str(moves))) for moves in LENGTHS]
        for table, moves in zip(tables, LENGTHS, strict=True):
            open_on_paper(table)
            keep_busy(table, range(moves))
        sizes = [*map(_view_kb, tables)]
        costs = _cpu_ms(*((table, "lucky-find") for table in tables))
    for name, unit, (first, full, late) in (("view", "KB", sizes), ("Chance's CPU", "ms", costs)):
        figure = f"{late / full:.2f}x ({late:.1f} {unit}, {full:.1f}; {first:.1f} after {EARLY})"
        measure = f"Perexod, a {name} after {LATE:,} moves against {FULL}"
        yield measure, figure, f"{LIMIT}x", late / full <= LIMIT


def _full_library(folder):
    with seeded_table(folder / "empty") as empty, seeded_table(folder / "full") as full:
        fill_library(full, MAX_INVENTED)
        open_on_paper(empty)
        open_on_paper(full)
        alone, *costs = _cpu_ms((empty, "lucky-find"), *((full, c) for c in CHANCES.values()))
    yield "Perexod, CPU of a paper Chance with no invented cards", f"{alone:.1f} ms", None, None
    for name, cost in zip(CHANCES, costs, strict=True):
        measure = f"Perexod, CPU of a paper Chance beside {MAX_INVENTED:,} cards: {name}"
        yield measure, f"{cost:.1f} ms", f"{MOST_MS} ms", cost <= MOST_MS


def run():
    with scratch() as folder:
        return [*_long_game(folder), *_full_library(folder)]
