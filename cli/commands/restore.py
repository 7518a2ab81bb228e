"""`tallymate restore`: a backup in the store's place."""

from pathlib import Path

import click

from cli.access.reading import read_store
from cli.commands.options import FILE, data_option
from cli.terminal.output import say
from device.store import recovery
from device.store.errors import StoreInUse
from device.store.folder import Folder


@click.command()
@click.argument("file", type=FILE)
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
