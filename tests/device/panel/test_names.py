"""No two players look alike on the glass."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.common.wording import ENGLISH
from device.games.commands import line_of
from device.panel.drawing.blocks import Line
from device.panel.drawing.canvas import Box, Canvas
from device.panel.drawing.fonts import LARGE, NORMAL, SMALL, left_to_right, spelled
from device.panel.drawing.roster import Roster
from device.panel.drawing.screen import Screen
from tests.support.tables import play

ALIKE = [
    ("Christopher A", "Christopher B"),
    ("Christopher A Smith-Jones"[:24], "Christopher B Smith-Jones"[:24]),
    ("王芳", "李娜"),
    ("张伟", "章伟"),
    ("Anna", "Аnnа"),
    ("Nguyễn", "Nguyen"),
    ("🐶", "🐱"),
    ("\ue000", "\ue001"),
]


def drawn(roster, name, font, width):
    canvas = Canvas(roster=roster)
    canvas.write(roster.wording(ENGLISH)(name), Box(0, 0, width, 0), font)
    return canvas.image.tobytes()


@pytest.mark.parametrize("large", ["off", "on"])
def test_alike_players_get_different_count_screens(hand, table, large):
    play(table, f"device large {large}")
    for pair in ALIKE:
        play(table, line_of("new", "commotion", *pair), "stall")
        glass = set()
        for name in pair:
            hand.panel.controller.ui.home()
            hand.type("\b" + str(pair.index(name) + 1) + "\n")
            assert "Arena" in hand.text
            glass.add(hand.oled.tobytes())
        assert len(glass) == 2, pair


@pytest.mark.parametrize("font", [SMALL, NORMAL, LARGE])
@pytest.mark.parametrize("pair", ALIKE)
def test_alike_names_differ_in_a_column_of_any_width(pair, font):
    roster = Roster(pair)
    for width in range(20, 129, 6):
        assert drawn(roster, pair[0], font, width) != drawn(roster, pair[1], font, width), width


@given(
    st.lists(st.text("aаA 张章é", min_size=1, max_size=6), min_size=2, max_size=10),
    st.sampled_from(["{}", "Christopher {}", "Christopher {} Robin"]),
    st.sampled_from([SMALL, NORMAL, LARGE]),
    st.integers(24, 128),
)
def test_any_names_differ(parts, pattern, font, width):
    names = {" ".join(pattern.format(each).split()) for each in parts} - {""}
    roster = Roster(tuple(sorted(names)))
    assert len({drawn(roster, name, font, width) for name in names}) == len(names)


def test_a_cut_keeps_what_differs():
    roster = Roster(("Christopher A", "Christopher B", "Wilhelmina"))
    assert [roster.fit(each, NORMAL, 48) for each in roster.names] == [
        "Christ…A",
        "Christ…B",
        "Wilhelm…",
    ]
    assert roster.fit("Who challenges Christopher B?", NORMAL, 128) == "Who challenges Chri…B"


def test_other_scripts_are_spelled_out():
    assert [spelled(each) for each in ("王芳", "김민준", "さくら", "Женя", "שָׂרָה")] == [
        "WangFang",
        "GimMinJun",
        "sakura",
        "Женя",
        "שרה",
    ]


def test_hebrew_runs_from_the_right_and_moves_no_score():
    assert left_to_right("שרה לוי −20, דן 5") == "יול הרש −20, ןד 5"
    screen = Screen("", (Line("אב"),))
    first, second = (replace(screen, body=(Line(each),)).draw().image for each in ("ב", " א"))
    first.paste(second, mask=second)
    assert screen.draw().image.tobytes() == first.tobytes()
