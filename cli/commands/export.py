"""`tallymate export`: every finished game, for another program."""

from pathlib import Path

import click

from cli.access.reading import read_store
from cli.commands.options import data_option
from cli.terminal.output import print_file
from device.records.exports import FORMATS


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
