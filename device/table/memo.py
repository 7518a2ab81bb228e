"""Results kept from one snapshot to the next, so that work follows what changed."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

Result = TypeVar("Result")

_MOST_KEPT = 256  # far more than a table's viewers need, though viewers come and go


class Memo:
    """Any thread may use it without a lock: a race only works the same result out twice."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, Any]] = {}

    def get(self, key: Hashable, basis: object, make: Callable[[], Result]) -> Result:
        """What `make` gave last time for this key, unless all that it is made from has changed."""
        kept = self._kept.get(key)
        if kept is None or (kept[0] is not basis and kept[0] != basis):
            if len(self._kept) >= _MOST_KEPT:
                self._kept = {}
            kept = self._kept[key] = basis, make()
        result: Result = kept[1]
        return result
