import pytest

from device.panel.wording import plain
from tests.support.tables import play
from tests.support.tags import load_tags, uid
from tests.support.wording import EXAMPLES


@pytest.mark.parametrize(("told", "shown"), EXAMPLES.items())
def test_what_is_meant_for_the_terminal_is_left_out(told, shown):
    assert plain(told) == shown


def test_the_oled_does_not_tell_anyone_what_to_type(hand, table):
    load_tags(table, f"uid,command\n{uid(1)},go")
    play(table, "new commotion A B", "out A")
    hand.tap(uid(1))
    assert "Enter the counts, then score." in hand.text
    hand.panel.controller.ui.toast("Game 1 is parked; `resume 1` brings it back.")
    assert hand.panel.controller.ui.toasted == "Game 1 is parked."
