"""A keeper's phone, with nothing else at the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    caught_up,
    key_in,
    open_drawer,
    open_tab,
    press,
    press_in_front,
    unfold,
)
from tests.support.scripts import AFTER_AN_8, BASE_ROUND, DOUBTFUL, WITH_A_LATECOMER
from tests.support.tables import play, scores


def add_players(page, *names):
    for name in names:
        page.get_by_label("Someone new").fill(name)
        page.get_by_label("Someone new").press("Enter")


def expect_scores(page, *totals):
    expect(page.locator("#standings .score")).to_have_text(totals)


def test_a_game_to_150_is_set_up_and_scored_on_one_phone(phones, table):
    keeper = phones.keeper()
    assert_accessible(keeper)
    keeper.get_by_role("link", name="Perpetual Commotion").first.click()
    add_players(keeper, "Bo", "Ann Lee")
    press(keeper, "Move Ann Lee up")
    assert_accessible(keeper)
    press(keeper, "Start Perpetual Commotion")
    for number in (1, 2, 3):
        if number > 1:
            press(keeper, "Enter a real die")
            press(keeper, "2")
            expect(keeper.get_by_role("img", name="The die shows 2")).to_be_visible()
        press(keeper, "Go")
        expect(keeper.get_by_role("timer")).to_contain_text("0:")
        press(keeper, "Ann Lee is Out")
        key_in(keeper, "42184")
        press(keeper, "Score the round")
    expect(keeper.locator("#status")).to_contain_text("Ann Lee wins with 151!")
    expect_scores(keeper, "151", "30")
    expect(keeper.locator(".sheet")).to_contain_text("42 − 2×0 + 5")
    assert scores(table.snapshot.public) == [151, 30]
    assert_accessible(keeper)
    keeper.get_by_role("button", name="Undo: Round 3 scored").click()
    expect_scores(keeper, "99", "20")
    keeper.get_by_role("button", name="Redo").click()
    press(keeper, "Rematch")
    expect_scores(keeper, "0", "0")


def test_known_players_are_picked_and_given_options_of_their_own(phones, table):
    play(table, "new commotion Ann Bo Cy target=90", "new commotion Ann Di target=90")
    keeper = phones.keeper("/new/commotion")
    press(keeper, "Remove Di")
    press(keeper, "Start Perpetual Commotion")
    expect(keeper.locator("#toasts")).to_contain_text("pick 2 to 10")
    press(keeper, "+ Cy")
    unfold(keeper, "House rules")
    keeper.get_by_label("Give a handicap").check()
    keeper.get_by_label("Cy: Feeders").fill("9")
    press(keeper, "Start Perpetual Commotion")
    expect(keeper.locator("#standings")).to_contain_text("first to 90")
    players = table.snapshot.public["players"]
    assert [(each["name"], each["dealt"]) for each in players] == [("Ann", 13), ("Cy", 9)]


def test_a_cell_is_corrected_by_touching_it(phones, table):
    play(table, "new commotion A B C D", *BASE_ROUND)
    keeper = phones.keeper()
    open_tab(keeper, "Sheet")
    keeper.get_by_role("button", name="Correct B, round 1").click()
    form = keeper.locator("#correction")
    expect(form.get_by_label("Arena cards", exact=True)).to_have_value("18")
    assert_accessible(keeper)
    form.get_by_label("B", exact=True).check()
    press(keeper, "Correct it")
    expect(keeper.locator("#toasts")).to_contain_text("B cannot be Out with 4 Feeders left")
    form.get_by_label("Feeders left", exact=True).fill("0")
    press(keeper, "Arena cards: more")
    press(keeper, "Correct it")
    expect(keeper.locator("#ask")).to_contain_text("19 − 2×0 + 5 = 24")
    assert scores(table.snapshot.public)[:2] == [29, 10]
    press(keeper, "Yes")
    expect(form).to_be_hidden()
    assert scores(table.snapshot.public)[:2] == [24, 24]


def test_a_doubtful_count_is_questioned_before_the_round_is_scored(phones, table):
    play(table, "new commotion A B", "out A")
    keeper = phones.keeper()
    key_in(keeper, "241 4")
    press(keeper, "Score the round")
    expect(keeper.locator("#ask")).to_contain_text("B used 9 Feeders but has only 1")
    assert_accessible(keeper)
    press(keeper, "Cancel")
    expect(keeper.locator("#status")).to_contain_text("Check the counts")
    press(keeper, "Score the round")
    press(keeper, "Yes")
    expect_scores(keeper, "29", "−7")
    expect(keeper.locator("#toasts")).to_be_empty()


@pytest.mark.parametrize(("game", "doubt"), DOUBTFUL)
def test_a_seat_is_asked_about_counts_that_others_entered(phones, table, game, doubt):
    play(table, *game)
    phone = phones.seat("B")
    press(phone, "Score the round")
    expect(phone.locator("#ask")).to_contain_text(doubt)
    assert table.snapshot.public["round"] == 1
    press(phone, "Yes")
    expect(phone.locator("#news")).to_contain_text("Round 1 scored")


def test_players_come_and_go_and_a_game_is_parked_and_resumed(phones, table):
    play(table, 'new commotion A "Zoë ""Z"""', "new commotion A B C D", *BASE_ROUND)
    keeper = phones.keeper()

    open_drawer(keeper, "More", "Someone joins")
    press(keeper, 'Zoë "Z"')
    keeper.get_by_label("The lowest score").check()
    press_in_front(keeper, "Someone joins")
    expect(keeper.locator(".strip li", has_text='Zoë "Z"')).to_contain_text("−23")
    open_drawer(keeper, "More", "Someone leaves")
    press(keeper, "C")
    expect(keeper.locator("#ask")).to_contain_text("Take C out of the game?")
    press(keeper, "Yes")
    expect(keeper.locator("#standings li").last).to_contain_text("left")
    open_drawer(keeper, "More", "Park the game")
    expect(keeper.get_by_text("What shall we play?")).to_be_visible()
    caught_up(keeper, table)
    open_drawer(keeper, "Resume a game", "after 1 round: A 29")
    expect_scores(keeper, "29", "10", "−23", "−23", "−13")


