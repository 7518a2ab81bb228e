import pytest

from device.addons.catalog import faces
from device.addons.commotion.face import CommotionFace
from device.games.commotion.cards import DECK
from device.panel.following import LEFT_OPEN_MS
from device.panel.panel import BLANK_AFTER_MS, DIM_AFTER_MS, Panel
from hw.emulated.bench import QUICK, Bench
from hw.rig import Rig
from tests.support.panel import at_panel
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, scores
from tests.support.tags import load_deck
from tests.support.waiting import until


def test_it_follows_the_table_unprompted(hand, table):
    before = hand.bench.oled().tobytes()
    play(table, "new commotion A B C D", *BASE_ROUND)
    until(lambda: hand.panel.screen.title == "Round 2" and hand.bench.oled().tobytes() != before)
    assert "A rolls" in hand.text


def test_the_timer_runs_unprompted(hand, table):
    play(table, "new commotion A B", "go")
    first = hand.screen
    assert until(lambda: hand.panel.screen.body != first.body)


def test_a_menu_left_open_gives_way_when_the_game_moves(hand, table):
    play(table, "new commotion A B C", "out A")
    hand.menu("Games")
    play(table, "count A 20 0")
    assert hand.screen.title == "Games"
    hand.wait(LEFT_OPEN_MS)
    assert hand.screen.title == "Games"
    play(table, "count B 10 5")
    assert hand.screen.title == "A is Out"


def test_idle_it_sends_nothing_then_dims_then_blanks(hand, table):
    play(table, "new commotion A B C D", *BASE_ROUND)
    assert hand.screen.refresh_ms is None
    display = hand.bench.display
    sent, bright = display.pixel_bytes, display.controller.contrast
    hand.wait(DIM_AFTER_MS)
    assert display.pixel_bytes == sent and display.controller.contrast < bright
    hand.wait(BLANK_AFTER_MS)
    assert hand.oled.getbbox() is None
    hand.press("ok")
    assert hand.view["die"] is None, "a press in the dark only wakes it"
    assert hand.oled.getbbox() and display.controller.contrast == bright


def test_action_works_in_the_dark_and_a_phone_wakes_it(hand, table):
    play(table, "new commotion A B", "go")
    hand.wait(BLANK_AFTER_MS)
    assert hand.oled.getbbox() is None
    hand.press("action")
    assert hand.view["phase"] == "stopped"
    hand.wait(BLANK_AFTER_MS)
    play(table, "out A", by="A")
    assert hand.oled.getbbox()


@pytest.mark.parametrize("handler", ["screen", "shortcuts", "follow", "tick"])
def test_a_handler_that_raises_is_logged_and_shown_and_play_goes_on(
    hand, table, handler, monkeypatch, caplog
):
    play(table, "new commotion A B")
    hand.settle()
    with monkeypatch.context() as patch:
        patch.setattr(CommotionFace, handler, lambda *_: 1 / 0)
        play(table, "go")
        assert "The panel hit an error" in hand.text
    assert "ZeroDivisionError" in caplog.text
    hand.press("action")
    hand.pick("A")
    assert hand.view["caller"] == "A"


def test_a_reader_fault_is_on_the_oled_and_in_every_view_until_it_heals(hand, table):
    play(table, "new commotion A B", "go")
    hand.bench.fault("reader", "unplugged")
    until(lambda: "reader" in table.snapshot.view()["faults"])
    assert "The reader does not answer" in hand.text
    hand.wait(60_000)
    assert "! Reader" in hand.text
    hand.bench.fault("reader", "none")
    until(lambda: not table.snapshot.view()["faults"])
    assert "Reader" not in hand.text


def test_a_replugged_display_shows_what_happened_meanwhile(hand, table):
    play(table, "new commotion A B", "go")
    hand.bench.fault("display", "unplugged")
    until(lambda: "display" in table.snapshot.faults)
    hand.press("action", "ok")
    hand.bench.fault("display", "none")
    until(lambda: not table.snapshot.faults)
    assert "A's count" in hand.text
    assert hand.oled.convert("L") == hand.screen.draw().image.convert("L")


def test_a_part_that_was_never_there_is_not_reported(table):
    bench = Bench(QUICK)
    bench.fault("reader", "unplugged")
    with Rig(QUICK, bench=bench) as rig, Panel(table, rig, faces=faces()) as panel:
        assert panel.settle()
        assert "reader" in rig.faults and not table.snapshot.faults


@pytest.mark.parametrize("part", ["storage", "recovery"])
def test_trouble_with_the_store_stays_up_until_it_is_read(hand, table, part):
    table.feed.report(part, "The disk is full.")
    hand.wait(60_000)
    assert "The disk is full." in hand.text
    hand.press("ok")
    assert "The disk is full." not in hand.text
    hand.menu(f"! {part.title()}")
    assert "The disk is full." in hand.text


def test_with_no_oled_a_round_runs_on_action_seats_and_tags(table):
    cards = dict(zip(DECK, load_deck(table, "x"), strict=True))
    load_deck(table, "y", first=100)
    with at_panel(table, display=False) as hand:
        hand.press("ok", "ok", "ok", "ok")
        assert hand.view["game"] is None, "no menu is worked unseen"
        play(table, "new commotion A B mode=live decks=x,y")
        hand.press("action")
        hand.hears("go")
        hand.tap(cards["start"], cards["red 3"])
        hand.press("ok", "up", "action", "seat1")
        play(table, "feeders B 1")
        hand.press("ok", "ok")  # the first is answered by a beep: so few cards are unlikely
        assert scores(hand.view) == [7, -2]
        assert hand.bench.display.bytes_sent == 0
