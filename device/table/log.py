"""Journal entries as public sentences, with who entered them."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from device.common.messages import Joined, from_stored
from device.games.players import Actor, Names
from device.games.protocol import AnyGame, Event
from device.store.codec import decode_events
from device.store.journal import Action, Entry
from device.store.store import Store

_SOURCES = {
    "panel": "the panel",
    "terminal": "the terminal",
    "tag": "a tag",
    "device": "Tallymate",
    "seat button": "a seat button",
    "bot": "a bot",
}
SEEN_ALREADY = "What it revealed has been seen."


@dataclass(frozen=True)
class LogLine:
    seq: int
    at: float
    action: Action
    verb: str
    text: str
    by: str

    def as_json(self) -> dict[str, Any]:
        return dict(vars(self))


def sentences(events: Iterable[Event], names: Names) -> str:
    return Joined(event.describe(names) for event in events)


def entered_by(actor: Actor, names: Names) -> str:
    name = None if actor.seat is None else names.by_id.get(actor.seat)
    if name is not None:
        return f"{name} (keeper)" if actor.keeper else name
    return _SOURCES.get(actor.source, "a keeper's phone" if actor.keeper else "a phone")


def label(entry: Entry, events: Iterable[Event], names: Names) -> str:
    """What undo or redo says that it moves. A step too small for the log goes by its verb."""
    return sentences(events, names) or f"A {entry.verb} by {entered_by(entry.actor, names)}."


def line(entry: Entry, text: str, names: Names) -> LogLine:
    by = entered_by(entry.actor, names)
    return LogLine(entry.seq, entry.at, entry.action, entry.verb, text, by)


def tell(store: Store, entry: Entry, game: AnyGame | None, names: Names) -> LogLine | None:
    """None for an entry with nothing public to say. `game` is None for a note between games."""
    if game is None or entry.action == "note":
        text = from_stored(json.loads(entry.body))
    elif entry.target is None:
        text = sentences(decode_events(game, entry.body), names)
    else:
        target = store.journal.get(entry.target)
        events = decode_events(game, target.body)
        text = f"{'Undone' if entry.action == 'undo' else 'Redone'}: {label(target, events, names)}"
        if entry.action == "undo" and any(event.reveals for event in events):
            text += f" {SEEN_ALREADY}"
    return line(entry, text, names) if text else None
