"""Journal entries as public sentences, with who entered them."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from device.common.messages import Joined, Message, from_stored
from device.games.players import Actor, Names
from device.games.protocol import AnyGame, Event
from device.store.codec import decode_events
from device.store.journal import Action, Entry
from device.store.store import Store

_SOURCES = {
    "panel": Message("the panel"),
    "terminal": Message("the terminal"),
    "tag": Message("a tag"),
    "device": "Tallymate",
    "seat button": Message("a seat button"),
    "bot": Message("a bot"),
}
SEEN_ALREADY = Message("What it revealed has been seen.")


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
    told = [text for event in events if (text := event.describe(names))]
    return Joined(told) if told else ""


def entered_by(actor: Actor, names: Names) -> str:
    name = None if actor.seat is None else names.by_id.get(actor.seat)
    if name is not None:
        return Message("{name} (keeper)", name=name) if actor.keeper else name
    return _SOURCES.get(
        actor.source, Message("a keeper's phone") if actor.keeper else Message("a phone")
    )


def label(entry: Entry, events: Iterable[Event], names: Names) -> str:
    """What undo or redo says that it moves. Some steps are too small for the log."""
    return sentences(events, names) or unlogged(entry, names)


def unlogged(entry: Entry, names: Names) -> str:
    return _a_move_by(entered_by(entry.actor, names))


@lru_cache(maxsize=32, typed=True)  # typed, since a name may be spelt like a Message
def _a_move_by(who: str) -> str:
    return Message("A move by {who}.", who=who)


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
        move = label(target, events, names)
        if entry.action == "redo":
            text = Message("Redone: {move}", move=move)
        else:
            is_seen = any(event.reveals for event in events)
            text = Joined([Message("Undone: {move}", move=move), SEEN_ALREADY if is_seen else None])
    return line(entry, text, names) if text else None
