"""Prices, which are the opening ones after each change in force, the oldest first."""

from collections.abc import Iterable, Iterator

from device.games.perexod.outcomes import PriceMoved
from device.games.perexod.pieces import OPENING_PRICES, Pieces


def moved(prices: Pieces, change: PriceMoved) -> Pieces:
    """No price goes below 1."""
    after = prices.plus(Pieces.only(change.colour, change.step))
    return after if after.of(change.colour) >= 1 else prices


def effective(changes: Iterable[PriceMoved]) -> Iterator[PriceMoved]:
    """Leaves out each cut that finds its price at 1."""
    prices = OPENING_PRICES
    for change in changes:
        before, prices = prices, moved(prices, change)
        if prices != before:
            yield change
