"""Downloads stream, and stop when their phone has gone."""

import socket
import tracemalloc
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from device.records.exports import FORMATS
from tests.support.browser import TERMINAL_TOKEN, serve
from tests.support.histories import repeat_first_game
from tests.support.http import bearing, connect
from tests.support.records import COMMOTION
from tests.support.tables import play, seeded_table
from tests.support.waiting import until
from web.routes import data as routes
from web.routes.reports import MOST_WAITING

PATHS = [*(f"/data/export/{name}" for name in FORMATS), "/data/backup"]


@contextmanager
def asking(server, path):
    with socket.create_connection(("127.0.0.1", server.port)) as phone:
        headers = f"Host: table\r\nAuthorization: Bearer {TERMINAL_TOKEN}"
        phone.sendall(f"GET {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        yield phone


def peak_of_download(server, path):
    tracemalloc.start()
    try:
        with closing(connect(server)) as connection:
            connection.request("GET", path, headers=bearing(TERMINAL_TOKEN))
            response = connection.getresponse()
            size = sum(map(len, iter(lambda: response.read(8192), b"")))
        return size, tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("path", PATHS)
def test_memory_does_not_follow_the_size_of_the_file(tmp_path, path):
    measured = []
    for games in (150, 600):
        with seeded_table(tmp_path / str(games)) as table, serve(table) as server:
            play(table, *COMMOTION)
            repeat_first_game(table, games)
            measured.append(peak_of_download(server, path))
    (small, low), (large, high) = measured
    assert high - low < (large - small) / 2


def test_an_export_stops_when_its_phone_has_gone(table, monkeypatch):
    stopped = []

    def endless(store):
        try:
            yield from iter(lambda: "x" * 1000, None)
        finally:
            stopped.append(True)

    monkeypatch.setitem(FORMATS, "csv", replace(FORMATS["csv"], write=endless))
    with serve(table) as server:
        for phones in range(1, MOST_WAITING + 2):
            with asking(server, "/data/export/csv") as phone:
                assert phone.recv(12) == b"HTTP/1.1 200"
            until(lambda phones=phones: len(stopped) == phones)


def test_a_backup_is_not_finished_for_a_phone_that_has_gone(table, monkeypatch):
    true_backup, outcomes = routes.portable_backup, []

    def once_gone(store, is_unwanted):
        outcomes.append("begun")
        until(is_unwanted)
        try:
            return true_backup(store, is_unwanted)
        except Exception as error:
            outcomes.append(str(error))
            raise

    play(table, *COMMOTION)
    repeat_first_game(table, 200)
    monkeypatch.setattr(routes, "portable_backup", once_gone)
    with serve(table) as server:
        with asking(server, "/data/backup"):
            until(lambda: outcomes)
        assert "interrupted" in until(lambda: outcomes[1:])[0]
