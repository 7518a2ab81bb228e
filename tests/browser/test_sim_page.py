import pytest
from playwright.sync_api import expect

from hw.events import Pressed, Repeated, Typed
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
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.reload()  # the button has just moved, and the tap guard would ignore a press
    caught_up(page, table)
    press(page, "Watch bots play")
    expect(page.get_by_role("button", name="Watch bots play")).to_be_hidden()
    assert all(player["bot"] for player in table.snapshot.public["players"])
    play(table, "renew")
    expect(page.locator("#device")).to_be_hidden()


def test_the_readers_knob_and_number_pad_work_and_outlast_a_reload(table, parts, phones):
    play(table, "new commotion Ann Bo mode=live", "go", "reader usb-emulated-1.02 2")
    page, bench = phones.keeper("/sim", size=(1366, 900)), parts["rig"].bench
    caught_up(page, table)
    page.get_by_role("button", name="Reader 2 USB · Bo").click()
    tap(page, "Sun", "start")
    until(lambda: table.snapshot.public["players"][1]["arena"] == 1)

    page.get_by_role("button", name="Reader RC522 · Shared").click()
    page.get_by_label("Leave on the reader").check()
    tap(page, "Sun", "red 2")
    until(lambda: bench.tags)
    page.reload()
    expect(page.locator("#readers .laid [data-uid]")).to_have_attribute("data-uid", bench.tags[0])
    expect(page.get_by_label("Leave on the reader")).to_be_checked()
    tap(page, "Sun", "red 2")
    until(lambda: not bench.tags)

    # A box that has just appeared ignores taps, and a label's click does not wait for it.
    expect(page.get_by_label("Sound")).not_to_have_attribute("aria-disabled", "true")
    page.get_by_text("Sound").click()
    until(lambda: page.evaluate("document.activeElement === document.body"))
    page.keyboard.press("Enter")
    until(lambda: Pressed("ok") in [*bench.events])
    page.get_by_role("button", name="Turn the knob right").click()
    until(lambda: Pressed("up") in [*bench.events])
    page.get_by_role("group", name="USB number pad").get_by_text("7").click()
    until(lambda: Typed("7") in [*bench.events])
