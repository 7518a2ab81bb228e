"""Doubts about a round are raised before the panel scores it."""

import pytest

from tests.support.panel import at_panel
from tests.support.scripts import DOUBTFUL
from tests.support.tables import play
from tests.support.tags import load_tags, uid

TYPED = ("new commotion A B", "out A", "count A 24 0", "count B 1 4")
SKIPPED = (
    *("new commotion A B mode=live decks=a,b", "go", "place a start", 'place a "red 2"'),
    *('place b "red 4" gap=yes', "stall", "feeders A 13", "feeders B 13"),
)
ROUNDS = (
    *DOUBTFUL,
    (TYPED, "B used 9 Feeders but has only 1 in the Arena."),
    (SKIPPED, "Skipped and never tapped: red 3."),
)


@pytest.mark.parametrize(("game", "doubt"), ROUNDS)
def test_ok_asks_first_and_not_again_afterwards(hand, table, game, doubt):
    play(table, *game)
    hand.press("ok")
    assert f"{doubt} Score it anyway?" in hand.text
    hand.press("back")
    assert hand.view["round"] == 1
    hand.press("ok", "ok")
    assert hand.view["round"] == 2 and doubt not in hand.text


@pytest.mark.parametrize(("game", "doubt"), ROUNDS)
def test_a_typed_score_goes_through_with_a_warning(table, game, doubt):
    assert play(table, *game)["doubts"] == [doubt]
    reply = table.do("score")
    assert (reply.view["round"], reply.warnings) == (2, (doubt,))


def test_the_question_goes_when_the_doubts_change(hand, table):
    play(table, *TYPED)
    hand.press("ok")
    play(table, "count A 2 0")
    assert "anyway" not in hand.text and "Check" in hand.text


def test_a_score_card_asks_too(hand, table):
    load_tags(table, f"uid,command\n{uid(1)},score")
    play(table, *TYPED)
    hand.tap(uid(1))
    assert "Score it anyway?" in hand.text and hand.view["round"] == 1
    hand.press("ok")
    assert hand.view["round"] == 2


def test_with_no_oled_a_low_beep_asks_and_a_second_press_scores(table):
    play(table, *TYPED)
    with at_panel(table, display=False) as hand:
        hand.press("ok")
        hand.hears("error")
        assert hand.view["round"] == 1
        hand.press("ok")
        assert hand.view["round"] == 2
