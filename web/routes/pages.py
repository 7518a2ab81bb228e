"""The scoreboard, its earlier rounds and the big screen."""

from functools import partial
from urllib.parse import urlsplit

from flask import Blueprint, Response, request

from web.live import layouts
from web.live.hub import live
from web.live.paging import asked_for
from web.live.places import is_loopback
from web.server.access import current_credentials
from web.server.callers import Credentials
from web.server.context import context

blueprint = Blueprint("pages", __name__)


def public_address() -> str:
    """Where another phone finds this table. What worked for this one is the best guess."""
    own = request.host_url.rstrip("/")
    if is_loopback(urlsplit(own).hostname or "localhost"):
        return (context().address() or own).rstrip("/")
    return own


@blueprint.get("/")
def scoreboard() -> Response:
    return live().page("scoreboard.html", layouts.scoreboard, current_credentials())


@blueprint.get("/sheet")
def sheet() -> Response:
    """Live like the scoreboard, so that a keeper corrects an old round as they would a new one."""
    plan = partial(layouts.sheet, last_round=asked_for("round"))
    return live().page("sheet.html", plan, current_credentials())


@blueprint.get("/screen")
def big_screen() -> Response:
    """The whole room sees it, so it is a spectator in the table's language, whoever opens it."""
    anyone = Credentials(wording=context().wording)
    return live().page("screen.html", layouts.big_screen, anyone, address=public_address())
