"""The view, its stream and commands."""

from concurrent.futures import Future

from flask import Blueprint, Response

from device.table.snapshot import Reply
from web.live.hub import live
from web.server import commands
from web.server.access import caller, current_actor, current_credentials
from web.server.bodies import json_body
from web.server.context import context

blueprint = Blueprint("api", __name__)


@blueprint.get("/api/view")
def view() -> Response:
    current_actor()  # refuses an unknown token
    snapshot = context().table.snapshot
    viewer = current_credentials().viewer(snapshot)
    written = live().views.written(snapshot, viewer.actor, viewer.wording)
    return Response(written, mimetype="application/json")


@blueprint.get("/api/stream")
def stream() -> Response:
    current_actor()  # refuses an unknown token
    return live().view_stream(current_credentials())


@blueprint.post(commands.PATH)
def command() -> Response:
    """The gateway takes these same steps itself, and sends here only what it cannot read."""
    reply: Future[Reply] = Future()
    context().table.queue(commands.read_order(caller(), json_body()), reply.set_result)
    answer = commands.answer(caller(), reply.result(), live().views)
    return Response(*answer, mimetype="application/json")
