"""`tallymate import`: finished games from a file."""

from pathlib import Path

import click

from cli.access.link import link_to
from cli.commands.options import FILE, data_option
from cli.terminal.output import plain, say
from device.files.text import read_bytes
from device.records.sheets.cells import DATE_ORDERS
from device.records.sheets.importer import LARGEST_SHEET


@click.command("import")
@click.argument("file", type=FILE)
@click.option(
    "--game",
    metavar="KEY",
    help="Which game or pad it is, if the file does not say.",
)
@click.option("--date", metavar="YYYY-MM-DD", help="When it was played, if the file does not say.")
@click.option(
    "--dates", type=click.Choice(DATE_ORDERS), help="How to read a date such as 1/2/2026."
)
@click.option("--running-totals", is_flag=True, help="Each row holds the totals so far.")
@data_option
def import_games(
    file: Path,
    game: str | None,
    date: str | None,
    dates: str | None,
    running_totals: bool,
    data: Path,
) -> None:
    """Add finished games from a CSV FILE: a row a round and a column a player, or an export."""
    raw = read_bytes(file, limit=LARGEST_SHEET)
    options = {
        "game": game,
        "date": date,
        "dates": dates,
        "running": "on" if running_totals else None,
        "name": file.name,
    }
    given = {key: plain(value) for key, value in options.items() if value}
    with link_to(data) as link:
        say("\n".join(link.load("games", raw, given)))
