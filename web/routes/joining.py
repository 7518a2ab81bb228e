"""Signing in: by a scanned link, a typed code or the API."""

import re
from typing import Annotated, cast

from flask import Blueprint, Response, current_app, render_template, request
from flask.blueprints import BlueprintSetupState
from pydantic import BaseModel, Field

from device.games.refusal import Refusal
from web.server.access import current_credentials, require_signed_in
from web.server.bodies import read_json
from web.server.callers import COOKIE
from web.server.context import context
from web.server.cookies import remember
from web.server.errors import json_response, status_of
from web.server.throttle import Throttle

_OWN_PAGE = re.compile(r"(/[\w-]+)+", re.ASCII)

blueprint = Blueprint("joining", __name__)


class JoinBody(BaseModel):
    code: str
    player: str | None = None


class SeatBody(BaseModel):
    player: Annotated[str, Field(min_length=1)]


@blueprint.record_once
def _set_up(state: BlueprintSetupState) -> None:
    state.app.extensions["throttle"] = Throttle()


def _sign_in(code: str, player: str | None = None) -> str:
    with cast(Throttle, current_app.extensions["throttle"]).guess(request.remote_addr or ""):
        return context().table.join(code, player, token=current_credentials().token)


def _remembering(token: str, response: Response) -> Response:
    remember(response, COOKIE, token)
    return response


@blueprint.post("/api/join")
def join() -> Response:
    body = read_json(JoinBody)
    token = _sign_in(body.code, body.player)
    return _remembering(token, json_response({"token": token}))


@blueprint.post("/api/seat")
def take_seat() -> Response:
    """For a phone that has shown a code already."""
    require_signed_in()
    table, player = context().table, read_json(SeatBody).player
    token = table.join(
        table.snapshot.table_state.seating.code, player, token=current_credentials().token
    )
    return _remembering(token, json_response({"ok": True}))


@blueprint.get("/join")
def ask_for_code() -> str:
    return render_template("join.html", refusal=None)


@blueprint.post("/join")
def typed() -> Response:
    return scanned(request.form.get("code", ""))


@blueprint.get("/j/<code>")
@blueprint.get("/J/<code>")  # a QR in capitals is smaller
def scanned(code: str) -> Response:
    try:
        token = _sign_in(code)
    except Refusal as refusal:
        return Response(render_template("join.html", refusal=refusal), status_of(refusal))
    wanted = request.args.get("next", "")
    onward = wanted if _OWN_PAGE.fullmatch(wanted) else "/"
    return _remembering(token, Response(status=303, headers={"Location": onward}))
