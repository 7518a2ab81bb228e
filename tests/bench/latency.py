"""From sending a command until twelve phones hold it, beside boardgame.io and bare Flask."""

import time
from statistics import median, quantiles

from device.store.connection import connect
from tests.bench import processes

STEPS = 1000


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
    with (
        processes.node_folder() as node,
        processes.peer_server(node) as peer_server,
        processes.bare_server() as bare_server,
        processes.tallymate_server("/api/stream") as views_server,
        processes.tallymate_server("/?live=") as pages_server,
    ):
        servers = [peer_server, bare_server, views_server, pages_server]
        peer, bare, views, pages = processes.drive(
            node, servers, steps=STEPS, warm_up=200, pause_ms=10
        )
    rows = [
        (f"{name}: median, p99", f"{median(times):.1f} ms, {_p99(times):.1f} ms", None, None)
        for name, times in (("boardgame.io", peer), ("Bare Flask and waitress", bare))
    ]
    for name, times in (("JSON views", views), ("Page updates", pages)):
        for label, statistic in (("median", median), ("p99", _p99)):
            ours, ratio = statistic(times), statistic(times) / statistic(peer)
            figure = f"{ours:.1f} ms: {ratio:.2f}x boardgame.io, {ours / statistic(bare):.1f}x bare"
            rows.append((f"{name} to 12 phones, {label}", figure, "1.0x boardgame.io", ratio <= 1))
    sync = _commit_ms("FULL") - _commit_ms("OFF")
    share = f"{sync:.2f} ms, {sync / median(views):.0%} of the JSON median"
    return [*rows, ("The disk's sync", share, None, None)]
