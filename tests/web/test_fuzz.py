"""Whatever is sent: a sentence, never a failure of the server, and nothing changed."""

import json
import random
import tracemalloc

import pytest

from device.games.players import TERMINAL
from tests.support.browser import TERMINAL_TOKEN
from tests.support.tables import play

ROUTES = ("/api/commands", "/api/join", "/api/seat")
KEYS = ("line", "id", "seen", "code", "player", "", "\ud800")
SCALARS = (
    *(None, True, -1, 0, 2**63, 10**400, 1.5, float("nan"), float("inf")),
    *(
        "",
        " ",
        "\x00",
        "\ud800",
        '"',
        "#",
        "ß" * 300,
        "out",
        "count A",
        "out Z",
        "A\nB",
        "<b>",
        "x" * 5000,
    ),
)
RAW = (
    *(b"", b"{", b"null", b"\xff\xfe{\x00}\x00", b'{"line": "\xc3"}', b'{"line": "go"} x'),
    b"[" * 60_000,
    b'{"a":' * 10_000,
    b'{"line": "go", "x": ' + b"[" * 5000 + b"]" * 5000 + b"}",
    b'{"line": "go", "seen": ' + b"9" * 50_000 + b"}",
    b" " * 1_000_000,
)


def value(chance, depth=0):
    kind = chance.randrange(6 if depth < 3 else 4)
    if kind < 4:
        return chance.choice(SCALARS)
    items = [value(chance, depth + 1) for _ in range(chance.randrange(3))]
    return items if kind == 4 else {chance.choice(KEYS): item for item in items}


def bodies(chance):
    yield from RAW
    for _ in range(300):
        keys = chance.sample(KEYS, chance.randrange(1, 6))
        yield json.dumps({key: value(chance) for key in keys}).encode()


@pytest.mark.parametrize("route", ROUTES)
def test_json_routes_refuse_rubbish(clients, table, route):
    play(table, "new commotion A B")
    before, statuses = table.snapshot.view(TERMINAL), set()
    for number, body in enumerate(bodies(random.Random(route))):
        # Each from an address of its own, or the limit on wrong codes would hide the rest.
        reply = clients.script(TERMINAL_TOKEN, f"client {number}").post(route, data=body)
        assert reply.status_code in {400, 403, 409, 413}, body[:200]
        assert reply.json["ok"] is False and 0 < len(reply.json["error"]["message"]) < 400
        statuses.add(reply.status_code)
    assert {400, 413} <= statuses
    assert table.snapshot.view(TERMINAL) == before


def test_large_and_deep_bodies_are_refused_in_little_memory(clients):
    terminal = clients.terminal()
    terminal.post("/api/commands", data=b"")
    tracemalloc.start()
    try:
        statuses = {terminal.post("/api/commands", data=body).status_code for body in RAW}
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert statuses == {400, 413}
    assert peak < 900_000  # less than the largest body


@pytest.mark.parametrize("header", ["Authorization", "Cookie", "Host", "Accept-Encoding", "Origin"])
def test_odd_headers_break_nothing(clients, header):
    for text in ("", "Bearer", "Bearer \xff\xfe", 'tallymate="\\377', "[", "a:b:c", "x" * 9000):
        for path in ("/", "/screen", "/seats", "/api/view", "/j/%00%ff"):
            assert clients.script().get(path, headers={header: text}).status_code < 500, text
