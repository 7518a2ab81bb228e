"""What a phone is asked to remember."""

from flask import Response

_A_YEAR_S = 365 * 24 * 3600


def remember(response: Response, name: str, value: str) -> None:
    # Lax, since a Strict cookie is left behind when the camera opens a link.
    response.set_cookie(name, value, max_age=_A_YEAR_S, httponly=True, samesite="Lax")
