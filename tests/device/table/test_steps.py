"""Undo, redo, retries and stale commands."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.games.players import TERMINAL, Actor
from device.games.refusal import NotStored
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, refused, scores, seat, seeded_table


def game_part(view):
    return {key: value for key, value in view.items() if key not in {"seq", "news", "offers"}}


def test_undo_and_redo_say_what_they_move(table):
    play(table, "new commotion A B C D")
    (done,) = table.do("out A").said
    assert table.do("undo").said == (f"Undone: {done}",)
    assert f"Redo: {done}" in [offer.label for offer in table.snapshot.offers(TERMINAL)]
    assert table.do("redo").said == (f"Redone: {done}",)


def test_undo_crosses_the_end_of_the_game_and_stops_at_new(table):
    start = play(table, "new commotion A B C D target=20")
    assert play(table, *BASE_ROUND)["winners"] == ["A"]
    view = play(table, *["undo"] * len(BASE_ROUND))
    assert game_part(view) == game_part(start)
    assert view["seq"] > start["seq"]
    assert refused(table, "undo").code == "nothing_to_undo"
    assert scores(play(table, *["redo"] * len(BASE_ROUND))) == [29, 10, -13, -23]
    assert refused(table, "redo").code == "nothing_to_redo"


def test_a_new_command_ends_redo(table):
    play(table, "new commotion A B", "out A", "undo", "out B")
    assert refused(table, "redo").code == "nothing_to_redo"


def test_undo_reaches_past_the_states_kept_in_memory(table):
    play(table, "new commotion A B", "out A")
    views = [game_part(play(table, f"count B {step % 30} {step % 13}")) for step in range(260)]
    for expected in reversed(views[:-1]):
        assert game_part(play(table, "undo")) == expected


def test_a_roll_cannot_be_farmed_by_undo_or_a_restart(data):
    with seeded_table(data) as table:
        face = play(table, "new commotion A B C D", *BASE_ROUND, "roll")["die"]
        for _ in range(5):
            assert play(table, "undo", "roll")["die"] == face
        play(table, "undo")
    with seeded_table(data, seed=1) as table:
        assert refused(table, "roll 6", by="A").code == "already_rolled"
        assert play(table, "roll", by="A")["die"] == face
        assert play(table, "undo", "roll 6")["die"] == 6


LINES = [*BASE_ROUND, "go", "stop", "stall", "roll", "undo", "undo", "redo", "correct 1 B 16 4"]


@given(st.lists(st.sampled_from(LINES), max_size=25))
def test_undo_then_redo_and_a_restart_change_nothing(tmp_path_factory, lines):
    data = tmp_path_factory.mktemp("table")
    with seeded_table(data) as table:
        play(table, "new commotion A B C D target=50", *BASE_ROUND)
        for line in lines:
            before = table.do(line).view
            if table.do("undo").ok:
                assert game_part(play(table, "redo")) == game_part(before)
        live = table.snapshot
    with seeded_table(data) as table:
        assert table.snapshot.table_state.play.state == live.table_state.play.state
        assert table.snapshot.view(TERMINAL) == live.view(TERMINAL)


def test_insist_takes_ones_own_refusal_or_the_readers(table):
    play(table, "new commotion A B mode=live decks=x,y", "go", "place x start", "place x red 2")
    refused(table, "place y red 6", by=Actor("phone", keeper=True))
    assert refused(table, "insist").code == "nothing_to_insist"
    refused(table, "place y red 4", by=Actor("tag", keeper=True))
    assert play(table, "insist")["arena"] == ["red 4"]
    assert refused(table, "insist").code == "nothing_to_insist"
    assert play(table, "insist", by=Actor("phone", keeper=True))["arena"] == ["red 6"]


def test_a_retry_counts_once_also_after_a_restart(data):
    with seeded_table(data) as table:
        play(table, "new commotion A B C D", *BASE_ROUND)
        first = table.do("undo", id="one")
        again = table.do("undo", id="one")
        assert again.ok and again.view == first.view
    with seeded_table(data) as table:
        assert table.do("undo", id="one").view == first.view


def test_a_refused_id_may_be_tried_again_and_seats_do_not_share_ids(table):
    play(table, "new commotion A B C")
    assert not table.do("count A 99 0", seat(table, "A"), id="1").ok
    seq = play(table, "stall")["seq"]
    assert table.do("count A 9 4", seat(table, "A"), id="1").view["seq"] == seq + 1
    assert table.do("count B 9 4", seat(table, "B"), id="1").view["seq"] == seq + 2


def test_other_players_counts_do_not_make_a_command_stale(table):
    seen = play(table, "new commotion A B C D", "out A")["seq"]
    play(table, "count B 18 4")
    assert table.do("count C 9 11", seat(table, "C"), seen=seen).ok
    assert refused(table, "undo", seen=seen).code == "stale"


def test_a_command_for_an_earlier_round_or_game_is_stale_also_after_a_restart(data):
    with seeded_table(data) as table:
        seen = play(table, "new commotion A B C D", *BASE_ROUND[:-1])["seq"]
        now = play(table, "score", "roll 1", "out A")["seq"]
    with seeded_table(data) as table:
        assert refused(table, "count B 18 4", seen=seen).code == "stale"
        assert table.do("count B 18 4", seen=now).ok
        play(table, "rematch", "out A")
        assert refused(table, "count B 18 4", seen=now).code == "stale"


def test_an_insist_that_could_not_be_stored_may_be_given_again(table):
    def pragma(text):
        table.call(lambda work: work.store.connection.execute(f"PRAGMA {text}"))

    def insist_then_fail(work):
        work.run("insist")
        work.store.connection.execute("PRAGMA query_only = ON")
        work.changed()

    play(table, "new commotion A B mode=live decks=x,y", "go", "place x start", "place x red 2")
    refused(table, "place y red 6")
    with pytest.raises(NotStored):
        table.call(insist_then_fail, TERMINAL)
    pragma("query_only = OFF")
    assert play(table, "insist")["arena"] == ["red 6"]


def test_insist_does_not_reach_past_a_later_refusal(table):
    play(table, "new commotion A B mode=live decks=x,y", "go", "place x start", "place x red 2")
    refused(table, "place y red 6")
    assert refused(table, "place y mauve 6").remedy is None
    assert refused(table, "insist").code == "nothing_to_insist"
