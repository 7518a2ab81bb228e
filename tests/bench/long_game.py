"""What phones are sent of a game of 300 rounds against one of 30."""

from tests.bench.processes import scratch
from tests.support.browser import serve
from tests.support.long_games import KINDS, play_long, sizes
from tests.support.tables import seeded_table

ROUNDS = (30, 300)
LIMIT = 1.15  # longer numbers, and a chart that has filled up
PATHS = {"/": "scoreboard", "/history/{game}": "history page", "/api/view": "JSON view"}


def _measure(kind, rounds):
    with scratch() as data, seeded_table(data) as table, serve(table) as server:
        play_long(table, kind, rounds)
        pages, correction = sizes(table, server, PATHS)
    heaviest = {f"a keeper's {name}": pages[path, "keeper"] for path, name in PATHS.items()}
    return {**heaviest, "one correction to five phones": correction}


def run():
    rows = []
    for kind in KINDS:
        short, long = (_measure(kind, rounds) for rounds in ROUNDS)
        for name, few in short.items():
            many = long[name]
            measure = f"{kind.title()}, {name}, 300 rounds against 30"
            figure = f"{many / few:.2f}x ({many / 1000:.1f} KB, {few / 1000:.1f} KB)"
            rows.append((measure, figure, f"{LIMIT}x", many / few <= LIMIT))
    return rows
