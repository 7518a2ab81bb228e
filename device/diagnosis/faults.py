"""Faults as people read them: the name of each part, and the hardware's words as Messages."""

from device.common.messages import Joined, Message
from hw.sentences import Parameter, Sentence

_PART_NAMES = {
    "reader": Message("Reader"),
    "usb": Message("USB"),
    "display": Message("Display"),
    "buttons": Message("Buttons"),
    "buzzer": Message("Buzzer"),
    "storage": Message("Storage"),
    "backup": Message("Backup"),
    "recovery": Message("Recovery"),
}


def part_name(part: str) -> str:
    """For a key of the view's `faults`."""
    if number := _reader_number(part):
        return Message("Reader {number}", number=number)
    return _PART_NAMES.get(part, part)


def named_fault(part: str, fault: str) -> str:
    """A reader's sentences do not say which reader it is."""
    if _reader_number(part):
        return Message("{part}: {fault}", part=part_name(part), fault=as_message(fault))
    return as_message(fault)


def _reader_number(part: str) -> int | None:
    number = part.removeprefix("reader ")
    return int(number) if number.isdigit() else None


def as_message(text: str) -> str:
    """`hw` cannot import Message, so it has a marker of its own. Other text passes through."""
    if not isinstance(text, Sentence):
        return text
    parameters = {name: _parameter(value) for name, value in text.parameters.items()}
    return Message(text.template, hint="", **parameters)


def _parameter(value: Parameter) -> str | int:
    if isinstance(value, tuple):
        return Joined(map(as_message, value), ", ")
    return as_message(value) if isinstance(value, str) else value
