"""The one thread that changes the store. It commits before anyone hears of a change."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from queue import Empty, SimpleQueue
from typing import NamedTuple, cast

from device.common.messages import Message
from device.games.players import DEVICE, Actor
from device.games.refusal import NotStored, Refusal
from device.store.errors import StoreError, is_disk_full, why_not_stored
from device.store.folder import Folder
from device.store.rotation import give_way
from device.table.dispatch import Dispatcher
from device.table.feed import Feed
from device.table.notices import Notices
from device.table.opening import Opened
from device.table.secrecy import guard
from device.table.snapshot import Snapshot
from device.table.table_state import TableState
from device.table.views import PublicView
from device.table.work import Work

_LARGEST_BATCH = 200
_RETRY_DISK_S = 2.0

_log = logging.getLogger(__name__)


class Job(NamedTuple):
    run: Callable[[Work], object]
    actor: Actor
    done: Callable[[object], object]  # gets what `run` returned, or the Refusal
    seen: int | None = None


class Writer:
    def __init__(
        self, folder: Folder, opened: Opened, dispatcher: Dispatcher, clock: Callable[[], int]
    ) -> None:
        self._folder = folder
        self._store = opened.store
        self._dispatcher = dispatcher
        self._clock = clock
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._accepting = True
        self._door = threading.Lock()
        self._thread = threading.Thread(target=self._serve, name="writer", daemon=True)
        self.feed = Feed(Snapshot(0, opened.table_state, opened.public, {}, dispatcher.desks))
        self.notices = Notices(self.feed)
        self._thread.start()

    def put(self, job: Job) -> None:
        with self._door:
            if self._accepting:
                self._jobs.put(job)
                return
        job.done(
            NotStored(
                "stopping", Message("Tallymate is stopping. Give that again once it is back.")
            )
        )

    def close(self) -> None:
        """Finish what is queued, and stop."""
        with self._door:
            self._accepting = False
            self._jobs.put(None)
        self._thread.join()

    def _serve(self) -> None:
        while True:
            waiting = self._take_waiting()
            jobs = [job for job in waiting if job is not None]
            outcomes = self._commit(jobs)
            self.notices.follow()
            if self._store.damage:
                self.notices.tell(self._store.damage.sentences)
                self._store.damage.clear()
            for job, outcome in zip(jobs, outcomes, strict=True):
                job.done(outcome)
            if len(jobs) < len(waiting):
                return

    def _take_waiting(self) -> list[Job | None]:
        """All that has queued up shares one sync, which on an SD card is the slow part."""
        disk_failed = "storage" in self.feed.latest.faults
        try:
            waiting = [self._jobs.get(timeout=_RETRY_DISK_S if disk_failed else None)]
        except Empty:
            return [Job(_try_the_disk, DEVICE, lambda outcome: None)]
        while len(waiting) < _LARGEST_BATCH and not self._jobs.empty():
            waiting.append(self._jobs.get())
        return waiting

    def _commit(self, jobs: list[Job]) -> list[object]:
        connection, before = self._store.connection, self.feed.latest.table_state
        outcomes: list[object] = []
        table_state, wrote = before, False
        try:
            connection.execute("BEGIN")
            for job in jobs:
                changes = connection.total_changes
                table_state, outcome = self._attempt(job, table_state, is_first=not outcomes)
                wrote |= connection.total_changes > changes and not isinstance(outcome, Refusal)
                outcomes.append(outcome)
            # Before the commit, so that a state which cannot be shown is never stored.
            public = None
            if table_state is not before:
                if table_state.edition != self._store.edition:
                    table_state = replace(table_state, edition=self._store.edition)
                public = self._public_view(table_state)
                if table_state.edition == before.edition:  # or a page could read the old store
                    self.feed.forewarn(table_state, public)
            connection.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                connection.rollback()
            self._store.note_rollback()
            if is_disk_full(error) and give_way(self._folder):
                outcomes = self._commit(jobs)
                self.notices.tell(
                    [Message("The disk is nearly full, so an old backup made room for play.")]
                )
                return outcomes
            return [self._failure(error)] * len(jobs)
        if public is not None:
            self.feed.publish(table_state, public)
        if wrote:
            self.feed.report("storage", None)
        return outcomes

    def _public_view(self, table_state: TableState) -> PublicView:
        """A field that has not changed stays the same object, which is quick to compare."""
        latest = self.feed.latest
        if table_state.looks_like(latest.table_state):
            return {**latest.public, "seq": table_state.seq}
        old: Mapping[str, object] = latest.public
        new = self._dispatcher.public_view(self._store, table_state, latest.memo)
        kept = {key: old[key] for key, value in new.items() if key in old and old[key] == value}
        return cast(PublicView, {**new, **kept})

    def _attempt(
        self, job: Job, table_state: TableState, *, is_first: bool
    ) -> tuple[TableState, object]:
        """The first job needs no savepoint, since the transaction holds nothing else."""
        connection = self._store.connection
        work = Work(
            self._store,
            table_state,
            job.actor,
            now=self._clock(),
            seen=job.seen,
            desks=self._dispatcher,
        )
        if not is_first:
            connection.execute("SAVEPOINT job")
        edition = self._store.edition
        try:
            outcome = job.run(work)
            guard(table_state, work)
            table_state = work.table_state
        except Exception as error:
            if _is_the_disk(error):
                raise
            outcome = error if isinstance(error, Refusal) else self._failure(error)
            for statement in ("ROLLBACK", "BEGIN") if is_first else ("ROLLBACK TO job",):
                connection.execute(statement)
            if self._store.edition != edition:
                self._store.note_rollback()
        if not is_first:
            connection.execute("RELEASE job")
        return table_state, outcome

    def _failure(self, error: Exception) -> NotStored:
        if isinstance(error, sqlite3.Error) and _is_the_disk(error):
            cause = why_not_stored(error)
            self.feed.report("storage", cause)
            return NotStored("not_stored", Message("That was not saved. {cause}", cause=cause))
        if isinstance(error, StoreError):
            return NotStored("not_stored", error.message)
        _log.error("A command failed", exc_info=error)
        return NotStored(
            "internal", Message("Tallymate failed on that command, and nothing was changed.")
        )


def _is_the_disk(error: Exception) -> bool:
    return type(error) in {sqlite3.OperationalError, sqlite3.DatabaseError}


def _try_the_disk(work: Work) -> None:
    work.store.meta.put("disk tried", work.now)
