"""A toddler at the buttons, in every game and mode."""

from random import Random

import pytest

from device.games.catalog import GAMES
from tests.support.gallery import assert_tidy
from tests.support.tables import play
from tests.support.tags import load_deck, load_tags, uid

PRESSES = 80
BUTTONS = ("ok",) * 8 + ("down",) * 4 + ("up", "back", "back", "action", "seat1", "seat2")
SETUPS = [
    f"new {game.name} Ann Bo Cy {game.setup[0].name}={mode.value}"
    for game in GAMES.values()
    for mode in game.setup[0].choices
]


@pytest.mark.parametrize("setup", SETUPS)
def test_no_run_of_presses_and_taps_breaks_the_panel(hand, table, setup, caplog, monkeypatch):
    monkeypatch.delenv("TALLYMATE_POWER_OFF", raising=False)
    chance = Random(setup)
    tags = [*load_deck(table, "x")[:4], uid(900), uid(999)]
    load_tags(table, f"uid,player\n{uid(900)},Bo")
    start = play(table, setup)["seq"]
    for turn in range(PRESSES):
        if turn == PRESSES * 3 // 4:
            start += 1
            play(table, "device large on")
        if (luck := chance.random()) < 0.05:
            hand.tap(chance.choice(tags))
        elif luck < 0.2:
            hand.type(chance.choice("0123456789+-*/.\n\b"))
        else:
            hand.press(chance.choice(BUTTONS))
        assert_tidy(hand.panel.screen)
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
    assert hand.view["seq"] > start
