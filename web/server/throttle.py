"""Slowing down whoever guesses at codes, and nobody else."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from device.common.messages import Plural
from device.games.refusal import Forbidden
from web.server.errors import TooOften

FREE_GUESSES = 5
SECONDS_A_GUESS = 10
_ADDRESSES_KEPT = 1024


class Throttle:
    """Each address has a few wrong codes to spend, and earns them back slowly."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._forgiven_at: dict[str, float] = {}
        self._one_at_a_time = threading.Lock()  # or guesses sent together would all be judged

    @contextmanager
    def guess(self, address: str) -> Iterator[None]:
        """A Forbidden raised inside counts as a wrong code."""
        with self._one_at_a_time:
            now = self._clock()
            forgiven_at = max(self._forgiven_at.get(address, now), now)
            wait = math.ceil(forgiven_at - now - (FREE_GUESSES - 1) * SECONDS_A_GUESS)
            if wait > 0:
                message = Plural(
                    "Too many wrong codes. Try again in {count} second.",
                    "Too many wrong codes. Try again in {count} seconds.",
                    wait,
                )
                raise TooOften("too_many_codes", message, seconds=wait)
            try:
                yield
            except Forbidden:
                self._forgiven_at.pop(address, None)
                self._forgiven_at[address] = forgiven_at + SECONDS_A_GUESS
                if len(self._forgiven_at) > _ADDRESSES_KEPT:
                    del self._forgiven_at[next(iter(self._forgiven_at))]
                raise
