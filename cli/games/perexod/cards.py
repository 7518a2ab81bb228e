"""`tallymate cards`: Perexod's library in and out."""

from pathlib import Path

import click

from cli.access.link import link_to
from cli.access.reading import read_store
from cli.commands.options import FILE, data_option, import_options
from cli.terminal.output import print_file, say
from device.addons.perexod.cards_file import LARGEST_LIBRARY, export_cards
from device.files.text import read_bytes


@click.group()
def cards() -> None:
    """Import and export Perexod's card library."""


@cards.command("import")
@click.argument("file", type=FILE)
@import_options
@data_option
def import_file(file: Path, shared: dict[str, str], data: Path) -> None:
    """Add the cards of a CSV file or workbook with the columns kind,title,day,text,effects."""
    raw = read_bytes(file, limit=LARGEST_LIBRARY)
    with link_to(data) as link:
        say("\n".join(link.load("cards", raw, shared)))


@cards.command()
@click.option("--all", "everything", is_flag=True, help="The built-in and starter cards too.")
@data_option
def export(everything: bool, data: Path) -> None:
    """Print the invented cards as CSV."""
    with read_store(data) as store:
        print_file(export_cards(store, everything=everything))
