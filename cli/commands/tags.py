"""`tallymate tags`: tag files in and out."""

from pathlib import Path

import click

from cli.access.link import link_to
from cli.access.reading import read_store
from cli.access.running import accepted
from cli.commands.options import FILE, data_option, import_options
from cli.terminal.enrolling import follow_enrolment
from cli.terminal.output import print_file, say
from cli.terminal.session import Session
from device.common.messages import with_hint
from device.files.text import read_bytes
from device.games.commands import line_of
from device.games.refusal import Refusal
from device.tags.files import export_tags
from device.tags.inventory import summary
from device.tags.uids import FORMATS


@click.group()
def tags() -> None:
    """Enrol, import and export RFID tags."""


@tags.command("import")
@click.argument("file", type=FILE)
@click.option(
    "--uid-format",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    default="hex",
    help=f"How the file spells UIDs. {'. '.join(FORMATS.values())}.",
)
@import_options
@data_option
def import_file(file: Path, uid_format: str, shared: dict[str, str], data: Path) -> None:
    """Merge a CSV file or workbook with the columns uid,deck,card,player,command."""
    raw = read_bytes(file)
    with link_to(data) as link:
        say("\n".join(link.load("tags", raw, {"uid_format": uid_format, **shared})))


@tags.command()
@data_option
def export(data: Path) -> None:
    """Print every tag as CSV."""
    with read_store(data) as store:
        print_file(export_tags(store))


@tags.command("list")
@data_option
def list_tags(data: Path) -> None:
    """Say which decks, badges and cards are enrolled."""
    with read_store(data) as store:
        say("\n".join(map(with_hint, summary(store))))


@tags.command()
@click.argument("what", nargs=-1)
@data_option
def enrol(what: tuple[str, ...], data: Path) -> None:
    """Ask for tags one by one. With no WHAT, carry on where the last enrolment stopped.

    \b
    deck NAME         52 cards in order
    tally NAME        52 cards in any order, only for tallies
    card DECK CARD    a new tag for one card
    badge NAME...     players' badges
    command LINE      a command card
    library TITLE...  Perexod cards
    """
    _follow(line_of("enrol", *what) if what else "show", data)


@tags.command()
@click.argument("deck")
@data_option
def audit(deck: str, data: Path) -> None:
    """Tap every card of DECK to learn which are missing."""
    _follow(line_of("audit", deck), data)


def _follow(line: str, data: Path) -> None:
    with link_to(data) as link:
        if accepted(link.send(line))["view"]["enrolment"] is None and line == "show":
            raise Refusal("not_enrolling", "Say what to enrol, such as: tags enrol deck Fox")
        follow_enrolment(Session(link), data)
