"""Perexod in a very long game, and beside a full library."""

import json
import time
from statistics import median

from device.games.players import TERMINAL
from device.library.cards import MAX_INVENTED
from tests.bench.processes import scratch
from tests.support.perexod import fill_library, keep_busy, open_on_paper, own_card
from tests.support.tables import play, seeded_table

FULL, LATE = 900, 2700  # moves; by the first, every list that has a bound has reached it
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


def _cpu_ms(table, card):
    """The command, and the view that answers it."""
    times = []
    for _ in range(PLAYS):
        started = time.process_time()
        play(table, f"chance Ann {card} on Ann")
        times.append(time.process_time() - started)
        play(table, "undo")
    return 1000 * median(times)


def _long_game(data):
    sizes, costs, done = [], [], 0
    with seeded_table(data) as table:
        open_on_paper(table)
        for moves in (15, FULL, LATE):
            keep_busy(table, range(done, moves))
            sizes.append(_view_kb(table))
            costs.append(_cpu_ms(table, "lucky-find"))
            done = moves
    for name, unit, (first, full, late) in (("view", "KB", sizes), ("Chance's CPU", "ms", costs)):
        figure = f"{late / full:.2f}x ({late:.1f} {unit}, {full:.1f}; {first:.1f} after 15)"
        measure = f"Perexod, a {name} after {LATE:,} moves against {FULL}"
        yield measure, figure, f"{LIMIT}x", late / full <= LIMIT


def _full_library(folder):
    with seeded_table(folder / "empty") as empty, seeded_table(folder / "full") as full:
        fill_library(full, MAX_INVENTED)
        open_on_paper(empty)
        open_on_paper(full)
        alone = _cpu_ms(empty, "lucky-find")
        yield "Perexod, CPU of a paper Chance with no invented cards", f"{alone:.1f} ms", None, None
        for name, card in CHANCES.items():
            cost = _cpu_ms(full, card)
            measure = f"Perexod, CPU of a paper Chance beside {MAX_INVENTED:,} cards: {name}"
            yield measure, f"{cost:.1f} ms", f"{MOST_MS} ms", cost <= MOST_MS


def run():
    with scratch() as folder:
        return [*_long_game(folder / "long"), *_full_library(folder)]
