"""Hands the latest snapshot to whoever watches. Nothing is queued: a slow watcher skips ahead."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from device.table.snapshot import Snapshot
from device.table.table_state import TableState
from device.table.views import PublicView

Listener = Callable[[Snapshot], object]

_log = logging.getLogger(__name__)


class Feed:
    def __init__(self, first: Snapshot) -> None:
        self.latest = first
        self._moved = threading.Condition()
        self._listeners: tuple[tuple[Listener, bool], ...] = ()

    def publish(self, table_state: TableState, public: PublicView) -> None:
        self._advance(lambda latest: latest.followed_by(table_state, public))

    def report(self, part: str, fault: str | None) -> None:
        """Show a part's fault on every screen, or with None clear it. It is never stored."""

        def with_fault(latest: Snapshot) -> Snapshot:
            others = {each: text for each, text in latest.faults.items() if each != part}
            faults = others if fault is None else {**others, part: fault}
            version = latest.version + 1
            return replace(latest, faults=faults, version=version, seen_at=version)

        if self.latest.faults.get(part) != fault:
            self._advance(with_fault)

    def wait(self, version: int, timeout: float | None) -> Snapshot:
        """The latest snapshot, once it is newer than `version` or the time is up."""
        with self._moved:
            self._moved.wait_for(lambda: self.latest.version > version, timeout)
            return self.latest

    @contextmanager
    def listening(self, listener: Listener, *, unseen_moves: bool = True) -> Iterator[None]:
        """Call `listener` after each change. It may run on the writer, so it only enqueues.

        One that shows no seat's secrets can do without the moves that only their own seats see.
        """
        entry = listener, unseen_moves
        with self._moved:
            self._listeners = (*self._listeners, entry)
        try:
            yield
        finally:
            with self._moved:
                self._listeners = tuple(each for each in self._listeners if each is not entry)

    def _advance(self, change: Callable[[Snapshot], Snapshot]) -> None:
        with self._moved:
            before, snapshot = self.latest, change(self.latest)
            self.latest = snapshot
            self._moved.notify_all()
        is_unseen = snapshot.seen_at == before.seen_at
        for listener, unseen_moves in self._listeners:
            try:
                if unseen_moves or not is_unseen:
                    listener(snapshot)
            except Exception:
                _log.exception("A listener failed")
