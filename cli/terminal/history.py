"""Pieces of the history as text, for the commands that print it."""

from collections.abc import Iterable

from cli.terminal.output import say, say_json
from device.common.dates import date_and_time
from device.common.wording import ENGLISH, Wording
from device.records import story


def marked(name: str, marks: Iterable[str]) -> str:
    words = ", ".join(mark for mark in marks if mark != "winner")
    return f"{name} ({words})" if words else name


def say_lines(lines: Iterable[story.Told], as_json: bool, wording: Wording = ENGLISH) -> None:
    for told in lines:
        if as_json:
            say_json(wording.throughout(told.as_json()))
        else:
            when = date_and_time(told.line.at, seconds=True)
            say(f"{wording(when)}  {wording(told.line.text)}  [{wording(told.line.by)}]")
