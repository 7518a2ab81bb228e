"""Checks of the USB readers and number pads."""

from collections.abc import Iterator

from device.common.messages import Message
from device.diagnosis.faults import as_message, part_name
from device.diagnosis.finding import Finding, failed, passed
from device.games.text import listing
from hw.rig import Rig
from hw.sentences import cause_of


def at_place(what: str, place: str) -> str:
    return Message("{what} at {place}", what=what, place=place)


def check_usb_reader(rig: Rig, part: str) -> Finding:
    name = part_name(part)
    reader = next((each for each in rig.usb.readers.all if each.name == part), None)
    if reader is None:
        return passed(name, Message("switched off"))
    if reader.fault is None:
        return passed(name, at_place(reader.model, reader.place or ""))
    if cause_of(reader.fault) != "not plugged in":
        advice = Message("Set the reader to end each number with Enter.")
    elif reader.settings.port:
        advice = Message("Plug it in at {place}.", place=reader.settings.port)
    else:
        advice = Message("Check its cable. Several readers may need a powered hub.")
    return failed(name, as_message(reader.fault), advice)


def check_usb(rig: Rig) -> Iterator[Finding]:
    """Nothing, at a table that has no use for USB."""
    name = part_name("usb")
    if fault := rig.faults.get("usb"):
        advice = Message(
            "Run the installer again, and restart the Pi.",
            hint="Type sudo systemd/install.sh, and let the service run the table. "
            "To do without, put enabled = false under [usb] in the settings file.",
        )
        yield failed(name, as_message(fault), advice)
    elif others := rig.usb.others:
        yield passed(name, Message("listening to {devices}", devices=listing(others)))
    loose = [each for each in rig.usb.readers.all if each.is_listed and not each.settings.port]
    if rig.bench is None and len({each.settings.seat for each in loose}) > 1:
        names = listing(part_name(each.name) for each in loose)
        advice = Message(
            "In the settings file, give each its port. Or give them no seats there, "
            "and seat them by tapping."
        )
        yield failed(
            Message("USB seats"),
            Message("{readers} look alike, so they could swap seats.", readers=names),
            advice,
        )
