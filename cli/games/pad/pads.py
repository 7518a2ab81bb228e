"""`tallymate pads`: a family's own score pads."""

from pathlib import Path

import click

from cli.access.link import link_to
from cli.access.reading import read_store
from cli.access.running import accepted
from cli.commands.options import FILE, data_option, import_options
from cli.terminal.output import print_file, say
from device.addons.pad.desk import summary
from device.addons.pad.keeping import pad_file
from device.files.text import read_bytes
from device.games.commands import line_of


@click.group()
def pads() -> None:
    """List, import, export and remove score pads."""


@pads.command("list")
@data_option
def list_all(data: Path) -> None:
    """Give each pad's key and title, your own first."""
    with read_store(data) as store:
        say("\n".join(summary(store)))


@pads.command("import")
@click.argument("file", type=FILE)
@import_options
@data_option
def import_file(file: Path, shared: dict[str, str], data: Path) -> None:
    """Add a pad from a TOML file. One of yours with the same key is replaced."""
    _load(data, file, shared)


@pads.command()
@click.argument("file", type=FILE)
@data_option
def check(file: Path, data: Path) -> None:
    """Say whether a file could be imported, and store nothing."""
    _load(data, file, {"check": "on"})


@pads.command()
@click.argument("key")
@data_option
def export(key: str, data: Path) -> None:
    """Print a pad's file, whether it is yours or comes with Tallymate."""
    with read_store(data) as store:
        print_file(pad_file(store, key))


@pads.command()
@click.argument("key")
@data_option
def remove(key: str, data: Path) -> None:
    """Remove a pad of yours. Its games are kept."""
    with link_to(data) as link:
        say("\n".join(accepted(link.send(line_of("pads", "remove", key)))["said"]))


pads.add_command(remove, "delete")


def _load(data: Path, file: Path, options: dict[str, str]) -> None:
    raw = read_bytes(file)
    with link_to(data) as link:
        say("\n".join(link.load("pads", raw, options)))
