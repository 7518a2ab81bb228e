"""The tokens in a request's headers."""

from hmac import compare_digest

from flask import request

from web.server.context import context


def bearer_token() -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def is_terminal_token(token: str) -> bool:
    return compare_digest(token.encode(errors="replace"), context().token.encode())


def is_from_terminal() -> bool:
    """A terminal that sits in a seat bears the seat's token, and shows its own beside it."""
    return is_terminal_token(request.headers.get("Terminal-Token") or bearer_token() or "")
