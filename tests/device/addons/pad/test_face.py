"""Pads on the five buttons alone."""

from tests.support.gallery import assert_tidy
from tests.support.panel import at_panel
from tests.support.tables import play, scores
from tests.support.tags import uid


def test_a_pad_is_started_played_and_finished(table):
    with at_panel(table) as hand:
        hand.press("ok")
        hand.pick("Score pads", "Score pad")
        hand.enter(2)
        hand.pick("Start")
        hand.press("ok")
        hand.enter(345, -15)
        assert "All in" in hand.text and "+345" in hand.text
        hand.press("ok")
        hand.menu("Finish the game")
        hand.press("ok")
        assert (scores(hand.view), hand.view["winners"]) == ([345, -15], ["Player 1"])
        hand.menu("Games", "New game")
        assert hand.labels[:2] == ["Score pad", "Perpetual Commotion"]


def test_who_is_out_leads_on_to_the_other_hands(table):
    play(table, "new uno A B C")
    with at_panel(table) as hand:
        assert "A deals" in hand.text
        hand.press("action")
        hand.pick("B")
        hand.enter(31, 9)
        hand.press("ok")
        assert scores(hand.view) == [0, 40, 0]


def test_it_stops_after_the_bids_and_says_when_tricks_do_not_add_up(table):
    play(table, "new wizard A B C")
    with at_panel(table) as hand:
        hand.press("ok")
        hand.enter(1, 0, 0)
        assert hand.panel.controller.ui.page is None
        hand.press("ok")
        hand.enter(1, 1, 0)
        assert "must add up" in hand.text
        hand.press("ok")
        hand.pick("B")
        hand.enter(0, 0)
        hand.press("ok")
        assert scores(hand.view) == [30, 20, 20]


def test_a_whole_round_is_corrected_from_its_recorded_numbers(table):
    play(table, "new hearts A B C", "enter A 13", "enter B 13", "enter C 0", "score")
    with at_panel(table) as hand:
        hand.menu("Correct a score")
        for name, taken in (("A", 14), ("B", 12)):
            hand.pick(name)
            assert "13" in hand.text
            hand.enter(taken)
            hand.wait(5000)
            assert ("Not saved yet" in hand.text) == (name == "A")
            assert_tidy(hand.screen)
        assert scores(hand.view) == [14, 12, 0]


def test_a_new_out_waits_for_the_hand_of_the_old(table):
    play(table, "new uno A B", "out A", "enter B 31", "score")
    with at_panel(table) as hand:
        hand.menu("Correct a score")
        hand.pick("Out", "B", "A")
        hand.enter(8)
        assert scores(hand.view) == [0, 8]


def test_boxes_are_picked_filled_and_corrected(table):
    play(table, "new yahtzee A B")
    with at_panel(table) as hand:
        hand.press("ok")
        hand.pick("Fours", "12")
        assert "B's turn" in hand.text
        hand.press("ok")
        hand.pick("Chance")
        hand.enter(23)
        hand.menu("Correct a score", "A", "Fours", "16")
        assert scores(hand.view) == [16, 23]


def test_a_sheet_goes_from_box_to_box(table):
    play(table, "new categories A B rows=Birds,Eggs")
    with at_panel(table) as hand:
        hand.press("ok")
        hand.enter(31, 20, -2, 10)
        assert (scores(hand.view), hand.view["winners"]) == ([29, 30], ["B"])


def test_a_badge_asks_for_that_players_number(table):
    play(table, "enrol badge B", f"tap {uid(1)}", "new scrabble A B")
    with at_panel(table) as hand:
        hand.tap(uid(1))
        hand.enter(26)
        assert scores(hand.view) == [0, 26]
