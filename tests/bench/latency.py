"""What a move costs with twelve phones watching, beside boardgame.io on the same work."""

import time
from contextlib import ExitStack
from statistics import median, quantiles

from device.store.connection import connect
from tests.bench import processes, workloads

STEPS = 1000
WARM_UP = 200
PAGES, JSON = "/?live=", "/api/stream"
PEER = "boardgame.io, a flip, stored"
COMPARED = {
    "A flip, /api/stream": (JSON, workloads.FLIPS),
    "A flip, pages": (PAGES, workloads.FLIPS),
}
POSTED = {
    "A posted flip, /api/stream": (JSON, workloads.POSTED_FLIPS),
    "A posted flip, pages": (PAGES, workloads.POSTED_FLIPS),
}
OTHERS = {
    "A game's moves, pages": (PAGES, workloads.MOVES),
    "A count, pages": (PAGES, workloads.COUNTS),
    "An entry on a pad, pages": (PAGES, workloads.ENTRIES),
}
# What is compared with the peer: the row, its figure, the most allowed and the goal.
TARGETS = (
    ("A flip, pages", "CPU", 0.6, 0.35),
    ("A flip, /api/stream", "median", 1.0, 0.6),
    ("A flip, /api/stream", "p99", 1.0, 0.6),
    ("A flip, pages", "memory", 1.0, 0.7),
)


def _figures(measured):
    return {
        "CPU": measured["cpu"],
        "median": median(measured["times"]),
        "p99": quantiles(measured["times"], n=100)[98],
        "memory": measured["memory"],
    }


def _commit_ms(synchronous):
    """A commit of as many pages as a command's, spaced as the commands are."""
    with processes.scratch() as folder:
        (folder / "store").touch()
        connection, times = connect(folder / "store", writable=True), []
        connection.executescript(f"PRAGMA synchronous = {synchronous}; CREATE TABLE t (x)")
        for _ in range(300):
            started = time.perf_counter()
            connection.execute("INSERT INTO t VALUES (zeroblob(10000))")
            times.append(1000 * (time.perf_counter() - started))
            time.sleep(0.01)
        connection.close()
    return median(times)


def _in_turns(node, servers):
    with ExitStack() as stack:
        started = [stack.enter_context(server) for server in servers.values()]
        measured = processes.drive(node, started, steps=STEPS, warm_up=WARM_UP, pause_ms=10)
        return dict(zip(servers, map(_figures, measured), strict=True))


def _ours(setups):
    return {name: processes.tallymate_server(*setup) for name, setup in setups.items()}


def _measure():
    """In several runs, so that the peer is not left idle for most of its own."""
    with processes.node_folder() as node:
        counter = processes.peer_server(node, "counter", stored=False)
        runs = (
            {"boardgame.io, a counter in memory": counter} | _beside_the_peer(node, COMPARED),
            _beside_the_peer(node, POSTED),
            _ours(OTHERS),
        )
        return [_in_turns(node, servers) for servers in runs]


def _beside_the_peer(node, setups):
    return {PEER: processes.peer_server(node, "hands", stored=True)} | _ours(setups)


def run():
    compared, posted, others = _measure()
    figures = posted | compared | others
    layout = "{CPU:.2f} ms, {median:.2f} ms, {p99:.2f} ms, {memory:.0f} MiB"
    rows = [
        (f"{name}: CPU, median, p99, memory", layout.format_map(each), None, None)
        for name, each in figures.items()
    ]
    for name, figure, most, goal in TARGETS:
        ratio = figures[name][figure] / figures[PEER][figure]
        target = f"{most}x boardgame.io (goal {goal}x)"
        rows.append((f"{name}: {figure}", f"{ratio:.2f}x", target, ratio <= most))
    for name, figure, *_ in TARGETS[:3]:
        name = name.replace("A flip", "A posted flip")
        ratio = posted[name][figure] / posted[PEER][figure]
        rows.append((f"{name}: {figure}", f"{ratio:.2f}x boardgame.io", None, None))
    pad = figures["An entry on a pad, pages"]["CPU"] / figures["A count, pages"]["CPU"]
    rows.append(("An entry on a pad: CPU", f"{pad:.2f}x", "1.0x a count in Commotion", pad <= 1))
    sync = _commit_ms("FULL") - _commit_ms("OFF")
    return [*rows, ("The disk's sync", f"{sync:.2f} ms", None, None)]
