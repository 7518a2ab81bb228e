"""A sheet as rows of text, whether it came from CSV or a workbook."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from device.common.figures import thousands
from device.common.messages import Message
from device.files.formulas import restore
from device.games.refusal import Malformed, TooLarge

MOST_ROWS = 100_000
MOST_COLUMNS = 200
MOST_CELLS = 2_000_000
SAMPLE_ROWS = 60

_DELIMITERS = "\t;,|"  # where two fit equally, the one that is rarer in text is the likelier
_WIDEST_SPREADSHEET, _LONGEST_SPREADSHEET = 16_384, 1_048_576  # empty cells included
_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_TEXT_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_INVISIBLE = str.maketrans("\xa0\u202f", "  ", "\u200b\u200e\u200f")


class Line(NamedTuple):
    """A row that holds something."""

    number: int  # as a spreadsheet or an editor numbers it
    cells: tuple[str, ...]  # trimmed, and without the empty ones at the end

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


Grid = list[Line]
# How well a sheet's first rows suit a reader, or 0. It picks the separator and the sheet.
Fit = Callable[[Sequence[Line]], int]


def from_csv(text: str, fit: Fit) -> Grid:
    if text.count("\n") > _LONGEST_SPREADSHEET:
        raise _too_long(MOST_ROWS)
    if declared := _SEP_LINE.match(text):
        return bounded(_split("\n" * declared[0].count("\n") + text[declared.end() :], declared[1]))
    fits = {each: fit(_sample(text, each)) for each in _DELIMITERS if each in text}
    best = max(fits, key=fits.__getitem__) if any(fits.values()) else ","
    return bounded(_split(text, best))


def line_of_cells(number: int, cells: Sequence[str]) -> Line | None:
    """None for an empty row."""
    if not any(cells):
        return None
    if any(cells[MOST_COLUMNS:]):
        raise _too_wide()
    tidy = [*map(_tidied, cells[:MOST_COLUMNS])]
    while tidy and not tidy[-1]:
        tidy.pop()
    return Line(number, tuple(tidy)) if tidy else None


def bounded(lines: Iterable[Line]) -> Grid:
    grid, width = [], 1
    for line in lines:
        grid.append(line)
        width = max(width, len(line.cells))
        if len(grid) - 1 > (most := min(MOST_ROWS, MOST_CELLS // width)):
            raise _too_long(most)
    return grid


@lru_cache(maxsize=4096)  # so that a long file's equal cells are one string in memory
def _tidied(cell: str) -> str:
    return restore(cell.translate(_INVISIBLE).strip())


def _sample(text: str, delimiter: str) -> Grid:
    lines: Grid = []
    with suppress(Malformed):  # split at the wrong sign, quotes need not pair up
        lines.extend(islice(_split(text, delimiter), SAMPLE_ROWS))
    return lines


def _split(text: str, delimiter: str) -> Iterator[Line]:
    # The further line shows an unclosed quote, which would silently swallow the rows below it.
    lines = chain(_text_lines(text, delimiter), ["\0"])
    number = 0
    with suppress(csv.Error, ValueError):
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
        for number, cells in enumerate(reader, 1):
            if cells == ["\0"]:
                return
            if cells and cells[-1].endswith("\0"):
                number -= 1
                break
            if line := line_of_cells(number, cells):
                yield line
    raise Malformed(
        "bad_quotes",
        Message(
            "Row {row}: a double quote is never closed, or a cell is far too long. Mend that row.",
            row=number + 1,
        ),
    )


def _text_lines(text: str, delimiter: str) -> Iterator[str]:
    for found in _TEXT_LINE.finditer(text):
        if (line := found[0]).count(delimiter) > _WIDEST_SPREADSHEET:
            raise _too_wide()
        yield line


def _too_wide() -> TooLarge:
    return TooLarge(
        "too_large", Message("A file may have {most} columns. Remove some.", most=MOST_COLUMNS)
    )


def _too_long(most: int) -> TooLarge:
    return TooLarge(
        "too_large",
        Message("A file this wide may have {most} rows. Split it.", most=thousands(most)),
    )
