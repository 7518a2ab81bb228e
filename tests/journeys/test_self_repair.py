"""Every fault of the hardware, during a round of tagged Commotion."""

import pytest

from device.games.commotion.cards import DECK
from device.games.players import SPECTATOR
from device.panel.controller import Controller
from hw.events import Pressed
from tests.support.hardware import quick
from tests.support.panel import at_panel
from tests.support.tables import play, scores
from tests.support.tags import load_deck
from tests.support.waiting import until

SETTINGS = quick(
    reader={"gone_ms": 400, "check_ms": 100},
    buttons={"hold_ms": 250, "repeat_after_ms": 250, "stuck_ms": 500},
)


class Round:
    """Ann builds the red pile, a card at a time."""

    def __init__(self, table, hand, uids):
        self.table, self.hand, self.bench = table, hand, hand.bench
        self.cards = iter(["start", *(f"red {number}" for number in range(2, 13))])
        self.uids = dict(zip(DECK, uids, strict=True))
        self.laid = 0
        self.shown = []

    @property
    def faults(self):
        return self.table.snapshot.view(SPECTATOR)["faults"]

    def next_uid(self):
        self.laid += 1
        return self.uids[next(self.cards)]

    def assert_each_card_counted_once(self):
        until(lambda: self.hand.view["taps"] >= self.laid)
        self.hand.settle()
        assert self.hand.view["taps"] == self.laid
        assert "Not accepted" not in self.hand.text

    def goes_on(self):
        until(lambda: not self.faults)
        self.hand.tap(self.next_uid())
        self.assert_each_card_counted_once()


@pytest.fixture
def game(table):
    uids = load_deck(table, "w")
    play(table, "new commotion Ann Ben mode=live decks=w,-", "go")
    with at_panel(table, settings=SETTINGS) as hand:
        game = Round(table, hand, uids)
        with table.feed.listening(lambda snapshot: game.shown.append(snapshot.faults)):
            game.goes_on()
            yield game


def test_the_reader_fails_in_every_way_and_the_round_scores_exactly(game):
    bench, hand = game.bench, game.hand
    for fault in ("brownout", "deaf", "hung"):
        game.shown.clear()
        bench.fault("reader", fault)
        until(lambda: any("Restarting" in faults.get("reader", "") for faults in game.shown))
        game.goes_on()

    for fault in ("unplugged", "garbage", "noise"):
        hand.wait(60_000)
        seq = hand.view["seq"]
        bench.fault("reader", fault)
        bench.lay([game.next_uid()], wait=False)
        until(lambda: "reader" in game.faults)
        assert "reader" in hand.text.lower()
        hand.wait(60_000)
        assert "Reader" in hand.text
        assert hand.oled.tobytes() == hand.screen.draw().image.tobytes()
        assert hand.view["seq"] == seq
        bench.fault("reader", "none")
        until(lambda: not game.faults)
        game.assert_each_card_counted_once()
        assert "Reader" not in hand.text

    view = play(game.table, "out Ann", "count Ben 0 1", "score")
    assert scores(view) == [7 + 5, -2]


def test_resting_flickering_and_crowded_tags(game):
    bench, hand, uid = game.bench, game.hand, game.next_uid()
    for _ in range(5):
        bench.lay([uid])
        bench.lay([])
    bench.lay([uid])
    bench.wait_for_polls(2 * SETTINGS.reader.gone_polls)
    game.assert_each_card_counted_once()

    bench.lay([game.uids["blue 2"], game.uids["green 2"]])
    until(lambda: "One card at a time" in hand.text)
    game.assert_each_card_counted_once()
    game.goes_on()


def test_a_phones_random_uid_is_not_enrolled(table):
    with at_panel(table) as hand:
        play(table, "enrol deck w")
        hand.tap("08A1B2C3")
        assert "phone" in hand.text
        assert hand.view["enrolment"]["done"] == 0


@pytest.mark.parametrize("fault", ["midframe", "unplugged", "brownout"])
def test_the_display_fails_and_comes_back_with_the_game_as_it_is(game, fault):
    bench, hand = game.bench, game.hand
    bench.fault("display", fault)
    hand.tap(game.next_uid())
    game.assert_each_card_counted_once()
    until(lambda: any("display" in faults for faults in game.shown))
    bench.fault("display", "none")
    game.goes_on()
    until(lambda: hand.oled.tobytes() == hand.screen.draw().image.tobytes())


def test_a_stuck_button_is_named_and_a_lost_edge_still_calls_stop(game):
    bench, hand = game.bench, game.hand
    bench.push("seat9")
    assert "Seat 9" in until(lambda: game.faults)["buttons"]
    assert "Button" in hand.text
    hand.tap(game.next_uid())
    bench.release("seat9")
    game.goes_on()

    bench.pin("action").ground(True, edge=False)
    until(lambda: Pressed("action") in bench.events)
    bench.pin("action").ground(False)
    until(lambda: hand.view["phase"] == "stopped")


def test_a_handler_that_raises_costs_only_that_input(game, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Controller, "handle", lambda *_: 1 / 0)
        game.hand.press("ok")
    assert "error" in game.hand.text
    game.goes_on()
