import threading

import pytest

from hw.emulated.bench import QUICK, Bench
from hw.emulated.pins import ACTIVE_HERTZ
from hw.errors import HardwareError
from hw.events import Pressed, Released, Tapped
from hw.sounds import SOUNDS
from tests.support.hardware import CLASSIC, NTAG, quick, running
from tests.support.waiting import until


def refuse(error):
    def opener(*_):
        raise error

    return opener


@pytest.mark.parametrize(
    ("error", "spi", "i2c"),
    [
        (FileNotFoundError(), "SPI is off", "I2C is off"),
        (PermissionError(), "not in the spi group", "not in the i2c group"),
    ],
)
def test_missing_buses_are_reported_and_the_buttons_carry_on(error, spi, i2c):
    bench = Bench(QUICK)
    bench.reader.open = bench.i2c = refuse(error)
    with running(bench=bench) as rig:
        bench.press("ok")
        assert rig.inputs == [Pressed("ok"), Released("ok")]
        assert set(rig.faults) == {"reader", "display"}
        assert spi in rig.faults["reader"]
        assert i2c in rig.faults["display"]


def test_without_pins_the_display_carries_on():
    bench = Bench(QUICK)
    bench.pin_factory = refuse(HardwareError("no header"))
    with running(bench=bench) as rig:
        rig.buzzer.play("ok")
        assert rig.faults == {
            part: f"No {part}: no header." for part in ("reader", "buttons", "buzzer")
        }
        assert rig.display.flush()


def test_parts_that_are_switched_off_are_left_alone():
    off = {"enabled": False}
    with running(
        quick(reader=off, display=off, buttons=off, buzzer={"kind": "none"}, usb={"enabled": False})
    ) as rig:
        rig.bench.tap(NTAG)
        assert (rig.parts, rig.inputs, rig.bench.reader.transfers) == ({}, [], 0)


def test_a_handler_that_raises_stops_nothing(rig, bench, caplog):
    rig.when_input = rig.when_fault = refuse(RuntimeError("a bug"))
    bench.press("ok")
    bench.tap(NTAG)
    bench.fault("reader", "unplugged")
    until(lambda: rig.faults)
    bench.fault("reader", "none")
    rig.when_input = rig.inputs.append
    bench.press("ok")
    bench.tap(CLASSIC)
    assert rig.inputs == [Pressed("ok"), Released("ok"), Tapped(CLASSIC)]
    assert "a bug" in caplog.text


def test_while_it_is_being_tested_input_is_counted_and_kept_from_the_game(rig, bench):
    bench.push("back")
    rig.withhold_input(60)
    bench.release("back")
    bench.press("ok")
    bench.tap(NTAG)
    bench.push("action")
    rig.withhold_input(0)
    bench.release("action")
    assert {event.button for event in rig.inputs} == {"back"}
    assert isinstance(rig.inputs[-1], Released)
    assert (rig.presses["ok"], rig.taps, rig.last_uid) == (1, 1, NTAG)
    bench.press("action")
    assert rig.inputs[-2:] == [Pressed("action"), Released("action")]


def test_two_benches_share_nothing_and_leave_no_thread():
    threads = set(threading.enumerate())
    with running() as one, running() as other:
        one.bench.press("ok")
        other.bench.tap(NTAG)
    assert (one.inputs, other.inputs) == ([Pressed("ok"), Released("ok")], [Tapped(NTAG)])
    until(lambda: set(threading.enumerate()) <= threads)


def test_a_passive_buzzer_plays_every_sound(rig, bench):
    for count, sound in enumerate(SOUNDS, 1):
        rig.buzzer.play(sound)
        until(lambda count=count: len(bench.ear.sounds) == count)
    assert bench.ear.sounds == list(SOUNDS)


def test_the_shortest_note_sounds_and_leaves_the_pin_low(rig, bench):
    pin = bench.pin_factory().pin(QUICK.buzzer.pin)
    rig.buzzer.play("click")
    until(lambda: bench.ear.count and pin.frequency is None and not pin.state)
    assert pin.lost_notes == 0


def test_an_active_buzzer_beeps_the_rhythm():
    with running(quick(buzzer={"kind": "active"})) as rig:
        rig.buzzer.play("ok")
        until(lambda: rig.bench.ear.tones == [ACTIVE_HERTZ] * 2)


def test_sounds_do_not_pile_up(rig, bench):
    for _ in range(100):
        rig.buzzer.play("tick")
    rig.buzzer.play("tap")
    until(lambda: "tap" in bench.ear.sounds)
    assert len(bench.ear.sounds) < 50


@pytest.mark.parametrize(
    ("action", "arguments", "says"),
    [
        ("lay", (["04A1"],), "8, 14 or 20 hex digits"),
        ("lay", (["not hex!"],), "is not a UID"),
        ("press", ("left",), "up, down, ok"),
        ("fault", ("toaster", "none"), "reader or display"),
        ("fault", ("display", "deaf"), "unplugged"),
    ],
)
def test_the_bench_names_what_it_can_do(action, arguments, says):
    with pytest.raises(ValueError, match=says):
        getattr(Bench(), action)(*arguments)
