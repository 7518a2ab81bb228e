"""The app on waitress, in a thread of its own."""

import errno
import json
import logging
import socket
import threading
from typing import Any, Self, cast

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask

from device.games.refusal import TallymateError
from device.table.snapshot import refusal_json
from web.app import create_app
from web.bodies import MAX_JSON_BYTES, MAX_UPLOAD_BYTES
from web.context import WebContext
from web.errors import http_refusal
from web.streams import Streams

_SPARE_THREADS = 12  # beyond one for each stream, so that a command always finds one
_BUFFERED_BYTES = 65536  # for a reader that has stalled; past it, the stream skips ahead
_UNACKNOWLEDGED_MS = 15_000  # after which a phone that vanished gives its thread back
_LAST_REPLIES_S = 0.3


class CannotListen(TallymateError):
    """The address or port is not to be had."""


class _JsonErrorTask(ErrorTask):
    """What waitress refuses before the app sees it is answered in the app's form."""

    def execute(self) -> None:
        error = cast(Any, self.request).error
        body = json.dumps(refusal_json(http_refusal(error.code, error.reason))).encode()
        self.status = f"{error.code} {error.reason}"
        self.response_headers = [("Content-Type", "application/json"), ("Connection", "close")]
        self.close_on_finish = True
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):
    """Keeps waitress's loop from spinning on output that a worker is in the middle of sending.

    The worker wakes the loop itself if any is left over.
    """

    error_task_class = _JsonErrorTask
    _sending = False

    def send(self, data: bytes, do_close: bool = True) -> int:
        self._sending = True
        try:
            return super().send(data, do_close)
        finally:
            self._sending = False

    def writable(self) -> bool:
        return not self._sending and super().writable()

    def readable(self) -> bool:
        # Still watched meanwhile, so that a stream's closing is noticed.
        return (self._sending and self.connected and len(self.requests) < 2) or super().readable()


class Server:
    """Listens from the moment it is made. Use it in a `with`. Port 0 picks a free port."""

    def __init__(self, context: WebContext, *, host: str = "127.0.0.1", port: int = 0) -> None:
        listener = _listen(host, port)
        self.host: str = listener.getsockname()[0]
        self.port: int = listener.getsockname()[1]
        self.app = create_app(context)
        self.streams: Streams = self.app.extensions["live"].streams
        # It warns of a queue whenever its threads are still starting.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._sockets: dict[int, Any] = {}
        waitress = create_server(
            self.app,
            map=self._sockets,
            sockets=[listener],
            ident="Tallymate",
            threads=_SPARE_THREADS,
            connection_limit=400,
            asyncore_use_poll=True,
            channel_request_lookahead=1,  # so that a closed stream is noticed
            outbuf_high_watermark=_BUFFERED_BYTES,
            inbuf_overflow=2 * MAX_JSON_BYTES,  # a larger body waits in a file, not in memory
            max_request_body_size=MAX_UPLOAD_BYTES,
            max_request_header_size=32 * 1024,
            log_socket_errors=False,
        )
        self._waitress = cast(Any, waitress)  # its stubs leave out what stopping needs
        self._waitress.channel_class = _Channel
        self.streams.when_more = self._make_room
        self._serving = True
        self._thread = threading.Thread(target=self._serve, name="web", daemon=True)
        self._thread.start()

    @property
    def url(self) -> str:
        """An address that works from this machine."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def close(self) -> None:
        if not self._serving:
            return
        self.streams.close()
        self._serving = False
        self._waitress.pull_trigger()
        self._thread.join()
        workers = self._waitress.task_dispatcher
        workers.set_thread_count(0)
        with workers.lock:
            workers.thread_exit_cv.wait_for(lambda: not workers.threads, _LAST_REPLIES_S)
        for channel in list(self._waitress.active_channels.values()):
            channel.handle_close()  # frees a thread that waits on a stalled reader
        workers.shutdown(timeout=1)
        self._waitress.close()

    def _make_room(self, streams: int) -> None:
        """Threads are added as phones come, since each that has served keeps some memory."""
        self._waitress.task_dispatcher.set_thread_count(streams + _SPARE_THREADS)

    def _serve(self) -> None:
        while self._serving:
            wasyncore.loop(timeout=5, use_poll=True, map=self._sockets, count=1)


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CannotListen(f"There is no port {port}. Give --port a number from 0 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        raise CannotListen(_why_not(error, host, port)) from None
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _BUFFERED_BYTES)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MS)
    return listener


def _why_not(error: Exception, host: str, port: int) -> str:
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        return f"Port {port} is in use. Stop what is using it, or choose another with --port."
    if number == errno.EACCES:
        return f"This user may not listen on port {port}. Choose one above 1023 with --port."
    return f"Cannot listen on {host!r}. Give --host an address of this machine, such as 0.0.0.0."
