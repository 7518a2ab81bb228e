"""One thread that keeps every open stream up to date.

A thread for each stream would spend longer passing the interpreter's lock around than sending.
Nothing is queued: a reader that is behind gets the latest snapshot once it has caught up.
"""

import logging
import selectors
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from device.table.snapshot import Snapshot
from device.table.table import Table

PING_SECONDS = 5.0

Framer = Callable[[Snapshot], bytes]

_log = logging.getLogger(__name__)


def event(name: bytes, data: bytes) -> bytes:
    return b"event: %b\ndata: %b\n\n" % (name, data)


@dataclass(eq=False)
class Reader:
    link: socket.socket
    address: str
    frame: Framer
    chunked: bool
    unsent: bytes  # at first, the response's head
    version: int = -1
    ping_at: float = 0.0
    stalled: bool = False


class Broadcast:
    def __init__(self, table: Table) -> None:
        self.readers: tuple[Reader, ...] = ()
        self._table = table
        self._lock = threading.Lock()
        self._open = True
        self._wake_sender, self._wake_receiver = socket.socketpair()
        self._wake_sender.setblocking(False)
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._wake_receiver, selectors.EVENT_READ)
        self._thread = threading.Thread(target=self._serve, name="streams", daemon=True)
        self._thread.start()

    def add(self, reader: Reader) -> None:
        reader.link.setblocking(False)
        with self._lock:
            if not self._open:
                reader.link.close()
                return
            self.readers = (*self.readers, reader)
        self._wake()

    def close(self) -> None:
        with self._lock:
            self._open = False
        self._wake()
        self._thread.join()
        for reader in self.readers:
            if reader.chunked and not reader.unsent:
                with suppress(OSError):
                    reader.link.send(b"0\r\n\r\n")
            self._drop(reader)
        for each in (self._selector, self._wake_sender, self._wake_receiver):
            each.close()

    def _wake(self) -> None:
        with suppress(OSError):  # full of earlier wake-ups, or closed
            self._wake_sender.send(b"!")

    def _follow(self, snapshot: Snapshot) -> None:
        if self.readers:
            self._wake()

    def _serve(self) -> None:
        with self._table.feed.listening(self._follow):
            while self._open:
                self._wait()
                snapshot, now = self._table.snapshot, time.monotonic()
                for reader in self.readers:
                    if not reader.stalled:
                        self._prepare(reader, snapshot, now)
                for reader in self.readers:
                    if reader.unsent and not reader.stalled:
                        self._send(reader)

    def _wait(self) -> None:
        pings = [reader.ping_at for reader in self.readers if not reader.stalled]
        timeout = min(pings) - time.monotonic() if pings else None
        for key, happened in self._selector.select(timeout):
            if key.data is None:
                self._wake_receiver.recv(4096)
            elif happened & selectors.EVENT_READ:
                self._drop(key.data)  # a reader has nothing to say, so this is its hanging up
            else:
                self._send(key.data)

    def _prepare(self, reader: Reader, snapshot: Snapshot, now: float) -> None:
        if reader.version < 0:
            self._selector.register(reader.link, selectors.EVENT_READ, reader)
        data = b""
        if reader.version != snapshot.version:
            try:
                reader.version, data = snapshot.version, reader.frame(snapshot)
            except Exception:
                _log.exception("A stream failed")
                self._drop(reader)
                return
        if now >= reader.ping_at:
            reader.ping_at = now + PING_SECONDS
            data += event(b"ping", b'{"now":%d}' % self._table.now())
        if data:
            reader.unsent += b"%x\r\n%b\r\n" % (len(data), data) if reader.chunked else data

    def _send(self, reader: Reader) -> None:
        if reader.version < 0:
            return  # added a moment ago; its first frame comes next
        try:
            with suppress(BlockingIOError):
                reader.unsent = reader.unsent[reader.link.send(reader.unsent) :]
        except OSError:
            self._drop(reader)
            return
        if reader.stalled != bool(reader.unsent):
            reader.stalled = not reader.stalled
            room = selectors.EVENT_WRITE if reader.stalled else 0
            self._selector.modify(reader.link, selectors.EVENT_READ | room, reader)

    def _drop(self, reader: Reader) -> None:
        with self._lock:
            self.readers = tuple(each for each in self.readers if each is not reader)
        with suppress(KeyError):
            self._selector.unregister(reader.link)
        reader.link.close()
