"""Exports and the backup download, from a running table with a long history."""

import socket
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.bench.processes import cpu_seconds, peak_mib, scratch
from tests.bench.scale import GAME
from tests.support.command import running_table
from tests.support.histories import repeat_first_game
from tests.support.tables import play, seeded_table

SIZES = (2000, 20_000)
PATHS = {
    "CSV": "/data/export/csv",
    "JSON": "/data/export/json",
    "BG Stats": "/data/export/bgstats",
    "Backup": "/data/backup",
}
MOST_MIB, LEVEL_MIB, MOST_JSON_TO_CSV = 130, 4, 4


def _download(running, path):
    with closing(HTTPConnection(urlsplit(running.url).netloc, timeout=300)) as connection:
        connection.request("GET", path, headers={"Authorization": f"Bearer {running.token}"})
        response = connection.getresponse()
        assert response.status == 200, response.read()
        return sum(map(len, iter(lambda: response.read(2**16), b"")))


def _walk_away(running, path):
    address = urlsplit(running.url)
    with socket.create_connection((address.hostname, address.port)) as phone:
        phone.sendall(
            f"GET {path} HTTP/1.1\r\nAuthorization: Bearer {running.token}\r\n\r\n".encode()
        )
        time.sleep(0.1)


def _measure(data, path):
    """CPU seconds, the process's peak, and the CPU that is spent after a phone has gone."""
    with running_table(data, "--headless") as (process, running):
        started = cpu_seconds(process.pid)
        _download(running, path)
        cpu = cpu_seconds(process.pid) - started
        _walk_away(running, path)
        left = cpu_seconds(process.pid)
        time.sleep(2)
        return cpu, peak_mib(process.pid), cpu_seconds(process.pid) - left


def run():
    few, many = measured = [{} for _ in SIZES]
    with scratch() as folder:
        for size, figures in zip(SIZES, measured, strict=True):
            with seeded_table(folder / str(size)) as table:
                play(table, *GAME, "park")
                repeat_first_game(table, size)
            figures |= {name: _measure(table.folder.path, path) for name, path in PATHS.items()}
    ratio = few["JSON"][0] / few["CSV"][0]
    figure = f"{ratio:.1f}x ({few['JSON'][0]:.2f} s, {few['CSV'][0]:.2f} s)"
    rows = [("JSON against CSV, CPU for 2,000 games", figure, "4x", ratio <= MOST_JSON_TO_CSV)]
    for name in PATHS:
        (_, low, _), (cpu, high, wasted) = few[name], many[name]
        is_level = high <= min(MOST_MIB, low + LEVEL_MIB)
        figure = f"{low:.0f} MiB, {high:.0f} MiB"
        rows.append((f"{name}: peak, 2,000 and 20,000 games", figure, "130 MiB, level", is_level))
        figure = f"{wasted:.2f} s of {cpu:.1f} s"
        rows.append((f"{name}: CPU after the phone has gone", figure, "0.2 s", wasted <= 0.2))
    return rows
