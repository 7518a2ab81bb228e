"""Resident memory while twelve phones watch, beside boardgame.io, and over a long game."""

from concurrent.futures import ThreadPoolExecutor, wait
from statistics import median

from tests.bench import processes

LONG_GAME = 10_000
LEVEL_MIB = 4


def _samples(node, server, steps):
    samples = []
    with ThreadPoolExecutor() as pool:
        driving = pool.submit(processes.drive, node, [server], steps=steps)
        while wait([driving], timeout=0.1).not_done:
            samples.append(processes.resident_mib(server["pid"]))
        driving.result()
    return samples


def _tenth(samples, number):
    size = max(len(samples) // 10, 1)
    return median(samples[size * (number - 1) : size * number])


def run():
    with processes.node_folder() as node:
        with processes.peer_server(node) as server:
            peer = _tenth(_samples(node, server, 1000), 10)
        with processes.tallymate_server("/?live=") as server:
            ours = _tenth(_samples(node, server, 1000), 10)
        with processes.tallymate_server("/api/stream", rounds_played=30) as server:
            samples = _samples(node, server, LONG_GAME)
    early, late = _tenth(samples, 2), _tenth(samples, 10)
    return [
        (
            "Resident memory with 12 phones",
            f"{ours:.0f} MiB; boardgame.io {peer:.0f} MiB",
            "below boardgame.io",
            ours < peer,
        ),
        (
            f"Memory over {LONG_GAME:,} commands, second and last tenth",
            f"{early:.1f} MiB, {late:.1f} MiB",
            f"grows by under {LEVEL_MIB} MiB",
            late - early < LEVEL_MIB,
        ),
    ]
