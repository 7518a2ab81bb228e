import pytest

from device.diagnosis.version import version
from tests.support.panel import at_panel
from tests.support.power import stand_in_for_busctl
from tests.support.tables import play, seeded_table
from tests.support.tags import uid
from tests.support.waiting import until


@pytest.fixture
def busctl(tmp_path, monkeypatch):
    return stand_in_for_busctl(tmp_path, monkeypatch)


def test_settings_act_at_once_and_outlast_a_restart(data):
    with seeded_table(data) as table, at_panel(table) as hand:
        bright = hand.bench.display.controller.contrast
        hand.menu("Device", "Sound", "Brightness", "Large type")
        assert hand.screen.body[0].rows[:3] == (
            ("Sound", "Off"),
            ("Brightness", "Low"),
            ("Large type", "On"),
        )
    with seeded_table(data) as table, at_panel(table) as hand:
        assert hand.screen.large and hand.bench.display.controller.contrast < bright
        play(table, "new commotion A B", "go")
        hand.press("action")
        hand.hold("back")
        hand.menu("Device", "Sound")
        hand.hears("ok")
        assert hand.bench.ear.sounds == ["ok"]


def test_the_version_is_shown(hand):
    hand.menu("Device", "Version")
    assert f"Tallymate {version()}" in hand.text


def test_a_double_press_does_not_restart(busctl, hand):
    hand.menu("Device")
    hand.move_to("Restart")
    hand.hurry("ok", "ok")
    assert "Restart the Pi?" in hand.text and not busctl.with_suffix(".asked").exists()
    hand.press("ok")
    assert "Reboot" in busctl.with_suffix(".asked").read_text()


def test_only_the_service_offers_to_shut_down(hand, monkeypatch):
    monkeypatch.delenv("TALLYMATE_POWER_OFF", raising=False)
    hand.menu("Device")
    assert hand.labels == [
        "Sound",
        "Brightness",
        "Large type",
        "Language",
        "Readers",
        "Self-test",
        "Version",
    ]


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
