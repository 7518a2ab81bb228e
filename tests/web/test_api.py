import json

import pytest

from device.games.players import TERMINAL
from tests.support.browser import TERMINAL_TOKEN
from tests.support.clients import Clients, give
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, scores, seat, seeded_table


@pytest.fixture(autouse=True)
def _a_game(table):
    play(table, "new commotion A B C D")


def test_a_round_is_played_over_the_api(clients):
    keeper = clients.keeper()
    replies = [give(keeper, line) for line in BASE_ROUND]
    assert {reply.status_code for reply in replies} == {200}
    last = replies[-1].json
    assert (last["ok"], last["warnings"]) == (True, [])
    assert scores(last["view"]) == [29, 10, -13, -23]
    assert last["view"] == keeper.get("/api/view").json


def test_each_viewer_gets_exactly_the_tables_view_for_them(clients, table):
    viewers = [clients.script(), clients.seat("B"), clients.terminal()]
    snapshot = table.snapshot
    wanted = [snapshot.view(), snapshot.view(seat(table, "B")), snapshot.view(TERMINAL)]
    got = [viewer.get("/api/view").json for viewer in viewers]
    assert got == json.loads(json.dumps(wanted))
    assert [view["you"] and view["you"]["name"] for view in got] == [None, "B", None]


@pytest.mark.parametrize(
    ("who", "line", "status"),
    [
        ("stranger", "out A", 401),
        ("stranger", "show", 401),
        ("forged", "out A", 401),
        ("seatless", "out A", 403),
        ("seat", "out A", 403),
        ("seat", "undo", 403),
        ("seat", "new commotion X Y", 403),
        ("seat", "renew", 403),
        ("keeper", "frobnicate", 400),
        ("keeper", 'out "A', 400),
        ("keeper", "", 400),
        ("keeper", "score", 409),
        ("keeper", "out Zed", 409),
        pytest.param("keeper", "out " + "A" * 5000, 413, id="a long line"),
        pytest.param("keeper", "out " + "A" * 100_000, 413, id="a large body"),
    ],
)
def test_a_refusal_has_its_status_and_changes_nothing(clients, table, who, line, status):
    client = {
        "stranger": clients.script,
        "forged": lambda: clients.script("made-up"),
        "seatless": lambda: clients.script(table.join(clients.seating.code)),
        "seat": lambda: clients.seat("B"),
        "keeper": clients.keeper,
    }[who]()
    seq = table.snapshot.seq
    reply = give(client, line)
    assert (reply.status_code, reply.json["ok"]) == (status, False)
    assert reply.json["error"]["code"] and reply.json["error"]["message"]
    assert table.snapshot.seq == seq


def test_a_seat_acts_for_itself_and_moves_the_game_along(clients):
    seated = clients.seat("B")
    for line in ("go", "stop", "out B", "count B 20 0"):
        assert give(seated, line).status_code == 200


def test_a_command_that_cannot_be_stored_is_503(clients, table):
    keeper = clients.keeper()
    table.close()
    assert give(keeper, "go").status_code == 503


def test_an_unknown_token_is_told_so_but_an_old_cookie_still_watches(clients):
    for path in ("/api/view", "/api/stream"):
        assert clients.script("made-up").get(path).status_code == 401
    old = {"Cookie": "tallymate=made-up"}
    assert clients.script().get("/api/view", headers=old).json["offers"] == []


def test_an_id_counts_once_even_across_a_restart(clients, table, data):
    token = table.join(clients.seating.keeper_code)
    play(table, *BASE_ROUND)
    first = give(clients.script(token), "undo", id="once").json["view"]["seq"]
    table.close()
    with seeded_table(data) as reopened:
        again = give(Clients(reopened).script(token), "undo", id="once")
    assert (again.status_code, again.json["view"]["seq"]) == (200, first)


def test_a_command_aimed_at_a_round_that_has_passed_is_refused(clients, table):
    seen = table.snapshot.seq
    play(table, *BASE_ROUND, "roll 1")
    reply = give(clients.keeper(), "out A", seen=seen)
    assert (reply.status_code, reply.json["error"]["code"]) == (409, "stale")


@pytest.mark.parametrize(
    ("body", "code", "named"),
    [
        ('["out A"]', "bad_json", '"line", "id", "seen", "exact"'),
        ("out A", "bad_json", '"line", "id", "seen", "exact"'),
        ("{}", "bad_field", "line"),
        ('{"line": "out A", "seen": "3"}', "bad_field", "seen"),
    ],
)
def test_a_body_of_the_wrong_shape_is_told_which_fields_it_needs(clients, body, code, named):
    error = clients.keeper().post("/api/commands", data=body).json["error"]
    assert error["code"] == code
    assert named in error["message"]


def test_a_phone_can_ask_for_no_view(clients):
    minimal = {"Prefer": "return=minimal"}
    reply = clients.keeper().post("/api/commands", json={"line": "go"}, headers=minimal)
    assert reply.json == {"ok": True, "warnings": [], "said": ["Go!"]}


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("GET", "/api/nothing", 404), ("GET", "/api/commands", 405), ("POST", "/api/view", 405)],
)
def test_every_error_under_api_is_json(clients, method, path, status):
    reply = clients.script().open(path, method=method)
    assert (reply.status_code, reply.json["ok"]) == (status, False)


def test_with_no_web_only_the_terminal_is_answered(table):
    clients = Clients(table, api_only=True)
    assert give(clients.terminal(), "go").status_code == 200
    assert clients.terminal().get("/").status_code == 404
    assert clients.keeper().get("/api/view").status_code == 401
    table_state = clients.seat("B").get("/api/view", headers={"Terminal-Token": TERMINAL_TOKEN})
    assert table_state.json["viewer"] == {"keeper": False, "seat": "B"}
    joining = clients.script().post("/api/join", json={"code": clients.seating.code})
    assert joining.status_code == 401
