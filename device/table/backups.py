"""Automatic backups, made beside play and only after something has changed."""

import logging
import sqlite3
import threading
import time

from device.common.messages import Joined, Message, Plural
from device.store.errors import StoreError, why_not_stored
from device.store.folder import Folder
from device.store.rotation import rotate, was_cut_short
from device.table.feed import Feed
from device.table.notices import Notices
from device.table.snapshot import Snapshot

_INTERVAL_S = 600

_log = logging.getLogger(__name__)


class AutomaticBackups:
    """One when a game ends, one after an import, and one every ten minutes of play."""

    def __init__(self, folder: Folder, feed: Feed, notices: Notices) -> None:
        self._folder = folder
        self._feed = feed
        self._notices = notices
        self._previous = feed.latest
        self._last_made = time.monotonic()
        self._wanted = False
        self._thread: threading.Thread | None = None
        self._lock = threading.RLock()
        if was_cut_short(folder):
            self.request()

    def consider(self, snapshot: Snapshot) -> None:
        with self._lock:
            if snapshot.seq <= self._previous.seq:
                return
            just_ended = snapshot.public["over"] and not self._previous.public["over"]
            self._previous = snapshot
            if just_ended or time.monotonic() - self._last_made > _INTERVAL_S:
                self.request()

    def request(self) -> None:
        with self._lock:
            self._last_made, self._wanted = time.monotonic(), True
            if self._thread is None:
                self._thread = threading.Thread(target=self._make, name="backup", daemon=True)
                self._thread.start()

    def close(self) -> None:
        """Waits, however slow the disk. A backup that is killed is made at the next start."""
        if (thread := self._thread) is not None:
            thread.join()

    def _make(self) -> None:
        while self._take_request():
            try:
                rotated = rotate(self._folder)
            except (StoreError, OSError, sqlite3.Error) as error:
                cause = error.message if isinstance(error, StoreError) else why_not_stored(error)
                failure = Joined([Message("The automatic backup failed."), cause])
                _log.warning(failure)
                self._feed.report("backup", failure)
                continue
            self._feed.report("backup", None)
            if rotated.is_cramped:
                self._warn(
                    Plural(
                        "The disk is nearly full, and has room for only {count} backup.",
                        "The disk is nearly full, and has room for only {count} backups.",
                        rotated.kept,
                    )
                )
            if rotated.is_damaged:
                self._warn(
                    Message("Part of the store is damaged, so its earlier backups are being kept.")
                )

    def _warn(self, sentence: str) -> None:
        _log.warning(sentence)  # a script that has ended sees no screen
        self._notices.tell([sentence])

    def _take_request(self) -> bool:
        with self._lock:
            wanted, self._wanted = self._wanted, False
            if not wanted:
                self._thread = None
            return wanted
