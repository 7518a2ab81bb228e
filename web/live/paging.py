"""A long list a few items at a time, so that no page grows with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from flask import request

from device.common.messages import Message
from device.games.refusal import Malformed
from device.games.text import quoted

SIZE = 10
_MOST_DIGITS = 9
_ITEMS = {"round": Message("a round"), "note": Message("a note")}

Item = TypeVar("Item")


@dataclass(frozen=True)
class Part(Generic[Item]):
    """Some neighbours in a list. Places count from 1, and a part is asked for by its last."""

    items: Sequence[Item]
    last: int
    count: int  # of the whole list

    @property
    def earlier(self) -> int | None:
        return self.last - len(self.items) or None

    @property
    def later(self) -> int | None:
        return min(self.last + SIZE, self.count) if self.last < self.count else None


def part_of(items: Sequence[Item], last: int | None = None) -> Part[Item]:
    """The latest if `last` is None or past the end, as an undo can leave it."""
    last = min(last or len(items), len(items))
    return Part(items[max(0, last - SIZE) : last], last, len(items))


def asked_for(name: Literal["round", "note"]) -> int | None:
    """The place that the query names, if it names one."""
    text = request.args.get(name, "").strip()
    if not text:
        return None
    if not (text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS and int(text)):
        message = Message(
            "Ask for {what} by its number, such as 12, not {text}.",
            what=_ITEMS[name],
            text=quoted(text),
        )
        raise Malformed("not_a_number", message)
    return int(text)
