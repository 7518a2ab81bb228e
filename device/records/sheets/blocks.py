"""Cutting a sheet into blocks: each a header, what stands above it, and the rows below."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from device.common.messages import Message
from device.files.grids import Grid, Line
from device.games.text import fold
from device.records.sheets.cells import is_blank, is_number, value_of
from device.records.sheets.dates import are_years, date_in, is_year
from device.records.sheets.reading import Reading
from device.records.sheets.words import count_in, is_summary, meaning, ordinal_in

_LABELS = {"round", "player", "date", "game", "title"}
_SAMPLE = 200


class Yearly(Line):
    """A line whose only number is a year, which heads the scores and is not one."""

    __slots__ = ()


@dataclass(slots=True)
class Block:
    header: Line
    captions: list[Line]  # a title or a date above it
    rows: list[Line] = field(default_factory=list)

    @property
    def headings(self) -> tuple[str, ...]:
        return tuple(map(fold, self.header.cells))

    def after_gaps(self, skipped: set[int]) -> set[int]:
        """The rows that follow an empty one, unless the whole block is spaced out."""
        steps = {row.number: row.number - above.number for above, row in pairwise(self.rows)}
        for above, row in pairwise(self.rows) if skipped else ():
            steps[row.number] -= sum(n in skipped for n in range(above.number, row.number))
        usual = min(steps.values(), default=1)
        return {number for number, step in steps.items() if step > usual}

    def are_stray(self, gaps: set[int]) -> bool:
        """Whether each has a lone row on one side. Games set apart by empty rows are longer."""
        pieces = [0]
        for row in self.rows if gaps else ():
            if row.number in gaps:
                pieces.append(0)
            pieces[-1] += has_scores(row)
        return not any(min(pair) > 1 for pair in pairwise(filter(None, pieces)))


def fit(lines: Sequence[Line]) -> int:
    """Rows with a number or a place beside something else, as a score sheet's are."""
    return sum(
        len(line.cells) > 1 and any(is_number(cell) or ordinal_in(cell) for cell in line.cells)
        for line in lines
    )


def has_scores(line: Line) -> bool:
    """Not "Target, 150" or "Game, 2", which only say something about them."""
    if isinstance(line, Yearly):
        return False
    filled = [cell for cell in line.cells if cell]
    is_setting = len(filled) == 2 and meaning(filled[0]) in {*_LABELS, "aside"}
    return any(map(is_number, filled)) and not (is_setting and not count_in(filled[0]))


def is_total(line: Line) -> bool:
    return meaning(_label(line)) == "total"


def is_about_the_scores(line: Line) -> bool:
    """Their total, their average or the like."""
    return is_total(line) or is_summary(_label(line))


def _label(line: Line) -> str:
    return next(filter(None, line.cells), "")


def is_rule(line: Line) -> bool:
    """A line of dashes, or "points" under each name."""
    return all(not cell.strip("-=_:*–— ") or meaning(cell) == "points" for cell in line.cells)


def blocks_in(grid: Grid, reading: Reading) -> list[Block]:
    blocks: list[Block] = []
    wordy: list[Line] = []  # since the last row of scores
    _mark_years(grid)
    for line in grid:
        last = blocks[-1] if blocks else None
        if not has_scores(line) or _numbers_the_rounds(line, wordy, last):
            wordy.append(line)
        elif wordy and (header := _header_among(wordy, line, last, reading)):
            blocks.append(_block(wordy, header, last))
            blocks[-1].rows.append(line)
            wordy = []
        elif last:
            last.rows += [*wordy, line]
            wordy = []
        elif sum(map(is_number, line.cells)) > 1:
            why = Message("There are numbers here, but no names above them.")
            reading.doubt_row(line.number, why)
            reading.leave_out(line)
        else:
            wordy.append(line)
    if blocks:
        blocks[-1].rows += wordy
    return blocks


def _mark_years(grid: Grid) -> None:
    """2019 may be a score. It is a year over a header, in a run of years, or far above the rest."""
    found = {
        at: int(first)
        for at, line in enumerate(grid[:-1])
        if is_year(first := next(filter(None, line.cells))) and len(_numbered(line)) == 1
    }
    alone = {at: year for at, year in found.items() if sum(map(bool, grid[at].cells)) == 1}
    rest = (line for at, line in enumerate(grid[:_SAMPLE]) if at not in found)
    largest = max((value_of(cell) or 0 for line in rest for cell in line.cells), default=0)
    for at, year in found.items():
        line, below = grid[at : at + 2]
        stands_apart = at == 0 or line.number > grid[at - 1].number + 1
        if at in alone:
            is_label = (stands_apart and not has_scores(below)) or year > 4 * largest
        else:
            names = [not is_blank(line.at(column)) for column in _numbered(below) if column]
            is_label = stands_apart and len(names) > 1 and all(names)
        if is_label:
            grid[at] = Yearly(*line)
    for at in alone if are_years([*alone.values()]) else ():
        grid[at] = Yearly(*grid[at])


def _numbered(line: Line) -> list[int]:
    return [at for at, cell in enumerate(line.cells) if is_number(cell)]


