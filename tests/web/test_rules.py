"""How to play, as pages and as the `rules` command."""

import gzip
import re
from html import unescape

import pytest

from device.games.catalog import GAMES, playable
from device.games.players import SPECTATOR
from tests.support.clients import Clients, give
from tests.support.golf import Golf
from tests.support.pseudo import PSEUDO, unmarked_in_page
from tests.support.tables import play, refused

EVERY_GAME = pytest.mark.parametrize("name", list(GAMES))
PRINTABLES = ("/print/field", "/print/cards")


@pytest.fixture(autouse=True)
def golf(monkeypatch):
    monkeypatch.setitem(GAMES, "golf", Golf())


def test_the_menu_leads_anyone_to_every_games_rules(clients):
    anyone = clients.script()
    assert 'href="/rules"' in anyone.get("/").text
    assert {*re.findall(r'href="/rules/([\w-]+)"', anyone.get("/rules").text)} == {*playable()}
    assert anyone.get("/rules/chess").status_code == 404
    assert all(f'href="{path}"' in anyone.get("/rules/perexod").text for path in PRINTABLES)


@EVERY_GAME
def test_the_page_says_all_that_the_command_does(clients, table, name):
    page = unescape(clients.script().get(f"/rules/{name}").text)
    for line in table.do(f"rules {name}").said:
        assert re.sub(r"^(== |\d+\. |- (\w+ scores −?\d+\. )?)| ==$", "", line) in page


@EVERY_GAME
def test_the_macro_is_small_and_needs_only_the_game(clients, name):
    body = clients.app.jinja_env.get_template("macros/rules.html").module.how_to_play(GAMES[name])
    assert len(gzip.compress(body.encode(), compresslevel=5)) < 4000
    assert GAMES[name].family or 'role="img"' in body
    assert not re.search(r"<h1| id=| style=", body)


def test_a_game_with_no_rules_of_its_own_gets_an_outline(clients, table):
    for text in (clients.script().get("/rules/golf").text, " ".join(table.do("rules golf").said)):
        assert "The lowest total wins." in text and "2 to 6 players" in text


def test_every_word_is_marked(table):
    clients = Clients(table, wording=PSEUDO)
    keeper = clients.keeper()
    for path in ("/rules", *(f"/rules/{name}" for name in GAMES), *PRINTABLES):
        page = keeper.get(path)
        assert (page.status_code, unmarked_in_page(page.text)) == (200, []), path
    for name in ("", *GAMES):
        said = give(keeper, f"rules {name}").json["said"]
        assert said and unmarked_in_page(" ".join(said)) == []


def test_a_spectator_may_ask_and_nothing_is_stored(clients, table):
    play(table, "new notion Ann Bo")
    watching = clients.script(table.join(clients.seating.code))
    before = table.snapshot.table_state
    assert give(watching, "rules", id=1).json["said"][0] == "How to play Perpetual Notion"
    assert table.do("RULES Perexod", SPECTATOR).said[0] == "How to play Perexod"
    assert table.snapshot.table_state is before


def test_with_no_game_the_command_lists_them(clients):
    reply = give(clients.terminal(), "rules").json
    assert all(game.title in reply["said"][0] for game in GAMES.values())
    assert all(f"`rules {name}`" in reply["hints"][0] for name in GAMES)


def test_an_unknown_game_is_refused_with_the_known_ones(table):
    refusal = refused(table, "rules chess")
    assert refusal.code == "bad_choice" and "commotion, notion" in refusal.message
    assert not table.do("rules notion perexod").ok
