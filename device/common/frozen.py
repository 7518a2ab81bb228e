"""A quicker `dataclasses.replace`, for the states that every move copies.

It does not run `__init__`, so it suits only a dataclass with no slots and no `__post_init__`.
Cached properties are left behind.
"""

from functools import cache, cached_property
from inspect import getmembers_static
from typing import TYPE_CHECKING, Any

__all__ = ["replace"]


@cache
def _cached_names(kind: type[Any]) -> tuple[str, ...]:
    return tuple(name for name, each in getmembers_static(kind) if type(each) is cached_property)


if TYPE_CHECKING:
    from dataclasses import replace  # so that mypy checks each call's fields
else:

    def replace(original, /, **changes):
        copy, values = object.__new__(type(original)), original.__dict__ | changes
        for name in _cached_names(type(copy)):
            values.pop(name, None)
        object.__setattr__(copy, "__dict__", values)
        return copy
