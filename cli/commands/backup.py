"""`tallymate backup`: a copy of the store."""

from pathlib import Path

import click

from cli.commands.options import FILE, data_option
from cli.terminal.output import say
from device.store import backup as backups
from device.store.errors import StoreError
from device.store.folder import Folder


@click.command()
@click.argument("file", type=FILE)
@data_option
def backup(file: Path, data: Path) -> None:
    """Copy the whole store to FILE. It is safe while a game runs."""
    if file.is_dir():
        raise StoreError(f"{file} is a folder. Name a file, such as {file / 'tallymate.backup'}.")
    backups.backup(Folder(data), file.absolute())
    say(f"Backed up to {file}. It holds the hidden cards of any unfinished game.")
