import re
from pathlib import Path

from gpiozero.pins.mock import MockFactory

from hw.diagram import GUIDE, connections, wiring_svg
from hw.header import HEADER
from tests.support.hardware import quick

DOCS = Path(__file__).parents[2] / "docs"


def test_the_guides_diagram_is_the_pin_maps():
    drawn = (DOCS / "images/wiring.svg").read_text(encoding="utf-8")
    assert drawn == wiring_svg(GUIDE), "python -m hw.diagram > docs/images/wiring.svg"


def test_the_header_agrees_with_gpiozeros():
    pins = MockFactory().board_info.headers["J8"].pins
    assert tuple(pins[place].name.removeprefix("GPIO") for place in range(1, 41)) == HEADER


def test_supplies_are_on_supply_pins_and_nothing_is_on_five_volts():
    signals = {label: HEADER[place - 1] for place, (_, label) in connections(quick()).items()}
    assert signals["VCC"] == signals["3.3V (never 5 V)"] == "3V3"
    assert signals["GND"] == signals["common leg"] == signals["−"] == "GND"
    assert "5V" not in signals.values()


def test_a_moved_pin_moves_in_the_diagram():
    wired = connections(quick(buttons={"ok": 14}))
    assert wired[8] == ("buttons", "OK")
    assert 15 not in wired


def test_the_guide_the_diagram_and_the_sample_settings_wire_the_encoder_alike():
    guide = (DOCS / "building/hardware.md").read_text(encoding="utf-8")
    rows = re.findall(r"\| (\w+)[^|\n]*\| GPIO (\d+) \(pin (\d+)\) \| `(\w+) = \2`", guide)
    settings = quick(encoder={name: int(pin) for _, pin, _, name in rows})
    assert settings.encoder.stands_in_for == ("up", "down", "ok")
    assert not {"up", "down", "ok"} & set(settings.button_pins)
    sample = (DOCS.parent / "systemd/config.toml").read_text(encoding="utf-8")
    drawn = re.sub(r"<[^>]+>|\n", "", wiring_svg(GUIDE))
    for leg, pin, place, name in rows:
        assert re.search(rf"{place}GPIO {pin}Button: \w+, or encoder {leg}", drawn)
        assert f"{name} = {pin}" in sample
