"""Prices, which are the opening ones after each move that stands, the oldest first."""

from collections.abc import Iterable, Iterator

from device.games.perexod.outcomes import PriceMoved
from device.games.perexod.pieces import OPENING_PRICES, Pieces


def moved(prices: Pieces, move: PriceMoved) -> Pieces:
    """No price goes below 1."""
    after = prices.plus(Pieces.only(move.colour, move.step))
    return after if after.of(move.colour) >= 1 else prices


def biting(moves: Iterable[PriceMoved]) -> Iterator[PriceMoved]:
    """Leaves out each cut that finds its price at 1."""
    prices = OPENING_PRICES
    for move in moves:
        before, prices = prices, moved(prices, move)
        if prices != before:
            yield move
