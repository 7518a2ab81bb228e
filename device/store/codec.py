"""Events and records as the JSON that is stored."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from device.games.protocol import AnyGame, Event

Value = TypeVar("Value")

dumps = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


@cache
def _adapter(shape: type[Any]) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


@cache
def _kinds(rules: type[AnyGame]) -> dict[str, type[Event]]:
    return {event.kind: event for event in rules.events}


def to_json(value: object) -> Any:
    """A dataclass as plain lists and dicts."""
    shape: Any = type(value)
    return _adapter(shape).dump_python(value, mode="json")


def from_json(shape: type[Value], data: Any) -> Value:
    known: Any = shape
    value: Value = _adapter(known).validate_python(data)
    return value


def encode_events(events: Iterable[Event]) -> str:
    return dumps([[event.kind, to_json(event)] for event in events])


def decode_events(game: AnyGame, text: str) -> tuple[Event, ...]:
    rules: Any = type(game)
    kinds = _kinds(rules)
    return tuple(from_json(kinds[kind], fields) for kind, fields in json.loads(text))
