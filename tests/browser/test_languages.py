"""Phones in different languages at one table, each 360 px wide."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import caught_up, press, unfold
from tests.support.page_languages import misfits, other_pages, phases
from tests.support.scenes import WALKS
from tests.support.tables import play
from tests.support.thorough import cases


# The others repeat these phases with more players and longer names.
@pytest.mark.parametrize(
    "walk",
    cases(
        [each for each in WALKS if not each.endswith(("ten", "eight"))],
        thorough=[
            "commotion with tags",
            "notion in turns",
            "notion on phones",
            "perexod on phones",
            "perexod for beginners",
            "scrabble",
            "sheet for twelve",
            "wizard",
        ],
    ),
)
def test_each_phase_fits_in_every_language(browser, table, walk):
    faults = {}
    for scene, code, page in phases(browser, table, [walk]):
        if found := misfits(page, code):
            faults[scene, code] = found
    assert faults == {}


def test_no_page_overflows_in_any_language(browser, table):
    faults = {}
    for path, code, page in other_pages(browser, table):
        if found := misfits(page, code):
            faults[path, code] = found
    assert faults == {}


def test_a_phone_chooses_and_the_big_screen_follows_the_table(phones, table):
    play(table, "new commotion Ann Bo")
    own, screen = phones.spectator(locale="es-MX"), phones.spectator("/screen", locale="es-MX")
    unknown = phones.spectator(locale="ja")
    expect(own.locator("#title")).to_contain_text("Ronda 1")
    unfold(own, "Menú")
    own.get_by_role("link", name="🌐").click()
    press(own, "Русский")
    expect(own.locator("#title")).to_contain_text("Раунд 1")
    caught_up(screen, table)
    expect(screen.locator("#title")).to_contain_text("Round 1")
    play(table, "device language de")
    for page in (screen, unknown):
        expect(page.locator("#title")).to_contain_text("Runde 1")
        expect(page.locator("html")).to_have_attribute("lang", "de")
    caught_up(own, table)
    expect(own.locator("html")).to_have_attribute("lang", "ru")
