"""Checks of the reader, the display, the buttons and the buzzer, on a rig that is running."""

from functools import partial

from device.common.messages import Joined, Message, Plural
from device.diagnosis.faults import as_message, part_name
from device.diagnosis.finding import Finding, failed, passed
from device.diagnosis.usb import at_place, check_usb, check_usb_reader
from hw.header import describe
from hw.part import NOUNS
from hw.reader.driver import Reader
from hw.rig import Rig
from hw.sentences import cause_of
from hw.settings import HardwareSettings, button_label

PARTS = ("display", "buttons", "buzzer")

_MAKERS = {0x90: "NXP", 0x91: "NXP", 0x92: "NXP", 0x88: "FM17522"}
_ON_ENCODER = {"OK": "SW"}  # as its board and the guide have it


def check_parts(rig: Rig) -> list[Finding]:
    """One finding a part. Returns at once, and disturbs no game."""
    readers = [
        _check(rig, name) if each.kind == "rc522" else check_usb_reader(rig, name)
        for name, each in rig.settings.named_readers.items()
    ]
    plugged_in = [name for name in rig.readers if name not in rig.settings.named_readers]
    return [
        *readers,
        *(check_usb_reader(rig, name) for name in plugged_in),
        *(_check(rig, part) for part in PARTS),
        *check_usb(rig),
    ]


def wiring_advice(settings: HardwareSettings, part: str) -> str:
    """Where the part's wires should be."""
    wires = [
        Message("{wire} to {pin}", wire=wire.label, pin=as_message(describe(wire.pin)))
        for wire in settings.wires()
        if wire.part == part
    ]
    if part != "buzzer":
        wires.append(Message("power to 3.3 V"))
    wires.append(Message("GND to ground"))
    return Message(
        "Check the {part}'s wires: {wires}.",
        part=as_message(NOUNS.get(part, NOUNS["reader"])),
        wires=Joined(wires, ", "),
    )


def button_advice(settings: HardwareSettings, button: str) -> str:
    if button not in settings.button_pins:
        return _encoder_advice(settings)
    return Message(
        "Wire {button} between {pin} and ground. On a four-legged switch, use two diagonal legs.",
        button=as_message(button_label(button)),
        pin=as_message(describe(settings.buttons.pins[button])),
    )


def _encoder_advice(settings: HardwareSettings) -> str:
    wires = [
        Message(
            "{wire} to {pin}", wire=_ON_ENCODER.get(label, label), pin=as_message(describe(pin))
        )
        for label, pin in settings.encoder.pins.items()
    ]
    return Message(
        "Wire the encoder's {wires}, and its common legs to ground. Clockwise is Up: "
        "if it is not, swap A and B.",
        wires=Joined(wires, ", "),
    )


def _check(rig: Rig, part: str) -> Finding:
    name, fault = part_name(part), rig.faults.get(part)
    if part not in rig.parts:
        return passed(name, Message("switched off"))
    if part == "buttons" and (stuck := rig.buttons.stuck):
        detail = as_message(fault) if fault else Message("stuck down")
        return failed(name, detail, button_advice(rig.settings, stuck[0]))
    if fault is not None:
        return _failure(rig, part, fault)
    return passed(name, _working(rig, part))


def _failure(rig: Rig, part: str, fault: str) -> Finding:
    failure = partial(failed, part_name(part), as_message(fault))
    if cause_of(fault) == "pin taken":
        return failure(
            Message("Stop the program that holds that pin, or choose another in the settings file.")
        )
    if cause_of(fault) == "absent":
        off = 'kind = "none"' if part == "buzzer" else "enabled = false"
        is_listed = rig.settings.readers and part in rig.readers
        section = "its [[readers]]" if is_listed else f"[{part}]"
        return failure(
            Message(
                "If it is fitted, run the installer again and restart the Pi. "
                "If not, switch it off in the settings file.",
                hint="The installer is sudo systemd/install.sh. "
                f"The setting is {off} under {section}.",
            ),
        )
    if part == "buttons":
        return failure(Message("Restart Tallymate, and look in its log for the cause."))
    advice = wiring_advice(rig.settings, part)
    if part == "display":
        other = Message(
            "Some boards answer at address 0x3D.", hint="Put address = 0x3D under [display]."
        )
        return failure(Joined([advice, other]))
    return failure(advice)


def _working(rig: Rig, part: str) -> str:
    display, buzzer = rig.settings.display, rig.settings.buzzer
    if isinstance(reader := rig.parts[part], Reader):
        version = reader.version or 0
        maker = _MAKERS.get(version, Message("a clone"))
        chip = Message(
            "RC522 version {version} ({maker})", version=format(version, "02X"), maker=maker
        )
        return at_place(chip, reader.place) if len(rig.readers) > 1 else chip
    if part == "display":
        address = f"{display.address:02X}"
        return Message(
            "answers at {address}, driven as {chip}", address=address, chip=rig.display.panel
        )
    if part == "buttons":
        pins = len(rig.settings.button_pins) + len(rig.settings.encoder.pins)
        return Plural("{count} pin ready", "{count} pins ready", pins)
    if buzzer.kind == "active":
        return Message("active, on GPIO {pin}", pin=buzzer.pin)
    return Message("passive, on GPIO {pin}", pin=buzzer.pin)
