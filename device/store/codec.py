"""Events and records as the JSON that is stored."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from device.common.shapes import adapter_for
from device.games.protocol import AnyGame, Event

Value = TypeVar("Value")

dumps = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


@cache
def _kinds(rules: type[AnyGame]) -> dict[str, type[Event]]:
    return {event.kind: event for event in rules.events}


def to_json(value: object) -> Any:
    """A dataclass as plain lists and dicts."""
    return adapter_for(type(value)).dump_python(value, mode="json")


def from_json(shape: type[Value], data: Any) -> Value:
    return adapter_for(shape).validate_python(data)


def encode_events(events: Iterable[Event]) -> str:
    return (b"[%b]" % b",".join(map(_kind_and_fields, events))).decode()


def _kind_and_fields(event: Event) -> bytes:
    """Straight to JSON, since every phone is waiting for it."""
    fields = adapter_for(type(event)).serializer.to_json(event)
    return b'["%b",%b]' % (event.kind.encode(), fields)


def decode_events(game: AnyGame, text: str) -> tuple[Event, ...]:
    rules: Any = type(game)
    kinds = _kinds(rules)
    return tuple(from_json(kinds[kind], fields) for kind, fields in json.loads(text))
