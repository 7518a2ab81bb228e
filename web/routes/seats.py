"""The page of seats and codes, and invitations to share a seat."""

from functools import cache

from flask import Blueprint, Response, render_template

from device.common.messages import Message
from device.games.offers import Offer
from device.table.signing_in import invite
from device.table.snapshot import Snapshot
from web.live.frame_regions import SEATS
from web.live.hub import live
from web.live.regions import Layout
from web.routes.pages import public_address
from web.server.access import current_actor, current_credentials, require_signed_in
from web.server.callers import Viewer
from web.server.context import context

_RENEW = Offer(
    Message("Make new codes"),
    ("renew",),
    confirm=Message("Sign every phone out, this one too? The new codes will be on the device."),
)

blueprint = Blueprint("seats", __name__)


@cache
def _layout(keeper: bool, seated: bool) -> Layout:
    return Layout(f"seats {keeper} {seated}", (SEATS,))


def _plan(snapshot: Snapshot, viewer: Viewer) -> Layout:
    rights = snapshot.table_state.rights_of(viewer.actor)
    return _layout(rights.keeper, rights.seat is not None)


@blueprint.get("/seats")
def seats() -> Response:
    seating = context().table.snapshot.table_state.seating
    return live().page(
        "seats.html",
        _plan,
        current_credentials(),
        seating=seating if current_actor().keeper else None,
        address=public_address(),
        renew=_RENEW,
    )


@blueprint.post("/seats/invitation")
def invitation() -> str:
    code = context().table.call(invite, require_signed_in())
    return render_template("invitation.html", code=code, address=public_address())
