"""A quicker `dataclasses.replace`, for the states that every move copies.

It does not run `__init__`, so it suits only a dataclass with no slots and no `__post_init__`.
Cached properties are left behind.
"""

from dataclasses import fields
from functools import cache
from typing import TYPE_CHECKING, Any

__all__ = ["replace"]


@cache
def _field_names(kind: type[Any]) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind))


if TYPE_CHECKING:
    from dataclasses import replace  # so that mypy checks each call's fields
else:

    def replace(original, /, **changes):
        copy, values = object.__new__(type(original)), vars(original)
        vars(copy).update({name: values[name] for name in _field_names(type(copy))}, **changes)
        return copy
