"""Who is asking for this route, and whether they may."""

from typing import cast

from flask import abort, g, request

from device.common.messages import Message
from device.common.wording import Wording
from device.games.players import Actor
from device.games.refusal import Forbidden
from web.server.callers import Caller, Credentials
from web.server.context import context
from web.server.languages import rendering_in


def caller() -> Caller:
    if "caller" not in g:
        g.caller = Caller(context(), request.headers.get, of_api=request.path.startswith("/api/"))
    return cast(Caller, g.caller)


def admit() -> None:
    """Runs before every route."""
    rendering_in.set(current_wording())
    if context().api_only and not request.path.startswith("/api/"):
        abort(404)
    caller().require_admission(writing=request.method not in {"GET", "HEAD"})


def current_credentials() -> Credentials:
    return caller().credentials


def current_wording() -> Wording:
    return caller().wording


def current_actor() -> Actor:
    return caller().viewer().actor


def require_signed_in() -> Actor:
    return caller().require_signed_in()


def require_keeper() -> Actor:
    actor = require_signed_in()
    if not actor.keeper:
        raise Forbidden(
            "keeper_only", Message("Only a keeper can do that. Join with the keeper code.")
        )
    return actor
