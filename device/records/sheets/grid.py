"""The layout of a paper sheet: a row a round and a column a player, or the other way about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from device.common.messages import Message
from device.files.tables import FileTable, Row, heading
from device.games.players import clean_name
from device.games.text import fold, listing, quoted
from device.records.sheets import cells
from device.records.sheets.headings import (
    ASIDES,
    PLAYER,
    POINTS,
    ROUND,
    SUMMARIES,
    first_of,
    is_round,
    is_total,
    round_number,
)
from device.records.sheets.paper import Paper, Reading, bad_row, kind_named_in

_STARTS_AS_A_NUMBER = re.compile(r"\W{0,2}\d")


@dataclass
class _Draft:
    paper: Paper
    label: str
    written: dict[int, dict[str, int]] = field(default_factory=dict)  # by round, as in the cells
    stated: list[tuple[int, int, dict[str, int]]] = field(default_factory=list)  # row, after round


def is_sideways(headings: Sequence[str]) -> bool:
    """The rounds count from 1, which tells them from a row of scores."""
    first, *rest = headings
    rounds = [round_number(each) for each in rest if is_round(each)]
    return (first in PLAYER and rounds[:1] == [1]) or (first == "" and rounds[:2] == [1, 2])


def could_be_header(headings: Sequence[str]) -> bool:
    names = {each for each in headings if each and each not in (*ROUND, *ASIDES, *POINTS)}
    return len(names) >= 2 and not any(map(cells.is_number, names))


def is_scores(row: Row) -> bool:
    return sum(map(cells.is_number, row.cells)) >= 2


def upright(sheet: FileTable) -> FileTable:
    """A sheet with a row a player, turned. Its rows take the number of the first player's."""
    for row in sheet.rows:
        if any(map(cells.is_number, row.cells[len(sheet.header) :])):
            raise bad_row(
                Message(
                    "Row {row}: a score has no round above it. Number its column.", row=row.number
                )
            )
    header = ("Round", *(row.cells[0] for row in sheet.rows))
    columns, number = {"round": 0}, sheet.rows[0].number if sheet.rows else 0
    rows = (
        Row(number, (label, *(row.cells[position] for row in sheet.rows)), columns)
        for position, label in enumerate(sheet.header[1:], 1)
    )
    return FileTable(header, columns, tuple(row for row in rows if any(row.cells)))


def read(sheet: FileTable, reading: Reading) -> list[Paper]:
    if first_of(POINTS, sheet.columns):
        raise bad_row(
            Message(
                "The file has a column of points, but none called {column}. Add one.",
                column=quoted("player"),
            )
        )
    rows = [row for row in sheet.rows if not _is_decoration(row)]
    labels = sheet.columns.get(first_of(ROUND, sheet.columns), _unheaded_labels(sheet, rows))
    players = _players(sheet, rows, labels, reading)
    drafts: list[_Draft] = []
    for row in rows:
        with reading.row(row.number):
            _check_strays(sheet, row, labels)
            label = None if labels is None else row.cells[labels]
            _add(drafts, row, label, players, reading, is_last=row is rows[-1])
    if reading.problems:
        return []
    return [_settle(draft, list(players.values()), reading) for draft in drafts]


def _is_decoration(row: Row) -> bool:
    """A rule of dashes, a comment, or "points" under each name."""
    words = {heading(cell).strip("=_()[]`") for cell in row.cells}
    is_comment = row.cells[0].startswith("#") and not any(map(cells.is_number, row.cells))
    return is_comment or words <= {"", *POINTS}


def _unheaded_labels(sheet: FileTable, rows: Sequence[Row]) -> int | None:
    first = heading(sheet.header[0])
    return 0 if first in {"", "no", "no."} and any(row.cells[0] for row in rows) else None


def _players(
    sheet: FileTable, rows: Sequence[Row], labels: int | None, reading: Reading
) -> dict[int, str]:
    """By column. One that holds no number at all is notes, or someone who never played."""
    players: dict[int, str] = {}
    unused = []
    for position, name in enumerate(sheet.header):
        if position == labels or heading(name) in ("", *ASIDES) or is_total(name):
            continue
        if not any(_STARTS_AS_A_NUMBER.match(row.cells[position]) for row in rows):
            unused.append(quoted(name))
        elif fold(name) in map(fold, players.values()):
            raise bad_row(Message("Two players are called {name}. Rename one.", name=quoted(name)))
        else:
            players[position] = clean_name(name)
    if unused and rows and len(players) < 2:
        raise bad_row(
            Message(
                "No score under {columns} is a number. Write scores in digits.",
                columns=listing(unused),
            )
        )
    if unused and rows:
        reading.remarks.append(
            Message("Left out for having no scores: {columns}.", columns=listing(unused))
        )
    return players


