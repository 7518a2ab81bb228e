"""A command's `id` counts once, whatever happens to its sender's rights before the retry."""

import pytest

from tests.support.tables import play
from web.server.app import create_app
from web.server.context import WebContext


@pytest.fixture
def post(table):
    client = create_app(WebContext(table, "terminal")).test_client(use_cookies=False)
    play(table, "new commotion A B C", "out A", "count B 9 4", "count C 9 4")

    def posted(route, token, **body):
        reply = client.post(route, json=body, headers={"Authorization": f"Bearer {token}"})
        assert reply.status_code == 200, reply.text

    return posted


@pytest.mark.parametrize(("before", "after"), [(None, "A"), ("A", "B"), ("A", None)])
def test_a_retry_counts_once_though_the_phone_has_changed_seats(table, post, before, after):
    token = table.join(table.snapshot.table_state.seating.keeper_code, before)
    post("/api/commands", token, line="undo", id="once")
    if after is None:
        play(table, f"release {before}")
    else:
        post("/api/seat", token, player=after)
    seq = table.snapshot.seq
    post("/api/commands", token, line="undo", id="once")
    assert table.snapshot.seq == seq


def test_a_retry_counts_once_though_the_seat_has_signed_in_again(table, post):
    code = table.snapshot.table_state.seating.code
    post("/api/commands", table.join(code, "B"), line="count B 8 4", id="once")
    play(table, "count B 7 4", "release B")
    token = table.join(code, "B")
    seq = table.snapshot.seq
    post("/api/commands", token, line="count B 8 4", id="once")
    assert table.snapshot.seq == seq


def test_an_exact_command_is_stale_after_any_move_but_its_retry_is_not(clients, table):
    play(table, "new commotion A B", "out A")
    keeper, seen = clients.keeper(), table.snapshot.seq
    first = {"line": "count A 20 0", "id": "first", "seen": seen, "exact": True}
    second = {**first, "line": "count B 8 4", "id": "second"}
    assert keeper.post("/api/commands", json=first).json["ok"]
    assert keeper.post("/api/commands", json=first).json["ok"]
    assert keeper.post("/api/commands", json=second).json["error"]["code"] == "stale"
    assert keeper.post("/api/commands", json={**second, "exact": False}).json["ok"]
