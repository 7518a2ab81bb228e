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
        self._forewarned: tuple[Listener, ...] = ()
        self._coming: Snapshot | None = None

    def forewarn(self, table_state: TableState, public: PublicView) -> None:
        """Say what will be published if the commit that is about to begin succeeds."""
        if self._forewarned:
            self._coming = coming = self.latest.followed_by(table_state, public)
            for listener in self._forewarned:
                _call(listener, coming)

    def publish(self, table_state: TableState, public: PublicView) -> None:
        def following(latest: Snapshot) -> Snapshot:
            coming = self._coming
            if coming and coming.public is public and coming.version == latest.version + 1:
                return coming
            return latest.followed_by(table_state, public)

        self._advance(following)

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

    @contextmanager
    def forewarning(self, listener: Listener) -> Iterator[None]:
        """Call `listener` with a move's snapshot before it is stored. Show nothing of it yet."""
        with self._moved:
            self._forewarned = (*self._forewarned, listener)
        try:
            yield
        finally:
            with self._moved:
                self._forewarned = tuple(each for each in self._forewarned if each is not listener)

    def _advance(self, change: Callable[[Snapshot], Snapshot]) -> None:
        with self._moved:
            before, snapshot = self.latest, change(self.latest)
            self.latest = snapshot
            self._moved.notify_all()
        is_unseen = snapshot.seen_at == before.seen_at
        for listener, unseen_moves in self._listeners:
            if unseen_moves or not is_unseen:
                _call(listener, snapshot)


def _call(listener: Listener, snapshot: Snapshot) -> None:
    try:
        listener(snapshot)
    except Exception:
        _log.exception("A listener failed")
