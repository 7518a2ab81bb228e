"""Tables on a terminal. Cells are never read as markup, and never carry escape codes."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from cli.terminal.output import plain, say

_UNBOUNDED = 10_000


def say_table(header: Sequence[str], rows: Iterable[Sequence[object]], *, left: int = 1) -> None:
    """The first `left` columns hold words and the rest figures. A pipe gets unwrapped lines."""
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = _UNBOUNDED
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for position, title in enumerate(header):
        table.add_column(
            _text(title), justify="left" if position < left else "right", overflow="fold"
        )
    for row in rows:
        table.add_row(*map(_text, row))
    for line in console.render_lines(table, pad=False):
        say("".join(segment.text for segment in line).rstrip())


def _text(value: object) -> Text:
    return Text("" if value is None else plain(str(value)))
