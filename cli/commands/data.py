"""`export`, `import`, `backup` and `restore`."""

from pathlib import Path

import click

from cli.access.link import link_to
from cli.access.reading import read_store
from cli.commands.options import data_option
from cli.terminal.output import plain, print_file, say
from device.files.text import read_bytes
from device.games.catalog import GAMES
from device.records.exports import FORMATS
from device.records.sheets.cells import DATE_ORDERS
from device.records.sheets.importer import LARGEST_SHEET
from device.store import backup as backups
from device.store import recovery
from device.store.errors import StoreError, StoreInUse
from device.store.folder import Folder

_FILE = click.Path(path_type=Path, readable=False)


@click.command()
@click.option(
    "--format",
    "name",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    default="csv",
    show_default=True,
)
@data_option
def export(name: str, data: Path) -> None:
    """Print every finished game."""
    with read_store(data) as store:
        for piece in FORMATS[name].write(store):
            print_file(piece)


@click.command("import")
@click.argument("file", type=_FILE)
@click.option(
    "--game",
    type=click.Choice(list(GAMES), case_sensitive=False),
    default=None,
    help="Which game it is, if the file does not say.",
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


@click.command()
@click.argument("file", type=_FILE)
@data_option
def backup(file: Path, data: Path) -> None:
    """Copy the whole store to FILE. It is safe while a game runs."""
    if file.is_dir():
        raise StoreError(f"{file} is a folder. Name a file, such as {file / 'tallymate.backup'}.")
    backups.backup(Folder(data), file.absolute())
    say(f"Backed up to {file}. It holds the hidden cards of any unfinished game.")


@click.command()
@click.argument("file", type=_FILE)
@data_option
def restore(file: Path, data: Path) -> None:
    """Make the backup FILE the store. The store that it replaces is kept."""
    try:
        kept = recovery.restore(Folder(data), file)
    except StoreInUse:
        raise StoreInUse(
            f"The table is running on {data}, so nothing was restored. Stop it first."
        ) from None
    say(f"Restored {file}.")
    if kept is not None:
        say(f"The store that it replaced is kept as {kept}.")
    with read_store(data) as store:
        store.games.note_unreadable()
