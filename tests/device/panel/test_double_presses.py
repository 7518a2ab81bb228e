"""A second press that comes too soon answers nothing, and a fast run of arrows loses nothing."""

import pytest

from tests.support.tables import play

BALLOT = ("new notion A B C D mode=turns first=A", "play A", "challenge B", "answer Yes", "dispute")


def voted(hand):
    return sum(each["voted"] for each in hand.view["ballot"]["voters"])


@pytest.mark.parametrize(("presses", "apart_ms"), [(2, 150), (2, 300), (30, 40)])
def test_the_booth_takes_one_vote_from_a_double_press_or_a_spin(hand, table, presses, apart_ms):
    play(table, *BALLOT)
    hand.press("ok")
    hand.hurry(*["up"] * presses, apart_ms=apart_ms)
    assert voted(hand) == 1
    hand.press("up")
    assert voted(hand) == 2


def test_each_ok_of_a_round_answers_one_question(hand, table):
    play(table, "new commotion A B", "go")
    hand.hurry("action", "action")
    for shown in ("A's count Arena", "B's count 1/2", "B's count 2/2", "All in", "rolls"):
        hand.hurry("ok", "ok")
        assert shown in hand.text


def test_enter_twice_is_one_enter_but_typing_never_waits(hand, table):
    play(table, "new commotion A B", "out A")
    hand.type("\n33\n\n22\n4\n\n", apart_ms=20)
    counts = [(each["arena"], each["feeders"]) for each in hand.view["players"]]
    assert counts == [(33, 0), (22, 4)] and hand.view["round"] == 1


def test_a_fast_spin_moves_a_number_and_a_cursor_by_every_detent(hand, table):
    play(table, "new commotion A B C D", "go")
    hand.press("action")
    hand.hurry("down", "down", "down", "ok", *["up"] * 12, apart_ms=5)
    assert hand.view["caller"] == "D" and "Arena cards 28" in hand.text


def test_a_seats_second_press_does_not_change_its_vote(hand, table):
    play(table, *BALLOT)
    seq = hand.view["seq"]
    hand.hurry("seat4", "seat4", "seat2")
    assert voted(hand) == 2 and hand.view["seq"] == seq + 2
