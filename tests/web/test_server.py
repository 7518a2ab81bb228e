import json
import threading
from contextlib import closing

import pytest

from tests.support.browser import serve
from tests.support.http import Stream, command, connect
from tests.support.tables import play
from tests.support.waiting import until
from web.server.bodies import MAX_UPLOAD_BYTES
from web.server.listener import CannotListen


def test_a_port_in_use_is_named_with_the_fix(server, table):
    with pytest.raises(CannotListen, match=f"Port {server.port} is in use.*--port"):
        serve(table, port=server.port)


def test_a_port_that_does_not_exist_is_refused(table):
    with pytest.raises(CannotListen, match="no port 70000"):
        serve(table, port=70000)


def test_stopping_ends_every_thread_and_frees_the_port(table):
    play(table, "new commotion A B C D E F G H I J", "out A")
    before = set(threading.enumerate())
    with serve(table) as server, Stream(server) as stalled:
        for count in range(200):
            play(table, f"count A {20 + count % 9} 0")
        with Stream(server) as idle:
            idle.next()
            server.close()
        assert stalled.response.status == 200
        until(lambda: set(threading.enumerate()) <= before)
    with serve(table, port=server.port) as again:
        assert command(again, "show")[0] == 200


def test_a_huge_body_is_refused_from_its_headers(server):
    with closing(connect(server)) as connection:
        connection.request("POST", "/api/commands", None, {"Content-Length": MAX_UPLOAD_BYTES + 1})
        response = connection.getresponse()
        assert (response.status, json.load(response)["error"]["code"]) == (413, "too_large")
