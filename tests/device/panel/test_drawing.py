from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.panel.drawing.blocks import Big, Pairs, Rows, Scroll, Text
from device.panel.drawing.fonts import BIG, LARGE, NORMAL, SMALL, glyph
from device.panel.drawing.roster import Roster
from device.panel.drawing.screen import Screen
from tests.support.gallery import assert_tidy, shots, turns

names = st.text(st.characters(exclude_categories=["Cs", "Cc", "Zl", "Zp"]), max_size=24)


def test_every_screen_of_the_gallery_is_tidy_and_reaches_the_glass():
    seen = set()
    for name, screen, glass in shots():
        assert_tidy(screen)
        assert glass.convert("L").tobytes() == screen.draw().image.convert("L").tobytes(), name
        assert screen.hints or name == "rolling", f"{name} does not say what the buttons do"
        if not screen.body or not isinstance(screen.body[0], Scroll):  # its page sets the font
            large = replace(screen, large=True)
            assert_tidy(large)
            heights = {box.height for canvas in turns(large) for _, box in canvas.written}
            assert min(heights, default=LARGE.height) >= LARGE.height, name
        seen.add(glass.tobytes())
    assert len(seen) >= 60


@pytest.mark.parametrize("font", [SMALL, NORMAL, LARGE, BIG])
def test_accents_and_cyrillic_have_glyphs_of_their_own(font):
    letters = "?eéèëÉñßøłčЖжЯяЩщЇΩ"
    assert len({glyph(font, each).tobytes() for each in letters}) == len(letters)


def test_a_letter_that_the_font_lacks_falls_back():
    assert glyph(NORMAL, "ễ") == glyph(NORMAL, "e")
    assert glyph(NORMAL, "\ue000") == glyph(NORMAL, "?")
    assert NORMAL.width("a\u200d\ufe0f") == NORMAL.width("a")


@given(st.lists(names, min_size=1, max_size=10), st.data())
def test_no_names_can_spoil_a_screen(players, data):
    pairs = tuple((name, "-1234") for name in players)
    cursor = data.draw(st.integers(0, len(players) - 1))
    hints = dict.fromkeys(("back", "up", "down", "action", "ok"), players[0])
    for body in (
        (Big(players[0]), Pairs(pairs)),
        (Rows(pairs, cursor),),
        (Text(" ".join(players)),),
    ):
        screen = Screen(players[0], body, players[-1], hints, fault="Reader")
        assert_tidy(replace(screen, roster=Roster(tuple(players)), large=data.draw(st.booleans())))


def test_the_chosen_row_shows_all_of_a_long_label():
    label = "Commotion: Ann, Bo, Cy and Di, 12 rounds played"
    written = Screen("", (Rows(((label, ""), ("Other", "")), 0),)).draw().written
    assert " ".join(text for text, _ in written) == f"{label} Other"


def test_players_who_do_not_fit_are_counted():
    pairs = Pairs(tuple((f"P{number}", "0") for number in range(10)))
    assert "+7 more" in dict(Screen("", (Big("Ready?"), pairs)).draw().written)
