"""Starting, parking and ending games, and the players whom a table knows."""

import pytest

from device.common.messages import hint_of
from device.games.catalog import GAMES
from device.games.players import SPECTATOR
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, refused, scores


def names(view):
    return [player["name"] for player in view["players"]]


def statuses(table):
    with table.reading() as store:
        return [game.status for game in store.games.select("1", newest_first=False)]


def test_show_works_with_no_game(table):
    view = play(table, "show")
    assert (view["game"], view["players"], view["over"], view["you"]) == (None, [], False, None)
    assert refused(table, "go").code == refused(table, "undo").code == "no_game"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("nwe commotion A B", 'Did you mean "new"?'),
        ("new chess A B", "commotion, notion, perexod, pad"),
        ("new", "missing or out of place"),
        ("new commotion Solo", "2 to 10 players"),
        ("new commotion Zoë ZOE\u0308", "Two players are called"),
        (f"new commotion Al {'x' * 25}", "24 characters"),
        ("new commotion Al Bo traget=9", 'Did you mean "target"?'),
        ("out Anne", 'Did you mean "Ann"?'),
        ("challenge Ann", "that is for Perpetual Notion"),
        ("join ann", "already playing"),
    ],
)
def test_bad_input_names_its_cause_and_leaves_no_trace(table, line, words):
    play(table, "new commotion Ann Ben")
    assert words in refused(table, line).message
    with table.reading() as store:
        assert store.players.recent(10) == ["Ann", "Ben"]
    assert statuses(table) == ["open"]


def test_the_usage_line_is_a_hint(table):
    assert "Write it as: new GAME NAME" in hint_of(refused(table, "new").message)


def test_an_unfinished_game_is_kept_and_resumed_with_its_undo(table):
    play(table, "new commotion A B C D", *BASE_ROUND, "new notion A B")
    assert scores(play(table, "resume")) == [29, 10, -13, -23]
    assert scores(play(table, "undo")) == [0, 0, 0, 0]
    assert play(table, "park")["game"] is None
    assert play(table, "resume 2")["game"] == "notion"


def test_the_list_of_games_follows_the_end_its_undo_and_abandoning(table):
    play(table, "new commotion A B C D target=20", *BASE_ROUND)
    assert statuses(table) == ["over"]
    play(table, "undo")
    assert statuses(table) == ["open"]
    assert play(table, "abandon")["game"] is None
    assert statuses(table) == ["abandoned"]
    assert refused(table, "resume").code == "nothing_parked"
    assert play(table, "resume 1", "redo")["winners"] == ["A"]


def test_a_rematch_keeps_players_and_options_through_a_rename(table):
    play(table, "new commotion A B C D target=20 feeders.B=9", "rename B Bea")
    view = play(table, "rematch")
    assert names(view) == ["A", "Bea", "C", "D"]
    with table.reading() as store:
        assert store.games.get(2).options.items() >= {"target": "20", "feeders.Bea": "9"}.items()


def test_house_options_fill_the_form_but_never_a_typed_new(table):
    play(table, "new commotion A B target=20")
    offer = table.snapshot.table_state.lobby.setup(GAMES["commotion"])
    assert offer.line().startswith("new commotion A B ") and "target=20" in offer.line()
    assert not play(table, offer.line(), "new commotion A B C D", *BASE_ROUND)["over"]


def test_bots_leave_no_mark_on_the_next_setup(table):
    play(table, "demo")
    assert not table.snapshot.table_state.lobby.has_played
    play(table, "new commotion A B", "demo")
    lobby = table.snapshot.table_state.lobby
    assert lobby.known == lobby.last_players == ("A", "B")
    assert lobby.house["commotion"]["mode"] == "count"


def test_deleting_asks_first_and_seq_still_grows(table):
    seq = play(table, "new commotion A B C D", *BASE_ROUND)["seq"]
    assert "delete 1 confirm" in hint_of(refused(table, "delete 1").message)
    view = play(table, "delete 1 confirm")
    assert view["game"] is None and view["seq"] > seq
    assert statuses(table) == []
    assert play(table, "new notion A B")["game_id"] == 2


def test_merged_players_share_a_name_in_every_game(table):
    play(table, "new commotion Robert Cy", "new commotion Bob Cy", "merge Robert Bob")
    assert names(play(table, "rename Bob Rob", "resume 1")) == ["Rob", "Cy"]
    assert refused(table, "merge Rob Cy").code == "played_together"
    assert "merge them" in refused(table, "rename Rob cy").message


def test_spectators_may_look_and_seats_may_not_keep(table):
    play(table, "new commotion A B", "go")
    assert table.do("show", SPECTATOR).view["offers"] == []
    assert refused(table, "stop", by=SPECTATOR).code == "spectator"
    for line in ("undo", "new notion A B", "park", "delete 1 confirm", "rename A Z", "renew"):
        assert refused(table, line, by="A").code == "keeper_only"


def test_the_log_says_who_entered_what(table):
    play(table, "new commotion A B", "out A")
    view = play(table, "count B 5 5", by="B")
    assert [line["by"] for line in view["news"]][-2:] == ["the terminal", "B"]


def test_the_next_setup_knows_of_a_latecomer_without_a_restart(table):
    play(table, "new commotion A B C target=20", "join D")
    assert "D" in table.snapshot.table_state.lobby.known
    assert play(table, *BASE_ROUND)["over"]
    assert table.snapshot.table_state.lobby.last_players == ("A", "B", "C", "D")
