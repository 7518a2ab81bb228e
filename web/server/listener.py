"""The app on waitress, in a thread of its own."""

import errno
import logging
import socket
import threading
from typing import Any, Self, cast

from waitress import wasyncore
from waitress.server import create_server

from device.games.refusal import TallymateError
from web.live.broadcast import Broadcast
from web.server.app import create_app
from web.server.bodies import MAX_JSON_BYTES, MAX_UPLOAD_BYTES
from web.server.channel import Channel
from web.server.context import WebContext

_THREADS = 12  # a full table's commands can wait on one commit together
_BUFFERED_BYTES = 65536  # for a reader that has stalled; past it, the stream skips ahead
_UNACKNOWLEDGED_MS = 15_000  # after which a phone that vanished gives its stream back
_LAST_REPLIES_S = 0.3


class CannotListen(TallymateError):
    """The address or port is not to be had."""


class Server:
    """Listens from the moment it is made. Use it in a `with`. Port 0 picks a free port."""

    def __init__(self, context: WebContext, *, host: str = "127.0.0.1", port: int = 0) -> None:
        listener = _listen(host, port)
        self.host: str = listener.getsockname()[0]
        self.port: int = listener.getsockname()[1]
        self.app = create_app(context)
        # It warns of a queue whenever its threads are still starting.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._sockets: dict[int, Any] = {}
        waitress = create_server(
            self.app,
            map=self._sockets,
            sockets=[listener],
            ident="Tallymate",
            threads=_THREADS,
            connection_limit=400,
            asyncore_use_poll=True,
            outbuf_high_watermark=_BUFFERED_BYTES,
            inbuf_overflow=2 * MAX_JSON_BYTES,  # a larger body waits in a file, not in memory
            max_request_body_size=MAX_UPLOAD_BYTES,
            max_request_header_size=32 * 1024,
            channel_request_lookahead=1,  # so that a download can tell that its phone has gone
            log_socket_errors=False,
        )
        self._waitress = cast(Any, waitress)  # its stubs leave out what stopping needs
        self._waitress.channel_class = Channel
        self.broadcast = self._waitress.broadcast = Broadcast(context.table)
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
        self.broadcast.close()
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
