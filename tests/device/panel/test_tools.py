"""The table's tools with five buttons."""

import pytest

from device.panel.panel import BLANK_AFTER_MS
from tests.support.panel import StillClock, at_panel
from tests.support.tables import play, seeded_table
from tests.support.tags import load_tags, uid

NOTION = "new notion Ann Bo Cy"


@pytest.fixture
def timed(data):
    """A hand, and the table's clock."""
    clock = StillClock()
    with seeded_table(data, clock=clock) as table, at_panel(table) as hand:
        yield hand, clock


def voted(hand):
    return [each["name"] for each in hand.view["poll"]["ballot"]["voters"] if each["voted"]]


def test_five_dice_are_rolled_and_kept_from_the_idle_screen(hand):
    assert "▲ Tools" in hand.text
    hand.press("up")
    hand.pick("Dice", "Roll 5d6")
    first = hand.view["dice"]
    hand.hears("roll")
    assert " ".join(map(str, first["faces"])) in hand.text
    hand.press("down", "ok", "down", "down", "ok", "action")
    assert (hand.view["dice"]["kept"], hand.view["dice"]["rolls"]) == ([1, 3], 2)
    hand.press("down", "ok", "up", "up", "ok", "down", "ok")
    assert hand.view["dice"]["kept"] == [3, 5] and "roll 3" in hand.text
    hand.press("back", "back", "up", "ok", "ok")
    assert (hand.view["dice"]["spec"], hand.view["dice"]["rolls"]) == ("5d6", 1)


def test_any_dice_and_any_names_need_no_typing(hand):
    hand.menu("Tools", "Dice", "Other dice")
    hand.enter(3, 8, -1)
    assert hand.view["dice"]["spec"] == "3d8-1"
    hand.press("back", "up")
    hand.pick("Who starts?", "Player 2", "Player 3", "Done")
    assert hand.view["chosen"]["name"] in {"Player 2", "Player 3"}
    assert hand.view["chosen"]["name"] in hand.text


def test_a_roll_on_a_phone_is_shown_but_takes_over_nothing(hand, table):
    play(table, "new commotion Ann Bo")
    dice = play(table, "dice 2d6", by="Ann")["dice"]
    assert f"Total {dice['total']}" in hand.text
    hand.press("ok")
    assert (hand.view["dice"], hand.view["phase"]) == (dice, "ready")
    play(table, "dice 2d6")
    hand.wait(10_000)
    assert "Total" not in hand.text
    play(table, "out Ann")
    hand.press("ok")
    asked = hand.screen.body
    play(table, "dice 2d6", "choose", 'poll "Tea?"')
    assert hand.screen.body == asked


def test_action_restarts_the_countdown_which_sounds_once_at_its_end(timed):
    hand, clock = timed
    play(hand.table, NOTION)
    hand.menu("Tools", "Countdown", "0:30")
    clock.now += 20_500
    assert (hand.screen.corner, hand.screen.refresh_ms) == ("0:10", 500)
    hand.press("back", "action")
    assert hand.view["countdown"]["until"] == 50_500 and hand.screen.title == "Menu"
    hand.press("back")
    clock.now += 30_000
    assert "Time is up" in hand.text
    hand.hears("time")
    hand.wait(5000)
    assert (hand.screen.corner, hand.screen.refresh_ms) == ("0:00", None)
    hand.menu("Tools", "Countdown", "Turn it off")
    hand.press("action")
    assert "Who challenges" in hand.text and hand.bench.ear.sounds.count("time") == 1


def test_the_alarm_wakes_a_dark_screen_with_no_input(hand, table):
    play(table, "timer 2")
    hand.wait(BLANK_AFTER_MS)
    assert not hand.oled.getbbox()
    hand.hears("time")
    assert "Time is up" in hand.text and hand.oled.getbbox()


def test_action_works_with_no_screen(table):
    with at_panel(table, display=False) as hand:
        first = play(table, "timer 60")["countdown"]
        hand.press("action")
        assert hand.view["countdown"]["seq"] > first["seq"]


def test_a_raced_round_keeps_its_screen_and_its_buttons(hand, table):
    play(table, "new commotion Ann Bo", "go", "timer 60", 'poll "Tea?"', "dice")
    assert hand.screen.title == "Round 1"
    hand.press("action")
    assert hand.view["phase"] == "stopped"
    play(table, "go")
    hand.press("seat2")
    assert (hand.view["caller"], voted(hand)) == ("Bo", [])


def test_a_poll_is_asked_and_answered_in_the_booth(hand, table):
    play(table, "new commotion Ann Bo Cy")
    hand.menu("Tools", "Poll", "Play another game?")
    hand.press("ok", "up")
    assert voted(hand) == ["Ann"] and "Bo" in hand.text
    hand.press("down", "up")
    assert "The answer is yes, with 2 of 3." in hand.text
    hand.press("ok")
    assert "Ann yes Bo no Cy yes" in hand.text


def test_back_returns_to_the_game_and_the_menu_to_the_poll(hand, table):
    play(table, NOTION, 'poll "Tea?"', "vote Bo no")
    hand.press("back")
    assert hand.screen.corner == "Poll 1/3"
    hand.press("back")
    assert hand.labels[0] == "Poll" and not any("votes" in each for each in hand.labels)
    hand.press("ok", "down")
    hand.pick("Close the ballot")
    hand.press("ok")
    assert "The answer is no" in hand.text


def test_the_booth_is_dropped_when_the_game_opens_its_own_ballot(hand, table):
    play(table, NOTION, 'poll "Tea?" good bad')
    hand.press("ok")
    assert hand.screen.title == "Your vote"
    play(table, "challenge Bo Ann", "dispute")
    assert hand.screen.title == "Vote"
    hand.press("seat3")
    assert hand.view["ballot"]["voters"][-1]["voted"] and voted(hand) == []


def test_seat_buttons_and_cards_vote_and_then_go_back_to_the_game(hand, table):
    play(table, "new notion Ann Bo Cy Di mode=turns first=Ann", "play Ann", 'poll "Tea?"')
    load_tags(table, f"uid,player,command\n{uid(1)},Cy,\n{uid(2)},,vote no")
    hand.hold("seat2")
    hand.tap(uid(1), uid(2))
    assert voted(hand) == ["Bo", "Cy"] and hand.view["challenge"] is None
    hand.press("seat2")
    assert hand.view["challenge"]["challenger"] == "Bo"
    hand.press("seat1", "seat4")
    assert hand.view["poll"]["result"]["counts"] == [2, 2]
