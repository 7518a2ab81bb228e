"""Server-Sent Events: who may open a stream, and handing its connection to the broadcast."""

from flask import Response, request

from device.common.messages import Message
from web.live.framers import Framer
from web.server.context import context
from web.server.errors import TryLater
from web.server.exchange import exchange


def stream_of(framer: Framer) -> Response:
    """Answer this request with a frame of the table now, and again after each change."""
    offer = exchange()
    if offer is None or request.method == "HEAD":
        # Under another server it ends after one frame, and a browser asks again by itself.
        frame, _ = framer.frame(context().table.snapshot)
        return Response(frame, mimetype="text/event-stream")
    if not offer.places.take(offer.address):
        message = Message("Too many screens are watching. Close one, and this will connect.")
        raise TryLater("too_many_streams", message, seconds=2)
    offer.framer = framer
    return Response(iter(()), mimetype="text/event-stream")
