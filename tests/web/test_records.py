import json
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from http.client import HTTPConnection

import pytest

from cli.access.running import Running
from tests.support.records import COMMOTION, NOTION, load, quick_game
from tests.support.tables import play
from web.routes.reports import MOST_WAITING
from web.server.app import create_app
from web.server.context import WebContext
from web.server.listener import Server

PAGES = ("/history", "/stats", "/players", "/data")
KEEPER = {"Authorization": "Bearer keeper"}


@pytest.fixture
def client(table):
    return create_app(WebContext(table, "keeper")).test_client()


@pytest.mark.parametrize("path", [*PAGES, "/history?before=x", f"/history?before={10**30}"])
def test_pages_work_before_any_game(client, path):
    assert client.get(path, headers=KEEPER).status_code == 200


@pytest.mark.parametrize(
    "path",
    ["/history/1", "/history/1/log", f"/history/{10**30}", "/stats?player=Zed", "/data/export/xls"],
)
def test_what_is_not_there(client, path):
    assert client.get(path).status_code == 404


def test_users_text_stays_text(client, table):
    play(table, *COMMOTION, *NOTION, "rename Ann <b>Ann", "park")
    for path in (*PAGES[:3], "/history/1", "/history/2", "/history/2/log", "/stats?player=<b>Ann"):
        page = client.get(path, headers=KEEPER).text
        assert "&lt;b&gt;Ann" in page
        assert "<b>Ann" not in page
        assert "<b>wet" not in page


def test_no_page_shows_a_rack_or_a_vote_before_the_reveal(client, table):
    play(table, "new notion Ann Bo Cy mode=screen first=Ann")
    rack = play(table, "show", by="Ann")["you"]["rack"]
    play(table, f'play Ann "{rack[0]}"', by="Ann")
    play(table, "challenge Bo", "dispute", "vote Cy bad")
    pages = "".join(client.get(path, headers=KEEPER).text for path in ("/history/1", "/history"))
    assert "Cy voted" in pages
    assert " bad" not in pages
    assert [card for card in rack[1:] if card in pages] == []


def test_only_a_keeper_gets_the_backup_and_the_controls(client, table):
    play(table, *COMMOTION)
    seat = {"Authorization": f"Bearer {table.join(table.snapshot.table_state.seating.code, 'Bo')}"}
    codes = [client.get("/data/backup", headers=who).status_code for who in ({}, seat, KEEPER)]
    assert codes == [401, 403, 200]
    assert "Delete" not in client.get("/history/1", headers=seat).text
    assert "attachment" in client.get("/data/export/csv").headers["Content-Disposition"]


def test_one_game_is_sent_to_bg_stats_from_its_page(client, table):
    load(table, "Ann,Bo\n5,9\n", game="uno")
    load(table, "player,points,bot\nAnn,3,0\nCog,9,1\n", game="skyjo")
    assert 'href="/history/2/bgstats"' in client.get("/history/2").text
    file = json.loads(client.get("/history/2/bgstats").text)
    assert [each["scoringSetting"] for each in file["plays"]] == [2]
    assert [(each["name"], each["isAnonymous"], each["metaData"]) for each in file["players"]] == [
        ("Ann", False, '{"isNpc":0}'),
        ("Cog", False, '{"isNpc":1}'),
    ]
    assert file["userInfo"]["meRefId"] == 0


def test_the_history_is_paged(client, table):
    load(table, "Round,Ann,Bo\n" + "".join(f"1,{n},5\n" for n in range(21)), game="notion")
    assert "/history?before=2" in client.get("/history").text
    last = client.get("/history?before=2").text
    assert (last.count('class="panel past'), "Older games" in last) == (1, False)


def test_statistics_are_kept_until_the_history_changes(client, table):
    reports = client.application.extensions["reports"]

    def figures():
        with table.reading() as store:
            return reports.statistics(store, None)

    def totals():
        return {each.name: each.totals for game in figures() for each in game.players}

    quick_game(table, "Ann", "Bo")
    assert totals() == {"Ann": 29, "Bo": 10}
    play(table, "correct 1 Bo 16 4")
    assert totals() == {"Ann": 29, "Bo": 8}
    play(table, "rename Bo Cy")
    assert totals() == {"Ann": 29, "Cy": 8}
    play(table, "new commotion Ann Cy")
    before = figures()
    play(table, "out Ann")
    assert figures() is before
    play(table, "delete 1 confirm")
    assert totals() == {}


def test_a_crowd_asking_for_exports_leaves_threads_for_commands(table):
    crowd = 20

    def export():
        with closing(HTTPConnection(server.host, server.port, timeout=60)) as connection:
            connection.request("GET", "/data/export/json")
            response = connection.getresponse()
            response.read()
            return response.status

    with Server(WebContext(table, "keeper")) as server, ThreadPoolExecutor(crowd) as pool:
        reports = server.app.extensions["reports"]
        with reports.admitted(), reports.turn:  # as a long export does
            answers = as_completed([pool.submit(export) for _ in range(crowd)])
            turned_away = [next(answers).result() for _ in range(crowd - MOST_WAITING + 1)]
            terminal = Running(server.url, "keeper", "", "", 0)
            assert terminal.request("/api/commands", {"line": "new commotion A B"})["ok"]
        assert (set(turned_away), {each.result() for each in answers}) == ({503}, {200})
