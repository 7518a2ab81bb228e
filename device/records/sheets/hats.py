"""How likely some numbers are as draws from one hat. Every likelihood here is a log."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import exp, lgamma, log, pi
from statistics import fmean

from device.games.bounds import Bounds, Rows

_SIGNS = {-1: 0.3, 0: 0.3, 1: 1.0}  # as if so many of each had been seen already
_SHAPES = (1, 2, 4, 8, 20, 60)  # of gamma curves, from a long tail to a narrow bell
_SCALES = log(8)  # the hat's mean is anything from 1 to e to the 8
# What share of a hat is rounded to five, and how often a hat is of that kind.
Fives = Sequence[tuple[float, float]]
_SCORED_FIVES: Fives = ((0, 0.8), (0.9, 0.01), (1, 0.19))
_STRAYS_SEEN, _USUAL_STRAY = 2, 0.4  # as if so many had been seen already, this far out

_UNFINISHED, _OVERRUN, _IMPOSSIBLE = -log(6), -log(20), -log(30)


def either(likelihoods: Iterable[float]) -> float:
    """Of any one of several explanations."""
    each = list(likelihoods)
    best = max(each)
    return best + log(sum(exp(one - best) for one in each))


def as_points(*columns: Sequence[int]) -> float:
    """From one hat of scores, or else from one for each player."""
    numbers = [number for column in columns for number in column]
    return either([of_amounts(numbers), sum(map(of_amounts, columns))]) + of_fives(numbers)


def of_amounts(numbers: Sequence[float]) -> float:
    """As gains, losses and noughts, or as one bell curve that may reach below nought."""
    if not numbers:
        return 0
    signed = _of_signs(numbers) + of_sizes([abs(number) for number in numbers if number])
    return either([signed, _of_a_bell(numbers)]) - log(2)


def _of_a_bell(numbers: Sequence[float]) -> float:
    count, mean = len(numbers), fmean(numbers)
    weight = 1 + 4 * count  # its middle is within a few widths of nought
    squares = sum((n - mean) ** 2 + 1 / 4 for n in numbers) + count * mean**2 / weight
    return lgamma(count / 2) - count / 2 * log(pi * squares) - log(4 * weight) / 2 - _SCALES


def _of_signs(numbers: Sequence[float]) -> float:
    seen, weight = Counter((n > 0) - (n < 0) for n in numbers), sum(_SIGNS.values())
    orders = sum(lgamma(seen[sign] + prior) - lgamma(prior) for sign, prior in _SIGNS.items())
    return orders + lgamma(weight) - lgamma(weight + len(numbers))


def of_sizes(sizes: Sequence[float]) -> float:
    if not sizes:
        return 0
    count, total, logs = len(sizes), sum(sizes), sum(map(log, sizes))
    # Whole numbers cannot lie closer together than a very narrow curve would have them.
    shapes = [k for k in _SHAPES if k == 1 or k <= 4 * (total / count) ** 2]
    curves = (
        (k - 1) * logs - count * lgamma(k) + lgamma(count * k) - count * k * log(total)
        for k in shapes
    )
    return either(curves) - log(len(shapes)) - _SCALES


def of_fives(numbers: Sequence[int], kinds: Fives = _SCORED_FIVES) -> float:
    odd = sum(n % 5 != 0 for n in numbers)
    fives = sum(map(bool, numbers)) - odd
    return either(
        log(often) + fives * log(1 + 4 * share) + (odd and odd * log(1 - share))
        for share, often in kinds
        if share < 1 or not odd
    )


def scatter(numbers: Sequence[float]) -> float:
    """The sum of their squared distances from their mean."""
    return sum(n * n for n in numbers) - sum(numbers) ** 2 / len(numbers)


def of_strays(squares: float, count: int) -> float:
    """Of `count` logs, whose squared distances from where they were expected add up so."""
    usual = _STRAYS_SEEN * _USUAL_STRAY**2
    half = (_STRAYS_SEEN + count) / 2
    before = lgamma(_STRAYS_SEEN / 2) - _STRAYS_SEEN / 2 * log(usual)
    return lgamma(half) - half * log(usual + squares) - count / 2 * log(pi) - before


def by_the_rules(rows: Rows, bounds: Bounds) -> float:
    """People mostly write down a game to its end, and stop there."""
    length = bounds.length(rows)
    ending = _UNFINISHED if length is None else _OVERRUN if length < len(rows) else 0
    return ending + (0 if all(bounds.allows(row.values()) for row in rows) else _IMPOSSIBLE)
