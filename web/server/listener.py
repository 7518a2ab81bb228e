"""The app on uvicorn, whose event loop has a thread of its own."""

import asyncio
import errno
import socket
import threading
import time
from concurrent.futures import Future
from typing import Any, Self, cast

import uvicorn

from device.games.refusal import TallymateError
from web.live.broadcast import Broadcast
from web.server.app import create_app
from web.server.bodies import MAX_JSON_BYTES
from web.server.connections import Connections
from web.server.context import WebContext
from web.server.gateway import MAX_HEAD_BYTES, Gateway

_BUFFERED_BYTES = 65536  # for a reader that has stalled; past it, the stream skips ahead
_UNACKNOWLEDGED_MS = 15_000  # after which a phone that vanished gives its stream back
_KEPT_ALIVE_S = 120
_LAST_REPLIES_S = 0.3


class CannotListen(TallymateError):
    """The address or port is not to be had."""


class Server:
    """Listens from the moment it is made. Use it in a `with`. Port 0 picks a free port."""

    def __init__(self, context: WebContext, *, host: str = "127.0.0.1", port: int = 0) -> None:
        self._connections = Connections(_listen(host, port))
        self.host: str = self._connections.getsockname()[0]
        self.port: int = self._connections.getsockname()[1]
        self.app = create_app(context)
        self.broadcast = Broadcast(context.table)
        self._gateway = Gateway(self.app, self.broadcast, self._connections)
        self._uvicorn = uvicorn.Server(_settings(self._gateway))
        self._stopping: Future[None] = Future()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._serve()), name="web", daemon=True
        )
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
        if not self._stopping.done():
            self._stopping.set_result(None)
            self._thread.join()
            self._gateway.close()

    async def _serve(self) -> None:
        with self.broadcast.on_air():
            serving = asyncio.create_task(self._uvicorn.serve([self._connections]))
            await asyncio.wrap_future(self._stopping)
        self._uvicorn.should_exit = True
        patience = time.monotonic() + _LAST_REPLIES_S
        while self._connections.is_serving and time.monotonic() < patience:
            await asyncio.sleep(0.005)
        self._connections.hang_up()  # or uvicorn would wait for those that have stalled
        await serving


def _settings(gateway: Gateway) -> uvicorn.Config:
    """Only those of its parts that install on every Pi."""
    return uvicorn.Config(
        cast(Any, gateway),
        interface="asgi3",
        http="h11",
        ws="websockets-sansio",
        ws_max_size=MAX_JSON_BYTES,
        ws_per_message_deflate=False,
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,  # an address may hold a code
        proxy_headers=False,  # or a phone could choose the address that limits count against
        server_header=False,
        date_header=False,  # a Pi's date may be days out
        timeout_keep_alive=_KEPT_ALIVE_S,
        timeout_graceful_shutdown=1,
        h11_max_incomplete_event_size=2 * MAX_HEAD_BYTES,
    )


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CannotListen(f"There is no port {port}. Give --port a number from 0 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        raise CannotListen(_why_not(error, host, port)) from None
    # Connections inherit these.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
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
