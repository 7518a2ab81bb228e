"""`tallymate join`: how to get a phone to the table."""

from pathlib import Path

import click
import segno

from cli.access.running import find_running
from cli.commands.options import data_option
from cli.terminal.output import say
from device.games.refusal import TallymateError

_BLACK_ON_WHITE = "\x1b[30;107m"
_BLOCKS = " ▀▄█"


@click.command()
@data_option
def join(data: Path) -> None:
    """Print the running table's address, codes and QR."""
    running = find_running(data)
    if running is None:
        raise TallymateError(f"No table is running on {data}. Start one with: tallymate run")
    if not running.web:
        raise TallymateError(
            "The table runs with --no-web. Start it without that to let phones in."
        )
    first, *others = running.addresses or [running.url]
    say(f"Address:      {first}")
    for other in others:
        say(f"         or:  {other}")
    say(f"Table code:   {running.code}")
    say(f"Keeper code:  {running.keeper_code}")
    link = f"{first}/j/{running.code}"
    say(f"\nScan to take a seat, or open {link}")
    for line in _qr_lines(link):
        click.echo(f"{_BLACK_ON_WHITE}{line}\x1b[0m")


def _qr_lines(text: str) -> list[str]:
    """Two rows of modules to a line, which makes them square."""
    rows = [list(row) for row in segno.make_qr(text).matrix_iter(border=2)]
    rows.append([0] * len(rows[0]))
    return [
        "".join(_BLOCKS[top + 2 * bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=False)
    ]
