"""Commands over a WebSocket, which spares a fast game the cost of a request for each move."""

from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any, cast

from a2wsgi.asgi_typing import Receive, Send, WebSocketScope

from device.games.refusal import Refusal
from web.live.mailbox import Mailbox
from web.live.views import as_json
from web.server import commands
from web.server.callers import Caller
from web.server.connections import Connections
from web.server.errors import http_refusal, status_of


class CommandSocket:
    """Each message is the body of a `POST /api/commands`, and gets that reply with no view."""

    def __init__(self, caller: Caller, mailbox: Mailbox, connections: Connections) -> None:
        self._caller = caller
        self._mailbox = mailbox
        self._connections = connections

    async def serve(self, scope: WebSocketScope, receive: Receive, send: Send) -> None:
        await receive()
        if scope["path"] != commands.PATH:
            missing = HTTPStatus.NOT_FOUND
            await self._turn_away(send, http_refusal(missing, missing.phrase), missing)
            return
        try:
            self._caller.require_admission(writing=True)
            self._caller.require_signed_in()
        except Refusal as refusal:
            await self._turn_away(send, refusal, status_of(refusal))
            return
        await send(cast(Any, {"type": "websocket.accept"}))
        peer = scope.get("client") or ("", 0)
        while (message := await receive())["type"] == "websocket.receive":
            self._connections.begin_serving(peer)
            try:
                reply = await self._reply_to(_data_of(message))
            finally:
                self._connections.end_serving(peer)
            with suppress(RuntimeError):  # uvicorn has closed it, for a message that was too long
                await send(cast(Any, {"type": "websocket.send", "text": reply.decode()}))

    async def _reply_to(self, data: bytes) -> bytes:
        try:
            order = commands.read_order(self._caller, data)
        except Refusal as refusal:
            return as_json(self._caller.refusal_body(refusal))
        reply = await self._mailbox.answer_to(partial(self._caller.context.table.queue, order))
        return commands.answer(self._caller, reply, None)[0]

    async def _turn_away(self, send: Send, refusal: Refusal, status: int) -> None:
        head = {"status": int(status), "headers": [(b"Content-Type", b"application/json")]}
        body = as_json(self._caller.refusal_body(refusal))
        await send(cast(Any, {"type": "websocket.http.response.start", **head}))
        await send(cast(Any, {"type": "websocket.http.response.body", "body": body}))


def _data_of(message: Any) -> bytes:
    return bytes(message.get("bytes") or (message.get("text") or "").encode())
