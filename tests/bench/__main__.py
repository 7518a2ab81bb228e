"""`make bench`, or `make bench ONLY="latency idle"`. Prints a Markdown table."""

import os
import platform
import sys
from importlib import import_module

BENCHMARKS = (
    "latency",
    "languages",
    "memory",
    "idle",
    "scale",
    "downloads",
    "imports",
    "long_game",
    "perexod_growth",
    "first_load",
    "tags",
    "readers",
    "arena",
    "kills",
    "flips",
    "install",
)


def main(names):
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"No benchmark {', '.join(unknown)}. Choose from: {' '.join(BENCHMARKS)}")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Measure | Figure | Target | Met |\n|---|---|---|---|")
    for name in names or BENCHMARKS:
        for measure, figure, target, met in import_module(f"tests.bench.{name}").run():
            verdict = {True: "yes", False: "**no**", None: ""}[met]
            print(f"| {measure} | {figure} | {target or ''} | {verdict} |", flush=True)


main(sys.argv[1:])
