"""`tallymate import`: finished games from a file."""

from pathlib import Path

import click

from cli.access.link import link_to
from cli.access.running import accepted
from cli.commands.options import FILE, data_option, import_options
from cli.terminal.output import plain, say
from device.files.text import read_bytes
from device.records.importing.importer import LARGEST_SHEET
from device.records.importing.options import RANKINGS
from device.records.sheets.dates import DATE_ORDERS
from device.records.sheets.plan import ROLES
from device.records.sheets.reading import SPLITS


@click.command("import")
@click.argument("file", type=FILE, required=False)
@click.option("--game", metavar="KEY", help="Which game or pad it is, if the file does not say.")
@click.option("--title", help="In place of --game, for a game that Tallymate does not know.")
@click.option("--date", metavar="YYYY-MM-DD", help="When it was played, if the file does not say.")
@click.option(
    "--dates", type=click.Choice(DATE_ORDERS), help="How to read a date such as 1/2/2026."
)
@click.option(
    "--running-totals/--no-running-totals",
    "running",
    default=None,
    help="Whether each row holds the totals so far.",
)
@click.option(
    "--places/--no-places", default=None, help="Whether the numbers are places, not points."
)
@click.option("--columns", metavar="ROLE,...", help=f"Each column's role: {', '.join(ROLES)}.")
@click.option(
    "--split",
    type=click.Choice(list(SPLITS)),
    help="A game ends after each row, at an empty row, or only at a new date or header.",
)
@click.option("--skip-rows", metavar="4,9-12", multiple=True, help="Rows to leave out.")
@click.option(
    "--wins",
    metavar="|".join(RANKINGS),
    help="In a game that Tallymate does not know. For several, list one for each, with commas.",
)
@click.option("--as-shown", is_flag=True, help="Store what --dry-run shows, despite its doubts.")
@click.option("--undo", is_flag=True, help="Take back the whole of the latest import, of any kind.")
@import_options
@data_option
def import_games(
    file: Path | None,
    undo: bool,
    skip_rows: tuple[str, ...],
    shared: dict[str, str],
    data: Path,
    **options: str | bool | None,
) -> None:
    """Add finished games from FILE: a score sheet, or an export from Tallymate or BG Stats.

    A sheet may be CSV, xlsx, ods or xls. If anything about it is in doubt, nothing is stored.
    """
    if undo and (file or shared):
        raise click.UsageError("--undo takes no file and no other option.")
    if undo:
        with link_to(data) as link:
            say("\n".join(accepted(link.send("unimport confirm"))["said"]))
        return
    if file is None:
        raise click.UsageError("Missing argument 'FILE'.")
    raw = read_bytes(file, limit=LARGEST_SHEET)
    given = {
        key: "on" if value is True else plain(str(value))
        for key, value in {**options, "skip_rows": ",".join(skip_rows), "name": file.name}.items()
        if value
    }
    given |= {key: "off" for key in ("running", "places") if options[key] is False}
    with link_to(data) as link:
        say("\n".join(link.load("games", raw, given | shared)))
