"""What a route can ask of the server beyond WSGI. Under any other server there is no exchange."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import IO

from flask import request

from web.live.framers import Framer
from web.live.places import Places

KEY = "tallymate.exchange"


@dataclass
class Exchange:
    """One request. Its body has all arrived before a route sees it."""

    body: IO[bytes]
    size: int
    address: str
    places: Places
    framer: Framer | None = None  # take a place and set this, to stay open as a stream
    has_gone: bool = False  # the phone has hung up


def exchange() -> Exchange | None:
    return request.environ.get(KEY)


def phone_has_gone() -> Callable[[], bool]:
    """It can be asked from any thread, also after the route has returned."""
    own = exchange()
    return lambda: own is not None and own.has_gone
