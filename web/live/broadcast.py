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

from device.table.snapshot import Snapshot
from device.table.table import Table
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
    ready: tuple[Snapshot, tuple[bytes, Framer]] | None = None  # a frame made early
    is_owed_a_ping: bool = True
    is_busy: bool = False  # with a frame that is not yet sent, or because it has ended
    ended: asyncio.Event = field(default_factory=asyncio.Event)


class Broadcast:
    """Any thread may look at `readers`. The rest belongs to the event loop."""

    def __init__(self, table: Table) -> None:
        self.readers: tuple[Reader, ...] = ()
        self._table = table
        self._is_on_air = False
        self._rounds: set[asyncio.Task[None]] = set()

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

    def _expect(self, snapshot: Snapshot) -> None:
        # Waking the loop for one seat's frame alone would cost as much as it saves.
        is_seen = snapshot.seen_at == snapshot.version
        if any(is_seen or reader.framer.tells_of_every_move for reader in self.readers):
            self.mailbox.post(partial(self._prepare, snapshot))

    def _prepare(self, coming: Snapshot) -> None:
        with suppress(Exception):  # it fails again when it is due, and is logged then
            for reader in self.readers:
                if self._table.snapshot.version >= coming.version:
                    return
                if reader.version == coming.version - 1:
                    reader.ready = coming, reader.framer.frame(coming)

    def _follow(self, snapshot: Snapshot) -> None:
        if self.readers:
            self.mailbox.post(self._wake)

    def _wake(self) -> None:
        """One task serves them all, which costs far less than waking a task for each."""
        version = self._table.snapshot.version
        if waiting := [
            reader
            for reader in self.readers
            if (reader.version != version or reader.is_owed_a_ping) and not reader.is_busy
        ]:
            task = self._loop.create_task(self._go_round(waiting))
            self._rounds.add(task)
            self._loop.call_soon(self._wake)  # if a reader holds that task up, another takes over

    async def _go_round(self, readers: list[Reader]) -> None:
        for reader in readers:
            if not reader.is_busy:
                reader.is_busy = True
                try:
                    if not reader.ended.is_set() and (news := self._news_for(reader)):
                        await reader.send(news)
                except Exception:
                    _log.exception("A stream failed")
                    reader.ended.set()
                reader.is_busy = reader.ended.is_set()
        self._rounds.discard(asyncio.current_task())
        self._wake()

    def _news_for(self, reader: Reader) -> bytes:
        snapshot, news = self._table.snapshot, b""
        if reader.version != snapshot.version:
            ready, reader.ready, reader.version = reader.ready, None, snapshot.version
            made = ready[1] if ready and ready[0] is snapshot else reader.framer.frame(snapshot)
            news, reader.framer = made
        if reader.is_owed_a_ping:
            reader.is_owed_a_ping = False
            self._loop.call_later(PING_SECONDS, self._owe_a_ping, reader)
            news += event(b"ping", b'{"now":%d}' % self._table.now())
        return news

    def _owe_a_ping(self, reader: Reader) -> None:
        reader.is_owed_a_ping = True
        self._wake()
