"""A whole sheet: its blocks, a plan for each header, and the games that they come to."""

from collections.abc import Iterator, Sequence

from device.common.figures import thousands
from device.common.messages import Message, Plural
from device.files.grids import Grid, Line
from device.files.tables import no_header
from device.games.protocol import AnyGame
from device.games.refusal import Malformed, TooLarge
from device.games.text import listing, quoted
from device.records.paper import MOST_PLAYERS, Paper
from device.records.sheets.blocks import Block, blocks_in, has_scores
from device.records.sheets.by_player import ByPlayer
from device.records.sheets.by_round import ByRound
from device.records.sheets.dates import date_in, order_shown_by
from device.records.sheets.labels import Labels
from device.records.sheets.odd_games import remark_on_noughts
from device.records.sheets.places import (
    doubt_places,
    has_ordinal_results,
    number_ordinals,
    take_places,
)
from device.records.sheets.plan import Plan
from device.records.sheets.proposing import propose
from device.records.sheets.reading import Reading
from device.records.sheets.running import settle_running
from device.records.sheets.winners import settle_winners
from device.records.sheets.words import meaning

_WANTED = Message("a row of the players' names, such as: {example}", example="Round,Ann,Bo")
_MOST_HEADERS = 2000
_TITLE_LINES = 3


def read_games(grid: Grid, reading: Reading, fallback: AnyGame | None) -> list[Paper]:
    """The games as the plan has them. `reading` then says whether they can be trusted.

    `fallback` is the game of those that the sheet names none for. The grid is emptied, so that a
    long file's rows and its games are not both in memory.
    """
    if not reading.has_places:
        reading.places = has_ordinal_results(grid)
    if is_numbered := reading.places:
        number_ordinals(grid)
    blocks = blocks_in(grid, reading)
    if not blocks:
        raise _nothing_in(grid)
    grid.clear()
    plans = _plans(blocks, reading)
    if reading.places:
        reading.split, reading.running = "rows", False
    reading.dates = reading.dates or order_shown_by(_dates(blocks, plans))
    labels = Labels(reading, fallback)
    by_round, by_player = ByRound(reading, labels), ByPlayer(reading, labels)
    for block in blocks:
        plan = plans[block.headings]
        if reading.places and not is_numbered:  # only a column's role has shown it
            number_ordinals(block.rows)
        labels.captions(block.captions, plan)
        (by_player if plan.direction == "players" else by_round).read(block, plan)
        block.rows.clear()
    found = sorted([*by_round.papers(), *by_player.papers()], key=lambda each: each[0].row)
    if not reading.problems:  # else players and rounds are missing, for causes named already
        for paper, _ in found:
            _check(paper, reading)
        if crowded := next((paper for paper, _ in found if _is_crowded(paper)), None):
            why = Message("The game has too many players, so 0 may mean that someone did not play.")
            reading.doubt(crowded.row, why, Message("Leave such cells empty."), "game")
    if found and not reading.problems and all(_is_blank(paper) for paper, _ in found):
        why = Message("Every score is 0, so the sheet may not have been filled in.")
        reading.doubt(0, why, Message("Check the scores, and which game it is."), "game")
    if not found and not reading.problems:
        raise _no_scores()
    placed, scored = take_places(found, reading) if reading.places else ([], found)
    papers = [paper for paper, _ in scored]
    if not reading.places:
        settle_running(papers, reading)
        doubt_places(scored, reading)
    settle_winners(scored, labels.unknown, reading)
    remark_on_noughts(papers, reading)
    return sorted([*placed, *papers], key=lambda paper: paper.row)


def _is_blank(paper: Paper) -> bool:
    is_scored = any(n for scores in paper.points.values() for n in scores.values())
    return len(paper.points) > 1 and not (paper.uuid or is_scored)


def _is_crowded(paper: Paper) -> bool:
    """Whether it fits its seats only without those who never score."""
    if paper.uuid or paper.rules is None or len(paper.players) <= paper.rules.seats[-1]:
        return False
    scorers = {name for scores in paper.points.values() for name, n in scores.items() if n}
    return len(scorers) in paper.rules.seats


def title_of(grid: Grid) -> str:
    return " ".join(cell for line in grid[:_TITLE_LINES] for cell in line.cells)[:1000]


def _nothing_in(grid: Grid) -> Malformed:
    if not grid or any(map(has_scores, grid)):
        return no_header(grid, _WANTED)
    return _no_scores()


def _no_scores() -> Malformed:
    why = Message(
        "The file has no scores. Give each player a column, with their points or their places."
    )
    return Malformed("no_scores", why)


