import gzip
import re

import pytest

from tests.support.clients import Clients, give
from tests.support.tables import play, seeded_table

PAGES = ("/", "/screen", "/seats", "/join", "/new", "/nowhere", "/api/view")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://localhost"}, 200),
        ({"Origin": "http://elsewhere.test"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://["}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_only_the_tables_own_pages_may_write(clients, table, headers, status):
    phone = clients.app.test_client()
    phone.get(f"/j/{clients.seating.keeper_code}")
    reply = phone.post("/api/commands", json={"line": "new commotion A B"}, headers=headers)
    assert reply.status_code == status
    assert (table.snapshot.public["game"] is not None) == (status == 200)


@pytest.mark.parametrize("playing", [False, True])
def test_only_a_keeper_is_shown_a_code(clients, table, playing):
    others = [clients.script()]
    if playing:
        play(table, "new commotion Ann Bo")
        others.append(clients.seat("Ann"))
    shown = "".join(client.get(path).text for client in others for path in PAGES)
    shown += clients.keeper().get("/screen").text
    for code in (clients.seating.code, clients.seating.keeper_code):
        assert code not in shown
        assert code in clients.keeper().get("/seats").text


def test_setting_up_is_for_keepers(clients, table):
    play(table, "new commotion Ann Bo")
    asking = (clients.script(), clients.seat("Ann"), clients.keeper())
    assert [client.get("/new").status_code for client in asking] == [401, 403, 200]
    assert clients.keeper().get("/new/chess").status_code == 404


def test_the_big_screen_is_the_same_whoever_opens_it(clients, table):
    play(table, "new commotion Ann Bo mode=screen countdown=0", "go")
    seated = clients.seat("Ann")
    assert seated.get("/screen").text == clients.script().get("/screen").text


def test_a_sealed_vote_shows_on_no_other_page(tmp_path):
    def pages(choice):
        with seeded_table(tmp_path / choice, clock=lambda: 0) as table:
            clients = Clients(table)
            play(table, "new notion A B C D mode=tally die=off")
            voter, *others = clients.seat("C"), clients.seat("D"), clients.keeper()
            play(table, "challenge A B", "dispute")
            assert give(voter, f"vote C {choice}").status_code == 200
            viewers = (voter, *others, clients.script())
            return [viewer.get("/").text + viewer.get("/screen").text for viewer in viewers]

    good, bad = pages("good"), pages("bad")
    assert "You voted good" in good[0] and "You voted bad" in bad[0]
    assert good[1:] == bad[1:]


def test_pages_allow_nothing_from_elsewhere_and_are_never_cached(clients):
    for path in PAGES:
        headers = clients.script().get(path).headers
        assert headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert headers["Cache-Control"] == "no-store"


def test_static_files_are_compressed_and_cached_by_edition(clients):
    client = clients.script()
    path = re.search(r'href="(\S+\.css)"', client.get("/").text)[1]
    packed = client.get(path, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.data) == client.get(path).data
    assert "immutable" in packed.headers["Cache-Control"]
    assert client.get("/static/older/tallymate.css").headers["Cache-Control"] == "no-store"
    assert client.get(path.replace("tallymate.css", "../app.py")).status_code == 404
