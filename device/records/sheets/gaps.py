"""Empty rows that the rest of the sheet explains, where the rounds are not numbered."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from device.files.grids import Line
from device.games.bounds import Bounds
from device.records.sheets.blocks import has_scores, is_about_the_scores
from device.records.sheets.cells import value_of
from device.records.sheets.plan import Plan

_MOST_PIECES = 20  # of one game


def settle_gaps(
    rows: Sequence[Line], gaps: Collection[int], plan: Plan, bounds: Bounds
) -> tuple[set[int], set[int]]:
    """The rows whose gap is only spacing, and those whose gap starts a game.

    A gap is spacing inside what one total covers, or inside what the rules make one whole game.
    It starts a game if there is a whole one on each side.
    """
    spacing: set[int] = set()
    starts: set[int] = set()
    for run, is_summed in _runs(rows, plan):
        if is_summed:
            spacing.update(row.number for row in run[1:])
            continue
        cuts = [at for at, row in enumerate(run) if not at or row.number in gaps]
        games = [*_whole_games([_scores(row, plan) for row in run], cuts, bounds)]
        spacing.update(run[at].number for game in games for at in game[1:])
        starts.update(run[b.start].number for a, b in pairwise(games) if a.stop == b.start)
    return spacing, starts


def _runs(rows: Sequence[Line], plan: Plan) -> Iterator[tuple[list[Line], bool]]:
    """The rounds up to each total or new date, and whether that total is of them all."""
    above: list[Line] = []
    sums, dated, day = [0] * len(plan.names), plan.first("date"), ""
    for row in filter(has_scores, rows):
        values = [value_of(row.at(at)) or 0 for at in plan.names]
        is_sums = values == sums and len(above) > 1 and any(sums)
        is_round = not (is_sums or is_about_the_scores(row))
        before, day = day, (is_round and dated is not None and row.at(dated)) or day
        if not is_round or day.partition(" ")[0] != before.partition(" ")[0]:
            yield above, is_sums
            above, sums = [], [0] * len(sums)
        if is_round:
            above.append(row)
            sums = [a + b for a, b in zip(sums, values, strict=True)]
    yield above, False


def _whole_games(
    rounds: Sequence[dict[str, int]], cuts: Sequence[int], bounds: Bounds
) -> Iterator[range]:
    """Each runs from one cut to a later one. Its last piece is not a whole game by itself."""
    edges, place = [*cuts, len(rounds)], 0
    while place < len(cuts):
        later = edges[place + 1 : place + 1 + _MOST_PIECES]
        length = bounds.length(rounds[edges[place] : later[-1]])
        start, end = edges[place], edges[place] + (length or 0)
        inner = [cut for cut in later if cut < end]
        if end in later and not any(bounds.is_whole(rounds[cut:end]) for cut in inner):
            yield range(start, end)
            place += len(inner)
        place += 1


def _scores(row: Line, plan: Plan) -> dict[str, int]:
    return {name: value_of(row.at(at)) or 0 for at, name in plan.names.items()}
