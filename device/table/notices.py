"""What the table has mended, lost or set aside, on every screen until play reaches a new round."""

import threading
from collections.abc import Iterable

from device.common.messages import Joined
from device.table.feed import Feed
from device.table.snapshot import Snapshot

_PART = "recovery"


class Notices:
    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self._told: set[str] = set()
        self._shown: list[str] = []
        self._since = _moment(feed.latest)
        self._lock = threading.RLock()

    def tell(self, sentences: Iterable[str]) -> None:
        """Each is told once in a run, however often its damage is met."""
        with self._lock:
            if new := [each for each in sentences if each not in self._told]:
                self._told.update(new)
                self._shown += new
                self._since = _moment(self._feed.latest)
                self._feed.report(_PART, Joined(self._shown))

    def follow(self) -> None:
        """Call it after each change."""
        with self._lock:
            if self._shown and _moment(self._feed.latest) != self._since:
                self._shown = []
                self._feed.report(_PART, None)


def _moment(snapshot: Snapshot) -> object:
    return snapshot.public["game_id"], snapshot.public["round"]
