"""Tables with known headings, and CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from device.common.messages import Joined, Message, Plural
from device.files.formulas import defuse
from device.files.grids import SAMPLE_ROWS, Fit, Grid, Line
from device.games.refusal import Malformed
from device.games.text import fold, quoted

_PROBLEMS_SHOWN = 8

IsHeader = Callable[[Sequence[str]], bool]  # of a row's cells, as `heading` spells them
Cells = Iterable[str | int | float | None]


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet or an editor numbers it
    cells: tuple[str, ...]  # trimmed, and at least as many as the header has
    columns: Mapping[str, int]

    def __getitem__(self, column: str) -> str:
        """The cell under a heading as `heading` spells it; empty if there is no such column."""
        return self.cells[self.columns[column]] if column in self.columns else ""


@dataclass(frozen=True)
class FileTable:
    header: tuple[str, ...]  # as written, and empty above a column with no heading
    columns: Mapping[str, int]  # the position of each heading, as `heading` spells it
    rows: tuple[Row, ...]  # without blank rows and repeats of the header
    above: tuple[Line, ...]  # a title, say


@lru_cache(maxsize=4096)
def heading(cell: str) -> str:
    """What "Library Card", "library-card:" and "LIBRARY_CARD" share: "library_card"."""
    return re.sub(r"[\s_-]+", "_", fold(cell).strip("#*: "))


def having(is_header: IsHeader) -> Fit:
    """Suits a sheet with such a header, and the fuller the better."""

    def fit(lines: Sequence[Line]) -> int:
        at = _header_in(lines, is_header)
        return 0 if at is None else sum(map(bool, lines[at].cells))

    return fit


def table_in(grid: Grid, is_header: IsHeader, *, wanted: str) -> FileTable:
    """`wanted` is a noun phrase for a refusal: Message("a row that names the columns")."""
    if (at := _header_in(grid, is_header)) is None:
        raise no_header(grid, wanted)
    number, header = grid[at]
    headings = [heading(cell) for cell in header]
    columns: dict[str, int] = {}
    for position, name in enumerate(headings):
        if name and columns.setdefault(name, position) != position:
            raise Malformed(
                "repeated_column",
                Message(
                    "Row {row}: two columns are called {name}. Rename one.",
                    row=number,
                    name=quoted(header[position]),
                ),
            )
    rows = (
        Row(number, (*cells, *[""] * (len(header) - len(cells))), columns)
        for number, cells in grid[at + 1 :]
        if [*map(heading, cells)] != headings
    )
    return FileTable(header, columns, tuple(rows), tuple(grid[:at]))


def no_header(grid: Grid, wanted: str) -> Malformed:
    if grid:
        why = Message("The file has no header. It needs {header}.", header=wanted)
        return Malformed("no_header", why)
    return Malformed("empty_file", Message("The file is empty. It needs {header}.", header=wanted))


def _header_in(lines: Sequence[Line], is_header: IsHeader) -> int | None:
    found = (is_header([*map(heading, line.cells)]) for line in lines[:SAMPLE_ROWS])
    return next((at for at, is_it in enumerate(found) if is_it), None)


def refuse_rows(problems: Sequence[tuple[int, str]]) -> None:
    """Refuse a whole file for its bad rows, each a number and a sentence, if it has any."""
    if problems:
        lines = [in_row(row, why) for row, why in sorted(problems)[:_PROBLEMS_SHOWN]]
        if len(problems) > len(lines):
            more = len(problems) - len(lines)
            lines.append(Plural("And {count} more problem.", "And {count} more problems.", more))
        raise Malformed("bad_rows", Joined([*lines, Message("Nothing was imported.")], "\n"))


def in_row(number: int, problem: str) -> Message:
    return Message("Row {row}: {problem}", row=number, problem=problem)


def left_out(number: int, cells: Iterable[str]) -> Message:
    text = quoted(" ".join(filter(None, cells)))
    return Message("Left out row {row}: {text}.", row=number, text=text)


def csv_text(rows: Iterable[Cells]) -> str:
    """Pass numbers as numbers: the text "-10" is defused, and the number is not."""
    safe = ([defuse(each) if isinstance(each, str) else each for each in row] for row in rows)
    csv.writer(text := io.StringIO()).writerows(safe)
    return text.getvalue()


def write_csv(header: Sequence[str], rows: Iterable[Cells]) -> str:
    return csv_text(chain([header], rows))
