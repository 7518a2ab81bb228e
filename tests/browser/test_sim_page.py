import pytest
from playwright.sync_api import expect

from hw.events import Repeated
from tests.support.browser import assert_accessible, caught_up, press, serve
from tests.support.sim import simulated
from tests.support.tables import play
from tests.support.waiting import until


@pytest.fixture
def parts(table):
    with simulated(table) as parts:
        yield parts


@pytest.fixture
def server(table, parts):
    with serve(table, **parts) as serving:
        yield serving


def tap(page, deck, card):
    cards = page.get_by_role("group", name=f"Deck {deck}")
    cards.get_by_role("button", name=card, exact=True).first.click()


def test_a_newcomer_plays_with_cards_keys_and_buttons(table, parts, phones):
    page, bench = phones.keeper("/sim", size=(1366, 900)), parts["rig"].bench
    caught_up(page, table)
    press(page, "new commotion Ann Bo mode=live")
    press(page, "go")
    tap(page, "Sun", "start")
    tap(page, "Moon", "red 2")
    until(lambda: table.snapshot.public.get("arena") == ["red 2"])
    expect(page.frame_locator("iframe").locator("#live")).to_contain_text("Bo played red 2.")
    until(
        lambda: (
            page.locator("#oled")
            .get_attribute("src")
            .endswith(f"?{page.evaluate('fetch(`/api/sim/state`).then((r) => r.json())')['oled']}")
        )
    )

    page.get_by_label("Leave on the reader").check()
    tap(page, "Sun", "red 3")
    tap(page, "Sun", "red 4")
    until(lambda: len(bench.tags) == 2)
    page.get_by_label("Leave on the reader").uncheck()
    until(lambda: bench.tags == [])
    assert table.snapshot.public["arena"] == ["red 3"]

    press(page, "Seat 2")
    until(lambda: table.snapshot.public["caller"] == "Bo")
    page.keyboard.down("ArrowDown")
    until(lambda: any(isinstance(each, Repeated) for each in [*bench.events]))
    page.keyboard.up("ArrowDown")
    until(lambda: not bench.pin("down").grounded)

    page.get_by_text("Break something").click()
    page.get_by_role("group", name="Reader faults").get_by_text("unplugged").click()
    until(lambda: "reader" in table.snapshot.faults)


def test_it_fits_a_phone_and_starts_the_demo(table, phones):
    page = phones.keeper("/sim")
    caught_up(page, table)
    assert_accessible(page)
    press(page, "Watch bots play")
    expect(page.get_by_role("button", name="Watch bots play")).to_be_hidden()
    assert all(player["bot"] for player in table.snapshot.public["players"])
    play(table, "renew")
    expect(page.locator("#device")).to_be_hidden()