def test_the_arena_shows_each_colour_as_a_shape_on_phone_and_big_screen(phones, table):
    play(table, "new commotion A B mode=live decks=a,b", "go", "place a start", "place b start")
    keeper, screen = phones.keeper(), phones.spectator("/screen", size=(1280, 720))
    play(table, 'place a "red 2"', 'place b "yellow 2"', 'place b "red 3"')
    for page in (keeper, screen):
        expect(page.locator(".piles .card")).to_have_text(["3", "2"])
        shapes = [
            page.get_by_role("img", name=colour).evaluate("e => getComputedStyle(e).clipPath")
            for colour in ("red", "yellow")
        ]
        assert len({*shapes, "none"}) == 3
        assert_accessible(page)


def test_ten_long_names_fit_the_big_screen_and_a_phone(phones, table):
    names = [letter * 24 for letter in "ABCDEFGHIJ"]
    play(table, f"new commotion {' '.join(names)}", "stall")
    keeper, screen = phones.keeper(), phones.spectator("/screen", size=(1280, 720))
    caught_up(screen, table)
    assert screen.evaluate("document.documentElement.scrollHeight") == 720
    expect(screen.locator("#watch")).to_contain_text(phones.url.removeprefix("http://"))
    play(table, *(f"count {name} 9 9" for name in names), "score")
    caught_up(keeper, table)
    assert_accessible(keeper)


@pytest.mark.parametrize(
    "game",
    [
        ("new commotion A B C D bonus=off target=999", *BASE_ROUND * 10),
        ("new commotion A B C D mode=screen",),
        ("new notion A B C D",),
        ("new perexod A B C D", *(f"take {name} 2 blue" for name in "ABCD"), "begin", "first A"),
    ],
    ids=lambda game: game[0],
)
def test_the_first_load_is_under_60_kb(phones, table, game):
    play(table, *game)
    keeper = phones.keeper()
    caught_up(keeper, table)
    sizes = keeper.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 10_000 < sum(sizes) < 60_000


def test_a_latecomer_is_not_offered_as_the_caller_of_an_earlier_round(phones, table):
    play(table, "new commotion A B C D bonus=off", *BASE_ROUND, "join Eve")
    play(table, *BASE_ROUND[:-1], "count Eve 9 9", "score")
    keeper = phones.keeper("/sheet")
    for number, offered in ((1, 0), (2, 1)):
        form = open_drawer(keeper, f"Correct B, round {number}")
        expect(form.get_by_role("radio", name="D", exact=True)).to_be_visible()
        expect(form.get_by_role("radio", name="Eve")).to_have_count(offered)
        keeper.keyboard.press("Escape")


def test_a_rounds_points_are_the_sheets_after_an_8_and_a_late_start(phones, table):
    play(table, *AFTER_AN_8)
    screen = phones.spectator("/screen", size=(1280, 720))
    expect(screen.locator("#counts tr", has_text="Bo")).to_contain_text(
        re.compile("with −10 for rolling.*−6", re.S)
    )
    play(table, "score")
    expect(screen.locator(".last-round li > b")).to_have_text(["+20", "−6", "+24"])
    play(table, *WITH_A_LATECOMER)
    expect(screen.locator("#counts tr", has_text="Cy")).to_contain_text(
        re.compile(r"with 3 to start.*\+5", re.S)
    )
    play(table, "score")
    expect(screen.locator(".last-round li").last).to_have_text("Cy +5 with 3 to start")
