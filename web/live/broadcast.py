"""Keeps every open stream up to date, from the server's event loop.

Nothing is queued: a reader that is behind gets the latest snapshot once it has caught up.
Frames are made while the disk syncs, and sent only once their snapshot has been published.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from device.table.feed import Coming
from device.table.snapshot import Snapshot
from device.table.table import Table
from web.live.eager import start_now
from web.live.framers import Framer, event
from web.live.mailbox import Mailbox

PING_SECONDS = 5.0

Sender = Callable[[bytes], Awaitable[None]]  # it waits only if the phone has stalled

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Reader:
    framer: Framer
    send: Sender
    version: int = -1
    # A frame made early. Its Coming keeps the old snapshot from being freed before it is sent.
    ready: tuple[Coming, tuple[bytes, Framer]] | None = None
    is_owed_a_ping: bool = True
    is_busy: bool = False  # with a frame that is not yet sent, or because it has ended
    ended: asyncio.Event = field(default_factory=asyncio.Event)


class Broadcast:
    """Any thread may look at `readers`. The rest belongs to the event loop."""

    def __init__(self, table: Table) -> None:
        self.readers: tuple[Reader, ...] = ()
        self._table = table
        self._is_on_air = False
        self._is_to_wake = False

    @contextmanager
    def on_air(self) -> Iterator[None]:
        """Follow the table. Every stream ends when this does."""
        self.mailbox = Mailbox()
        self._loop = self.mailbox.loop
        feed = self._table.feed
        with feed.listening(self._follow), feed.forewarning(self._expect):
            self._is_on_air = True
            try:
                yield
            finally:
                self._is_on_air = False
                for reader in self.readers:
                    reader.ended.set()

    async def stream(self, framer: Framer, send: Sender, hanging_up: asyncio.Future[Any]) -> None:
        """Returns when the stream is over."""
        if not self._is_on_air:
            return
        reader = Reader(framer, send)
        hanging_up.add_done_callback(lambda _: reader.ended.set())
        self.readers = (*self.readers, reader)
        try:
            self._wake()
            await reader.ended.wait()
        finally:
            reader.ended.set()
            self.readers = tuple(each for each in self.readers if each is not reader)

    def _expect(self, coming: Coming) -> None:
        # Waking the loop for one seat's frame alone would cost as much as it saves.
        is_seen = not coming.table_state.looks_like(coming.after.table_state)
        if any(is_seen or reader.framer.tells_of_every_move for reader in self.readers):
            self.mailbox.post(partial(self._prepare, coming))

    def _prepare(self, coming: Coming) -> None:
        with suppress(Exception):  # it fails again when it is due, and is logged then
            for reader in self.readers:
                if self._table.snapshot is not coming.after:
                    return
                if reader.version == coming.after.version:
                    reader.ready = coming, reader.framer.frame(coming.snapshot)

    def _follow(self, snapshot: Snapshot) -> None:
        if self.readers:
            self._wake_soon()

    def _wake_soon(self) -> None:
        """From any thread. Changes that come faster than frames are made share one round."""
        if not self._is_to_wake:
            self._is_to_wake = True
            self.mailbox.post(self._wake)

    def _wake(self) -> None:
        """Only a reader that has stalled gets a task, since waking one for each costs far more."""
        self._is_to_wake = False
        for reader in self.readers:
            if self._is_due(reader):
                start_now(self._catch_up(reader))

    def _is_due(self, reader: Reader) -> bool:
        is_behind = reader.version != self._table.snapshot.version
        return (is_behind or reader.is_owed_a_ping) and not reader.is_busy

    async def _catch_up(self, reader: Reader) -> None:
        reader.is_busy = True
        try:
            if not reader.ended.is_set() and (news := self._news_for(reader)):
                await reader.send(news)
        except Exception:
            _log.exception("A stream failed")
            reader.ended.set()
        reader.is_busy = reader.ended.is_set()
        if self._is_due(reader):
            self._wake_soon()

    def _news_for(self, reader: Reader) -> bytes:
        snapshot, news = self._table.snapshot, b""
        if reader.version != snapshot.version:
            ready, reader.ready, reader.version = reader.ready, None, snapshot.version
            early = ready and ready[0].snapshot is snapshot and ready[1]
            news, reader.framer = early or reader.framer.frame(snapshot)
        if reader.is_owed_a_ping:
            reader.is_owed_a_ping = False
            self._loop.call_later(PING_SECONDS, self._owe_a_ping, reader)
            news += event(b"ping", b'{"now":%d}' % self._table.now())
        return news

    def _owe_a_ping(self, reader: Reader) -> None:
        reader.is_owed_a_ping = True
        self._wake()