def _numbers_the_rounds(line: Line, wordy: Sequence[Line], last: Block | None) -> bool:
    """Whether it is a header such as "Player, 1, 2, 3" or "Player, 2018, 2019"."""
    columns = _numbered(line)
    if columns[0] == 1 and are_years([value_of(line.at(at)) for at in columns]):
        return meaning(line.cells[0]) == "player" or not (line.cells[0] or last or wordy)
    if columns[0] == 0 or any(value_of(line.at(at)) != n for n, at in enumerate(columns, 1)):
        return False
    before = line.cells[: columns[0]]
    if any(meaning(cell) in _LABELS and not count_in(cell) for cell in before):
        return True
    if last:
        return fold(line.cells[0]) == last.headings[0] and any(map(is_number, last.header.cells))
    is_headed = any(all(map(above.at, columns)) for above in wordy[-2:])
    return not is_headed and len(columns) >= (3 if any(before) else 2)


def _header_among(
    wordy: Sequence[Line], scores: Line, last: Block | None, reading: Reading
) -> Line | None:
    columns = _numbered(scores)

    def merit(line: Line) -> tuple[bool, int]:
        covered = sum(bool(line.at(at)) for at in columns if at)
        has_label = any(meaning(cell) in _LABELS and not count_in(cell) for cell in line.cells)
        is_pair = len(line.cells) == 2 and meaning(line.cells[0]) in ("game", "title")
        return has_label and not is_pair and 2 * covered >= len(columns) - 1, covered

    candidates = [
        line
        for line in wordy[-8:]
        if _could_head(line, columns) and (last is None or _starts_anew(line, wordy, last))
    ]
    if not candidates:
        return None
    header = max(reversed(candidates), key=merit)
    for upper, lower in pairwise(wordy[-8:]):
        if header in (upper, lower) and _spans(upper, lower):
            return Line(upper.number, tuple(_joined(upper, lower)))
    for rival in candidates:
        is_names = all(cell.isalpha() and not meaning(cell) for cell in rival.cells if cell)
        if is_names and merit(rival) == merit(header) and rival.cells != header.cells:
            why = Message("The names may be here, or in row {row}.", row=header.number)
            reading.doubt_row(rival.number, why)
    return header


def _could_head(line: Line, columns: Sequence[int]) -> bool:
    filled = [cell for cell in line.cells if cell]
    if len(filled) == 1:  # one player's column
        is_dated = date_in(filled[0]) or is_year(filled[0])
        return len(columns) == 1 and bool(line.at(columns[0])) and not is_dated
    key, value = meaning(filled[0]), filled[1]
    is_first_round = key == "player" and value_of(value) == 1
    is_figure = is_number(value) and not is_number(filled[0]) and not is_first_round
    is_setting = len(filled) == 2 and (is_figure or (key == "date" and date_in(value)))
    return not is_setting and not is_rule(line) and any(map(line.at, columns))


def _starts_anew(line: Line, wordy: Sequence[Line], last: Block) -> bool:
    """Whether it is a further header, and not a row of remarks or of scores written in words."""
    headings = tuple(map(fold, line.cells))
    if headings == last.headings:
        return True
    names = {cell for cell in headings[1:] if not is_blank(cell)}
    if is_summary(line.cells[0]) and headings[0] != last.headings[0]:
        return False
    if not names or (len(names) == 1 and (len(last.headings) > 2 or not line.cells[0])):
        return False
    stands_apart = line.number > last.rows[-1].number + 1
    return stands_apart or bool({*headings} & {*last.headings} - {""})


def _spans(upper: Line, lower: Line) -> bool:
    """Whether names stand over two or more columns each, with the same words under each name."""
    words = [fold(cell) for cell in lower.cells if cell and meaning(cell) not in _LABELS]
    names = [at for at, cell in enumerate(upper.cells) if cell and meaning(cell) not in _LABELS]
    repeats = all(words.count(word) > 1 for word in words)
    return 1 < len(names) < len(words) and repeats and not is_rule(lower)


def _joined(upper: Line, lower: Line) -> Iterator[str]:
    name = ""
    for at in range(max(len(upper.cells), len(lower.cells))):
        name = upper.at(at) or name
        is_label = meaning(lower.at(at)) in _LABELS
        yield lower.at(at) if is_label else f"{name} {lower.at(at)}".strip()


def _block(wordy: list[Line], header: Line, last: Block | None) -> Block:
    above = [line for line in wordy if line.number < header.number]
    below = [line for line in wordy if line.number > header.number]
    if header not in wordy:
        del below[0]  # it is part of the header
    # What hangs under the last block, with a gap after it, is that block's.
    while last and above and above[0].number == last.rows[-1].number + 1:
        if header.number - above[0].number == len(above):
            break
        last.rows.append(above.pop(0))
    corner, count = header.cells[0], count_in(header.cells[0])
    is_caption = date_in(corner) or isinstance(header, Yearly) or (count and count.of == "game")
    if is_caption and not date_in(header.at(1)):
        above.append(header._replace(cells=(corner,)))
        header = Line(header.number, ("", *header.cells[1:]))
    return Block(header, above, below)
