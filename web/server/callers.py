"""Who is asking, as a request's headers tell it. Routes ask through `access`."""

from collections.abc import Callable
from functools import lru_cache
from hmac import compare_digest
from typing import NamedTuple
from urllib.parse import urlsplit

from werkzeug.http import parse_cookie

from device.common.messages import Message
from device.common.wording import ENGLISH, Wording
from device.games.players import SPECTATOR, TERMINAL, Actor
from device.games.refusal import Forbidden, Refusal
from device.table.seating import Seating
from device.table.snapshot import Reply, Snapshot, refusal_json
from web.server import languages
from web.server.context import WebContext

COOKIE = "tallymate"


class NotSignedIn(Refusal):
    """A request with no token, or one that the table does not know."""


class Viewer(NamedTuple):
    actor: Actor
    signed_in: bool  # has shown a code, though perhaps taken no seat yet
    wording: Wording = ENGLISH


STRANGER = Viewer(SPECTATOR, signed_in=False)


class Credentials:
    """What a request showed. Its rights follow the seating, since seats get released.

    With no `wording` of its own, it follows the table's language.
    """

    def __init__(
        self, token: str | None = None, *, terminal: bool = False, wording: Wording | None = None
    ) -> None:
        self.token = token
        self.terminal = terminal
        self._wording = wording
        self._latest: tuple[Seating | None, Viewer] = None, STRANGER

    def wording(self, snapshot: Snapshot) -> Wording:
        return self._wording or snapshot.wording

    def viewer(self, snapshot: Snapshot) -> Viewer:
        wording = self.wording(snapshot)
        seating, (seen, viewer) = snapshot.table_state.seating, self._latest
        if seating is not seen or wording is not viewer.wording:
            actor = TERMINAL if self.terminal else self.token and seating.actor_for(self.token)
            viewer = Viewer(actor or SPECTATOR, bool(actor), wording)
            self._latest = seating, viewer
        return viewer


class Caller:
    """`header` takes a name in lower case."""

    def __init__(
        self, context: WebContext, header: Callable[[str], str | None], *, of_api: bool
    ) -> None:
        self.context = context
        self.header = header
        scheme, _, rest = (header("authorization") or "").partition(" ")
        bearer = rest.strip() if scheme.lower() == "bearer" else ""
        kept_token, language = _our_cookies(header("cookie") or "")
        token = bearer or kept_token or None
        asked = languages.asked_for(language, header("accept-language"))
        self.credentials = Credentials(
            token, terminal=self._is_the_terminals(token), wording=context.wording or asked
        )
        # A terminal that sits in a seat bears the seat's token, and shows its own beside it.
        self.is_terminal = self._is_the_terminals(header("terminal-token") or bearer)
        self._is_a_script = bool(bearer) and of_api

    @property
    def wording(self) -> Wording:
        return self.credentials.wording(self.context.table.snapshot)

    def viewer(self) -> Viewer:
        """A dead cookie only makes a spectator, but a script is told that its token is no good."""
        viewer = self.credentials.viewer(self.context.table.snapshot)
        if self._is_a_script and not viewer.signed_in:
            raise NotSignedIn(
                "unknown_token", Message("That token is not signed in. Join again with a code.")
            )
        return viewer

    def require_signed_in(self) -> Actor:
        viewer = self.viewer()
        if not viewer.signed_in:
            raise NotSignedIn(
                "not_signed_in", Message("You are watching. Join with a code from the device.")
            )
        return viewer.actor

    def require_admission(self, *, writing: bool) -> None:
        """What every request must pass, whatever its route."""
        if self.context.api_only and not self.is_terminal:
            raise NotSignedIn(
                "terminal_only",
                Message("This table has its pages turned off, and answers the terminal alone."),
            )
        if writing and self._is_from_another_site():
            raise Forbidden(
                "other_origin", Message("That came from another site. Use the table's own page.")
            )

    def reply_body(self, reply: Reply) -> dict[str, object]:
        """`ok`, `warnings` and `said`, and for the terminal any `hints`."""
        lists = reply.sentences(hints=self.is_terminal).items()
        return {"ok": True} | {key: [*map(self._worded, told)] for key, told in lists}

    def refusal_body(self, refusal: Refusal) -> dict[str, object]:
        body = refusal_json(refusal, hints=self.is_terminal)
        body["error"]["message"] = self._worded(refusal.message)
        return body

    def _worded(self, text: str) -> str:
        wording = self.wording
        if self.is_terminal or not isinstance(text, Message):
            return wording(text)
        return wording.isolated(text, str.format_map)

    def _is_the_terminals(self, token: str | None) -> bool:
        given = (token or "").encode(errors="replace")
        return bool(given) and compare_digest(given, self.context.token.encode())

    def _is_from_another_site(self) -> bool:
        """A page from elsewhere must not write with this phone's cookie."""
        origin, own = self.header("origin"), (self.header("host") or "").lower().removesuffix(":80")
        is_foreign = origin is not None and _host_of(origin) != own
        return is_foreign or self.header("sec-fetch-site") in {"cross-site", "same-site"}


@lru_cache(maxsize=16)  # a phone sends the same with every move
def _our_cookies(header: str) -> tuple[str | None, str | None]:
    # Ours are ASCII. Another program's cookie may hold any bytes.
    cookies = parse_cookie(header.encode("ascii", "replace").decode())
    return cookies.get(COOKIE), cookies.get(languages.COOKIE)


def _host_of(origin: str) -> str | None:
    try:
        return urlsplit(origin).netloc.lower() or None
    except ValueError:
        return None
