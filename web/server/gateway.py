"""The ASGI app. Flask answers every request, but no thread of its own waits for a phone."""

import asyncio
import json
from collections.abc import Iterable
from contextlib import aclosing
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO, Any, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import HTTPScope, Receive, Send, SendEvent
from a2wsgi.wsgi import build_environ
from flask import Flask
from werkzeug.wrappers import Response

from device.table.snapshot import refusal_json
from web.live.broadcast import Broadcast, Reader
from web.server.bodies import MAX_JSON_BYTES, MAX_UPLOAD_BYTES
from web.server.connections import Connections, Peer
from web.server.errors import http_refusal
from web.server.exchange import KEY, Exchange, Later, is_never_blocking

MAX_HEAD_BYTES = 32 * 1024

_WORKERS = 12  # eight may be busy with statistics and downloads


class _TurnedAway(Exception):
    def __init__(self, status: HTTPStatus) -> None:
        self.status = status


class Gateway:
    def __init__(self, app: Flask, broadcast: Broadcast, connections: Connections) -> None:
        self._app = app
        self._connections = connections
        self._broadcast = broadcast
        self._workers = WSGIMiddleware(cast(Any, self._in_a_worker), workers=_WORKERS)
        self._on_the_loop = {
            (method, rule.rule)
            for rule in app.url_map.iter_rules()
            if is_never_blocking(app.view_functions[rule.endpoint])
            for method in (rule.methods or set()) - {"HEAD", "OPTIONS"}
        }

    def close(self) -> None:
        self._workers.executor.shutdown(wait=False, cancel_futures=True)

    async def __call__(self, scope: HTTPScope, receive: Receive, send: Send) -> None:
        # A larger body waits in a file, not in memory.
        with SpooledTemporaryFile(MAX_JSON_BYTES) as body:
            try:
                _check_head(scope)
                size = await _take_body(receive, body)
            except _TurnedAway as refusal:
                return await _send_whole(_refusal(refusal.status), send)
            exchange = cast(Any, scope)[KEY] = Exchange(body, size, self._broadcast)
            with self._connections.serving(_peer(scope)):
                if (scope["method"], scope["path"]) in self._on_the_loop:
                    return await _send_whole(await self._answer_here(scope), send)
                return await self._hand_to_a_worker(scope, exchange, receive, send)

    async def _answer_here(self, scope: HTTPScope) -> Response:
        """Flask's own steps, with an await among them."""
        app = self._app
        with app.request_context(_with_body(build_environ(scope, cast(Any, None)))):
            try:
                answer: Any = app.preprocess_request() or app.dispatch_request()
                if isinstance(answer, Later):
                    answer = answer.respond(await asyncio.wrap_future(answer.future))
            except Exception as error:
                answer = app.handle_user_exception(error)
            return app.process_response(app.make_response(answer))

    def _in_a_worker(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        return self._app(_with_body(environ), start)

    async def _hand_to_a_worker(
        self, scope: HTTPScope, exchange: Exchange, receive: Receive, send: Send
    ) -> None:
        async def send_all_but_a_streams_body(message: SendEvent) -> None:
            if exchange.frame is None or message["type"] == "http.response.start":
                await send(message)

        # With the body taken, all that is left to receive is the phone's hanging up.
        hanging_up = asyncio.ensure_future(receive())
        hanging_up.add_done_callback(lambda _: setattr(exchange, "has_gone", True))
        try:
            await self._workers(scope, receive, send_all_but_a_streams_body)
            if exchange.frame is not None:
                reader = Reader(_peer(scope)[0], exchange.frame)
                hanging_up.add_done_callback(lambda _: reader.end())
                await self._stream(reader, send)
        finally:
            hanging_up.cancel()

    async def _stream(self, reader: Reader, send: Send) -> None:
        async with aclosing(self._broadcast.frames(reader)) as frames:
            async for frame in frames:
                await send({"type": "http.response.body", "body": frame, "more_body": True})
        await send({"type": "http.response.body", "body": b""})


def _peer(scope: HTTPScope) -> Peer:
    return scope.get("client") or ("", 0)


def _check_head(scope: HTTPScope) -> None:
    size = len(scope["path"]) + len(scope["query_string"])
    for name, value in scope["headers"]:
        size += len(name) + len(value)
        if name == b"content-length" and int(value) > MAX_UPLOAD_BYTES:
            raise _TurnedAway(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    if size > MAX_HEAD_BYTES:
        raise _TurnedAway(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)


async def _take_body(receive: Receive, body: IO[bytes]) -> int:
    size, has_more = 0, True
    while has_more:
        message = await receive()
        if message["type"] != "http.request":
            raise _TurnedAway(HTTPStatus.BAD_REQUEST)  # half of a file must not be read as a file
        chunk, has_more = message.get("body", b""), message.get("more_body", False)
        if (size := size + len(chunk)) > MAX_UPLOAD_BYTES:
            raise _TurnedAway(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        try:
            body.write(chunk)
            body.flush()
        except OSError:  # no room on the disk
            raise _TurnedAway(HTTPStatus.SERVICE_UNAVAILABLE) from None
    body.seek(0)
    return size


def _with_body(environ: Any) -> WSGIEnvironment:
    exchange = environ["asgi.scope"][KEY]
    environ.pop("HTTP_TRANSFER_ENCODING", None)
    environ.update({KEY: exchange, "wsgi.input": exchange.body})
    environ["CONTENT_LENGTH"] = str(exchange.size)
    return cast(WSGIEnvironment, environ)


def _refusal(status: HTTPStatus) -> Response:
    body = json.dumps(refusal_json(http_refusal(status, status.phrase)))
    return Response(body, status, mimetype="application/json")


async def _send_whole(response: Response, send: Send) -> None:
    headers = [(name.encode(), value.encode("latin-1")) for name, value in response.headers]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.get_data()})
