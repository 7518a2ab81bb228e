"""Pieces of the history as text, for the commands that print it."""

from collections.abc import Iterable

from cli.terminal.output import say, say_json
from device.records import story


def marked(name: str, marks: Iterable[str]) -> str:
    words = ", ".join(mark for mark in marks if mark != "winner")
    return f"{name} ({words})" if words else name


def say_lines(lines: Iterable[story.Told], as_json: bool) -> None:
    for told in lines:
        if as_json:
            say_json(told.as_json())
        else:
            say(f"{told.time}  {told.line.text}  [{told.line.by}]")
