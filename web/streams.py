"""Server-Sent Events. A stream sends the latest snapshot and keeps no queue of older ones."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from ipaddress import ip_address
from queue import Empty, SimpleQueue

from flask import Response, request

from device.table.snapshot import Snapshot
from device.table.table import Table
from web.errors import TryLater

MAX_STREAMS = 64  # each holds one of the server's threads
MAX_STREAMS_AN_ADDRESS = 12
PING_SECONDS = 5.0
_CHECK_SECONDS = 1.0

Framer = Callable[[Snapshot], bytes]


def event(name: bytes, data: bytes) -> bytes:
    return b"event: %b\ndata: %b\n\n" % (name, data)


@dataclass(eq=False)
class _Reader:
    address: str
    has_left: Callable[[], bool]
    bell: SimpleQueue[None] = field(default_factory=SimpleQueue)

    def wake(self) -> None:
        if self.bell.empty():
            self.bell.put(None)


class Streams:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._readers: tuple[_Reader, ...] = ()
        self._door = threading.Lock()
        self._closed = False
        self._most = 0
        self.when_more: Callable[[int], object] = lambda count: None  # than were ever open before
        self._listening = ExitStack()
        self._listening.enter_context(table.feed.listening(self._wake_all))

    def __len__(self) -> int:
        return len(self._readers)

    def close(self) -> None:
        with self._door:
            self._closed = True
        self._listening.close()
        self._wake_all()

    def respond(self, frame: Framer) -> Response:
        """Answer this request with `frame` of the table now, and again after each change."""
        has_left = request.environ.get("waitress.client_disconnected", lambda: False)
        reader = _Reader(request.remote_addr or "", has_left)
        self._admit(reader)
        response = Response(self._frames(reader, frame), mimetype="text/event-stream")
        response.call_on_close(lambda: self._dismiss(reader))
        return response

    def _wake_all(self, snapshot: Snapshot | None = None) -> None:
        for reader in self._readers:
            reader.wake()

    def _admit(self, reader: _Reader) -> None:
        with self._door:
            present = []
            for each in self._readers:
                if each.has_left():
                    each.wake()  # a reload's old stream makes room at once
                else:
                    present.append(each)
            own = sum(each.address == reader.address for each in present)
            greedy = own >= MAX_STREAMS_AN_ADDRESS and not is_loopback(reader.address)
            if len(present) >= MAX_STREAMS or greedy:
                message = "Too many screens are watching. Close one, and this will connect."
                raise TryLater("too_many_streams", message, seconds=2)
            self._readers = (*present, reader)
            if len(self._readers) > self._most and not self._closed:
                self._most = len(self._readers)
                self.when_more(self._most)

    def _dismiss(self, reader: _Reader) -> None:
        with self._door:
            self._readers = tuple(each for each in self._readers if each is not reader)

    def _frames(self, reader: _Reader, frame: Framer) -> Iterator[bytes]:
        feed, version, ping_at = self._table.feed, -1, 0.0
        while not (self._closed or reader.has_left()):
            snapshot, data = feed.latest, b""
            if snapshot.version != version:
                version, data = snapshot.version, frame(snapshot)
            if (now := time.monotonic()) >= ping_at:
                ping_at = now + PING_SECONDS
                data += event(b"ping", b'{"now":%d}' % self._table.now())
            if data:
                yield data
            with suppress(Empty):
                reader.bell.get(timeout=min(_CHECK_SECONDS, ping_at - now))


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
