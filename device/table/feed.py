"""Hands the latest snapshot to whoever watches. Nothing is queued: a slow watcher skips ahead."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from device.table.snapshot import Snapshot
from device.table.table_state import TableState
from device.table.views import PublicView

Listener = Callable[[Snapshot], object]
News = TypeVar("News")

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Coming:
    """What will be published if the commit that is under way succeeds."""

    after: Snapshot
    table_state: TableState
    public: PublicView

    @cached_property
    def snapshot(self) -> Snapshot:
        """Made by whoever needs it first, so that the commit need not wait for it."""
        return self.after.followed_by(self.table_state, self.public)


class Feed:
    def __init__(self, first: Snapshot) -> None:
        self.latest = first
        self._lock = threading.Lock()
        self._listeners: tuple[tuple[Listener, bool], ...] = ()
        self._forewarned: tuple[Callable[[Coming], object], ...] = ()
        self._coming: Coming | None = None

    def forewarn(self, table_state: TableState, public: PublicView) -> None:
        """Call it as the commit is about to begin."""
        if self._forewarned:
            self._coming = coming = Coming(self.latest, table_state, public)
            for listener in self._forewarned:
                _call(listener, coming)

    def publish(self, table_state: TableState, public: PublicView) -> None:
        def following(latest: Snapshot) -> Snapshot:
            coming, self._coming = self._coming, None
            if coming and coming.public is public and coming.after is latest:
                return coming.snapshot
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
        moved = threading.Event()

        def follow(snapshot: Snapshot) -> None:
            if snapshot.version > version:
                moved.set()

        with self.listening(follow):
            follow(self.latest)
            moved.wait(timeout)
        return self.latest

    @contextmanager
    def listening(self, listener: Listener, *, unseen_moves: bool = True) -> Iterator[None]:
        """Call `listener` after each change. It may run on the writer, so it only enqueues.

        One that shows no seat's secrets can do without the moves that only their own seats see.
        """
        entry = listener, unseen_moves
        with self._lock:
            self._listeners = (*self._listeners, entry)
        try:
            yield
        finally:
            with self._lock:
                self._listeners = tuple(each for each in self._listeners if each is not entry)

    @contextmanager
    def forewarning(self, listener: Callable[[Coming], object]) -> Iterator[None]:
        """Call `listener` with each move before it is stored. Show nothing of it yet."""
        with self._lock:
            self._forewarned = (*self._forewarned, listener)
        try:
            yield
        finally:
            with self._lock:
                self._forewarned = tuple(each for each in self._forewarned if each is not listener)

    def _advance(self, change: Callable[[Snapshot], Snapshot]) -> None:
        with self._lock:
            before, snapshot = self.latest, change(self.latest)
            self.latest = snapshot
        is_unseen = snapshot.seen_at == before.seen_at
        for listener, unseen_moves in self._listeners:
            if unseen_moves or not is_unseen:
                _call(listener, snapshot)


def _call(listener: Callable[[News], object], news: News) -> None:
    try:
        listener(news)
    except Exception:
        _log.exception("A listener failed")
