import pytest

from device.games.perexod.first_game import FIRST_GAME
from tests.support.tables import play

DRAFT = {"kind": "event", "title": "", "day": "2", "effects": "price red +1"}


def test_only_a_keeper_exports(clients):
    assert clients.script().get("/api/cards.csv").status_code == 401
    assert clients.keeper().get("/api/cards.csv").text.startswith("\ufeffkind,title")


def test_an_unknown_shelf_is_not_found(clients):
    assert clients.script().get("/library?show=secrets").status_code == 404


def test_a_preview_needs_a_code_and_stores_nothing(clients, table):
    assert clients.script().post("/api/cards/preview", json=DRAFT).status_code == 401
    keeper = clients.keeper()
    before = table.snapshot.seq
    html = keeper.post("/api/cards/preview", json=DRAFT).json["html"]
    assert "Untitled" in html and "The price of red goes up 1 for the Day." in html
    assert table.snapshot.seq == before


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"day": "7"}, "No Event happens on Day 7"),
        ({"effects": "price red +2"}, "at most 1"),
        ({"effects": "gain target 1 red"}, "Nobody plays an Event"),
        ({"title": "x" * 41}, "40 characters"),
    ],
)
def test_a_preview_gives_the_reason_for_a_refusal(clients, change, reason):
    reply = clients.keeper().post("/api/cards/preview", json=DRAFT | change).json
    assert reason in reply["error"]["message"]


def test_the_first_game_shelf_has_its_set_and_no_more(clients, table):
    play(table, "library keep chance Magpie text=Ours")
    page = clients.script().get("/library?show=first").text
    assert page.count("<h3") == len(FIRST_GAME)
    assert "Harvest supper" in page and "Auction" not in page and "Ours" not in page
