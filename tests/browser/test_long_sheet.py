"""Getting about a sheet that is longer than one page."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, caught_up, open_tab, press
from tests.support.long_games import play_long
from tests.support.tables import play, scores


def shows(page, last, first):
    numbers = [str(number) for number in range(last, first - 1, -1)]
    expect(page.locator(".sheet tbody th")).to_have_text(numbers)


def go_to_round(page, number):
    page.locator(".other-rounds").get_by_label("Round").fill(str(number))
    press(page, "Show")


def test_a_keeper_corrects_an_old_round_and_every_open_sheet_follows(phones, table):
    play_long(table, "commotion", 40)
    keeper, watcher = phones.keeper(), phones.spectator()
    for page in (keeper, watcher):
        open_tab(page, "Sheet")
    shows(watcher, 40, 31)
    watcher.get_by_role("link", name="Earlier rounds").click()
    shows(watcher, 30, 21)
    caught_up(watcher, table)
    expect(watcher.locator(".sheet .cell")).to_have_count(0)

    go_to_round(keeper, 2)
    shows(keeper, 2, 1)
    caught_up(keeper, table)
    assert_accessible(keeper)
    before = scores(table.snapshot.public)
    keeper.get_by_role("button", name="Correct A, round 2:").click()
    keeper.locator("#correction").get_by_label("Arena cards", exact=True).fill("16")
    press(keeper, "Correct it")
    press(keeper, "Yes")
    expect(keeper.locator(".sheet")).to_contain_text("16 − 2×11")
    assert scores(table.snapshot.public) == [before[0] + 7, *before[1:]]
    shows(keeper, 2, 1)

    caught_up(watcher, table)
    shows(watcher, 30, 21)
    total = table.snapshot.record.rows[29].cells[0].total
    expect(watcher.locator(".sheet .total").first).to_have_text(f"total {total}")
    keeper.get_by_role("link", name="Back to the scoreboard").click()
    shows(keeper, 40, 31)


def test_a_long_total_stays_on_one_line_in_a_keepers_cell(phones, table):
    play_long(table, "commotion", 120)
    totals = phones.keeper("/sheet").locator(".sheet .cell .total")
    heights = totals.evaluate_all("all => all.map(total => total.offsetHeight)")
    assert len(heights) == 40 and max(heights) < 25


def test_an_open_sheet_outlasts_its_game(phones, table):
    play_long(table, "notion", 12)
    watcher = phones.spectator("/sheet?round=12")
    caught_up(watcher, table)
    play(table, "undo")
    shows(watcher, 11, 2)
    play(table, "park")
    expect(watcher.locator("main")).to_contain_text("No round has been scored")


def test_a_past_games_sheet_is_paged_where_the_reader_is(phones, table):
    play_long(table, "notion", 25)
    play(table, "park")
    page = phones.spectator("/history/1", size=(360, 640))
    go_to_round(page, 12)
    shows(page, 12, 3)
    expect(page.locator(".sheet tbody th").first).to_be_in_viewport()
    assert_accessible(page)
    page.get_by_role("link", name="Later rounds").click()
    shows(page, 22, 13)
    expect(page.locator(".sheet tbody th").first).to_be_in_viewport()
