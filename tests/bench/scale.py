"""A store of 2,000 past games against one of 200."""

import time
from collections import defaultdict
from statistics import median

from tests.bench.processes import ask, scratch
from tests.support.command import running_table
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, seeded_table

SIZES = (200, 2000)
LIMIT = 1.2
STARTS, ASKS = 9, 40
GAME = ["new commotion A B C D", *[*BASE_ROUND, "roll 1"] * 5, *BASE_ROUND]


def _fill(data, games):
    def one_game(work):
        for line in GAME:
            work.run(line)

    with seeded_table(data) as table:
        for _ in range(games):
            table.call(one_game)
        assert table.snapshot.public["over"]
        play(table, "new commotion A B C D", "stall")


def _timed(action, *arguments):
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def run():
    times = defaultdict(lambda: defaultdict(list))
    with scratch() as folder:
        for size in SIZES:
            _fill(folder / str(size), size)
        for size in SIZES * STARTS:
            started = time.perf_counter()
            with running_table(folder / str(size), "--sim") as (_, running):
                times["Start-up"][size].append(time.perf_counter() - started)
                for step in range(ASKS):
                    body = {"line": f"count A {step % 30} 4"}
                    times["A command"][size].append(_timed(ask, running, "/api/commands", body))
                    times["The first history page"][size].append(_timed(ask, running, "/history"))
    rows = []
    for name, by_size in times.items():
        few, many = (1000 * median(by_size[size]) for size in SIZES)
        figure = f"{many / few:.2f}x ({many:.1f} ms, {few:.1f} ms)"
        rows.append((f"{name}, 2,000 games against 200", figure, f"{LIMIT}x", many / few <= LIMIT))
    return rows
