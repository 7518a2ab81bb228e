"""Checks of the reader, the display, the buttons and the buzzer, on a rig that is running."""

import re

from device.diagnosis.finding import Finding, failed, passed
from hw.header import describe
from hw.rig import Rig
from hw.settings import HardwareSettings, button_label

PARTS = ("reader", "display", "buttons", "buzzer")

_NAMES_A_PIN = re.compile(r"GPIO \d")
_MAKERS = {0x90: "NXP", 0x91: "NXP", 0x92: "NXP", 0x88: "FM17522"}
_SET_UP = "If it is fitted, run sudo systemd/install.sh, reboot, and look at the bus checks."


def check_parts(rig: Rig) -> list[Finding]:
    """One finding a part. Returns at once, and disturbs no game."""
    return [_check(rig, part) for part in PARTS]


def wiring_advice(settings: HardwareSettings, part: str) -> str:
    """Where the part's wires should be."""
    wires = [f"{w.label} to {describe(w.pin)}" for w in settings.wires() if w.part == part]
    power = "GND to ground" if part == "buzzer" else "power to 3.3 V, GND to ground"
    return f"Check the {part}'s wires: {', '.join([*wires, power])}."


def button_advice(settings: HardwareSettings, button: str) -> str:
    return (
        f"Wire {button_label(button)} between {describe(settings.buttons.pins[button])} and"
        " ground. On a four-legged switch, use two diagonal legs."
    )


def _check(rig: Rig, part: str) -> Finding:
    name, fault = part.capitalize(), rig.faults.get(part)
    if part not in rig.parts:
        return passed(name, "switched off")
    if part == "buttons" and (stuck := rig.buttons.stuck):
        return failed(name, fault or "stuck down", button_advice(rig.settings, stuck[0]))
    if fault is not None:
        return failed(name, fault, _advice(rig, part, fault))
    return passed(name, _state(rig, part))


def _advice(rig: Rig, part: str, fault: str) -> str:
    if _NAMES_A_PIN.search(fault):
        return "Stop the program that holds that pin, or choose another in the settings file."
    if fault.startswith(f"No {part}"):
        off = 'kind = "none"' if part == "buzzer" else "enabled = false"
        return f"{_SET_UP} If not, put {off} under [{part}] in the settings file."
    if part == "buttons":
        return "Restart Tallymate, and look in its log for the cause."
    advice = wiring_advice(rig.settings, part)
    if part == "display":
        return f"{advice} Some boards answer at address = 0x3D."
    return advice


def _state(rig: Rig, part: str) -> str:
    settings = rig.settings
    if part == "reader":
        version = rig.reader.version or 0
        return f"RC522 version {version:02X} ({_MAKERS.get(version, 'a clone')})"
    if part == "display":
        return f"answers at {settings.display.address:02X}, driven as {settings.display.panel}"
    if part == "buttons":
        return f"{len(settings.buttons.pins)} pins ready"
    return f"{settings.buzzer.kind}, on GPIO {settings.buzzer.pin}"
