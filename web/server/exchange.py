"""What a route can ask of the server beyond WSGI. Under any other server it gets a plain answer."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import IO, Generic, TypeVar
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Response, request

from web.live.broadcast import Broadcast, Framer

KEY = "tallymate.exchange"

Outcome = TypeVar("Outcome")
View = TypeVar("View", bound=Callable[..., object])


@dataclass
class Exchange:
    """One request. Its body has all arrived before a route sees it."""

    body: IO[bytes]
    size: int
    broadcast: Broadcast
    frame: Framer | None = None  # set it to keep the response open as a stream
    has_gone: bool = False  # the phone has hung up


def exchange() -> Exchange | None:
    return request.environ.get(KEY)


def phone_has_gone() -> Callable[[], bool]:
    """It can be asked from any thread, also after the route has returned."""
    own = exchange()
    return lambda: own is not None and own.has_gone


def never_blocks(view: View) -> View:
    """Marks a route that runs on the event loop itself, so that it waits for no worker.

    Its address has no blanks. To wait for the table, it returns a `Later`.
    """
    vars(view)[KEY] = True
    return view


def is_never_blocking(view: Callable[..., object]) -> bool:
    return KEY in vars(view)


@dataclass(frozen=True)
class Later(Generic[Outcome]):
    """A response that is made once a future is done. As a WSGI app, it waits for that."""

    future: Future[Outcome]
    respond: Callable[[Outcome], Response]

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return self.respond(self.future.result())(environ, start_response)
