"""The table's tools on phones and the big screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_calls import LISTEN, VOTE
from tests.browser.test_one_screen import MISFITS
from tests.support.browser import (
    assert_accessible,
    caught_up,
    in_front,
    open_drawer,
    press,
    press_in_front,
)
from tests.support.scenes import WALKS, enact
from tests.support.tables import play
from tests.support.thorough import cases
from tests.support.waiting import until

TIME = [1568, 1175, 1568, 1175, 1568, 1175, 784]
# With text at 200%: the page, the tray, and each of the tools' drawers.
TOO_WIDE = """() => {
  const page = document.documentElement, isWide = (box) => box.scrollWidth > box.clientWidth + 1;
  page.style.fontSize = "200%";
  const found = [page, document.querySelector(".tray")].filter(isWide).map((box) => box.tagName);
  for (const drawer of document.querySelectorAll("#tools, #tools .drawer, .tray .drawer")) {
    const path = [];
    for (let at = drawer; at; at = at.parentElement.closest(".drawer")) path.unshift(at);
    path.forEach((each) => each.showModal());
    if (isWide(drawer.querySelector(".drawer-body"))) found.push(drawer.ariaLabel);
    path.forEach((each) => each.close());
  }
  page.style.fontSize = "";
  return found;
}"""


def use(page, label):
    open_drawer(page, "Tools")
    press_in_front(page, label)


def test_five_dice_are_rolled_kept_and_rolled_again(phones, table):
    play(table, "new commotion Ann Bo")
    ann, screen = phones.seat("Ann"), phones.spectator("/screen", size=(1280, 720))
    use(ann, "5d6")
    dice = ann.locator(".tray").get_by_role("checkbox")
    dice.nth(1).check()
    dice.nth(4).check()
    play(table, "timer 60", "out Bo")  # other changes leave the ticks alone
    caught_up(ann, table)
    press(ann, "Roll")
    expect(ann.locator(".tray")).to_contain_text("Roll 2")
    rolled = table.snapshot.public["dice"]
    assert rolled["kept"] == [2, 5]
    for page in (ann, screen):
        expect(page.locator(".tool-die")).to_have_text([str(face) for face in rolled["faces"]])
    expect(ann.locator(".tray input:checked")).to_have_count(2)
    assert_accessible(ann)
    assert_accessible(screen)
    use(ann, "Roll all 5d6")
    expect(ann.locator(".tray input:checked")).to_have_count(0)
    use(ann, "Put the dice away")
    expect(ann.locator(".tool-die")).to_have_count(0)


def test_one_tap_restarts_the_countdown_and_its_end_sounds_unless_muted(phones, table):
    play(table, "new commotion Ann Bo")
    ann, bo = phones.seat("Ann"), phones.seat("Bo")
    bo.get_by_role("switch", name="Sound").click()
    use(ann, "1:00")
    expect(bo.locator(".tray .timer")).to_contain_text("0:5")
    bo.get_by_role("button", name="Restart the countdown").click()
    until(lambda: table.snapshot.public["news"][-1]["by"] == "Bo")
    assert table.snapshot.public["countdown"]["seconds"] == 60
    for page in (ann, bo):
        page.evaluate(LISTEN)
    play(table, "timer 2")
    for page in (ann, bo):
        expect(page.locator("#toasts")).to_contain_text("Time is up.")
    assert_accessible(ann)
    play(table, "dice")
    caught_up(ann, table)
    assert (ann.evaluate("heard.notes"), bo.evaluate("heard.notes")) == (TIME, [])


def test_a_poll_is_asked_answered_and_revealed_beside_the_game(phones, table):
    play(table, "new perexod Ann Bo")
    ann, bo = phones.seat("Ann"), phones.seat("Bo")
    screen = phones.spectator("/screen", size=(1280, 720))
    bo.evaluate(LISTEN)
    form = open_drawer(ann, "Tools", "Ask a poll")
    form.get_by_label("The question").fill('<b>"Tea"</b>?')
    form.get_by_label("Choice 1").fill("Earl Grey")
    form.get_by_label("Choice 3").fill("<i>Mint")
    assert_accessible(ann)
    press_in_front(ann, "Ask the players")
    expect(screen.locator(".ballot h2")).to_have_text('<b>"Tea"</b>?')
    press(bo, "Vote")
    assert_accessible(bo)
    press_in_front(bo, "<i>Mint")
    expect(screen.locator(".ballot")).to_contain_text("1 of 2 in")
    assert "Mint" not in screen.content() and bo.evaluate("heard.notes") == VOTE
    press(bo, "Vote")
    expect(in_front(bo)).to_contain_text("You voted <i>Mint.")
    press(ann, "Vote")
    press_in_front(ann, "<i>Mint")
    for shown in (ann.locator(".tool-news > p"), in_front(bo), screen.locator(".ballot")):
        expect(shown).to_contain_text("The answer is <i>Mint, with 2 of 2.")
    assert_accessible(bo)
    play(table, "take Ann 6 red")
    expect(ann.locator(".tray")).to_have_count(0)


def test_a_keeper_draws_who_starts_with_no_game(phones, table):
    play(table, "new commotion Ann Bo", "park")
    keeper, watcher = phones.keeper(), phones.spectator()
    open_drawer(keeper, "Tools", "Who starts?")
    assert_accessible(keeper)
    press_in_front(keeper, "Who starts?")
    expect(watcher.locator(".tray")).to_contain_text(" starts.")
    expect(keeper.locator(".tray")).to_have_text(
        f"{table.snapshot.public['chosen']['name']} starts."
    )
    expect(open_drawer(watcher, "Tools")).to_contain_text("the tools are for keepers")


@pytest.mark.parametrize(
    "walk", cases(["no game", "commotion", "notion", "perexod"], thorough=["notion", "perexod"])
)
def test_each_phase_still_fits_with_dice_and_a_countdown_out(phones, table, walk):
    pages, faults = [], {}
    for scene, steps in WALKS[walk].items():
        enact(table, steps)
        if not pages:
            pages = [phones.keeper(), *([phones.seat("Ann")] if walk != "no game" else [])]
            play(table, "dice 5d6", "timer 600")
        for page in pages:
            caught_up(page, table)
            page.evaluate("document.querySelector('#toasts').replaceChildren()")
            if found := page.evaluate(MISFITS) + page.evaluate(TOO_WIDE):
                faults[scene] = found
    assert faults == {}


def test_every_tool_at_once_never_scrolls_the_page(phones, table):
    long = "W" * 24
    play(table, f"new commotion Ann {long}", "out Ann", "dice 12d100-1000", "timer 7200")
    play(table, f"poll {'W' * 120} {long} {'M' * 24} c", f"vote {long} {long}", f"choose {long}")
    page = phones.seat("Ann")
    for line in ("show", "close"):
        play(table, line)
        caught_up(page, table)
        assert "the page scrolls" not in page.evaluate(MISFITS)
        assert page.evaluate(TOO_WIDE) == []
