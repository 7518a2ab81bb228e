"""A poll is sealed, stays out of the game's way, and is never taken for the game's ballot."""

import json

import pytest

from device.games.players import SPECTATOR, TERMINAL
from tests.support.tables import play, refused, seat, seeded_table
from tests.support.tags import load_tags, uid

GAME, POLL = "new commotion Ann Bo Cy", 'poll "Pizza?"'


def voted(view):
    return [each["name"] for each in view["ballot"]["voters"] if each["voted"]]


@pytest.mark.parametrize("game", ["commotion", "notion", "perexod"])
def test_a_poll_closes_on_the_last_vote_and_the_log_keeps_it(table, game):
    view = play(table, f"new {game} Ann Bo Cy", 'poll "Supper?" Pizza "Fish pie" 3')
    assert (view["ballot"]["question"], view["ballot"]["poll"]) == ("Supper?", True)
    assert view["ballot"]["choices"] == ["Pizza", "Fish pie", "3"]
    play(table, "vote Ann 3", "vote Ann pizza", by="Ann")
    view = play(table, 'vote Bo "fish pie"', "vote Cy PIZZA")
    assert view["ballot"] is None and view["poll"]["result"]["counts"] == [2, 1, 0]
    assert view["news"][-1]["text"] == (
        'The poll "Supper?" closed. The votes: Ann Pizza, Bo Fish pie, Cy Pizza. '
        "The answer is Pizza, with 2 of 3."
    )
    assert not table.do("vote Ann Pizza").ok


@pytest.mark.parametrize(
    ("lines", "summary"),
    [
        (["close"], "Nobody voted."),
        (["vote Ann yes", "vote Bo no", "close"], "A tie: yes and no, with 1 each."),
        (["hands yes Cy"], "The answer is no, with 2 of 3."),
    ],
)
def test_a_keeper_ends_it_early(table, lines, summary):
    play(table, GAME, POLL)
    assert refused(table, "close", by="Ann").code == "keeper_only"
    assert refused(table, "vote Bo yes", by="Ann").code == "not_yours"
    assert play(table, *lines)["poll"]["result"]["summary"] == summary


def test_nobody_else_can_tell_how_a_vote_went(tmp_path):
    def seen(choice):
        with seeded_table(tmp_path / choice) as table:
            play(table, GAME, POLL)
            reply = table.do(f"vote Ann {choice}", seat(table, "Ann"))
            assert reply.view["you"]["vote"] == choice
            views = [table.snapshot.view(each) for each in (SPECTATOR, TERMINAL, seat(table, "Bo"))]
            timeless = [{**each, "news": [told["text"] for told in each["news"]]} for each in views]
            return json.dumps([timeless, reply.said])

    assert seen("yes") == seen("no")


def test_whoever_takes_a_seat_later_is_not_told_its_vote(table):
    play(table, GAME, POLL)
    code = table.snapshot.table_state.seating.code
    ann = table.actor_for(table.join(code, "Ann"))
    assert play(table, "vote Ann no", by=ann)["you"]["vote"] == "no"
    play(table, "release Ann")
    stranger = table.actor_for(table.join(code, "Ann"))
    assert table.snapshot.view(stranger)["you"]["vote"] is None
    assert play(table, "vote Ann yes", by=stranger)["you"]["vote"] == "yes"


def test_a_keeper_is_asked_before_replacing_a_vote(table):
    play(table, GAME, POLL, "vote Ann yes")
    assert refused(table, "vote Ann no replace=no").code == "already_voted"
    assert play(table, "insist", "close")["poll"]["result"]["counts"] == [0, 1]


