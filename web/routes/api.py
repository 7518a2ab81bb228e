"""The view, its stream and commands."""

from typing import Annotated

from flask import Blueprint, Response, request
from pydantic import BaseModel, Field

from device.table.snapshot import Reply
from web.live.hub import live
from web.live.views import as_json
from web.server.access import current_actor, current_credentials, require_signed_in
from web.server.bodies import read_json
from web.server.context import context
from web.server.errors import refusal_response
from web.server.exchange import Later, never_blocks
from web.server.replies import reply_body

MAX_ID = 200

blueprint = Blueprint("api", __name__, url_prefix="/api")

_Whole = Annotated[int, Field(ge=0, lt=2**63)]


class CommandBody(BaseModel):
    line: str
    id: Annotated[str, Field(max_length=MAX_ID)] | _Whole | None = None
    seen: _Whole | None = None


@blueprint.get("/view")
@never_blocks
def view() -> Response:
    current_actor()  # refuses an unknown token
    snapshot = context().table.snapshot
    written = live().views.written(snapshot, current_credentials().viewer(snapshot).actor)
    return Response(written, mimetype="application/json")


@blueprint.get("/stream")
def stream() -> Response:
    current_actor()  # refuses an unknown token
    return live().view_stream(current_credentials())


@blueprint.post("/commands")
@never_blocks
def commands() -> Later[Reply]:
    actor = require_signed_in()
    body = read_json(CommandBody)
    command_id = None if body.id in {None, ""} else str(body.id)
    credentials = current_credentials()
    token = None if credentials.terminal else credentials.token
    reply = context().table.submit(body.line, actor, id=command_id, seen=body.seen, token=token)
    return Later(reply, _reply_response)


def _reply_response(reply: Reply) -> Response:
    if reply.refusal is not None:
        return refusal_response(reply.refusal)
    written = as_json(reply_body(reply))
    if request.headers.get("Prefer") != "return=minimal":
        written = b'%b,"view":%b}' % (
            written[:-1],
            live().views.written(reply.snapshot, reply.actor),
        )
    return Response(written, mimetype="application/json")
