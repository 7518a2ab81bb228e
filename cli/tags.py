"""`tallymate tags`: tag files in and out."""

from pathlib import Path

import click

from cli.options import data_option
from cli.output import print_file, say
from cli.reach import reach
from device.files.text import read_bytes
from device.store.folder import Folder
from device.store.store import reading
from device.tags.files import export_tags
from device.tags.inventory import summary
from device.tags.uids import FORMATS


@click.group()
def tags() -> None:
    """Import, export and list RFID tags."""


@tags.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--uid-format",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    default="hex",
    help=" ".join(f"{name}: {example}." for name, example in FORMATS.items()),
)
@data_option
def import_file(file: Path, uid_format: str, data: Path) -> None:
    """Merge a CSV file with the columns uid,deck,card,player,command. All or nothing."""
    raw = read_bytes(file)
    with reach(data) as link:
        say("\n".join(link.load("tags", raw, {"uid_format": uid_format})))


@tags.command()
@data_option
def export(data: Path) -> None:
    """Print every tag as CSV."""
    with reading(Folder(data)) as store:
        print_file(export_tags(store))


@tags.command("list")
@data_option
def list_tags(data: Path) -> None:
    """Say which decks, badges and cards are enrolled."""
    with reading(Folder(data)) as store:
        say("\n".join(summary(store)))
