"""Telling totals so far from each round's points, where no total says which they are."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import inf, log

from device.common.messages import Message
from device.games.bounds import Rows
from device.records.paper import Paper
from device.records.sheets.arithmetic import CONVINCING, spread
from device.records.sheets.hats import as_points, by_the_rules, scatter
from device.records.sheets.reading import Reading

# The log of the odds for totals. tests/bench/doubts.py shows what each line costs.
_WORTH_ASKING, _WORTH_SAYING = log(30), log(4)
_SAMPLE = 30  # rows of a game
_GAMES = 200
_ZIGZAG = 2.5  # of squared steps to scatter. It is about 2 for points, and less for totals.


def settle_running(papers: Sequence[Paper], reading: Reading) -> None:
    """Totals may run on from round to round, and from game to game."""
    games = [each for each in papers if each.points and not each.uuid]
    if all(each.at for each in games):
        games.sort(key=lambda each: each.at or 0)
    if reading.running:
        _carry_over(games, reading)
    elif not reading.has_running:
        _doubt([each for each in games if not each.is_checked], reading)


def _doubt(games: Sequence[Paper], reading: Reading) -> None:
    longer = [each for each in games if len(each.points) > 1][:_GAMES]
    throughout = [row for each in games[:_SAMPLE] for row in _rows(each)][:_SAMPLE]
    odds, row = max(
        (_weigh([*map(_rows, longer)], sum(map(_ruled, longer))), longer[0].row if longer else 0),
        (
            _weigh([throughout], 0) if len(games) > 1 and len(throughout) > 2 else -inf,
            games[0].row if games else 0,
        ),
    )
    hint = "Add `--running-totals` if so, or `--no-running-totals` if not."
    if odds >= _WORTH_ASKING:
        why = Message("The numbers climb so steadily that they may be the totals so far.")
        reading.doubt(row, why, Message("Say whether they are.", hint=hint), "running")
    elif odds >= _WORTH_SAYING:
        reading.remarks.append(
            Message(
                "The numbers rise, but were not taken as the totals so far.",
                hint="If they are, import the file with `--running-totals` instead.",
            )
        )


def _carry_over(games: Sequence[Paper], reading: Reading) -> None:
    """Each game's rounds are already differences, but its first may hold all that went before."""
    if len(games) < 2:
        return
    if any(len(each.points) > 1 for each in games):
        sample = games[:_GAMES]
        later = [n for each in sample for row in _rows(each)[1:] for n in row.values()]
        as_written, carried = (
            as_points([*later, *(n for row in rows for n in row.values())])
            for rows in ([_rows(each)[0] for each in sample], _openings(sample))
        )
        if carried <= as_written:
            return
    for paper, opening in zip(games, _openings(games), strict=True):
        paper.points[min(paper.points)] = opening
    reading.remarks.append(Message("The totals were taken to run on from each game to the next."))


def _openings(games: Iterable[Paper]) -> Iterator[dict[str, int]]:
    before: dict[str, int] = {}
    for paper in games:
        first, totals = paper.points[min(paper.points)], paper.totals
        yield {name: total - before.get(name, 0) for name, total in first.items()}
        before |= totals


def _rows(paper: Paper) -> Rows:
    return paper.rounds[:_SAMPLE]


def _columns(rows: Rows) -> list[list[int]]:
    names = dict.fromkeys(name for row in rows for name in row)
    return [[row[name] for row in rows if name in row] for name in names]


def _weigh(games: Sequence[Rows], ruled: float) -> float:
    """Two rows, or numbers that only count, are never enough to stop an import."""
    odds = sum(map(_odds, games)) + ruled
    columns = (column for rows in games for column in _columns(rows))
    is_telling = any(len(column) > 2 and not _is_counting(column) for column in columns)
    return odds if is_telling else min(odds, _WORTH_SAYING)


def _ruled(paper: Paper) -> float:
    """Which reading makes a game that its rules allow, and that ends where the sheet does?"""
    rows, bounds = paper.rounds, paper.bounds
    return by_the_rules([*steps_of(rows)], bounds) - by_the_rules(rows, bounds)


def steps_of(totals: Iterable[Mapping[str, int]]) -> Iterator[dict[str, int]]:
    before: dict[str, int] = {}
    for row in totals:
        yield {name: total - before.get(name, 0) for name, total in row.items()}
        before |= row


def _odds(rows: Rows) -> float:
    """Points are alike from round to round. Is that truer of the numbers, or of their steps?"""
    columns = _columns(rows)
    if max(map(len, columns), default=0) < 2:
        return 0
    steps = [[b - a for a, b in pairwise([0, *column])] for column in columns]
    odds = as_points(*steps) - as_points(*columns)
    moves, later = ([column[1:] for column in each] for each in (steps, columns))
    sizes, starts = [abs(n) for each in moves for n in each], {*rows[0].values()}
    if len(rows) > 3 and len(rows[0]) > 1 == len(starts) and min(starts) > 2 * max(sizes):
        # Everyone may start from one number, as from 501 in darts.
        odds = max(odds, as_points(*moves) - as_points(*later) + log(min(starts)))
    if sum(size**2 for size in sizes) > _ZIGZAG * sum(map(scatter, columns)):
        odds = min(odds, 0)
    sums = [sum(row.values()) for row in rows]
    if len(columns) > 1 and len(sums) > 2 and sums[0]:
        # In games such as Hearts, every round shares out the same number of points.
        if all(total == sums[0] * rounds for rounds, total in enumerate(sums, 1)):
            odds += log(spread([number for column in columns for number in column]))
        elif len({*sums}) == 1:
            odds -= log(CONVINCING)
    return odds


def _is_counting(column: Sequence[int]) -> bool:
    """Mostly by one step, as in 10, 20, 30. Play does not make such totals."""
    steps = Counter(after - before for before, after in pairwise(column))
    return len(steps) == 1 or any(
        step and 2 * times > max(2, steps.total()) for step, times in steps.items()
    )
