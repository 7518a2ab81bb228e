"""A command from a phone in two halves, so that no thread need wait for the disk between them."""

import logging
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from device.table.orders import Order
from device.table.snapshot import Reply
from web.live.views import ViewWriter, as_json
from web.server.bodies import parse_json
from web.server.callers import Caller
from web.server.errors import internal_failure, status_of

PATH = "/api/commands"
MAX_ID = 200

_Whole = Annotated[int, Field(ge=0, lt=2**63)]

_log = logging.getLogger(__name__)


@dataclass  # which pydantic fills more quickly than a BaseModel
class CommandBody:
    line: str
    id: Annotated[str, Field(max_length=MAX_ID)] | _Whole | None = None
    seen: _Whole | None = None
    exact: bool = False


def read_order(caller: Caller, data: bytes) -> Order:
    """Or a Refusal."""
    actor, credentials = caller.require_signed_in(), caller.credentials
    body = parse_json(CommandBody, data)
    command_id = None if body.id in {None, ""} else str(body.id)
    token = None if credentials.terminal else credentials.token
    return Order(body.line, actor, command_id, body.seen, body.exact, token)


def answer(caller: Caller, reply: Reply, views: ViewWriter | None) -> tuple[bytes, int]:
    """The JSON and the status. With no `views`, the view is left out."""
    if (refusal := reply.refusal) is None:
        try:
            return _accepted(caller, reply, views), 200
        except Exception:
            _log.exception("A reply failed")
            refusal = internal_failure()
    return as_json(caller.refusal_body(refusal)), status_of(refusal)


def _accepted(caller: Caller, reply: Reply, views: ViewWriter | None) -> bytes:
    written = as_json(caller.reply_body(reply))
    if views is None or caller.header("prefer") == "return=minimal":
        return written
    view = views.written(reply.snapshot, reply.actor, caller.wording)
    return b'%b,"view":%b}' % (written[:-1], view)
