"""`tallymate clues`: a table's own clue cards for Perpetual Notion."""

from pathlib import Path

import click

from cli.access.link import link_to
from cli.access.reading import read_store
from cli.access.running import accepted
from cli.commands.options import FILE, data_option, import_options
from cli.terminal.output import print_file, say
from device.addons.notion.clues import export_clues, summary
from device.files.text import read_bytes
from device.games.commands import line_of
from device.games.notion.options import MAX_LIST_NAME


@click.group()
def clues() -> None:
    """Load and choose lists of clue cards for Perpetual Notion."""


@clues.command("import")
@click.argument("file", type=FILE)
@click.option("--name", help="What to call the list. One of that name is replaced.")
@import_options
@data_option
def import_file(file: Path, name: str | None, shared: dict[str, str], data: Path) -> None:
    """Load a text file or workbook with one clue a line, and use it for new games."""
    raw = read_bytes(file)
    with link_to(data) as link:
        say(
            "\n".join(
                link.load("clues", raw, {"name": name or file.stem[:MAX_LIST_NAME], **shared})
            )
        )


@clues.command()
@click.argument("name", required=False)
@data_option
def export(name: str | None, data: Path) -> None:
    """Print a list, one clue a line. With no NAME, the one in use."""
    with read_store(data) as store:
        print_file(export_clues(store, name))


@clues.command("list")
@data_option
def list_all(data: Path) -> None:
    """Say which lists the table has."""
    with read_store(data) as store:
        say("\n".join(summary(store)))


@clues.command()
@click.argument("name")
@data_option
def use(name: str, data: Path) -> None:
    """Choose the list for new games. The built-in one is called standard."""
    _tell(data, "use", name)


@clues.command()
@click.argument("name")
@data_option
def remove(name: str, data: Path) -> None:
    """Remove a list. Games that were dealt from it keep their cards."""
    _tell(data, "remove", name)


def _tell(data: Path, action: str, name: str) -> None:
    with link_to(data) as link:
        say("\n".join(accepted(link.send(line_of("clues", action, name)))["said"]))
