"""Commands over a WebSocket obey all that posted ones do."""

import json
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.browser import TERMINAL_TOKEN, serve
from tests.support.http import PATIENCE_S, bearing, command, post
from tests.support.tables import play
from web.server import connections
from web.server.bodies import MAX_JSON_BYTES


def opened(server, token, path="/api/commands", **headers):
    address = f"ws://127.0.0.1:{server.port}{path}"
    return connect(address, additional_headers=bearing(token) | headers, proxy=None)


def reply_to(socket, body):
    socket.send(json.dumps(body) if isinstance(body, dict) else body)
    return json.loads(socket.recv(PATIENCE_S))


def turned_away(server, *arguments, **headers):
    with pytest.raises(InvalidStatus) as failure, opened(server, *arguments, **headers):
        pass
    response = failure.value.response
    return response.status_code, json.loads(response.body)["error"]["code"]


@pytest.fixture
def ann(table):
    play(table, "new commotion Ann Bo mode=screen countdown=0", "go")
    return table.join(table.snapshot.table_state.seating.code, "Ann")


def test_a_move_counts_once_whichever_way_it_is_retried(server, table, ann):
    seq, flip = table.snapshot.seq, {"line": "flip Ann", "id": "one"}
    with opened(server, ann) as socket:
        assert reply_to(socket, flip) == {"ok": True, "warnings": [], "said": []}
        with table.reading() as store:
            assert store.last_seq() == seq + 1
        assert reply_to(socket, flip)["ok"]
    assert post(server, "/api/commands", flip, ann)[0] == 200
    assert table.snapshot.seq == seq + 1


@pytest.mark.parametrize(
    "body", [{"line": "flip Bo"}, {"line": "undo"}, {"line": "flip Ann", "seen": 0}, {"id": 1}]
)
def test_a_refusal_is_the_posted_one_and_the_socket_stays_open(server, ann, body):
    status, posted = post(server, "/api/commands", body, ann)
    assert status != 200
    with opened(server, ann) as socket:
        assert reply_to(socket, body) == posted
        assert reply_to(socket, {"line": "flip Ann"})["ok"]


def test_what_is_not_json_is_named(server, ann):
    with opened(server, ann) as socket:
        codes = [reply_to(socket, each)["error"]["code"] for each in ("", "flip", b"\xff")]
    assert codes == ["bad_json"] * 3


def test_replies_come_in_order_and_in_the_phones_language(server, ann):
    with opened(server, ann, **{"Accept-Language": "de"}) as socket:
        for line in ("flip Ann", "flip Zed", "flip Ann"):
            socket.send(json.dumps({"line": line}))
        replies = [json.loads(socket.recv(PATIENCE_S)) for _ in range(3)]
    assert [each["ok"] for each in replies] == [True, False, True]
    assert "Nobody" not in replies[1]["error"]["message"]


def test_rights_follow_the_seat_and_not_the_handshake(server, table, ann):
    with opened(server, ann) as socket:
        play(table, "release Ann")
        seq = table.snapshot.seq
        assert not reply_to(socket, {"line": "flip Ann"})["ok"]
    assert table.snapshot.seq == seq


def test_only_those_who_may_post_get_one(server, table, ann, caplog):
    assert turned_away(server, None) == (401, "not_signed_in")
    assert turned_away(server, "stale") == (401, "unknown_token")
    assert turned_away(server, ann, "/api/stream") == (404, "not_found")
    from_elsewhere = {"Cookie": f"tallymate={ann}", "Origin": "http://elsewhere.test"}
    assert turned_away(server, None, **from_elsewhere) == (403, "other_origin")
    with serve(table, api_only=True) as closed:
        assert turned_away(closed, ann) == (401, "terminal_only")
    assert caplog.text == ""


def test_a_message_past_the_limit_closes_it(server, table, ann, caplog):
    with opened(server, ann) as socket, pytest.raises(ConnectionClosed) as closed:
        reply_to(socket, " " * (MAX_JSON_BYTES + 1))
    assert closed.value.rcvd.code == 1009
    assert caplog.text == ""


def test_idle_sockets_keep_no_command_out_and_do_not_hold_up_a_stop(table, monkeypatch, caplog):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 10)
    with ExitStack() as stack:
        with serve(table) as server:
            sockets = [stack.enter_context(opened(server, TERMINAL_TOKEN)) for _ in range(20)]
            assert command(server, "new commotion A B")[0] == 200
        with pytest.raises(ConnectionClosed):
            sockets[-1].recv(PATIENCE_S)
    assert caplog.text == ""