def _check_strays(sheet: FileTable, row: Row, labels: int | None) -> None:
    for position, cell in enumerate(row.cells):
        unnamed = position >= len(sheet.header) or not sheet.header[position]
        if unnamed and position != labels and cells.is_number(cell):
            raise bad_row(
                Message(
                    "{cell} has no name above it. Name column {number}.",
                    cell=quoted(cell),
                    number=position + 1,
                )
            )


def _add(
    drafts: list[_Draft],
    row: Row,
    label: str | None,
    players: dict[int, str],
    reading: Reading,
    *,
    is_last: bool,
) -> None:
    """`label` is None where the sheet has no column of rounds."""
    margin = [label or "", *row.cells[: min(players, default=0)]]
    if any(heading(cell) in SUMMARIES for cell in margin):
        return
    scores = {
        name: cells.whole_number(row.cells[position], cells.score_of(name))
        for position, name in players.items()
        if not cells.is_blank(row.cells[position])
    }
    if not scores:
        return
    draft = drafts[-1] if drafts else None
    last = max(draft.written, default=0) if draft else 0
    if any(map(is_total, margin)):
        if draft is None:
            raise bad_row(Message("These totals have no rounds above them. Call the row round 1."))
        draft.stated.append((row.number, last, scores))
        return
    number, game = round_number(label) if label else None, fold(row["game"])
    if draft is None or game not in {"", draft.label} or (number == 1 and 1 in draft.written):
        draft, last = _Draft(Paper(row.number), game), 0
        drafts.append(draft)
        draft.paper.kind = kind_named_in(row["kind"] or game)
        draft.paper.at = cells.date(row["date"], reading.dates) if row["date"] else None
    if number in draft.written:
        raise bad_row(
            Message(
                "Round {number} is there twice. Remove one, or number them afresh.", number=number
            )
        )
    may_be_totals = label == "" or (label is None and is_last and last >= 2)
    if may_be_totals and not reading.running and scores == _sums(draft, last):
        reading.remarks.append(
            Message("Row {row} adds up those above, so it was taken as totals.", row=row.number)
        )
    elif label == "" and draft.written:
        raise bad_row(Message("The row has no round, and is not the sum of those above. Label it."))
    else:
        draft.written[number or last + 1] = scores


def _sums(draft: _Draft, until: int) -> dict[str, int]:
    sums: dict[str, int] = {}
    for number, scores in draft.written.items():
        for name, points in scores.items() if number <= until else ():
            sums[name] = sums.get(name, 0) + points
    return sums


def _settle(draft: _Draft, players: Sequence[str], reading: Reading) -> Paper:
    paper = draft.paper
    if reading.running:
        draft.written = dict(_differences(draft.written))
    for row, after, stated in draft.stated:
        sums = _sums(draft, after)
        if wrong := [name for name, total in stated.items() if total != sums.get(name, 0)]:
            name = wrong[0]
            why = Message(
                "{name}'s total is {total}, but the rounds add up to {sum}. "
                "Mend it, or say that each row holds the totals so far.",
                name=name,
                total=stated[name],
                sum=sums.get(name, 0),
                hint="Add `--running-totals` to say so.",
            )
            reading.problems.append((row, why))
    paper.points = draft.written
    totals = paper.totals
    paper.players = [name for name in players if name in totals]
    rounds = sorted(paper.points)
    for name in paper.players:
        first = next(number for number in rounds if name in paper.points[number])
        if missed := [str(n) for n in rounds if n > first and name not in paper.points[n]]:
            reading.remarks.append(
                Message(
                    "{name} has no score in round {numbers}.",
                    name=name,
                    numbers=listing(missed[:9]),
                )
            )
    return paper


def _differences(totals: dict[int, dict[str, int]]) -> Iterator[tuple[int, dict[str, int]]]:
    before: dict[str, int] = {}
    for number, scores in sorted(totals.items()):
        yield number, {name: total - before.get(name, 0) for name, total in scores.items()}
        before |= scores
