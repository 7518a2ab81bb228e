"""Server-Sent Events: who may open a stream, and handing its connection to the broadcast."""

from ipaddress import ip_address

from flask import Response, request

from device.common.messages import Message
from web.live.framers import Framer
from web.server.context import context
from web.server.errors import TryLater
from web.server.exchange import exchange

MAX_STREAMS = 64
MAX_STREAMS_AN_ADDRESS = 12


def stream_of(framer: Framer) -> Response:
    """Answer this request with a frame of the table now, and again after each change."""
    offer = exchange()
    if offer is None or request.method == "HEAD":
        # Under another server it ends after one frame, and a browser asks again by itself.
        frame, _ = framer.frame(context().table.snapshot)
        return Response(frame, mimetype="text/event-stream")
    readers, address = offer.broadcast.readers, request.remote_addr or ""
    own = sum(reader.address == address for reader in readers)
    if len(readers) >= MAX_STREAMS or (own >= MAX_STREAMS_AN_ADDRESS and not is_loopback(address)):
        message = Message("Too many screens are watching. Close one, and this will connect.")
        raise TryLater("too_many_streams", message, seconds=2)
    offer.framer = framer
    return Response(iter(()), mimetype="text/event-stream")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
