"""Who is asking, and whether they may."""

from typing import NamedTuple
from urllib.parse import urlsplit

from flask import request

from device.common.messages import Message
from device.games.players import SPECTATOR, TERMINAL, Actor
from device.games.refusal import Forbidden
from device.table.seating import Seating
from device.table.snapshot import Snapshot
from web.server.context import context
from web.server.errors import NotSignedIn
from web.server.tokens import bearer_token, is_from_terminal, is_terminal_token

COOKIE = "tallymate"


class Viewer(NamedTuple):
    actor: Actor
    signed_in: bool  # has shown a code, though perhaps taken no seat yet


STRANGER = Viewer(SPECTATOR, signed_in=False)


class Credentials:
    """What a request showed. Its rights follow the seating, since seats get released."""

    def __init__(self, token: str | None = None, *, terminal: bool = False) -> None:
        self.token = token
        self.terminal = terminal
        self._latest: tuple[Seating | None, Viewer] = None, STRANGER

    def viewer(self, snapshot: Snapshot) -> Viewer:
        seating, (seen, viewer) = snapshot.table_state.seating, self._latest
        if seating is not seen:
            actor = TERMINAL if self.terminal else self.token and seating.actor_for(self.token)
            viewer = Viewer(actor, signed_in=True) if actor else STRANGER
            self._latest = seating, viewer
        return viewer


def current_credentials() -> Credentials:
    token = bearer_token() or request.cookies.get(COOKIE)
    if not token:
        return Credentials()
    return Credentials(token, terminal=is_terminal_token(token))


def current_viewer() -> Viewer:
    """A dead cookie only makes a spectator, but a script is told that its token is no good."""
    viewer = current_credentials().viewer(context().table.snapshot)
    if not viewer.signed_in and bearer_token() and request.path.startswith("/api/"):
        raise NotSignedIn(
            "unknown_token", Message("That token is not signed in. Join again with a code.")
        )
    return viewer


def current_actor() -> Actor:
    return current_viewer().actor


def require_signed_in() -> Actor:
    viewer = current_viewer()
    if not viewer.signed_in:
        raise NotSignedIn(
            "not_signed_in", Message("You are watching. Join with a code from the device.")
        )
    return viewer.actor


def require_keeper() -> Actor:
    actor = require_signed_in()
    if not actor.keeper:
        raise Forbidden(
            "keeper_only", Message("Only a keeper can do that. Join with the keeper code.")
        )
    return actor


def refuse_other_origins() -> None:
    """A page from elsewhere must not write with this phone's cookie."""
    if request.method in {"GET", "HEAD"}:
        return
    origin, site = request.headers.get("Origin"), request.headers.get("Sec-Fetch-Site")
    foreign = origin is not None and _host_of(origin) != request.host.lower()
    if foreign or site in {"cross-site", "same-site"}:
        raise Forbidden(
            "other_origin", Message("That came from another site. Use the table's own page.")
        )


def _host_of(origin: str) -> str | None:
    try:
        return urlsplit(origin).netloc.lower() or None
    except ValueError:
        return None


def refuse_all_but_the_terminal() -> None:
    if not is_from_terminal():
        raise NotSignedIn(
            "terminal_only",
            Message("This table has its pages turned off, and answers the terminal alone."),
        )
