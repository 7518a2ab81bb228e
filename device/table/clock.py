"""The table's clock: milliseconds that never jump, since a Pi's date does."""

import time

from device.store.journal import Entry

# The date may be wrong by any amount after a boot, so only this much downtime is believed.
_LONGEST_GAP_S = 600


class Clock:
    """Carries on from the journal's last entry, so a round's timer survives a restart."""

    def __init__(self, last: Entry | None) -> None:
        start = 0.0
        if last is not None:
            start = last.clock / 1000 + min(max(time.time() - last.at, 0), _LONGEST_GAP_S)
        self._offset = start - time.monotonic()

    def __call__(self) -> int:
        return round((time.monotonic() + self._offset) * 1000)
