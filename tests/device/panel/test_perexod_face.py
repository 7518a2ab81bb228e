import pytest

from tests.support.gallery import assert_tidy
from tests.support.perexod import fill_library
from tests.support.tables import play
from tests.support.tags import uid

OPENING = ("new perexod Ann Bo Cy", "take Ann 6 red", "take Bo 2 blue", "take Cy 3 yellow")


@pytest.fixture
def turn(table, hand):
    play(table, *OPENING, "begin")
    hand.wait(5000)


def test_action_plays_a_chance_from_inside_a_deal(turn, hand):
    hand.press("down", "up", "action")
    hand.pick("Ann", "A–D", "Double red", "Ann")
    assert "Ann plays it on Ann." in hand.text and "Ann gains 6 red." in hand.text
    hand.hears("alert")


def test_a_mornings_laws_are_shown_oldest_first(turn, table, hand):
    for card in ("welcome-basket", "soup-kitchen"):
        play(table, f"event {card}", f"propose {card}", "hands yes Ann Bo Cy", "end")
    hand.hold("back")
    hand.press("ok")
    assert hand.text.startswith("Welcome basket Law")
    hand.press("ok")
    assert hand.text.startswith("Soup kitchen Law")
    hand.press("ok")
    assert hand.text.startswith("Day 2: morning 2 Laws")


def test_an_undo_does_not_reveal_yesterdays_cards_again(turn, table, hand):
    play(table, "event sunflowers", "end", "end", "end")
    hand.hold("back")
    hand.press("up", "ok")
    hand.wait(5000)
    assert hand.text.startswith("Day 1: Ann")
    hand.menu("Today's cards", "Sunflowers")
    assert "Yellow costs 3 today." in hand.text


def test_a_phones_offer_is_declined_with_down(turn, table, hand):
    play(table, "offer Bo 1 blue for 2 red with Ann", by="Bo")
    assert "Bo offers Ann 1 blue for 2 red." in hand.text
    hand.press("down")
    assert hand.view["offer"] is None and hand.view["players"][0]["score"] == 6


def test_a_tapped_chance_is_unnamed_until_it_is_played(turn, table, hand):
    play(table, "enrol library double-red", f"tap {uid(1)}")
    hand.hold("back")
    hand.tap(uid(1))
    assert "Double" not in hand.text
    hand.pick("Play as a Chance", "Bo", "The card just tapped", "Ann")
    assert "Double red" in hand.text and hand.view["players"][0]["score"] == 12


def test_a_card_from_a_phone_leaves_the_oled_by_itself(table, hand):
    play(table, "new perexod Ann Bo cards=screen")
    for name in ("Ann", "Bo"):
        play(table, *[f"pick {name} lucky-find"] * 4, by=name)
    play(table, "take Ann 6 red", "take Bo 2 blue")
    hand.settle()
    play(table, "chance Ann lucky-find on Ann", by="Ann")
    assert hand.text.startswith("Lucky find Chance")
    hand.wait(31_000)
    assert hand.text.startswith("Day 1: Bo")


@pytest.mark.parametrize("count", [2, 4, 5, 8])
def test_every_holding_can_be_read(table, hand, count):
    names = [f"P{number}" for number in range(count)]
    play(table, f"new perexod {' '.join(names)}", *(f"take {name} 6 red" for name in names))
    play(table, *(f"adjust {name} +{at + 1} blue" for at, name in enumerate(names)), "begin")
    hand.hold("back")
    hand.wait(5000)
    assert_tidy(hand.screen)
    assert "▶P0 6 0 1 9" in hand.text
    hand.menu("Holdings")
    read = hand.text
    hand.press("down")
    read += hand.text
    assert all(f"{name} 6 0 {at + 1} {9 + 3 * at}" in read for at, name in enumerate(names))


def test_a_spare_line_asks_for_cards_when_the_stack_runs_low(turn, table, hand):
    assert "Add a new card" not in hand.text
    play(table, "end", "end", "end", "begin")
    assert "Add a new card to the stack?" in hand.text


def test_namesakes_say_what_they_do(turn, table, hand):
    for colour in ("red", "blue"):
        play(table, f'write Ann chance Jackpot effects="gain target 1 {colour}"')
    hand.wait(5000)
    hand.press("action")
    hand.pick("Ann", "J")
    assert sorted(each[:11] for each in hand.labels if "Jackpot" in each) == [
        "Jackpot (1)",
        "Jackpot (2)",
    ]
    hand.move_to("gains 1 red piece")
    assert "gains 1 red piece" in hand.text
    assert_tidy(hand.screen)
    hand.pick("gains 1 red piece", "Ann")
    assert "Ann gains 1 red." in hand.text


def test_an_event_that_a_phone_has_entered_is_questioned(table, hand):
    play(table, *OPENING)
    play(table, "event welcome-basket", by="Ann")
    hand.hold("back")
    hand.press("down")
    hand.pick("Welcome basket")
    assert "already happened" in hand.text and hand.view["players"][0]["score"] == 8
    hand.press("ok")
    assert hand.view["players"][0]["score"] == 10


def test_the_menu_plays_a_chance_during_a_ballot(turn, table, hand):
    play(table, "amend")
    hand.menu("Play a Chance", "Ann", "A–D", "Double red", "Ann")
    assert "Ann gains 6 red." in hand.text
    hand.press("ok")
    assert hand.text.startswith("Vote 0 of 3 in")


def test_a_long_day_still_shows_each_new_card_and_reaches_the_oldest(turn, table, hand):
    play(table, 'chance Ann Fox on Ann effects="gain target 1 blue"')
    play(table, *["chance Bo new on all"] * 60)
    hand.hold("back")
    hand.menu("Play an older Chance", "Fox", "Ann", "Ann", "None")
    assert hand.text.startswith("Fox Chance") and "Ann gains 1 blue." in hand.text
    hand.press("ok")
    assert hand.text.startswith("Day 1")


@pytest.mark.parametrize("more", [(), ("Di", "Eve")])
def test_a_skipped_turn_is_said(table, hand, more):
    play(table, " ".join((OPENING[0], *more)), *OPENING[1:], *(f"take {n} 6 red" for n in more))
    play(table, "begin", "chance Bo overslept on Cy")
    hand.hold("back")
    play(table, "end")
    assert "Cy missed a turn." in hand.text
    hand.wait(5000)
    assert ("Cy missed a turn." in hand.text) == (not more)
    assert_tidy(hand.screen)
    play(table, "end")
    assert "missed" not in hand.text


def test_library_cards_beyond_the_menu_are_listed(table, hand):
    fill_library(table, 61)
    play(table, *OPENING, "begin")
    hand.wait(5000)
    hand.menu("Play an older Chance")
    assert hand.labels == ["Own 0"]
