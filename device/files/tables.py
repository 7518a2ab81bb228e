"""Tables as spreadsheets save them, and CSV that is safe to open in one."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from device.common.messages import Joined, Message, Plural
from device.files.formulas import defuse, restore
from device.games.refusal import Malformed, TooLarge
from device.games.text import fold, quoted

MOST_ROWS = 100_000
MOST_COLUMNS = 200
MOST_CELLS = 2_000_000

_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 50
_PROBLEMS_SHOWN = 8
_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')
_INVISIBLE = str.maketrans("\xa0\u202f", "  ", "\u200b")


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


def heading(cell: str) -> str:
    """What "Library Card", "library-card:" and "LIBRARY_CARD" share: "library_card"."""
    return re.sub(r"[\s_-]+", "_", fold(cell).strip("#*: "))


def read_sheet(text: str, is_header: Callable[[Sequence[str]], bool], *, wanted: str) -> FileTable:
    """The table under the first row whose headings, spelt by `heading`, satisfy `is_header`.

    `wanted` is a noun phrase for a refusal: Message("a row that names the columns").
    """
    delimiters = _DELIMITERS
    if declared := _SEP_LINE.match(text):
        delimiters, text = declared[1], "\n" * declared[0].count("\n") + text[declared.end() :]
    if not text.strip():
        raise Malformed(
            "empty_file", Message("The file is empty. It needs {header}.", header=wanted)
        )
    found = [
        (-sum(map(bool, header[1])), header[0], rank, delimiter)
        for rank, delimiter in enumerate(delimiters)
        if (header := _find_header(text, delimiter, is_header))
    ]
    if not found:
        raise Malformed(
            "no_header", Message("The file has no header. It needs {header}.", header=wanted)
        )
    _, header_row, _, delimiter = min(found)
    return _sheet(row for row in _split(text, delimiter) if row[0] >= header_row)


def refuse_rows(problems: Sequence[tuple[int, str]]) -> None:
    """Refuse a whole file for its bad rows, each a number and a sentence, if it has any."""
    if problems:
        lines = [_in_row(row, why) for row, why in sorted(problems)[:_PROBLEMS_SHOWN]]
        if len(problems) > len(lines):
            more = len(problems) - len(lines)
            lines.append(Plural("And {count} more problem.", "And {count} more problems.", more))
        raise Malformed("bad_rows", Joined([*lines, Message("Nothing was imported.")], "\n"))


def _in_row(number: int, problem: str) -> Message:
    return Message("Row {row}: {problem}", row=number, problem=problem)


def csv_line(cells: Iterable[str | int | float | None]) -> str:
    """One row. Pass numbers as numbers: the text "-10" is defused, and the number is not."""
    return ",".join(map(_written, cells)) + "\r\n"


def write_csv(header: Sequence[str], rows: Iterable[Iterable[str | int | float | None]]) -> str:
    return "".join(map(csv_line, chain([header], rows)))


def _written(cell: str | int | float | None) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else str(cell)
    text = defuse(cell)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def _find_header(
    text: str, delimiter: str, is_header: Callable[[Sequence[str]], bool]
) -> tuple[int, list[str]] | None:
    try:
        for number, cells in islice(_split(text, delimiter), _ROWS_ABOVE_HEADER):
            if is_header([heading(cell) for cell in cells[:MOST_COLUMNS]]):
                return number, cells
    except Malformed:
        pass  # split at the wrong sign, quotes need not pair up
    return None


def _split(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold something, each with the line that it starts on."""
    # The further line shows an unclosed quote, which would silently swallow the rows below it.
    lines = io.StringIO(f"{text}\n\n\0", newline="\n")
    number = 1
    try:
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
        for cells in reader:
            if cells == ["\0"]:
                return
            if cells and cells[-1].endswith("\0"):
                break
            if any(cells) and any(tidy := list(map(_tidied, cells))):
                yield number, tidy
            number = reader.line_num + 1
    except (csv.Error, ValueError):
        pass
    raise Malformed(
        "bad_quotes",
        Message(
            "Row {row}: a double quote is never closed, or a cell is far too long. Mend that row.",
            row=number,
        ),
    )


def _tidied(cell: str) -> str:
    return cell and restore(cell.translate(_INVISIBLE).strip())


def _sheet(lines: Iterator[tuple[int, list[str]]]) -> FileTable:
    number, header = next(lines)
    while not header[-1]:
        header.pop()
    if len(header) > MOST_COLUMNS:
        raise TooLarge(
            "too_large", Message("A file may have {most} columns. Remove some.", most=MOST_COLUMNS)
        )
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
    rows: list[Row] = []
    most = min(MOST_ROWS, MOST_CELLS // len(header))
    for number, cells in lines:
        if len(rows) == most:
            raise TooLarge(
                "too_large",
                Message("A file this wide may have {most:,} rows. Split it.", most=most),
            )
        if not all(heading(cell) == name for cell, name in zip(cells, headings, strict=False)):
            rows.append(Row(number, (*cells, *[""] * (len(header) - len(cells))), columns))
    return FileTable(tuple(header), columns, tuple(rows))
