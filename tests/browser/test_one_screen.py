"""Every phase of every game fits a small phone, for a seat, a keeper and a spectator."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    caught_up,
    in_front,
    key_in,
    open_drawer,
    open_tab,
)
from tests.support.scenes import WALKS, enact
from tests.support.tables import play
from tests.support.thorough import cases

# What is wrong with the page as it stands, as a list of words.
MISFITS = """() => {
  const page = document.documentElement, stage = document.getElementById("play-tab");
  const found = [];
  if (page.scrollHeight > innerHeight) found.push("the page scrolls");
  if (stage.scrollHeight > stage.clientHeight + 1) found.push("the stage scrolls");
  const decisive = ".headline, .hint, .strip li, .tab-bar button, .acts button, .keypad button, "
    + ".own-vote button, .baskets button, .ballot > .row :is(p, button), .answer, "
    + "[aria-current=true]";
  for (const each of document.querySelectorAll(decisive)) {
    if (!each.offsetWidth) continue;
    const { x, y, width, height } = each.getBoundingClientRect();
    const isInSight = [y + 3, y + height - 3]
      .every((at) => each.contains(document.elementFromPoint(x + width / 2, at)));
    if (!isInSight) found.push(`out of sight: ${each.textContent}`);
  }
  return found;
}"""
# With text at 200%, in each tab and each drawer.
TOO_WIDE = """(withDrawers) => {
  const page = document.documentElement, found = [];
  const check = (box, name) => box.scrollWidth > box.clientWidth + 1 && found.push(name);
  page.style.fontSize = "200%";
  for (const tab of [...document.querySelectorAll("[role=tab]")].reverse()) {
    tab.click();
    check(page, `the page, on ${tab.textContent}`);
    check(document.getElementById(tab.getAttribute("aria-controls")), tab.textContent);
  }
  const inner = document.querySelectorAll(".fills, .aside, .aside > *, .entries, .voting");
  for (const box of inner) check(box, box.className);
  for (const drawer of withDrawers ? document.querySelectorAll(withDrawers) : []) {
    const path = [];
    for (let at = drawer; at; at = at.parentElement.closest(".drawer")) path.unshift(at);
    path.forEach((each) => each.showModal());
    check(drawer.querySelector(".drawer-body"), drawer.ariaLabel);
    path.forEach((each) => each.close());
  }
  page.style.fontSize = "";
  return found;
}"""


@pytest.mark.parametrize(
    "walk",
    cases(
        WALKS,
        thorough=[
            "commotion with tags",
            "notion in turns",
            "uno for ten",
            "scrabble",
            "wizard",
            "perexod for eight",
        ],
    ),
)
def test_each_phase_fits_and_says_what_to_do(phones, table, walk):
    pages, faults = {}, {}
    for at, (scene, steps) in enumerate(WALKS[walk].items()):
        # axe and the drawers take most of the time, so the keeper and the seat take turns.
        examined = ("keeper", "seat")[at % 2] if " for " not in walk else None
        drawers = "#play-tab .drawer" + (", #more, #more .drawer" if at < 2 else "")
        enact(table, steps)
        if not pages:
            pages = {"keeper": phones.keeper(), "spectator": phones.spectator()}
            if table.snapshot.public["game"]:
                pages["seat"] = phones.seat("Ann")
                pages["seated keeper"] = phones.keeper()
                open_drawer(pages["seated keeper"], "More", "Take a seat too")
                in_front(pages["seated keeper"]).locator("button:enabled").last.click()
        for viewer, page in pages.items():
            caught_up(page, table)
            page.evaluate("document.querySelector('#toasts').replaceChildren()")
            found = page.evaluate(MISFITS)
            if viewer in {"keeper", "seat"} or at == 0:
                found += page.evaluate(TOO_WIDE, drawers if viewer == examined else None)
            if found:
                faults[scene, viewer] = found
            if table.snapshot.public["game"] and not page.locator(".hand").count():
                expect(page.locator(".hint")).to_be_visible()
            if viewer == examined:
                assert_accessible(page)
    assert faults == {}


def test_the_tabs_hold_the_sheet_the_log_and_the_rules(phones, table):
    for scene in ("opening", "morning", "event"):
        enact(table, WALKS["perexod"][scene])
    page = phones.seat("Ann")
    shown = page.get_by_role("tabpanel")
    open_tab(page, "Sheet")
    held = shown.locator(".held").first
    expect(held).to_have_text("2 2")
    expect(held.get_by_role("img")).to_have_count(2)
    assert_accessible(page)
    open_tab(page, "Log")
    expect(shown.locator(".news li").nth(2).locator("p").nth(1)).to_have_text("Ann gains 2 red.")
    assert_accessible(page)
    open_tab(page, "Rules")
    expect(shown.get_by_role("heading", name="The goal")).to_be_in_viewport()
    assert_accessible(page)
    open_drawer(page, "More")
    assert_accessible(page)


def test_a_toast_covers_no_control(phones, table):
    play(table, "new commotion Ann Bo Cy Di", "out Ann")
    page = phones.keeper()
    page.get_by_role("button", name="Score the round").click()
    expect(page.locator("#toasts")).to_contain_text("There is no count yet")
    key_in(page, "59")
    expect(page.locator("#toasts .notice")).to_have_count(2)
    toast = page.locator("#toasts")
    box = toast.bounding_box()
    assert box["height"] < 80
    assert box["y"] >= page.locator(".top").bounding_box()["height"]
    assert box["y"] + box["height"] <= page.locator("#play-tab").bounding_box()["y"]
