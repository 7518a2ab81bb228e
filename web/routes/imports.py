"""Files coming in, from the terminal or a keeper's phone."""

from flask import Blueprint, Response, abort, request

from device.imports import IMPORTERS
from device.table.snapshot import Reply
from web.server.access import caller, current_wording, require_keeper
from web.server.context import context
from web.server.errors import json_response

blueprint = Blueprint("imports", __name__)


@blueprint.post("/api/import/<kind>")
def load(kind: str) -> Response:
    """The body is the file itself, and the query holds the options."""
    actor = require_keeper()
    importer = IMPORTERS.get(kind) or abort(404)
    said = importer(context().table, request.get_data(), request.args.to_dict(), actor)
    reply = Reply(context().table.snapshot, actor, said=tuple(said))
    return json_response(caller().reply_body(reply))


@blueprint.post("/api/import/<kind>/preview")
def preview(kind: str) -> Response:
    """What `load` would make of the same request, and the options that could change it."""
    actor, table, wording = require_keeper(), context().table, current_wording()
    importer = IMPORTERS.get(kind) or abort(404)
    found = importer.preview(table, request.get_data(), request.args.to_dict(), actor)
    body = caller().reply_body(Reply(table.snapshot, actor, said=tuple(found.lines)))
    if found.refusal:
        body |= caller().refusal_body(found.refusal)
    if found.needless:
        body["needless"] = wording(found.needless)
    body["fields"] = [
        {
            "name": field.name,
            "label": wording(field.label),
            "value": field.default or "",
            "optional": field.optional,
            "asked": field.name in found.asked,
            "choices": [{"value": c.value, "label": wording(c.label)} for c in field.choices],
        }
        for field in found.fields
    ]
    return json_response(body)
