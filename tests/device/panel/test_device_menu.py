import pytest

from tests.support.tables import play
from tests.support.tags import uid
from tests.support.waiting import until


@pytest.fixture
def busctl(tmp_path, monkeypatch):
    """A stand-in, alone on the path, that writes down what it was asked."""
    program = tmp_path / "bin" / "busctl"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\necho "$@" > "$0.asked"\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(program.parent))
    monkeypatch.setenv("TALLYMATE_POWER_OFF", "1")
    return program


def test_only_the_service_offers_to_shut_down(hand, monkeypatch):
    monkeypatch.delenv("TALLYMATE_POWER_OFF", raising=False)
    hand.menu("Device")
    assert hand.labels == ["Sound", "Brightness", "Large type", "Self-test", "Version"]


def test_shutting_down_asks_first(busctl, hand):
    asked = busctl.with_suffix(".asked")
    hand.menu("Device", "Shut down")
    hand.press("back")
    assert not asked.exists()
    hand.press("ok", "ok")
    assert "PowerOff" in asked.read_text()
    assert "Shutting down" in hand.text


def test_a_shutdown_that_fails_says_so(busctl, hand):
    busctl.write_text("#!/bin/sh\nexit 1\n")
    hand.menu("Device", "Shut down")
    hand.press("ok")
    assert "would not shut down" in hand.text


def test_the_self_test_puts_a_failure_first_with_its_advice(hand, table):
    hand.menu("Device", "Self-test")
    assert {"Reader", "Display", "Buttons", "Buzzer", "Disk", "Sync"} <= set(hand.labels)
    assert ("Reader", "ok") in hand.screen.body[0].rows
    hand.bench.fault("reader", "unplugged")
    until(lambda: table.snapshot.faults)
    assert hand.screen.body[0].rows[0] == ("Reader", "FAILED")
    hand.pick("Reader")
    assert "GPIO 8" in hand.text


def test_buttons_and_tags_are_tried_without_touching_the_game(hand, table):
    seq = play(table, "new commotion A B", "go")["seq"]
    hand.menu("Device", "Self-test", "Try buttons")
    hand.press("up", "down", "ok", "back", "seat2")
    hand.tap(uid(7))
    assert "Action ○" in hand.text and "Seats 2" in hand.text and uid(7) in hand.text
    hand.press("action")
    assert "All five work" in hand.text
    assert hand.view["seq"] == seq
    hand.hold("back")
    hand.pick("Light every pixel")
    assert hand.oled.convert("L").getextrema() == (255, 255)
