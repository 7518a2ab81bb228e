"""A list of clues as a file: one a line, or one column of a table."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from device.common.messages import Joined, Message, Plural
from device.files.grids import MOST_ROWS, SAMPLE_ROWS, Grid, Line, from_csv
from device.files.tables import heading, left_out
from device.files.upload import Upload
from device.games.refusal import Malformed, Refusal, TooLarge
from device.games.text import clean_text, fold, listing, quoted

MAX_CLUE = 60
FEWEST_CLUES = 20  # two each at a full table, and a starter
MOST_CLUES = 2000

_FAULTS_SHOWN = 5
_TITLE_LINES = 3
_HEADINGS = {"clue", "clues"}
_FIRST_HEADINGS = {*_HEADINGS, "card", "cards"}  # further down, "card" is a clue
_EMPTY_CELLS = ",;\t "  # what a spreadsheet leaves around its only column
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_BULLET = re.compile(r"(?:[-*•–]|[0-9]{1,4}[.)])\s+")


@dataclass(frozen=True)
class ClueFile:
    clues: tuple[str, ...]
    repeats: int


def read_clues(file: Upload | bytes) -> ClueFile:
    """All of it or a Refusal. Of clues that differ only in case or spacing, the first is kept."""
    upload = Upload(file) if isinstance(file, bytes) else file
    grid = _lines(upload)
    start = _start(grid)
    upload.remarks.extend(left_out(*line) for line in grid[:start])
    column = _column(grid, start, upload)
    found: list[str] = []
    faults: list[str] = []
    for line in grid[start:]:
        try:
            clue = clean_text(line.at(column), Message("A clue"), MAX_CLUE, may_be_empty=True)
        except Refusal as refusal:
            faults.append(
                Message("Line {number}: {problem}", number=line.number, problem=refusal.message)
            )
            continue
        if clue:
            found.append(clue)
        else:
            upload.remarks.append(left_out(*line))
    if faults:
        lines = [Message("Nothing was loaded. Write one clue a line."), *faults[:_FAULTS_SHOWN]]
        if (more := len(faults) - _FAULTS_SHOWN) > 0:
            lines.append(Plural("And {count} more line.", "And {count} more lines.", more))
        raise Malformed("bad_rows", Joined(lines, "\n"))
    distinct: dict[str, str] = {}
    for clue in found:
        distinct.setdefault(fold(clue), clue)
    _require_size(len(distinct))
    return ClueFile(tuple(distinct.values()), len(found) - len(distinct))


def write_clues(clues: Iterable[str]) -> str:
    """A clue that would be read as a comment, a bullet or several cells is put in quotes."""
    return "".join(
        f"{clue}\n"
        if _unwrapped(clue) == clue and not re.search("[,;|]", clue)
        else '"' + clue.replace('"', '""') + '"\n'
        for clue in clues
    )


def _lines(upload: Upload) -> Grid:
    if upload.is_workbook:
        return upload.grid(lambda lines: len(lines) >= FEWEST_CLUES)
    text = upload.text()
    if (count := text.count("\n")) > MOST_ROWS:
        _require_size(count)
    with suppress(Malformed):  # in a plain list, quotes need not pair up
        if _is_table((grid := from_csv(text, _is_table))[:SAMPLE_ROWS]):
            return grid
    grid = []
    for number, line in enumerate(text.split("\n"), 1):
        if clue := _unwrapped(line):
            grid.append(Line(number, (clue,)))
        elif line.strip(_EMPTY_CELLS):
            upload.remarks.append(left_out(number, [line]))
    return grid


def _is_table(lines: Sequence[Line]) -> bool:
    """A clue may have a comma in it, so a table has a heading, or the same cells in every row."""
    wide = [line for line in lines if sum(map(bool, line.cells)) > 1]
    has_heading = any(_heading_in(line, _FIRST_HEADINGS) is not None for line in wide[:1])
    is_regular = len({len(line.cells) for line in wide}) == 1 and len(wide) >= FEWEST_CLUES
    return has_heading or (is_regular and len(wide) >= len(lines) - _TITLE_LINES)


def _heading_in(line: Line, words: set[str]) -> int | None:
    return next((at for at, cell in enumerate(line.cells) if heading(cell) in words), None)


def _start(grid: Grid) -> int:
    """Below any heading, and any title: a first line that stands apart from an unbroken list."""
    start = 0
    if len(grid) > 2 and grid[1].number - grid[0].number > grid[2].number - grid[1].number:
        start = 1
    for at, line in enumerate(grid[: _TITLE_LINES + 1]):
        is_first = at == start or len(line.cells) > 1
        if _heading_in(line, _FIRST_HEADINGS if is_first else _HEADINGS) is not None:
            return at + 1
    return start


def _column(grid: Grid, start: int, upload: Upload) -> int:
    """The one so headed, or else the one with the most different words."""
    rows, width = grid[start:], max((len(line.cells) for line in grid[start:]), default=1)
    words = [{line.at(at) for line in rows} - {""} for at in range(width)]
    column = _heading_in(grid[start - 1], _FIRST_HEADINGS) if start else None
    if column is None:
        column = max(range(width), key=lambda at: sum(not each.isdigit() for each in words[at]))
    others = [
        quoted(next(filter(None, (line.at(at) for line in grid[max(start - 1, 0) :]))))
        for at in range(width)
        if at != column and words[at]
    ]
    if others:
        upload.remarks.append(
            Message("Left out the columns that start {columns}.", columns=listing(others))
        )
    return column


def _unwrapped(line: str) -> str:
    line = line.strip().strip(_EMPTY_CELLS)
    if quoted := _QUOTED.fullmatch(line):
        return quoted[1].replace('""', '"')
    if line.startswith("#"):
        return ""
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def _require_size(count: int) -> None:
    if count < FEWEST_CLUES:
        raise Refusal(
            "too_few_clues",
            Plural(
                "The file has {count} different clue, and a game needs {least}. "
                "Add more, one a line.",
                "The file has {count} different clues, and a game needs {least}. "
                "Add more, one a line.",
                count,
                least=FEWEST_CLUES,
            ),
        )
    if count > MOST_CLUES:
        raise TooLarge(
            "too_large",
            Plural(
                "The file has {count} clue, and a list may have {most}. Split it.",
                "The file has {count} clues, and a list may have {most}. Split it.",
                count,
                most=MOST_CLUES,
            ),
        )
