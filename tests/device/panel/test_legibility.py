"""Large type, and what the hints tell."""

import pytest

from device.panel.drawing.canvas import BEAT_MS
from device.panel.drawing.fonts import LARGE
from tests.support.hardware import with_readers
from tests.support.panel import at_panel
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play

TEN = "Ann Bo Cy Di Eve Fritz Gus Hal Ines Jo"


def test_in_large_type_every_score_has_its_turn_on_the_glass(hand, table):
    play(table, "device large on", f"new commotion {TEN}", "go")
    hand.press("down")
    read = ""
    for _ in range(4):
        assert hand.oled.convert("L") == hand.screen.draw().image.convert("L")
        read += hand.text
        hand.wait(2 * BEAT_MS)
    assert all(f"{name} 0" in read for name in TEN.split())


def test_a_long_notice_scrolls_to_its_end_in_large_type(hand, table):
    play(table, "device large on", "new commotion A B C D", *BASE_ROUND, "rename A Wilhelmina-Rose")
    hand.press("up")
    assert "−23." not in hand.text
    hand.press("down", "down")
    assert "−23." in hand.text
    assert {box.height for _, box in hand.screen.draw().written} == {LARGE.height}


def test_a_long_toast_is_shown_whole_and_a_press_only_closes_it(hand, table):
    play(table, "device large on", "new commotion A B C D", *BASE_ROUND, "undo")
    assert hand.text == f"{hand.screen.toast} Close"
    hand.press("ok")
    assert "All in" in hand.text
    hand.press("ok")
    assert hand.view["round"] == 2


def test_a_toast_of_several_pages_stays_until_all_have_been_shown(hand, table):
    play(table, "device large on")
    hand.settle()
    toast, pages = " ".join(f"Sentence{n}" for n in range(9)), {}
    hand.panel.controller.ui.toast(toast)
    while hand.screen.toast:
        pages[hand.text.removesuffix(" Close")] = None
        hand.wait(BEAT_MS)
    assert len(pages) == 3 and " ".join(pages) == toast


def test_a_toast_of_two_lines_leaves_the_body_in_sight(hand, table):
    play(table, "device large on", "new commotion A B", "out A")
    hand.press("ok")
    hand.type("99\n")
    hand.panel.controller.ui.toast("Christopher played yellow 11.")
    assert hand.text == "Christopher played yellow 11. Arena cards 99"


def test_in_large_type_no_row_loses_its_number_or_its_seat(table):
    play(table, "device large on", "new commotion Ann Christopher Wilhelmina Di")
    with at_panel(table, settings=with_readers({}, {"seat": 10})) as hand:
        hand.type("\b")
        hand.pick("Device", "Readers")
        hand.press("up")
        assert "2 Reader 1… 3 Reader 2 Seat 10" in hand.text
        hand.pick("Seat a reader")
        assert "Seat 1 Ann 2 Seat 2 Christopher" in hand.text


@pytest.mark.parametrize(
    "game",
    [
        ("new commotion A B C D target=20", *BASE_ROUND),
        ("new commotion A B C D", *BASE_ROUND, "roll 6"),
        ("new notion A B mode=turns first=A", "play A"),
        ("new notion A B", "cards A 7", "cards B 2", "score"),
    ],
)
def test_undo_is_named_at_once_and_every_other_button_in_its_turn(hand, table, game):
    play(table, *game)
    hand.hold("back")
    assert "Undo" in hand.text
    assert all(words in hand.read() for key, words in hand.screen.hints.items() if key != "back")


@pytest.mark.parametrize("players", ["A B C D", "A B C D E F G H"])
def test_the_ballot_says_how_a_seat_button_votes(hand, table, players):
    play(table, f"new notion {players} mode=turns first=A", "play A", "challenge B", "dispute")
    assert "Seat: press good, hold bad" in hand.read()


def test_any_stock_chance_is_a_few_presses_away(hand, table):
    play(table, "new perexod A B", "take A 6 red", "take B 2 blue", "begin")
    hand.hold("back")
    hand.press("action", "ok")
    first, *groups = hand.labels
    cards = []
    for group in groups:
        hand.pick(group)
        cards.append(hand.labels)
        hand.press("back")
    assert first == "A new card" and sum(map(len, cards)) >= 32
    assert len(groups) <= 7 and max(map(len, cards)) <= 8
    assert all(
        group[0] <= card[0] <= group[-1]
        for group, own in zip(groups, cards, strict=True)
        for card in own
    )
