"""Keeps every open stream up to date, from the server's event loop.

Nothing is queued: a reader that is behind gets the latest snapshot once it has caught up.
"""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from device.table.snapshot import Snapshot
from device.table.table import Table

PING_SECONDS = 5.0

Framer = Callable[[Snapshot], bytes]

_log = logging.getLogger(__name__)


def event(name: bytes, data: bytes) -> bytes:
    return b"event: %b\ndata: %b\n\n" % (name, data)


@dataclass(eq=False)
class Reader:
    address: str
    frame: Framer
    is_open: bool = True
    is_owed_a_ping: bool = True
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def owe_a_ping(self) -> None:
        self.is_owed_a_ping = True
        self.woken.set()

    def end(self) -> None:
        self.is_open = False
        self.woken.set()


class Broadcast:
    """Any thread may look at `readers`. The rest belongs to the event loop."""

    def __init__(self, table: Table) -> None:
        self.readers: tuple[Reader, ...] = ()
        self._table = table
        self._is_on_air = False

    @contextmanager
    def on_air(self) -> Iterator[None]:
        """Follow the table. Every stream ends when this does."""
        loop = asyncio.get_running_loop()

        def follow(snapshot: Snapshot) -> None:
            if self.readers:
                loop.call_soon_threadsafe(self._wake)

        with self._table.feed.listening(follow):
            self._is_on_air = True
            try:
                yield
            finally:
                self._is_on_air = False
                self._wake()

    async def frames(self, reader: Reader) -> AsyncGenerator[bytes, None]:
        """Each is made when it is asked for, from the snapshot of that moment."""
        self.readers = (*self.readers, reader)
        loop, version = asyncio.get_running_loop(), -1
        try:
            while reader.is_open and self._is_on_air:
                reader.woken.clear()
                snapshot, data = self._table.snapshot, b""
                if snapshot.version != version:
                    version, data = snapshot.version, reader.frame(snapshot)
                if reader.is_owed_a_ping:
                    reader.is_owed_a_ping = False
                    loop.call_later(PING_SECONDS, reader.owe_a_ping)
                    data += event(b"ping", b'{"now":%d}' % self._table.now())
                if data:
                    yield data
                await reader.woken.wait()
        except Exception:
            _log.exception("A stream failed")
        finally:
            self.readers = tuple(each for each in self.readers if each is not reader)

    def _wake(self) -> None:
        for reader in self.readers:
            reader.woken.set()
