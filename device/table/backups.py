"""Automatic backups, made beside play and only after something has changed."""

import logging
import threading
import time

from device.store.backup import rotate
from device.store.errors import StoreError
from device.store.folder import Folder
from device.table.feed import Feed
from device.table.snapshot import Snapshot

_INTERVAL_S = 600
_PATIENCE_AT_STOP_S = 1.0

_log = logging.getLogger(__name__)


class AutomaticBackups:
    """One when a game ends, and one every ten minutes of play."""

    def __init__(self, folder: Folder, feed: Feed) -> None:
        self._folder = folder
        self._feed = feed
        self._previous = feed.latest
        self._last_made = time.monotonic()
        self._wanted = False
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()

    def consider(self, snapshot: Snapshot) -> None:
        with self._lock:
            if snapshot.seq <= self._previous.seq:
                return
            just_ended = snapshot.public["over"] and not self._previous.public["over"]
            self._previous = snapshot
            if just_ended or time.monotonic() - self._last_made > _INTERVAL_S:
                self._last_made, self._wanted = time.monotonic(), True
                if self._thread is None:
                    self._thread = threading.Thread(target=self._make, name="backup", daemon=True)
                    self._thread.start()

    def close(self) -> None:
        if (thread := self._thread) is not None:
            thread.join(_PATIENCE_AT_STOP_S)

    def _make(self) -> None:
        while self._take_request():
            try:
                rotate(self._folder)
            except (StoreError, OSError) as error:
                _log.warning("The automatic backup failed: %s", error)
                self._feed.report("backup", f"The automatic backup failed. {error}")
            else:
                self._feed.report("backup", None)

    def _take_request(self) -> bool:
        with self._lock:
            wanted, self._wanted = self._wanted, False
            if not wanted:
                self._thread = None
            return wanted
