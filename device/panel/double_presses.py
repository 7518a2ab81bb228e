"""A hasty finger's second press, which would answer a question that nobody has read."""

from collections.abc import Iterable

DOUBLE_PRESS_MS = 350


class DoublePresses:
    """Each seat's button is watched by itself. The panel's buttons and keys are seat None."""

    def __init__(self) -> None:
        self._last: dict[int | None, tuple[frozenset[str], int]] = {}

    def is_second(self, key: str, now: int, seat: int | None = None) -> bool:
        keys, at = self._last.get(seat, (frozenset(), 0))
        return key in keys and now - at < DOUBLE_PRESS_MS

    def forget(self) -> None:
        self._last.clear()

    def note(self, keys: Iterable[str], now: int, seat: int | None = None) -> None:
        """Note ignored presses too, so that a knob's whole spin or a run of presses is one."""
        self._last[seat] = frozenset(keys), now
