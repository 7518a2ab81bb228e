"""Files coming in, from the terminal or a keeper's phone."""

from flask import Blueprint, Response, abort, request

from device.imports import IMPORTERS
from device.table.snapshot import Reply
from web.server.access import caller, require_keeper
from web.server.context import context
from web.server.errors import json_response

blueprint = Blueprint("imports", __name__)


@blueprint.post("/api/import/<kind>")
def load(kind: str) -> Response:
    """The body is the file itself, and the query holds the options."""
    actor = require_keeper()
    if kind not in IMPORTERS:
        abort(404)
    said = IMPORTERS[kind](context().table, request.get_data(), request.args.to_dict(), actor)
    reply = Reply(context().table.snapshot, actor, said=tuple(said))
    return json_response(caller().reply_body(reply))