def test_a_poll_waits_for_the_games_own_ballot_and_no_vote_crosses_over(table):
    asked = play(table, "new notion Ann Bo Cy Di", 'poll "Tea?" good bad')
    play(table, "vote Cy bad", by="Cy")
    view = play(table, "challenge Bo Ann", "dispute")
    assert "poll" not in view["ballot"] and voted(view) == []
    own = table.snapshot.view(seat(table, "Cy"))
    assert own["you"]["vote"] is None
    assert [each["verb"] for each in own["offers"]].count("vote") == 1
    assert refused(table, "vote Di good", seen=asked["seq"]).code == "stale"
    back = play(table, "vote Cy good", "close")
    assert back["ballot"]["question"] == "Tea?" and voted(back) == ["Cy"]
    assert refused(table, "vote Di good", seen=view["seq"]).code == "stale"
    assert table.snapshot.view(seat(table, "Cy"))["you"]["vote"] == "bad"
    assert "poll" not in play(table, "undo")["ballot"]
    assert play(table, "redo", "close")["poll"]["result"]["counts"] == [0, 1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("poll", "missing"),
        ('poll ""', "question cannot be empty"),
        (f"poll {'x' * 121}", "may have 120 characters"),
        ("poll Tea? milk", "2 to 12 choices"),
        ("poll Tea? milk Milk", "given twice"),
        ("poll Tea? milk replace=no", "part of a command"),
    ],
)
def test_a_bad_poll_is_refused(table, line, cause):
    play(table, GAME)
    assert cause in refused(table, line).message


def test_one_vote_is_open_at_a_time(table):
    play(table, "new notion Ann Bo Cy", POLL)
    assert refused(table, POLL).code == "ballot_open"
    assert "must be yes or no" in refused(table, "vote Ann maybe").message
    play(table, "close", "challenge Bo Ann", "dispute")
    assert refused(table, POLL).code == "ballot_open"


def test_bots_and_latecomers_do_not_vote(table):
    view = play(table, "practice Ann Bo bots=1", POLL, "join Cy")
    assert [each["name"] for each in view["ballot"]["voters"]] == ["Ann", "Bo"]
    assert refused(table, "vote Cy yes").code == "not_a_voter"
    play(table, "demo")
    assert refused(table, POLL).code == "no_voters"


def test_a_leaver_loses_their_vote_and_is_not_waited_for(table):
    view = play(table, "new commotion Ann Bo Cy Di", POLL, "vote Di no", "leave Di")
    assert voted(view) == [] and voted(play(table, "undo")) == ["Di"]
    view = play(table, "leave Di", "vote Ann yes", "vote Bo yes", "leave Cy")
    assert view["ballot"] is None and view["poll"]["result"]["counts"] == [2, 0]
    assert play(table, "undo", "undo")["poll"] == view["poll"]


@pytest.mark.parametrize("line", ["park", "abandon", "rematch", "new notion Ann Bo"])
def test_a_poll_ends_uncounted_when_its_game_leaves_the_table(table, line):
    play(table, GAME, POLL, "vote Ann yes")
    assert play(table, line)["ballot"] is None
    view = play(table, "resume 1")
    assert view["ballot"] is None and view["poll"] is None
    assert 'The poll "Pizza?" ended uncounted.' in [each["text"] for each in view["news"]]


def test_a_poll_outlasts_a_restart(data):
    with seeded_table(data) as table:
        before = play(table, GAME, "poll Number? 1 2", "vote Bo 2")["ballot"]
    with seeded_table(data) as table:
        assert table.snapshot.view()["ballot"] == before
        assert play(table, "close")["poll"]["result"]["counts"] == [0, 1]


def test_a_badge_means_the_vote_except_while_a_round_is_raced(table):
    play(table, GAME, POLL)
    load_tags(table, f"uid,player,command\n{uid(1)},Ann,\n{uid(2)},Bo,\n{uid(3)},,vote yes")
    assert voted(play(table, f"tap {uid(1)}", f"tap {uid(3)}")) == ["Ann"]
    view = play(table, "go", f"tap {uid(2)}")
    assert (view["caller"], voted(view)) == ("Bo", ["Ann"])
