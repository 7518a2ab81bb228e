"""Every failure as a status and a sentence: JSON under /api, a page elsewhere."""

import json
import logging

from flask import Flask, Response, render_template, request
from werkzeug.exceptions import HTTPException

from device.common.messages import Message
from device.games.refusal import Forbidden, Malformed, NotStored, Refusal, TallymateError, TooLarge
from device.store.errors import StoreError
from web.server.access import caller, current_wording
from web.server.callers import NotSignedIn
from web.server.context import context

_log = logging.getLogger(__name__)


class TryLater(Refusal):
    """A request that may succeed after `seconds`."""

    def __init__(self, code: str, message: str, *, seconds: int) -> None:
        super().__init__(code, message)
        self.seconds = seconds


class TooOften(TryLater):
    """One client has asked too often."""


_STATUSES = (
    (Malformed, 400),
    (NotSignedIn, 401),
    (Forbidden, 403),
    (TooLarge, 413),
    (TooOften, 429),
    (NotStored, 503),
    (TryLater, 503),
)
_HTTP_SENTENCES = {
    404: Message("There is nothing at this address. Start again from the scoreboard."),
    405: Message("This address does not take that method."),
    413: Message("That is too large. Send less at once."),
}


def json_response(body: object, status: int = 200) -> Response:
    return Response(
        json.dumps(current_wording().throughout(body)), status, mimetype="application/json"
    )


def status_of(refusal: Refusal) -> int:
    return next((status for kind, status in _STATUSES if isinstance(refusal, kind)), 409)


def refusal_response(refusal: Refusal, status: int | None = None) -> Response:
    """A route need only raise its Refusal: the app answers with this."""
    status = status or status_of(refusal)
    if request.path.startswith("/api/") or context().api_only:
        response = json_response(caller().refusal_body(refusal), status)
    else:
        response = Response(render_template("refused.html", refusal=refusal, status=status), status)
    if isinstance(refusal, TryLater):
        response.headers["Retry-After"] = str(refusal.seconds)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def http_refusal(status: int, name: str) -> Refusal:
    code = "too_large" if status == 413 else name.lower().replace(" ", "_")
    return Refusal(
        code, _HTTP_SENTENCES.get(status, Message("{problem}. Check the request.", problem=name))
    )


def internal_failure() -> Refusal:
    return NotStored("internal", Message("Tallymate failed on that. Try it again."))


def _failure_response(error: Exception) -> Response:
    if isinstance(error, Refusal):
        return refusal_response(error)
    if isinstance(error, StoreError):
        return refusal_response(NotStored("not_stored", error.message))
    if isinstance(error, TallymateError):
        return refusal_response(Refusal("refused", error.message))
    if isinstance(error, HTTPException):
        status = error.code or 400
        response = refusal_response(http_refusal(status, error.name), status)
        response.headers.extend(each for each in error.get_headers() if each[0] == "Allow")
        return response
    # The route and not the address, which may hold a code.
    _log.error("%s %r failed", request.method, str(request.url_rule), exc_info=error)
    return refusal_response(internal_failure())


def answer_failures(app: Flask) -> None:
    app.register_error_handler(Exception, _failure_response)
