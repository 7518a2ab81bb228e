"""The real server, given connections that stall, send too much or say odd things."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPResponse

import pytest

from tests.support.browser import TERMINAL_TOKEN, serve
from tests.support.http import PATIENCE_S, Stream, bearing, command, connect, post
from web.live.places import MAX_STREAMS
from web.server import connections
from web.server.bodies import MAX_JSON_BYTES, MAX_UPLOAD_BYTES
from web.server.gateway import MAX_HEAD_BYTES

TERMINAL = bearing(TERMINAL_TOKEN)
NEW_GAME = json.dumps({"line": "new commotion A B"})
STALLS = {
    "silent": b"",
    "half a head": b"GET / HTTP/1.1\r\nHost: x",
    "half a command": b"POST /api/commands HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{",
    "half a file": b"POST /api/import/games HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\nA",
    "reads no reply": b"GET /api/view HTTP/1.1\r\nHost: x\r\n\r\n",
}


def link_to(server):
    return socket.create_connection(("127.0.0.1", server.port), PATIENCE_S)


def ask(server, method, path, body=None, headers=None):
    with closing(connect(server)) as connection:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        return response, json.load(response)


def refusal(answer):
    response, body = answer
    return response.status, body["error"]["code"]


@pytest.mark.parametrize("stall", STALLS)
def test_hundreds_of_stalled_connections_keep_no_command_or_stream_out(server, monkeypatch, stall):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 200)  # both ends share this process's files
    with Stream(server) as phone, ExitStack() as stack:
        phone.next()
        for _ in range(300):
            stack.enter_context(link_to(server)).sendall(STALLS[stall])
        status, reply = command(server, "new commotion A B")
        assert status == 200
        assert phone.at(reply["view"]["seq"])["game"] == "commotion"


def test_streams_that_open_at_once_stop_at_the_limit(server):
    with ExitStack() as stack, ThreadPoolExecutor(20) as pool:
        opened = pool.map(lambda _: stack.enter_context(Stream(server)), range(MAX_STREAMS + 20))
        assert [each.response.status for each in opened].count(200) == MAX_STREAMS


def test_half_of_an_upload_imports_nothing(server, table):
    clues = "".join(f"Is clue {number}\n" for number in range(60)).encode()
    path = "/api/import/clues?name=x"
    head = f"POST {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {TERMINAL_TOKEN}"
    with link_to(server) as link:
        link.sendall(f"{head}\r\nContent-Length: 9999\r\n\r\n".encode() + clues)
        link.shutdown(socket.SHUT_WR)
        link.recv(1)
    assert command(server, "show")[1]["view"]["seq"] == 0
    assert ask(server, "POST", path, clues, TERMINAL)[0].status == 200
    assert table.snapshot.seq > 0


def test_a_body_in_chunks_is_read_and_has_the_same_limits(server):
    assert ask(server, "POST", "/api/commands", iter([NEW_GAME.encode()]), TERMINAL)[1]["ok"]
    large = iter([b" " * MAX_JSON_BYTES, NEW_GAME.encode()])
    assert refusal(ask(server, "POST", "/api/commands", large, TERMINAL)) == (413, "too_large")
    with link_to(server) as link:
        head = b"POST /api/import/games HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"
        link.sendall(b"%b%x\r\n%b" % (head, MAX_UPLOAD_BYTES + 1, bytes(MAX_UPLOAD_BYTES + 1)))
        with HTTPResponse(link) as response:
            response.begin()
            assert refusal((response, json.load(response))) == (413, "too_large")


def test_headers_past_their_limit_are_refused(server):
    response, body = ask(server, "GET", "/api/view", headers={"X-Long": "x" * MAX_HEAD_BYTES})
    assert (response.status, body["ok"]) == (431, False)


def test_a_phone_cannot_choose_the_address_that_wrong_codes_count_against(server):
    wrong = json.dumps({"code": "WRONG"})
    answers = [
        ask(server, "POST", "/api/join", wrong, {"X-Forwarded-For": f"192.0.2.{number}"})
        for number in range(7)
    ]
    assert answers[-1][0].status == 429


@pytest.mark.parametrize(
    "body, headers, expected",
    [
        (NEW_GAME, {}, (401, "not_signed_in")),
        (NEW_GAME, {"Cookie": "other=\xff\xfe"}, (401, "not_signed_in")),
        (NEW_GAME, bearing("unknown"), (401, "unknown_token")),
        (NEW_GAME, {**TERMINAL, "Origin": "http://elsewhere.test"}, (403, "other_origin")),
        ('{"line": "go"}', TERMINAL, (409, "no_game")),
        ('{"line": "frobnicate"}', TERMINAL, (400, "unknown_verb")),
    ],
)
def test_a_command_is_refused_as_flask_refuses_it(server, clients, body, headers, expected):
    response, answer = served = ask(server, "POST", "/api/commands", body, headers)
    by_flask = clients.script().post("/api/commands", data=body, headers=headers)
    assert refusal(served) == expected
    assert answer == by_flask.json
    assert [name for name, _ in by_flask.headers if name not in response.headers] == []


def test_without_pages_only_the_terminal_may_give_a_command(table):
    keeper = table.join(table.snapshot.table_state.seating.keeper_code)
    with serve(table, api_only=True) as server:
        assert post(server, "/api/commands", {"line": "show"}, keeper)[0] == 401
        assert command(server, "show")[0] == 200
