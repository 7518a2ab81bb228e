"""Faults as people read them: the name of each part, and the hardware's words as Messages."""

from device.common.messages import Joined, Message
from hw.sentences import Parameter, Sentence

_PART_NAMES = {
    "reader": Message("Reader"),
    "display": Message("Display"),
    "buttons": Message("Buttons"),
    "buzzer": Message("Buzzer"),
    "storage": Message("Storage"),
    "backup": Message("Backup"),
    "recovery": Message("Recovery"),
}


def part_name(part: str) -> str:
    """For a key of the view's `faults`."""
    return _PART_NAMES.get(part, part)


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
