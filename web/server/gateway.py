"""The ASGI app: Flask answers on worker threads, and none of them ever waits for a phone.

Streams stay on the event loop. So do commands, unless Flask has to say what is wrong with a post.
"""

import asyncio
from collections.abc import Iterable
from contextlib import ExitStack
from functools import partial
from http import HTTPStatus
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import HTTPScope, Receive, Send, SendEvent, WebSocketScope
from flask import Flask

from device.games.refusal import Refusal
from web.live.broadcast import Broadcast
from web.live.places import Places
from web.live.views import ViewWriter, as_json
from web.server import commands
from web.server.app import HEADERS, NOT_KEPT
from web.server.bodies import MAX_JSON_BYTES, MAX_UPLOAD_BYTES
from web.server.callers import Caller
from web.server.command_socket import CommandSocket
from web.server.connections import Connections
from web.server.context import WebContext
from web.server.errors import http_refusal
from web.server.exchange import KEY, Exchange

MAX_HEAD_BYTES = 32 * 1024

_WORKERS = 12  # eight may be busy with statistics and downloads
_JSON_HEADERS = [
    (name.encode(), value.encode())
    for name, value in (("Content-Type", "application/json"), *HEADERS, NOT_KEPT)
]


class _TurnedAway(Exception):
    def __init__(self, status: HTTPStatus) -> None:
        self.status = status


class Gateway:
    def __init__(self, app: Flask, broadcast: Broadcast, connections: Connections) -> None:
        self._app = app
        self._context: WebContext = app.extensions["context"]
        self._views: ViewWriter = app.extensions["live"].views
        self._broadcast = broadcast
        self._connections = connections
        self._places = Places()
        self._workers = WSGIMiddleware(cast(Any, self._in_a_worker), workers=_WORKERS)

    def close(self) -> None:
        self._workers.executor.shutdown(wait=False, cancel_futures=True)

    async def __call__(
        self, scope: HTTPScope | WebSocketScope, receive: Receive, send: Send
    ) -> None:
        headers = {
            name.decode().lower(): value.decode("latin-1") for name, value in scope["headers"]
        }
        if scope["type"] == "websocket":
            caller = Caller(self._context, headers.get, of_api=True)
            socket = CommandSocket(caller, self._broadcast.mailbox, self._connections)
            return await socket.serve(scope, receive, send)
        try:
            _check_head(scope, headers)
            body, size = await _take_body(receive)
        except _TurnedAway as away:
            refusal = http_refusal(away.status, away.status.phrase)
            told = Caller(self._context, headers.get, of_api=True).refusal_body(refusal)
            return await _send_json(send, as_json(told), away.status)
        peer = scope.get("client") or ("", 0)
        self._connections.begin_serving(peer)
        try:
            is_command = scope["path"] == commands.PATH and scope["method"] == "POST"
            if not (is_command and await self._command(headers, body, send)):
                exchange = cast(Any, scope)[KEY] = Exchange(body, size, peer[0], self._places)
                await self._hand_to_flask(scope, receive, send, exchange)
        finally:
            self._connections.end_serving(peer)
            body.close()

    async def _command(self, headers: dict[str, str], body: IO[bytes], send: Send) -> bool:
        """False if it was not put to the table."""
        caller = Caller(self._context, headers.get, of_api=True)
        try:
            caller.require_admission(writing=True)
            order = commands.read_order(caller, body.read(MAX_JSON_BYTES + 1))
        except Refusal:
            body.seek(0)
            return False
        reply = await self._broadcast.mailbox.answer_to(partial(self._context.table.queue, order))
        await _send_json(send, *commands.answer(caller, reply, self._views))
        return True

    async def _hand_to_flask(
        self, scope: HTTPScope, receive: Receive, send: Send, exchange: Exchange
    ) -> None:
        async def send_all_but_a_streams_body(message: SendEvent) -> None:
            if exchange.framer is None or message["type"] == "http.response.start":
                await send(message)

        async def send_frame(frame: bytes) -> None:
            await send({"type": "http.response.body", "body": frame, "more_body": True})

        # With the body taken, all that is left to receive is the phone's hanging up.
        hanging_up = asyncio.ensure_future(receive())
        hanging_up.add_done_callback(lambda _: setattr(exchange, "has_gone", True))
        try:
            await self._workers(scope, receive, send_all_but_a_streams_body)
            if exchange.framer is not None:
                await self._broadcast.stream(exchange.framer, send_frame, hanging_up)
                await send({"type": "http.response.body", "body": b""})
        finally:
            hanging_up.cancel()
            if exchange.framer is not None:
                self._places.give_back(exchange.address)

    def _in_a_worker(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        exchange = environ[KEY] = environ["asgi.scope"][KEY]
        environ["wsgi.input"], environ["CONTENT_LENGTH"] = exchange.body, str(exchange.size)
        environ.pop("HTTP_TRANSFER_ENCODING", None)
        return self._app(environ, start)


def _check_head(scope: HTTPScope, headers: dict[str, str]) -> None:
    if int(headers.get("content-length", 0)) > MAX_UPLOAD_BYTES:
        raise _TurnedAway(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    size = len(scope["path"]) + len(scope["query_string"]) + sum(map(len, headers.values()))
    if size > MAX_HEAD_BYTES:
        raise _TurnedAway(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)


async def _take_body(receive: Receive) -> tuple[IO[bytes], int]:
    chunk, has_more = await _next_chunk(receive)
    if not has_more:
        return BytesIO(chunk), len(chunk)
    with ExitStack() as failing:
        # A large body waits in a file, not in memory.
        body = failing.enter_context(SpooledTemporaryFile(MAX_JSON_BYTES))
        try:
            size = body.write(chunk)
            while has_more:
                chunk, has_more = await _next_chunk(receive)
                if size + len(chunk) > MAX_UPLOAD_BYTES:
                    raise _TurnedAway(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
                size += body.write(chunk)
            body.seek(0)
        except OSError:  # no room on the disk
            raise _TurnedAway(HTTPStatus.SERVICE_UNAVAILABLE) from None
        failing.pop_all()
    return body, size


async def _next_chunk(receive: Receive) -> tuple[bytes, bool]:
    message = await receive()
    if message["type"] != "http.request":
        raise _TurnedAway(HTTPStatus.BAD_REQUEST)  # half of a file must not be read as a file
    return message.get("body", b""), message.get("more_body", False)


async def _send_json(send: Send, body: bytes, status: int) -> None:
    headers = [*_JSON_HEADERS, (b"Content-Length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": int(status), "headers": headers})
    await send({"type": "http.response.body", "body": body})
