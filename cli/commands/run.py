"""`tallymate run`: the table, its hardware and its web server, until told to stop."""

import gc
import logging
import secrets
import signal
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue

import click
import platformdirs

from cli.access.running import run_file
from cli.commands.options import find_data
from cli.service import banner
from cli.service.addresses import Addresses
from cli.service.reserve import draw_on_reserve, keep_reserve
from cli.service.run_file import RunFile
from cli.service.settings import Config, load_config
from cli.service.start_failure import show_failure
from cli.service.systemd import is_service, notify, watchdog_seconds
from cli.terminal.output import warn
from cli.wiring import open_table
from device.addons.catalog import ADDONS, faces
from device.addons.demo import stock_demo
from device.games.refusal import NotStored
from device.panel.panel import Panel
from device.records.rounds import telling_rounds
from device.store.errors import StoreError
from device.table.table import Table
from hw.emulated.bench import Bench
from hw.rig import Rig
from web.server.context import WebContext
from web.server.listener import CannotListen, Server

_LOOPBACK = "127.0.0.1"
_CHECK_SECONDS = 5.0

Bell = SimpleQueue[bool]  # True means stop. A signal handler may safely put to this kind of queue.


@click.command()
@click.option("--sim", is_flag=True, help="Emulated hardware in a browser, with a demo store.")
@click.option("--headless", is_flag=True, help="Use no OLED. Other parts are used if present.")
@click.option("--no-web", is_flag=True, help="Serve nothing to the network.")
@click.option("--host", help="The address to listen on. Default: all; with --sim, this machine.")
@click.option("--port", type=click.IntRange(0, 65535), help="0 picks a free one. Default: 8080.")
@click.option("--data", metavar="DIR", help="The data folder, also in place of the demo store.")
def run(
    sim: bool, headless: bool, no_web: bool, host: str | None, port: int | None, data: str | None
) -> None:
    """Run the table until Ctrl-C."""
    bell: Bell = SimpleQueue()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: bell.put(True))
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    config, is_demo = load_config(), sim and data is None
    host = _LOOPBACK if no_web else host or (_LOOPBACK if sim else config.host)
    ports = _ports(port, config, sim=sim, no_web=no_web)
    with ExitStack() as stack:
        bench = Bench(config.hardware) if sim else None
        rig = Rig(config.hardware, bench=bench, display=not headless)
        table = stack.enter_context(_demo_table() if is_demo else _open(find_data(data), rig, bell))
        run_file(table.folder.path).unlink(missing_ok=True)  # left by a table that was killed

        def address() -> str | None:
            return None if no_web else next(iter(addresses.for_phones()), None)

        addresses = Addresses(host, ports[0])
        panel = Panel(table, rig, address, faces=faces())
        context = WebContext(
            table,
            secrets.token_urlsafe(32),
            rig,
            no_web,
            address,
            settle=panel.settle,
            pause=panel.pause,
        )
        server = stack.enter_context(_listen(context, host, ports))
        addresses = Addresses(server.host, server.port)
        with suppress(NotStored):  # every screen shows a full disk, and play waits for it to clear
            table.wake()
        stack.enter_context(rig)
        stack.enter_context(panel)
        for helper in (each for addon in ADDONS.values() for each in addon.helpers):
            stack.enter_context(helper(table))
        stack.enter_context(telling_rounds(table, warn))
        stack.callback(server.close)  # first, so that no request meets a part that has stopped
        run_file_keeper = RunFile(context, server)
        stack.enter_context(run_file_keeper.kept(lambda: bell.put(False)))
        banner.greet(run_file_keeper.running, context, is_demo=is_demo)
        gc.freeze()  # so that a full collection in mid-game skips all that start-up made
        notify("READY=1")
        _keep_watch(table, run_file_keeper, bell)
        notify("STOPPING=1")


def _ports(asked: int | None, config: Config, *, sim: bool, no_web: bool) -> list[int]:
    """Those to try. The simulator prints its link, so any free one will do for it."""
    if asked is not None:
        return [asked]
    if no_web:
        return [0]
    return [config.port, 0] if sim else [config.port]


def _listen(context: WebContext, host: str, ports: list[int]) -> Server:
    for port in ports[:-1]:
        with suppress(CannotListen):
            return Server(context, host=host, port=port)
    return Server(context, host=host, port=ports[-1])


def _open(data: Path, rig: Rig, bell: Bell) -> Table:
    draw_on_reserve(data)
    try:
        table = open_table(data)
    except StoreError as error:
        if is_service():
            show_failure(rig, error.message, bell)
        raise
    keep_reserve(table.folder)
    return table


@contextmanager
def _demo_table() -> Iterator[Table]:
    """Kept between runs, apart from real data. A second simulator gets a passing one."""
    with ExitStack() as stack:
        try:
            table = open_table(platformdirs.user_data_path("tallymate-demo"))
        except StoreError as error:
            warn(f"{error} This simulator uses a temporary store instead.")
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="tallymate-demo-"))
            table = open_table(Path(folder))
        stack.enter_context(table).call(stock_demo)
        yield table


def _keep_watch(table: Table, run_file_keeper: RunFile, bell: Bell) -> None:
    watchdog = watchdog_seconds()
    pause = min(_CHECK_SECONDS, watchdog / 3) if watchdog else _CHECK_SECONDS
    while True:
        with suppress(Empty):
            if bell.get(timeout=pause):
                return
        run_file_keeper.refresh()
        if watchdog:
            # A writer that hangs never returns. One that refuses is alive, and says why.
            with suppress(NotStored):
                table.call(lambda work: None)
            notify("WATCHDOG=1")
