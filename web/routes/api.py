"""The view, its stream and commands."""

from typing import Annotated

from flask import Blueprint, Response, request
from pydantic import BaseModel, Field

from web.live.hub import live
from web.live.views import as_json
from web.server.access import current_actor, current_pass, require_signed_in
from web.server.bodies import read_json
from web.server.context import context
from web.server.errors import refusal_response

MAX_ID = 200

blueprint = Blueprint("api", __name__, url_prefix="/api")

_Whole = Annotated[int, Field(ge=0, lt=2**63)]


class CommandBody(BaseModel):
    line: str
    id: Annotated[str, Field(max_length=MAX_ID)] | _Whole | None = None
    seen: _Whole | None = None


@blueprint.get("/view")
def view() -> Response:
    current_actor()  # refuses an unknown token
    snapshot = context().table.snapshot
    written = live().views.written(snapshot, current_pass().viewer(snapshot).actor)
    return Response(written, mimetype="application/json")


@blueprint.get("/stream")
def stream() -> Response:
    current_actor()  # refuses an unknown token
    return live().view_stream(current_pass())


@blueprint.post("/commands")
def commands() -> Response:
    actor = require_signed_in()
    body = read_json(CommandBody)
    command_id = None if body.id in {None, ""} else str(body.id)
    shown = current_pass()
    token = None if shown.terminal else shown.token
    reply = context().table.do(body.line, actor, id=command_id, seen=body.seen, token=token)
    if reply.refusal is not None:
        return refusal_response(reply.refusal)
    written = as_json({"ok": True, "warnings": reply.warnings, "said": reply.said})
    if request.headers.get("Prefer") != "return=minimal":
        written = b'%b,"view":%b}' % (
            written[:-1],
            live().views.written(reply.snapshot, reply.actor),
        )
    return Response(written, mimetype="application/json")
