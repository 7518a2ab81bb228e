"""The OLED in every language, and choosing one on the buttons."""

import pytest

from device.common.forms import offered
from device.common.languages import languages
from device.games.notion.deck import standard_deck
from device.panel.drawing.fonts import spelled
from scripts.compile_catalogs import LOCALES, each_of, read
from tests.support import gallery
from tests.support.oled_languages import WORDINGS, clipped_hints, described
from tests.support.panel import at_panel
from tests.support.tables import play, seeded_table

TRANSLATED = list(languages())[1:]


@pytest.mark.parametrize("large", [False, True], ids=["normal", "large"])
def test_no_screen_clips_a_hint_or_collides_in_any_language(large):
    clipped, titles = {}, set()
    for name, code, screen in described([*TRANSLATED, "pseudo"], large=large):
        canvases = gallery.turns(screen, WORDINGS[code])
        for canvas in canvases:
            gallery.assert_nothing_collides(canvas)
        if hints := clipped_hints(screen, canvases):
            clipped[name, code] = hints
        titles.add((name, screen.title))
    assert clipped == {}
    assert {("language", "Sprache"), ("language", "Язык")} <= titles


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_fonts_have_every_character_that_a_language_adds(code):
    catalog = read(LOCALES / f"{code}.po")
    translations = [text for entry in catalog if entry.id for text in each_of(entry.string)]
    used = {*"".join(form for text in translations for form in offered(text).values())}
    used |= {*"".join(standard_deck(code)), *languages()[code]}
    english = {*"".join(text for entry in catalog for text in each_of(entry.id))}
    assert [each for each in used - english if spelled(each) != each] == []


def test_the_first_start_asks_for_the_language_once(data):
    with seeded_table(data) as table, at_panel(table, address=None, wording=None) as hand:
        assert hand.labels == ["English", "Deutsch", "Español", "Français", "Русский"]
        hand.pick("Deutsch")
        assert hand.screen.title == "Willkommen"
    with seeded_table(data) as table, at_panel(table, address=None, wording=None) as hand:
        assert hand.screen.title == "Willkommen"


def test_the_question_never_holds_up_play_or_hides_the_code_for_long(table):
    with at_panel(table, wording=None) as hand:
        hand.wait(60_000)
        assert "Keeper code" in hand.text
    with at_panel(table, wording=None) as hand:
        assert hand.screen.title == "Language"
        play(table, "new commotion Ann Bo")
        assert hand.screen.title == "Round 1"
    with at_panel(table, wording=None) as hand:
        assert hand.screen.title == "Round 1"


def test_the_device_menu_changes_it_and_unnamed_seats_follow(table):
    play(table, "device language en")
    with at_panel(table, address=None, wording=None) as hand:
        hand.menu("Device", "Language", "Русский")
        hand.press("ok", "ok", "ok", "ok")
        assert hand.screen.title == "Раунд 1"
        assert hand.view["players"][0]["name"] == "Игрок 1"
