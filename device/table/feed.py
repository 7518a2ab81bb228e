"""Hands the latest snapshot to whoever watches. Nothing is queued: a slow watcher skips ahead."""

import logging
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import cast

from device.table.snapshot import Snapshot
from device.table.table_state import TableState
from device.table.views import PublicView

Listener = Callable[[Snapshot], object]

_ABSENT = object()

_log = logging.getLogger(__name__)


class Feed:
    def __init__(self, first: Snapshot) -> None:
        self.latest = first
        self._moved = threading.Condition()
        self._listeners: tuple[Listener, ...] = ()

    def publish(self, table_state: TableState, public: PublicView) -> None:
        """A field that has not changed stays the same object, which is quick to compare."""
        old: Mapping[str, object] = self.latest.public
        kept = {
            key: was
            for key, new in public.items()
            if (was := old.get(key, _ABSENT)) is not new and was == new
        }
        public = cast(PublicView, {**public, **kept})
        self._advance(lambda latest: replace(latest, sitting=table_state, public=public))

    def report(self, part: str, fault: str | None) -> None:
        """Show a part's fault on every screen, or with None clear it. It is never stored."""

        def with_fault(latest: Snapshot) -> Snapshot:
            others = {each: text for each, text in latest.faults.items() if each != part}
            return replace(latest, faults=others if fault is None else {**others, part: fault})

        if self.latest.faults.get(part) != fault:
            self._advance(with_fault)

    def wait(self, version: int, timeout: float | None) -> Snapshot:
        """The latest snapshot, once it is newer than `version` or the time is up."""
        with self._moved:
            self._moved.wait_for(lambda: self.latest.version > version, timeout)
            return self.latest

    @contextmanager
    def listening(self, listener: Listener) -> Iterator[None]:
        """Call `listener` after each change. It may run on the writer, so it only enqueues."""
        with self._moved:
            self._listeners = (*self._listeners, listener)
        try:
            yield
        finally:
            with self._moved:
                self._listeners = tuple(each for each in self._listeners if each is not listener)

    def _advance(self, change: Callable[[Snapshot], Snapshot]) -> None:
        with self._moved:
            snapshot = self.latest = replace(change(self.latest), version=self.latest.version + 1)
            self._moved.notify_all()
        for listener in self._listeners:
            try:
                listener(snapshot)
            except Exception:
                _log.exception("A listener failed")
