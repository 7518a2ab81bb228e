"""A game left on the table, with twelve phones watching and the emulated reader polling."""

import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from device.addons.catalog import faces
from device.panel.panel import Panel
from hw.emulated.bench import Bench
from hw.rig import Rig
from hw.settings import HardwareSettings
from tests.bench import processes, workloads
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, seeded_table

SECONDS = 20
LIMIT = 0.03


def _watch(server, token, stack):
    connection = stack.enter_context(closing(HTTPConnection(urlsplit(server["url"]).netloc)))
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    connection.request("GET", server["stream"], headers=headers)
    stack.enter_context(connection.getresponse()).readline()


def _growth(*gauges):
    time.sleep(5)
    before = [gauge() for gauge in gauges]
    time.sleep(SECONDS)
    return [gauge() - start for gauge, start in zip(gauges, before, strict=True)]


def run():
    settings = HardwareSettings()
    bench = Bench(settings)
    with ExitStack() as stack:
        server = stack.enter_context(processes.tallymate_server("/?live=", workloads.COUNTS))
        for token in server["tokens"]:
            _watch(server, token, stack)
        # Bytes sent to the OLED can be counted only from inside, so a second table runs here.
        table = stack.enter_context(seeded_table(stack.enter_context(processes.scratch())))
        play(table, "new commotion A B C D", *BASE_ROUND)
        rig = stack.enter_context(Rig(settings, bench=bench))
        stack.enter_context(Panel(table, rig, lambda: None, faces=faces()))
        cpu, written, pixels = _growth(
            lambda: processes.cpu_seconds(server["pid"]),
            lambda: processes.bytes_written(server["pid"]),
            lambda: bench.display.pixel_bytes,
        )
    return [
        (
            "Idle: share of a core",
            f"{cpu / SECONDS:.1%}",
            f"under {LIMIT:.0%}",
            cpu / SECONDS < LIMIT,
        ),
        ("Idle: bytes written to disk", f"{written}", "0", written == 0),
        ("Idle: pixel bytes sent to the OLED", f"{pixels}", "0", pixels == 0),
    ]
