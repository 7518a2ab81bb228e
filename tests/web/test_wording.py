"""The shared pages and the replies are worded for their reader, and assume no game."""

import pytest

from device.common.messages import Message
from device.games.catalog import GAMES
from device.games.players import TERMINAL
from device.imports import IMPORTERS
from tests.support.browser import TERMINAL_TOKEN
from tests.support.clients import Clients, give
from tests.support.golf import Golf
from tests.support.pseudo import PSEUDO, TERMINAL_WORDS, unmarked_in, unmarked_in_page
from tests.support.records import quick_game
from tests.support.sim import simulated
from tests.support.tables import play
from web.games.catalog import SITES

PAGES = ("/", "/sheet", "/screen", "/seats", "/join", "/j/WRONG", "/new/golf", "/nothing")
RECORDS = ("/history", "/history/1", "/history/1/log", "/stats", "/players", "/data")
HOLE = ("strokes Ann 4", "strokes Bo 3")
HEBREW = "דנה"
UNKNOWN_GAME = "Round,Ann,Bo\n1,2,3\n"


@pytest.fixture(autouse=True)
def golf(monkeypatch):
    monkeypatch.setitem(GAMES, "golf", Golf())


def unmarked(clients, viewers, paths):
    """What the games supply is left to their own tests."""
    snapshot, seating = clients.table.snapshot, clients.seating
    supplied = [
        [(game.title, game.short_title) for game in GAMES.values()],
        [link.label for site in SITES.values() for link in site.links],
        [(offer.label, offer.fields) for offer in snapshot.offers(TERMINAL)],
        snapshot.public["headline"],
    ]
    allowed = {
        "Ann",
        "Bo",
        "localhost",
        *unmarked_in([supplied, seating.code, seating.keeper_code]),
    }
    pages = ((path, viewer.get(path).text) for viewer in viewers for path in paths)
    return {path: words for path, page in pages if (words := unmarked_in_page(page, allowed))}


def test_every_word_of_the_shared_pages_is_marked(table):
    clients = Clients(table, wording=PSEUDO)
    viewers = [clients.script(), clients.keeper()]
    assert unmarked(clients, viewers, PAGES + RECORDS) == {}
    play(table, "new golf Ann Bo")
    viewers.append(clients.seat("Ann"))
    for lines in (HOLE, HOLE * 2):
        play(table, *lines)
        assert unmarked(clients, viewers, PAGES + RECORDS) == {}


def test_where_the_lowest_wins_the_standings_draw_no_race(clients, table):
    play(table, "new golf Ann Bo", *HOLE)
    page = clients.script().get("/").text
    assert "lowest wins" in page and "<progress" not in page
    play(table, "new notion Ann Bo Cy target=7")
    page = clients.script().get("/").text
    assert "first to 7" in page and "<progress" in page


def test_a_past_games_options_are_shown_by_their_labels(clients, table):
    quick_game(table, "Ann", "Bo")
    page = clients.script().get("/history/1").text
    assert "Play to (20)" in page and "target=20" not in page


def test_a_games_own_advice_is_on_the_simulators_page(table):
    with simulated(table) as parts:
        assert "<b>new commotion</b>" in Clients(table, **parts).keeper().get("/sim").text


def test_only_the_terminal_is_told_what_to_type(clients, table):
    def refusal(client, **headers):
        return client.post("/api/import/games", data=UNKNOWN_GAME, headers=headers).json["error"]

    phone = clients.keeper()
    for error in (refusal(phone), refusal(phone, **{"Terminal-Token": "stale"})):
        assert "hint" not in error and not TERMINAL_WORDS.search(error["message"])
    assert "--game" in refusal(clients.terminal())["hint"]
    assert "--game" in refusal(phone, **{"Terminal-Token": TERMINAL_TOKEN})["hint"]


def test_what_a_command_or_an_import_says_is_worded_and_keeps_its_hints(table, monkeypatch):
    monkeypatch.setitem(IMPORTERS, "games", lambda *given: [Message("Done.", hint="`games`")])
    clients = Clients(table, wording=PSEUDO)
    for client, hints in ((clients.keeper(), None), (clients.terminal(), ["`games`"])):
        reply = client.post("/api/import/games").json
        assert (reply["said"], reply.get("hints")) == (["⟦Done.⟧"], hints)
        play(table, "new golf Ann Bo")
        reply = give(client, "park").json
        assert reply["said"][0].startswith("⟦") and ("hints" in reply) == bool(hints)


def test_a_right_to_left_name_is_isolated_except_for_the_terminal(clients, table):
    play(table, f"new golf Ann {HEBREW}")
    for client, name in ((clients.keeper(), f"\u2068{HEBREW}\u2069"), (clients.terminal(), HEBREW)):
        error = give(client, f"strokes {HEBREW} 3").json["error"]
        assert error["message"] == f"It is not {name}'s turn."
