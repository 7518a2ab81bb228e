"""Our drivers on gpiozero and lgpio, both unmodified. `test_real_lgpio.py` runs this file."""

import ctypes
import os
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from gpiozero import InputDevice

from hw.events import Held, Pressed, Released
from hw.pi import Pi, find_header_chip
from hw.rig import Rig
from hw.settings import (
    ButtonSettings,
    BuzzerSettings,
    DisplaySettings,
    EncoderSettings,
    HardwareSettings,
    ReaderSettings,
)
from tests.support.waiting import until

wires = ctypes.CDLL(os.environ["LD_PRELOAD"])

# On a busy machine a short press must not grow into a hold.
BUTTONS = ButtonSettings(hold_ms=10_000, repeat_after_ms=10_000, stuck_ms=60_000)
PINS_ONLY = HardwareSettings(
    reader=ReaderSettings(enabled=False),
    display=DisplaySettings(enabled=False),
    buttons=BUTTONS,
    gpio_chip=0,
)
BUZZER = PINS_ONLY.buzzer.pin
PI_4 = 0xC03114


@pytest.fixture(autouse=True)
def _on_a_pi_in_a_folder_that_nobody_can_write(monkeypatch):
    monkeypatch.setattr("gpiozero.pins.local.get_pi_revision", lambda: PI_4)
    monkeypatch.chdir("/proc")
    yield
    assert Path.cwd() == Path("/proc")


@contextmanager
def running(**changes):
    inputs = []
    with Rig(replace(PINS_ONLY, **changes), when_input=inputs.append) as rig:
        assert rig.faults == {}
        yield rig, inputs


def press(pin, inputs, bounces=0):
    for grounded, kind in ((True, Pressed), (False, Released)):
        seen = len(inputs)
        wires.wire_ground(pin, grounded, bounces)
        until(lambda seen=seen, kind=kind: kind in map(type, inputs[seen:]))


def spike(pin):
    wires.wire_ground(pin, False, 1)


def presses(*names):
    return [event for name in names for event in (Pressed(name), Released(name))]


def test_the_header_is_found_by_its_label(tmp_path):
    (tmp_path / "gpiochip4").mkdir()
    assert find_header_chip(tmp_path) == 4


def test_every_button_is_one_press_however_it_bounces():
    with running() as (_, inputs):
        for bounces, pin in enumerate(BUTTONS.pins.values()):
            press(pin, inputs, bounces)
    assert inputs == presses(*BUTTONS.pins)


def test_a_long_press_is_held():
    with running(buttons=replace(BUTTONS, hold_ms=60)) as (_, inputs):
        wires.wire_ground(BUTTONS.ok, True, 2)
        until(lambda: Held("ok") in inputs)
        wires.wire_ground(BUTTONS.ok, False, 2)
        until(lambda: len(inputs) == 3)
    assert inputs == [Pressed("ok"), Held("ok"), Released("ok", held=True)]


def test_lgpio_reports_a_pins_first_spike_as_a_release():
    """What `WiredPin.spike` copies."""
    pi, levels = Pi(gpio_chip=0), []

    def changed(_ticks, level):
        levels.append(level)

    with InputDevice(7, pull_up=True, pin_factory=pi.pin_factory()) as device:
        device.pin.bounce, device.pin.edges, device.pin.when_changed = 0.005, "both", changed
        spike(7)
        assert until(lambda: levels) == [1]
        device.pin.when_changed = None
    pi.close()


def test_a_spike_presses_nothing():
    with running() as (_, inputs):
        for pin in BUTTONS.pins.values():
            spike(pin)
        time.sleep(0.05)
        press(BUTTONS.back, inputs)
    assert inputs == presses("back")


def test_pins_that_another_program_holds_are_named_and_taken_once_they_are_free():
    settings, inputs = replace(PINS_ONLY, encoder=EncoderSettings(a_pin=14, b_pin=15)), []
    wires.wire_hold(5, True)
    wires.wire_hold(15, True)
    with Rig(settings, when_input=inputs.append) as rig:
        assert "Seat 1 cannot use GPIO 5" in rig.faults["buttons"]
        wires.wire_hold(5, False)
        wires.wire_hold(15, False)
        until(lambda: not rig.faults)
        press(5, inputs)
    assert inputs == presses("seat1")


def test_the_encoder_counts_every_detent_of_a_quick_and_bouncing_turn():
    a, b, switch = BUTTONS.up, BUTTONS.down, BUTTONS.ok
    with running(encoder=EncoderSettings(a_pin=a, b_pin=b, ok_pin=switch)) as (_, inputs):
        for pin in (a, b, switch):
            spike(pin)
            time.sleep(0.002)  # two that overlap are a detent
        for first, second in [(a, b)] * 20 + [(b, a)] * 5:
            for pin, grounded in ((first, True), (second, True), (first, False), (second, False)):
                time.sleep(0.001)
                wires.wire_ground(pin, grounded, 1)
                # On a starved machine, lgpio can give two pins' edges out of order.
                while wires.wire_unread(pin):
                    time.sleep(0.001)
        until(lambda: len(inputs) >= 50)
        press(switch, inputs)
    assert inputs == presses(*["up"] * 20, *["down"] * 5, "ok")


def test_clicks_sound_and_leave_the_pin_low():
    silent = 0
    with running() as (rig, _):
        for click in range(24):
            before = wires.wire_rises(BUZZER)
            rig.buzzer.play("click")
            time.sleep(0.08 + click / 1000)  # so as to meet the PWM thread's nap at every stage
            until(lambda: not wires.wire_level(BUZZER), 5)
            silent += wires.wire_rises(BUZZER) == before
    # Notes of 12 ms lose eight or so. A busy machine may lose one or two of any length.
    assert silent <= 3


def test_an_active_buzzer_beeps_once_a_note():
    with running(buzzer=BuzzerSettings(kind="active")) as (rig, _):
        before = wires.wire_rises(BUZZER)
        rig.buzzer.play("ok")
        until(lambda: wires.wire_rises(BUZZER) == before + 2 and not wires.wire_level(BUZZER))
