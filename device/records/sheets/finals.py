"""Telling rows that are each a whole game from rows that are rounds, where no heading says."""

from collections.abc import Sequence
from statistics import fmean, quantiles

from device.games.bounds import Bounds, Rows

_SAMPLE = 200  # games
_LARGE = 50  # few games give everyone so much in a round
_FEW = 4  # games in an evening
_CLOSE = 0.7  # of the lower quarter's best score to the middle one


def are_finals(rows: Rows, bounds: Bounds) -> bool:
    """Each row has a winner by the rules, with more than any round can give."""
    return all(bounds.are_final(row) and not bounds.allows(row.values()) for row in rows)


def may_be_finals(games: Sequence[Rows], bounds: Bounds) -> bool:
    """`games` are the rows as they would be put together if they were rounds."""
    games = games[:_SAMPLE]
    several = [rows for rows in games if len(rows) > 1]
    rows = [row for each in games for row in each[:_SAMPLE]]
    if several and 2 * sum(are_finals([row], bounds) for row in rows) >= len(rows):
        return True  # the other games were broken off
    if 2 * sum(map(bounds.is_whole, several)) >= len(several):
        return False
    if 5 * sum(map(bounds.are_final, rows)) >= 4 * len(rows):
        return True
    # A final score is a sum of many rounds, so nobody's lies far below the others.
    scores = [score for row in rows for score in row.values()]
    low, middle, _ = quantiles(scores, method="inclusive")
    if low < _CLOSE * middle or 4 * min(scores) <= middle:
        return False
    if bounds.target:
        return max(_LARGE, bounds.target / 2) <= middle <= 2 * bounds.target
    return middle >= _LARGE or (len(games) > 1 and fmean(map(len, games)) <= _FEW)
