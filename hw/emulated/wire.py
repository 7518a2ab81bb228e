"""The time that bytes spend on a wire."""

import time

_SHORTEST_SLEEP = 0.0003


class WireTime:
    """Holds the caller up as a real transfer would, or not at all when it is not modelled."""

    def __init__(self, *, modelled: bool) -> None:
        self.modelled = modelled
        self._owed = 0.0

    def spend(self, seconds: float) -> None:
        """A sleep cannot be as short as one transfer, so they are added up and slept together."""
        if not self.modelled:
            return
        self._owed += seconds
        if self._owed >= _SHORTEST_SLEEP:
            started = time.perf_counter()
            time.sleep(self._owed)
            # A long oversleep is the machine's doing, and buys no free transfers.
            self._owed = max(self._owed - (time.perf_counter() - started), -_SHORTEST_SLEEP)
