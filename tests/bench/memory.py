"""Resident memory over a long game, while twelve phones watch."""

from concurrent.futures import ThreadPoolExecutor, wait
from statistics import median

from tests.bench import processes, workloads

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
    with (
        processes.node_folder() as node,
        processes.tallymate_server("/api/stream", workloads.COUNTS) as server,
    ):
        samples = _samples(node, server, LONG_GAME)
    early, late = _tenth(samples, 2), _tenth(samples, 10)
    return [
        (
            f"Memory over {LONG_GAME:,} commands, second and last tenth",
            f"{early:.1f} MiB, {late:.1f} MiB",
            f"grows by under {LEVEL_MIB} MiB",
            late - early < LEVEL_MIB,
        ),
    ]
