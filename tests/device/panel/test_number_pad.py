"""A number pad alone works every kind of page."""

import pytest

from device.games.offers import Field, choices_of
from device.panel.panel import BLANK_AFTER_MS
from device.panel.questions import question
from device.tags.seats import player_in
from tests.support.tables import play

BALLOT = ("new notion A B C D mode=turns first=A", "play A", "challenge B", "answer Yes", "dispute")


def test_a_game_is_set_up_and_menus_are_walked(hand):
    hand.type("\n1\n3\n\n")
    assert (hand.view["game"], len(hand.view["players"])) == ("commotion", 3)
    hand.type("\b--\n")
    assert hand.screen.title == "Device" and "1 Sound On 2 Brightness" in hand.text
    hand.type("2\n+\n")
    assert hand.view["device"] == {"sound": "on", "brightness": "low", "large": "on"}
    hand.type("/")
    assert hand.screen.title == "Menu"
    hand.type(".")
    assert hand.screen.title == "Round 1"


def test_a_row_that_is_not_there_chooses_nothing(hand, table):
    play(table, "new commotion A B", "go")
    hand.type("*9\n")
    assert hand.view["caller"] is None and "not in this list" in hand.text
    hand.type("2\n")
    assert hand.view["caller"] == "B"


def test_in_a_list_of_numbers_digits_mean_the_number_and_not_the_row(hand):
    answers = []
    field = Field("box", "Fives", "choice", choices_of(["0", "5", "10", "15", "20", "25"]))
    hand.panel.controller.ui.open(question("", field, answers.append))
    hand.type("5\n2\n25\n3\n")
    assert answers == ["5", "25"]


def test_a_vote_is_one_digit_and_an_enter_after_it_skips_nobody(hand, table):
    play(table, *BALLOT)
    hand.type("\n")
    first = hand.screen.body[0].text
    hand.type("11\n", apart_ms=150)
    voters = hand.view["ballot"]["voters"]
    assert [each["name"] for each in voters if each["voted"]] == [first]
    assert hand.screen.body[0].text == voters[1]["name"]


def test_a_dark_screen_loses_no_digit_and_takes_no_enter(hand, table):
    play(table, "new commotion A B", "out A")
    hand.type("\n")
    hand.wait(BLANK_AFTER_MS)
    hand.type("\n")
    assert hand.view["missing"] == ["A", "B"]
    hand.wait(BLANK_AFTER_MS)
    hand.type("31\n")
    assert hand.view["players"][0]["arena"] == 31


@pytest.mark.parametrize("how", ["digit", "button"])
def test_a_seat_keeps_its_number_when_someone_leaves(hand, table, how):
    act = hand.type if how == "digit" else lambda seat: hand.press(f"seat{seat}")
    play(table, "new commotion A B C D", "leave B", "go")
    act("2")
    assert hand.view["phase"] == "playing"
    act("3")
    assert hand.view["caller"] == "C" == table.call(lambda work: player_in(work, 3))
