import socket
import sqlite3
import struct
import threading
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from device.games.players import TERMINAL
from tests.support.http import Stream, command, connect
from tests.support.tables import play
from tests.support.waiting import until
from web.live import broadcast, places
from web.live.places import MAX_STREAMS, MAX_STREAMS_AN_ADDRESS


@pytest.fixture(autouse=True)
def _a_game(table):
    play(table, "new commotion A B C D E F G H I J", "out A")


def opened(stack, server, count):
    return [stack.enter_context(Stream(server)) for _ in range(count)]


def counted(server, arena=20):
    status, reply = command(server, f"count A {arena} 0")
    assert status == 200
    return reply["view"]["seq"]


def test_the_view_comes_at_once_and_after_each_change(server, table):
    with Stream(server) as stream:
        assert stream.response.getheader("Content-Type").startswith("text/event-stream")
        assert stream.next()["seq"] == table.snapshot.seq
        assert counted(server) == stream.next()["seq"]
        table.feed.report("reader", "The reader is unplugged.")
        assert stream.next()["faults"] == {"reader": "The reader is unplugged."}


def test_pings_carry_the_tables_clock(server, table, monkeypatch):
    monkeypatch.setattr(broadcast, "PING_SECONDS", 0.02)
    before = table.now()
    with Stream(server) as stream:
        first, second = stream.next("ping")["now"], stream.next("ping")["now"]
    assert before <= first < second <= table.now()


def test_a_released_seats_stream_drops_to_a_spectators_at_once(server, table):
    token = table.join(table.snapshot.table_state.seating.code, "B")
    with Stream(server, token) as stream:
        assert stream.next()["you"]["name"] == "B"
        play(table, "release B")
        view = stream.next()
    assert (view["you"], view["offers"]) == (None, [])


def test_fifty_phones_all_hear_of_a_command(server):
    with ExitStack() as stack:
        phones = opened(stack, server, 50)
        seq = counted(server)
        assert {phone.at(seq)["players"][0]["arena"] for phone in phones} == {20}


def test_quick_reloads_never_use_up_the_streams(server, table):
    for _ in range(150):
        with Stream(server) as stream:
            assert stream.next()["seq"] == table.snapshot.seq
    counted(server)
    until(lambda: len(server.broadcast.readers) == 0)


def test_streams_past_the_cap_are_turned_away_and_commands_go_on(server):
    with ExitStack() as stack:
        phones = opened(stack, server, MAX_STREAMS + 30)
        assert [each.response.status for each in phones] == [200] * MAX_STREAMS + [503] * 30
        assert phones[-1].response.getheader("Retry-After")
        phones[0].at(counted(server))
        phones[0].close()
        until(lambda: stack.enter_context(Stream(server)).response.status == 200)


def test_one_phone_cannot_take_every_stream(server, monkeypatch):
    monkeypatch.setattr(places, "is_loopback", lambda address: address == "127.0.0.9")
    with ExitStack() as stack:
        phones = opened(stack, server, MAX_STREAMS_AN_ADDRESS + 1)
        assert [each.response.status for each in phones] == [200] * MAX_STREAMS_AN_ADDRESS + [503]
        another = stack.enter_context(closing(connect(server)))
        another.source_address = ("127.0.0.2", 0)
        another.request("GET", "/api/stream")
        assert stack.enter_context(another.getresponse()).status == 200


def test_a_stream_ends_cleanly_when_the_table_stops(server):
    with Stream(server) as stream:
        stream.next()
        server.close()
        assert b"event: ping" in stream.response.read()


def test_an_http_1_0_reader_gets_plain_events(server):
    with socket.create_connection(("127.0.0.1", server.port), 30) as link:
        link.sendall(b"GET /api/stream HTTP/1.0\r\n\r\n")
        with link.makefile("rb") as lines:
            while lines.readline() != b"\r\n":
                pass
            assert lines.readline() == b"event: view\n"


def test_a_frame_that_fails_ends_only_its_own_stream(server):
    with Stream(server) as unlucky:
        unlucky.next()
        server.broadcast.readers[0].framer = SimpleNamespace(
            frame=lambda snapshot: 1 / 0, tells_of_every_move=True
        )
        with Stream(server) as other:
            other.at(counted(server))
            until(lambda: len(server.broadcast.readers) == 1)


def test_a_stalled_reader_holds_nobody_up_and_skips_to_the_latest(server, table):
    with Stream(server) as stalled, Stream(server) as lively:
        for count in range(300):
            seq = play(table, f"count A {20 + count % 9} 0")["seq"]
            lively.at(seq)
        frames = 1
        while stalled.next()["seq"] < seq:
            frames += 1
    assert frames < 200


def test_changes_that_outrun_the_frames_keep_no_command_out(server, table):
    def frame(snapshot):
        table.feed.report("reader", f"Fault {snapshot.version}")
        return b"", endless

    endless = SimpleNamespace(frame=frame, tells_of_every_move=False)
    with Stream(server) as stream:
        stream.next()
        server.broadcast.readers[0].framer = endless
        seqs = [counted(server, arena) for arena in (20, 21, 22)]
        assert seqs == [seqs[0], seqs[0] + 1, seqs[0] + 2]
        assert "reader" in table.snapshot.faults


def test_readers_that_vanish_give_their_streams_back(server):
    with ExitStack() as stack:
        for phone in opened(stack, server, 20):
            with socket.fromfd(phone.response.fileno(), socket.AF_INET, socket.SOCK_STREAM) as link:
                link.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    counted(server)
    until(lambda: len(server.broadcast.readers) == 0)


def held_at_commit(table, verdict):
    """The next commit that stores a move waits for `go_on`, and then gets the verdict."""
    reached, go_on = threading.Event(), threading.Event()

    def authorise(action, what, *rest):
        if (action, what) != (sqlite3.SQLITE_TRANSACTION, "COMMIT") or reached.is_set():
            return sqlite3.SQLITE_OK
        reached.set()
        go_on.wait(30)
        return verdict

    table.call(lambda work: work.store.connection).set_authorizer(authorise)
    return reached, go_on


@pytest.mark.parametrize("verdict", [sqlite3.SQLITE_OK, sqlite3.SQLITE_DENY])
def test_a_frame_made_during_the_sync_is_sent_only_if_the_sync_succeeds(
    server, table, monkeypatch, verdict
):
    monkeypatch.setattr(broadcast, "PING_SECONDS", 0.02)
    with Stream(server) as stream:
        before = stream.next()["seq"]
        reached, go_on = held_at_commit(table, verdict)
        reply = table.submit("count A 33 0", TERMINAL)
        assert reached.wait(30)
        until(lambda: server.broadcast.readers[0].ready)
        made_by = table.now()
        assert b"event: view" not in stream.text_until_ping_after(made_by)
        go_on.set()
        assert reply.result().ok == (verdict == sqlite3.SQLITE_OK)
        if reply.result().ok:
            assert stream.next()["players"][0]["arena"] == 33
        else:
            view = stream.next()
            assert (view["seq"], view["players"][0]["arena"]) == (before, None)
            assert stream.at(counted(server, 21))["players"][0]["arena"] == 21
