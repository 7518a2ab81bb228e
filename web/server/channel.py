"""Where Tallymate reaches into waitress. Check this file whenever waitress is upgraded."""

import json
from typing import Any, cast

from waitress.channel import HTTPChannel
from waitress.task import ErrorTask, WSGITask

from device.table.snapshot import refusal_json
from web.live.broadcast import Reader
from web.live.streams import HAND_OVER, HandOver
from web.server.errors import http_refusal


class _JsonErrorTask(ErrorTask):
    """What waitress refuses before the app sees it is answered in the app's form."""

    def execute(self) -> None:
        error = cast(Any, self.request).error
        body = json.dumps(refusal_json(http_refusal(error.code, error.reason))).encode()
        self.status = f"{error.code} {error.reason}"
        self.response_headers = [("Content-Type", "application/json"), ("Connection", "close")]
        self.close_on_finish = True
        self.content_length = len(body)
        self.write(body)


class _HandingOverTask(WSGITask):
    """Gives a stream's connection to the broadcast, so that no stream holds a worker."""

    def execute(self) -> None:
        channel = cast(Any, self.channel)
        offer = self.get_environment()[HAND_OVER] = HandOver(channel.server.broadcast)
        super().execute()
        if offer.frame is None or self.wrote_header:
            return
        head, chunked = self.build_response_header(), self.chunked_response
        # Waitress closes its own descriptor, and has nothing more to write.
        self.wrote_header, self.chunked_response, self.close_on_finish = True, False, True
        with channel.outbuf_lock:  # held by waitress as it marks a connection closed
            if not channel.connected:
                return
            link = channel.socket.dup()
        offer.broadcast.add(Reader(link, channel.addr[0], offer.frame, chunked, head))


class Channel(HTTPChannel):
    """Keeps waitress's loop from spinning on output that a worker is in the middle of sending.

    The worker wakes the loop itself if any is left over.
    """

    task_class = _HandingOverTask
    error_task_class = _JsonErrorTask
    _sending = False

    def send(self, data: bytes, do_close: bool = True) -> int:
        self._sending = True
        try:
            return super().send(data, do_close)
        finally:
            self._sending = False

    def writable(self) -> bool:
        return not self._sending and super().writable()
