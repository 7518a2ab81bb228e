"""Telling a column that is worked out from others from one that holds a player's scores."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import comb, gcd
from typing import NamedTuple

from device.records.sheets.columns import Column

# How long the odds against a coincidence must be.
WORTH_ASKING, CONVINCING = 100, 1000

_SAMPLE = 30
_MOST_PAIRED = 12
_NEAREST = 40

Formula = Callable[[Sequence[int]], int]


class Match(NamedTuple):
    sources: Sequence[Column]
    odds: float
    agreeing: int
    wrong: list[tuple[int, int, int]]  # the row's number, what it has, and what it should have


def spread(numbers: Sequence[int]) -> int:
    """One in so many is the chance that a score is some given number."""
    span = max(numbers, default=0) - min(numbers, default=0)
    return span // (5 if len({*numbers}) > 3 and gcd(*numbers) % 5 == 0 else 1) + 1


def best_match(
    target: Column, others: Sequence[Column], *, only_running: bool = False
) -> Match | None:
    """The sum, running sum or difference of `others` that comes closest to `target`."""
    chance = spread([n for each in (target, *others) for n in each.numbers[:_SAMPLE]])
    tried = [
        (_compare(target, sources, formula, _SAMPLE, chance, rarity), formula, rarity)
        for sources, formula, rarity in _formulas(target, others)
        if not only_running or len(sources) == rarity == 1
    ]
    if not tried:
        return None
    match, formula, rarity = min(tried, key=lambda each: (len(each[0].wrong), -each[0].odds))
    if len(target.rows) <= _SAMPLE or len(match.wrong) > match.agreeing:
        return match
    return _compare(target, match.sources, formula, len(target.rows), chance, rarity)


def _formulas(
    target: Column, others: Sequence[Column]
) -> Iterator[tuple[Sequence[Column], Formula, int]]:
    """Each with how much less to expect it is than the usual ones, which stand in usual places."""
    unusual = 10 * len(others) ** 2
    left = [each for each in others if each.at < target.at]
    for each in sorted(others, key=lambda each: abs(each.at - target.at + 0.5))[:_NEAREST]:
        yield [each], sum, 1 if abs(each.at - target.at) == 1 else 2 * len(others)
    if len(others) > 1:
        yield others, sum, 1 if len(left) in (0, len(others)) else unusual
    if 1 < len(left) == len(others):
        yield others, lambda row: round(sum(row) / len(row)), unusual
        yield others, max, unusual  # the winning score
        yield others, min, unusual
    if 1 < len(left) < len(others):
        yield left, sum, unusual
    if len(others) <= _MOST_PAIRED:
        rarity = 4 if len(left) == len(others) == 2 else unusual
        for pair in combinations(others, 2):
            yield pair, lambda both: both[0] - both[1], rarity
            yield pair, lambda both: both[1] - both[0], rarity
            yield pair, lambda both: abs(both[0] - both[1]), rarity
            yield pair, sum, unusual
    if target.means == "total" and len(others) > 2:
        yield others, lambda row: max(row) - min(row), unusual
        yield others, lambda row: max(row) - sorted(row)[-2], unusual


def _compare(
    target: Column, sources: Sequence[Column], formula: Formula, rows: int, chance: int, rarity: int
) -> Match:
    """A cell may hold the row's own result or the result so far, which a new game starts again."""
    wrong = []
    stated = pending = agreeing = 0
    telling: Counter[bool] = Counter()  # by whether the result is the one so far
    sums = [0] * len(sources)
    columns = (each.values for each in sources)
    for row, found, *cells in zip(target.rows[:rows], target.values, *columns, strict=False):
        own = formula([cell or 0 for cell in cells])
        pending += own
        # A row of totals agrees whenever the rows above it do.
        is_new = len(sources) == 1 or [cell or 0 for cell in cells] != sums
        sums = [total + (cell or 0) for total, cell in zip(sums, cells, strict=True)]
        if found is None:
            continue
        if found in (own, pending, stated + pending):
            agreeing += 1
            is_filled = sum(map(bool, cells)) >= min(2, len(sources))
            telling[found != own] += is_new and found != 0 and is_filled
        else:
            so_far = stated + pending if len(sources) == 1 else own
            wrong.append((row.number, found, so_far))
        stated, pending = found, 0
    # Two players may well be level, and a column that may change its way has two tries in a row.
    own_rows = telling[False] if len(sources) > 1 else 0
    hits = max(own_rows, telling[True] and telling[True] + bool(telling[False]))
    ways = comb(min(hits + len(wrong), 24), min(len(wrong), 12))  # to choose the wrong rows
    odds = float(chance) ** max(0, min(hits - len(wrong), 12)) / rarity / ways
    return Match(sources, odds, agreeing, wrong)
