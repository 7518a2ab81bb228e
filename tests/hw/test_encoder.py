import pytest
from gpiozero import OutputDevice

from cli.service.settings import ConfigError, load_config
from device.diagnosis.parts import button_advice
from hw.emulated.bench import Bench
from hw.emulated.pins import WiredPin
from hw.events import Held, Pressed, Released
from tests.support.hardware import quick, running
from tests.support.waiting import until

IN_PLACE = {"a_pin": 17, "b_pin": 27, "ok_pin": 22}
BESIDE = {"a_pin": 14, "b_pin": 15, "ok_pin": 7}


def presses(*names):
    return [event for name in names for event in (Pressed(name), Released(name))]


@pytest.mark.parametrize("bounces", [0, 3])
@pytest.mark.parametrize("pins", [IN_PLACE, BESIDE])
def test_each_detent_is_a_press_of_up_or_down(pins, bounces):
    with running(quick(encoder=pins)) as rig:
        rig.bench.turn(40, bounces=bounces)
        rig.bench.turn(-2, bounces=bounces)
        assert rig.inputs == presses(*["up"] * 40, "down", "down")


def test_half_a_detent_and_back_is_nothing():
    with running(quick(encoder=IN_PLACE)) as rig:
        a, b = map(rig.bench.pin_factory().pin, (17, 27))
        for pin, grounded in ((a, True), (b, True), (b, False), (a, False)):
            pin.ground(grounded)
        rig.bench.turn(-1)
        assert rig.inputs == presses("down")


def test_with_no_buttons_at_all_it_is_up_down_and_ok():
    with running(quick(encoder=BESIDE, buttons={"enabled": False})) as rig:
        rig.bench.press("up")
        rig.bench.press("down")
        rig.bench.press("ok", hold=True)
        held = [Pressed("ok"), Held("ok"), Released("ok", held=True)]
        assert rig.inputs == [*presses("up", "down"), *held]
        assert rig.presses == {"up": 1, "down": 1, "ok": 1}


def test_beside_the_buttons_both_work():
    with running(quick(encoder=BESIDE, buttons={"hold_ms": 5000})) as rig:
        rig.bench.press("up")
        rig.bench.press("ok")
        switch = rig.bench.pin_factory().pin(7)
        switch.ground(True)
        switch.ground(False)
        until(lambda: len(rig.inputs) == 6)
        assert rig.inputs == presses("up", "ok", "ok")


@pytest.mark.parametrize("pins", [IN_PLACE, BESIDE, {}])
def test_the_simulators_knob_works_the_encoders_own_pins(pins, monkeypatch):
    grounded, ground = [], WiredPin.ground

    def noted(pin, down):
        grounded.extend([pin.info.name] * down)
        ground(pin, down)

    with running(quick(encoder=pins)) as rig:
        monkeypatch.setattr(WiredPin, "ground", noted)
        for button in ("up", "down", "ok"):
            rig.bench.work_knob(button)
        assert rig.inputs == presses("up", "down", "ok")
    assert list(dict.fromkeys(grounded)) == [f"GPIO{pin}" for pin in (pins or IN_PLACE).values()]


def test_a_pin_in_other_hands_costs_only_the_turning():
    settings = quick(encoder=BESIDE)
    bench = Bench(settings)
    with OutputDevice(15, pin_factory=bench.pin_factory()), running(settings, bench) as rig:
        bench.press("up")
        assert "The encoder cannot use GPIO 14 and 15" in rig.faults["buttons"]
        assert rig.inputs == presses("up")


def test_the_doctors_advice_is_about_the_encoder_where_it_replaces_a_button():
    settings = quick(encoder=IN_PLACE)
    assert "encoder's A to GPIO 17 (pin 11), B to GPIO 27" in button_advice(settings, "up")
    assert "SW to GPIO 22 (pin 15)" in button_advice(settings, "ok")
    assert "Wire Back between GPIO 23" in button_advice(settings, "back")


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("a_pin = 14", "encoder.b_pin is missing"),
        ("ok_pin = 14", "encoder.a_pin is missing"),
        ("a_pin = 14\nb_pin = 14", "both encoder.a_pin and encoder.b_pin"),
        ("a_pin = 14\nb_pin = 23", "both buttons.back and encoder.b_pin"),
        ("a_pin = 22\nb_pin = 15", "both buttons.ok and encoder.a_pin"),
        ("a_pin = 14\nb_pin = 15\nok_pin = 18", "both encoder.ok_pin and buzzer.pin"),
        ("a_pin = 14\nb_pin = 38", "encoder.b_pin is 38"),
        ('a_pin = "14"\nb_pin = 15', "encoder.a_pin must be a whole number"),
    ],
)
def test_settings_that_cannot_work_are_refused(tmp_path, lines, says):
    (tmp_path / "config.toml").write_text(f"[encoder]\n{lines}\n")
    with pytest.raises(ConfigError, match=says):
        load_config(tmp_path / "config.toml")
