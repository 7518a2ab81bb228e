"""pydantic's reader and writer for a type. Each is built once, when it is first needed."""

from typing import Any, TypeVar

from pydantic import TypeAdapter

Value = TypeVar("Value")

_adapters: dict[type, TypeAdapter[Any]] = {}


def adapter_for(shape: type[Value]) -> TypeAdapter[Value]:
    if shape not in _adapters:
        _adapters[shape] = TypeAdapter(shape)
    return _adapters[shape]
