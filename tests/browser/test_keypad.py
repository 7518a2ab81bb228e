"""Counts go in quickly, and what is shown is what is scored."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from device.games.catalog import GAMES
from device.games.offers import Field
from tests.support.browser import caught_up, key_in, press
from tests.support.commotion import column
from tests.support.golf import Golf
from tests.support.tables import play, scores
from tests.support.waiting import until
from web.games.catalog import SITES
from web.games.site import GameSite
from web.live.game_pages import GamePages
from web.live.keypad import Entry, keypad_region

COUNTED = ("new commotion Ann Bo", "out Ann", "count Ann 24 0", "count Bo 18 4")


def cell(page, label):
    return page.get_by_role("button", name=label)


def hold_commands(page):
    held = []
    page.route("**/api/commands", lambda route: held.append(route), times=1)
    return lambda: until(lambda: page.evaluate("true") and held)[0].continue_()


def test_a_round_of_four_takes_13_taps_on_one_phone(open_phone, table):
    play(table, "new commotion Ann Bo Cy Di", "go")
    phone = open_phone(f"/j/{table.snapshot.table_state.seating.keeper_code}")
    phone.tap("Ann is Out", *"31", *"242", *"176", *"810", "Score the round")
    phone.reads("Ann 36 Bo 20 Cy 5 Di −12", ".strip")
    assert phone.taps == 13


@pytest.mark.parametrize(
    ("keys", "count"),
    [
        ("1 1 ", (1, 1)),
        ("00", (0, 0)),
        ("20 5 ", (20, 5)),  # an OK out of habit skips nothing
        ("20  5", (20, 5)),
        ("5 13", (5, 13)),
        ("5911 ", (51, 1)),  # 59 is refused, and the 5 stays
        ("18<74", (17, 4)),
        ("184<5", (18, 5)),
    ],
)
def test_it_moves_on_only_when_no_digit_can_follow(phones, table, keys, count):
    play(table, *COUNTED[:3])
    key_in(phones.keeper(), keys)
    until(lambda: tuple(column(table.snapshot.public, f)[1] for f in ("arena", "feeders")) == count)


def test_ok_after_every_number_puts_each_in_its_own_box(phones, table):
    play(table, "new commotion Ann Bo Cy", "go", "stall")
    page = phones.keeper()
    key_in(page, "20 5 18 4 15 6 ")
    expect(page.locator(".entries .in")).to_have_text(["✓ +10", "✓ +10", "✓ +3"])
    cell(page, "Bo: Arena cards").click()
    key_in(page, "19 2 ")
    expect(page.locator(".entries .in")).to_have_text(["✓ +10", "✓ +15", "✓ +3"])


@pytest.mark.parametrize(("keys", "points"), [("28", 20), ("1", -7)])
def test_a_count_that_was_just_changed_is_the_one_scored(phones, table, keys, points):
    play(table, *COUNTED)
    page = phones.seat("Bo")
    cell(page, "Bo: Arena cards").click()
    release = hold_commands(page)
    key_in(page, keys)
    expect(page.locator(".unsaved")).to_be_visible()
    press(page, "Score the round")
    release()
    if points < 0:
        press(page, "Yes")
    expect(page.locator(".last-round")).to_be_visible()
    assert scores(table.snapshot.public) == [29, points]


def test_a_refused_count_holds_up_the_scoring_until_it_is_put_right(phones, table):
    play(table, *COUNTED)
    page = phones.keeper()
    cell(page, "Bo: Arena cards").click()
    key_in(page, "50")
    expect(page.locator("#toasts")).to_contain_text("That gives Bo 54 cards")
    press(page, "Score the round")
    expect(page.locator("#toasts")).to_contain_text("Bo's count is not saved")
    assert table.snapshot.public["phase"] == "counting"
    key_in(page, "<<<")
    expect(cell(page, "Bo: Arena cards")).to_contain_text("18")
    press(page, "Score the round")
    until(lambda: scores(table.snapshot.public) == [29, 10])


@pytest.mark.parametrize(("answer", "arena"), [("Cancel", 18), ("Yes", 20)])
@pytest.mark.parametrize("overtaken", ["while typing", "on the way"])
def test_a_newer_count_is_replaced_only_after_a_question(phones, table, overtaken, answer, arena):
    play(table, *COUNTED[:3])
    page = phones.keeper()
    key_in(page, "20")
    if overtaken == "while typing":
        play(table, "count Bo 18 4", by="Bo")
        caught_up(page, table)
        key_in(page, "3")
    else:
        release = hold_commands(page)
        key_in(page, "3")
        play(table, "count Bo 18 4", by="Bo")
        release()
    expect(page.locator("#ask")).to_contain_text("as 18 / 4. Replace it with 20 / 3?")
    assert column(table.snapshot.public, "arena") == [24, 18]
    press(page, answer)
    expect(page.locator(".unsaved:visible")).to_have_count(0)
    expect(cell(page, "Bo: Arena cards")).to_contain_text(str(arena))
    assert column(table.snapshot.public, "arena") == [24, arena]


def test_anothers_count_on_the_way_does_not_disturb_this_one(phones, table):
    play(table, *COUNTED[:2])
    page = phones.seat("Bo")
    release = hold_commands(page)
    key_in(page, "184")
    play(table, "count Ann 24 0")
    release()
    expect(page.locator(".entries .in")).to_have_text(["✓ +10", "✓ +29"])
    expect(page.locator("#toasts")).to_be_empty()


def test_a_count_that_changes_as_score_is_pressed_is_not_scored_unseen(phones, table):
    play(table, *COUNTED)
    page = phones.keeper()
    release = hold_commands(page)
    press(page, "Score the round")
    play(table, "count Bo 28 4", by="Bo")
    release()
    expect(page.locator("#toasts")).to_contain_text("Look again")
    assert table.snapshot.public["phase"] == "counting"


def test_half_a_row_outlives_a_rename_and_never_reaches_another_game(phones, table):
    play(table, *COUNTED[:2], *COUNTED[:2])
    page = phones.keeper()
    key_in(page, "2418")
    expect(page.locator(".entries .in")).to_have_text(["✓ +29"])
    play(table, "rename Bo Bob")
    expect(cell(page, "Bob: Arena cards")).to_contain_text("18")
    play(table, "resume 1")
    expect(page.locator("#toasts")).to_contain_text("before your change to Bob's count was saved")
    expect(page.locator("[data-saved] b")).to_have_text(["", "", ""])


def test_another_game_can_use_it_for_numbers_below_zero(phones, table, monkeypatch, tmp_path):
    def entries(look):
        blank = Field("strokes", "Strokes", "number", minimum=-20, maximum=99)
        offers = look.offers_of("strokes")
        return [
            Entry(0, o.player, (None,), False, offer=replace(o, words=(*o.words[:2], blank)))
            for o in offers
        ]

    pages = GamePages(
        stage=(keypad_region({"strokes": "Strokes"}, entries, ("strokes",)),),
        styles=("keypad.css",),
        scripts=("keypad.js",),
    )
    monkeypatch.setitem(GAMES, "golf", Golf())
    monkeypatch.setitem(SITES, "golf", GameSite(tmp_path, lambda view: pages))
    play(table, "new golf Ann Bo")
    page = phones.keeper()
    with page.expect_request("**/api/commands") as sent:
        key_in(page, "-3")
    assert sent.value.post_data_json["line"] == "strokes Ann -3"
