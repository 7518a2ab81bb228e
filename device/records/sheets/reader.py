"""Telling which layout a file has, and where its table starts."""

from collections.abc import Sequence
from itertools import takewhile

from device.common.messages import Message, Plural
from device.files.tables import FileTable, heading, read_sheet, refuse_rows
from device.games.refusal import Malformed
from device.records.sheets import cells, grid, listed
from device.records.sheets.headings import ROUND, first_of
from device.records.sheets.paper import PLAYERS, Paper, Reading

_WANTED = Message("a row of the players' names, such as: {example}", example="Round,Ann,Bo")


def read_games(text: str, reading: Reading) -> list[Paper]:
    """Every game in the file, or a Refusal that lists its bad rows."""
    sheet = _find_table(text)
    headings = [*map(heading, sheet.header)]
    reading.dates = reading.dates or cells.order_shown_by(row["date"] for row in sheet.rows)
    if listed.is_header(headings):
        papers = listed.read(sheet, reading)
    else:
        papers = grid.read(grid.upright(sheet) if grid.is_sideways(headings) else sheet, reading)
    refuse_rows(reading.problems)
    refuse_rows([(each.row, _headcount(each)) for each in papers if not _has_players(each)])
    if not papers:
        raise Malformed(
            "no_scores", Message("The file has no scores. Put a row a round under the names.")
        )
    return papers


def _has_players(paper: Paper) -> bool:
    """One column is more likely a misreading than a game for one, unless an export says so."""
    return len(paper.players) in PLAYERS or (len(paper.players) == 1 and bool(paper.title))


def _headcount(paper: Paper) -> str:
    return Plural(
        "This game has scores for {count} player, and needs {least} to {most}. Check the columns.",
        "This game has scores for {count} players, and needs {least} to {most}. Check the columns.",
        len(paper.players),
        least=PLAYERS[0],
        most=PLAYERS[-1],
    )


def _is_plain_header(headings: Sequence[str]) -> bool:
    has_rounds = bool(first_of(ROUND, headings)) and grid.could_be_header(headings)
    return has_rounds or listed.is_header(headings) or grid.is_sideways(headings)


def _find_table(text: str) -> FileTable:
    try:
        return read_sheet(text, _is_plain_header, wanted=_WANTED)
    except Malformed as refusal:
        if refusal.code != "no_header":
            raise
    # Names alone look like a title, so of the rows above the first scores the fullest is taken.
    sheet = read_sheet(text, grid.could_be_header, wanted=_WANTED)
    above = takewhile(lambda row: not grid.is_scores(row), sheet.rows)
    rows = [[*map(heading, each)] for each in (sheet.header, *(row.cells for row in above))]
    names = max(filter(grid.could_be_header, reversed(rows)), key=lambda row: len({*row} - {""}))
    wanted = [*filter(None, names)]
    return read_sheet(text, lambda headings: [*filter(None, headings)] == wanted, wanted=_WANTED)
