"""Telling totals so far from each round's points, where no total says which they are."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise
from math import factorial, gcd, log, prod

from device.records.paper import Paper
from device.records.sheets.arithmetic import CONVINCING, spread

_SAMPLE = 10  # rounds of a game
_GAMES = 200
_FALL = 2  # how many times less a fall is to be expected of a total


def may_be_running(papers: Sequence[Paper]) -> bool:
    """Whether the numbers climb too steadily for chance. A few rounds often rise by luck."""
    games = [_columns(paper) for paper in papers[:_GAMES]]
    steps = [b - a for game in games for column in game for a, b in pairwise(column)]
    if 3 * sum(step < 0 for step in steps) > len(steps):
        return False
    is_long = any(len(column) > 2 for game in games for column in game)
    return is_long and sum(log(odds) for game in games for odds in _signs(game)) >= log(
        CONVINCING / 2
    )


def _columns(paper: Paper) -> list[list[int]]:
    rounds = [paper.points[number] for number in sorted(paper.points)[:_SAMPLE]]
    return [[each[name] for each in rounds if name in each] for name in paper.players]


def _signs(game: Sequence[Sequence[int]]) -> Iterator[float]:
    """Each is how many times likelier something is of totals than of rounds."""
    numbers = [number for column in game for number in column]
    chance = spread(numbers) / (gcd(*numbers) or 1)
    for column in game:
        yield _order(column)
        for before, after in pairwise(column):
            if after < before:
                yield 1 / _FALL
            elif after == before != 0 and column[-1] > column[0]:  # a round with no points
                yield min(max(chance / 4, 1), 10)
    sums = [sum(row) for row in zip(*game, strict=False)]
    if len(game) > 1 and len(sums) > 2 and sums[0]:
        # In games such as Hearts, every round shares out the same number of points.
        if all(total == sums[0] * rounds for rounds, total in enumerate(sums, 1)):
            yield chance
        elif len({*sums}) == 1:
            yield 1 / CONVINCING


def _order(column: Sequence[int]) -> float:
    """One shuffle in so many leaves the numbers as near to rising as they are."""
    swaps = sum(a > b for a, b in combinations(column, 2))
    alike = prod(map(factorial, Counter(column).values()))
    return max(1, factorial(len(column)) / alike / _shuffles(len(column), swaps))


@cache
def _shuffles(length: int, swaps: int) -> int:
    """The orders of so many numbers that have at most so many pairs the wrong way round."""
    if length < 2:
        return 1
    return sum(_shuffles(length - 1, swaps - own) for own in range(min(length, swaps + 1)))
