import pytest

from device.games.bounds import Bounds
from device.games.catalog import playable


@pytest.mark.parametrize(
    ("key", "bounds"),
    [
        ("commotion", Bounds(range(-62, 115), target=150)),
        ("notion", Bounds(target=25)),
        ("perexod", Bounds(rounds=7)),
        ("flip-7", Bounds(range(301), target=200)),
        ("hearts", Bounds(target=100)),
        ("wizard", Bounds(rounds=15)),
        ("yahtzee", Bounds()),
    ],
)
def test_each_game_states_its_bounds_for_four(key, bounds):
    assert playable()[key].bounds(4) == bounds
