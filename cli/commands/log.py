"""`tallymate log`: what happened at the table."""

import time
from contextlib import suppress
from pathlib import Path

import click

from cli.access.reading import read_store
from cli.commands.options import GAME_NUMBER, data_option
from cli.terminal.history import say_lines
from cli.terminal.output import say
from device.games.text import plural
from device.records import history, story
from device.store.folder import Folder
from device.store.store import reading
from device.table.language import table_wording

_POLL_SECONDS = 0.2
_COUNT = click.IntRange(0, 10**9)


@click.command()
@click.option("-f", "--follow", is_flag=True, help="Go on printing as play goes on, until Ctrl-C.")
@click.option(
    "-n", "--lines", type=_COUNT, default=story.PAGE, help="How many past lines to print."
)
@click.option("--game", type=GAME_NUMBER, metavar="NUMBER", help="Only this game.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, one object a line.")
@data_option
def log(follow: bool, lines: int, game: int | None, as_json: bool, data: Path) -> None:
    """Print what happened at the table, and who entered it, in the table's language."""
    with read_store(data) as store:
        if game is not None:
            history.find(store, game)
        past, seq = story.latest(store, game, size=lines), store.last_seq()
        wording = table_wording(store)
    if past.older is not None and lines and not as_json:
        say(f"(The last {plural(lines, 'line')}; --lines gives more.)")
    say_lines(past.lines, as_json, wording)
    with suppress(KeyboardInterrupt):
        while follow:
            time.sleep(_POLL_SECONDS)
            # Opened afresh each time, so that it outlasts a restart or a restore.
            with reading(Folder(data)) as store:
                news, seq = list(story.since(store, seq)), max(seq, store.last_seq())
                wording = table_wording(store)
            say_lines((told for told in news if game in {None, told.game}), as_json, wording)
