"""From sending a command until twelve phones hold it, beside boardgame.io and bare Flask."""

import time
from contextlib import ExitStack
from statistics import median, quantiles

from device.store.connection import connect
from tests.bench import processes

STEPS = 1000
OURS = {
    "JSON, one view": ("/api/stream", True),
    "JSON, twelve views": ("/api/stream", False),
    "Pages, one view": ("/?live=", True),
    "Pages, twelve views": ("/?live=", False),
}


def _p99(times):
    return quantiles(times, n=100)[98]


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


def run():
    with ExitStack() as stack:
        node = stack.enter_context(processes.node_folder())
        servers = [processes.peer_server(node), processes.bare_server()]
        servers += [processes.tallymate_server(path, watching=same) for path, same in OURS.values()]
        started = [stack.enter_context(server) for server in servers]
        peer, bare, *ours = processes.drive(node, started, steps=STEPS, warm_up=200, pause_ms=10)
    rows = [
        (f"{name}: median, p99", f"{median(times):.1f} ms, {_p99(times):.1f} ms", None, None)
        for name, times in (("boardgame.io", peer), ("Bare Flask and waitress", bare))
    ]
    for name, times in zip(OURS, ours, strict=True):
        for label, statistic in (("median", median), ("p99", _p99)):
            took, ratio = statistic(times), statistic(times) / statistic(peer)
            figure = f"{took:.1f} ms: {ratio:.2f}x boardgame.io, {took / statistic(bare):.1f}x bare"
            rows.append((f"{name}: {label}", figure, "1.0x boardgame.io", ratio <= 1))
    sync = _commit_ms("FULL") - _commit_ms("OFF")
    share = f"{sync:.2f} ms, {sync / median(ours[0]):.0%} of the median for one JSON view"
    return [*rows, ("The disk's sync", share, None, None)]
