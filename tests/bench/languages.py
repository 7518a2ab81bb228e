"""Five languages at one table, against English alone."""

import time
from contextlib import ExitStack
from statistics import median

from device.common.languages import languages
from tests.bench import processes, workloads
from tests.bench.latency import JSON, PAGES, WARM_UP
from tests.support.command import running_table
from tests.support.tables import play, seeded_table

STEPS, STARTS = 600, 9
MOST_CPU, MOST_GROWTH = 1.5, 1.1
WORK = {
    "A flip, pages": (PAGES, workloads.FLIPS),
    "A game's moves, pages": (PAGES, workloads.MOVES),
    "A game's moves, /api/stream": (JSON, workloads.MOVES),
    "A count, pages": (PAGES, workloads.COUNTS),
}


def _row(name, five, one, unit, most):
    figure = f"{five / one:.2f}x ({five:.1f} {unit}, {one:.1f} {unit})"
    return f"{name}, five languages against one", figure, f"{most}x", five / one <= most


def _moves(node, name):
    with ExitStack() as stack:
        servers = [
            stack.enter_context(processes.tallymate_server(*WORK[name], spoken))
            for spoken in (tuple(languages()), ("en",))
        ]
        five, one = processes.drive(node, servers, steps=STEPS, warm_up=WARM_UP, pause_ms=10)
    yield _row(f"{name}: CPU", five["cpu"], one["cpu"], "ms", MOST_CPU)
    yield _row(f"{name}: memory", five["memory"], one["memory"], "MiB", MOST_GROWTH)


def _start_up():
    """Until the table runs in Russian, which has the largest catalog. Others load on demand."""
    times = {"ru": [], "en": []}
    with processes.scratch() as folder:
        for language in times:
            with seeded_table(folder / language) as table:
                play(table, f"device language {language}", "new commotion A B C D")
        for language in [*times] * STARTS:
            started = time.perf_counter()
            with running_table(folder / language, "--sim"):
                times[language].append(1000 * (time.perf_counter() - started))
    return _row("Start-up", *map(median, times.values()), "ms", MOST_GROWTH)


def run():
    with processes.node_folder() as node:
        rows = [row for name in WORK for row in _moves(node, name)]
    return [*rows, _start_up()]
