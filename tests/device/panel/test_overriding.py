"""A rule of Perexod that the table chooses to break."""

import pytest

from tests.support.tables import play


@pytest.fixture
def over_the_limit(hand, table):
    """Ann asks the bank for more pieces than a turn allows."""
    play(table, "new perexod Ann Bo", "take Ann 2 blue", "take Bo 6 red", "adjust Ann +2 blue")
    play(table, "adjust Bo +9 red", "begin")
    hand.hold("back")
    hand.wait(5000)
    hand.press("down")
    hand.enter(4)
    hand.pick("red")
    assert "This deal would receive 12" in hand.text and "Accept it anyway" in hand.text


def anns_pieces(hand):
    return hand.view["players"][0]["resources"]


def test_ok_overrides_the_rule_and_the_log_says_so(over_the_limit, hand):
    hand.press("ok")
    assert anns_pieces(hand) == {"red": 12, "yellow": 0, "blue": 0}
    assert "A player may receive 10 pieces in a turn." in hand.view["news"][-1]["text"]


def test_back_leaves_the_rule_standing(over_the_limit, hand):
    hand.press("back")
    assert hand.screen.title == "To buy"
    assert anns_pieces(hand) == {"red": 0, "yellow": 0, "blue": 4}
