import pytest

from tests.support.records import COMMOTION, NOTION, load
from tests.support.tables import play
from web.app import create_app
from web.context import WebContext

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
    seat = {"Authorization": f"Bearer {table.join(table.snapshot.sitting.seating.code, 'Bo')}"}
    codes = [client.get("/data/backup", headers=who).status_code for who in ({}, seat, KEEPER)]
    assert codes == [401, 403, 200]
    assert "Delete" not in client.get("/history/1", headers=seat).text
    assert "attachment" in client.get("/data/export/csv").headers["Content-Disposition"]


def test_the_history_is_paged(client, table):
    load(table, "Round,Ann,Bo\n" + "".join(f"1,{n},5\n" for n in range(21)), game="notion")
    assert "/history?before=2" in client.get("/history").text
    last = client.get("/history?before=2").text
    assert (last.count('class="panel past'), "Older games" in last) == (1, False)