def _plans(blocks: Sequence[Block], reading: Reading) -> dict[tuple[str, ...], Plan]:
    alike: dict[tuple[str, ...], list[Block]] = {}
    for block in blocks:
        alike.setdefault(block.headings, []).append(block)
    if len(alike) > _MOST_HEADERS:
        raise TooLarge(
            "too_large",
            Message(
                "A sheet may have {most} different headers. Split it.",
                most=thousands(_MOST_HEADERS),
            ),
        )
    plans = {
        headings: propose(same[0].header, [row for each in same for row in each.rows], reading)
        for headings, same in alike.items()
    }
    reading.plans += plans.values()
    widest = max(reading.plans, key=lambda plan: len(plan.roles))
    if reading.columns and len(reading.columns) != len(widest.roles):
        raise Malformed(
            "bad_columns",
            Plural(
                "The sheet has {count} column, so it needs {count} role: for {columns}.",
                "The sheet has {count} columns, so it needs {count} roles: for {columns}.",
                len(widest.roles),
                columns=listing(map(widest.called, range(len(widest.roles)))),
            ),
        )
    for headings, plan in plans.items():
        _account_for_columns(plan, alike[headings], reading)
    return plans


def _account_for_columns(plan: Plan, blocks: Sequence[Block], reading: Reading) -> None:
    def is_used(at: int) -> bool:
        return bool(plan.header.at(at)) or any(row.at(at) for b in blocks for row in b.rows)

    for at in plan.having("ignored"):
        if not plan.header.at(at) and is_used(at):
            remark = Message("Left out column {number}, which has no heading.", number=at + 1)
            reading.remarks.append(remark)
    if ignored := [plan.called(at) for at in plan.having("ignored") if plan.header.at(at)]:
        reading.remarks.append(
            Plural(
                "Left out the column {columns}.",
                "Left out the columns {columns}.",
                len(ignored),
                columns=listing(ignored),
            )
        )
    for at in plan.having("round", "game"):
        heading = plan.header.at(at)
        if heading.isalpha() and not meaning(heading) and not plan.is_chosen(at):
            remark = Message(
                "{column} was taken to number the rows, and not as a player.",
                column=plan.called(at),
            )
            reading.remarks.append(remark)
    # One that is called a total needs no remark: it was checked, and nothing is lost with it.
    if totals := [at for at in plan.having("total") if meaning(plan.header.at(at)) != "total"]:
        reading.remarks.append(
            Message(
                "Taken as worked out from other columns, not as players: {columns}.",
                columns=listing(map(plan.called, totals)),
            )
        )
    for at in plan.having("ignored") if plan.direction == "rounds" else ():
        is_plain = plan.header.at(at) and not meaning(plan.header.at(at))
        if len(plan.names) < 2 and is_plain and not plan.is_chosen(at):
            why = Message("No score under {column} is a number.", column=plan.called(at))
            reading.doubt_column(plan, at, why)
    for role in ("round", "date"):
        for at in plan.having(role)[1:2]:
            why = Message(
                "{column} and {other} both look like {role} columns, and only the first is used.",
                column=plan.called(plan.having(role)[0]),
                other=plan.called(at),
                role=quoted(role),
            )
            reading.doubt_column(plan, at, why)


def _dates(blocks: Sequence[Block], plans: dict[tuple[str, ...], Plan]) -> Iterator[str]:
    for block in blocks:
        wordy: list[Line] = [*block.captions, block.header]
        at = plans[block.headings].first("date")
        for row in block.rows:
            if at is not None:
                yield row.at(at)
            elif not has_scores(row):
                wordy.append(row)
        yield from (date_in(cell) for line in wordy for cell in line.cells)


def _check(paper: Paper, reading: Reading) -> None:
    """One column is more likely a misreading than a game for one, unless that game allows it."""
    is_solo = paper.uuid or paper.rules is None or 1 in paper.rules.seats
    if not (1 if is_solo else 2) <= len(paper.players) <= MOST_PLAYERS:
        why: str = Plural(
            "This game has scores for {count} player, and needs {least} to {most}. "
            "Check the columns.",
            "This game has scores for {count} players, and needs {least} to {most}. "
            "Check the columns.",
            len(paper.players),
            least=2,
            most=MOST_PLAYERS,
        )
        reading.problems.append((paper.row, why))
    if paper.uuid or not paper.points:
        return
    rounds = sorted(paper.points)
    if rounds[-1] - rounds[0] >= 2 * len(rounds) + 1:
        why = Message(
            "The rounds are numbered {numbers}, with most of them missing.",
            numbers=listing(map(str, rounds[:6])),
        )
        reading.doubt(paper.row, why, Message("Check which column holds the rounds."), "columns")
    late = [name for name in paper.players if name not in paper.points[rounds[0]]]
    for name in dict.fromkeys([*late, *paper.players]):
        if missed := [str(number) for number in rounds if name not in paper.points[number]]:
            reading.remarks.append(
                Message(
                    "{name} has no score in round {numbers}.",
                    name=name,
                    numbers=listing(missed[:9]),
                )
            )
