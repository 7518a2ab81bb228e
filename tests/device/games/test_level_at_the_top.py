"""What ends a game in which two players are level at the top, and what must not."""

import pytest

from tests.support.commotion import round_of
from tests.support.records import finished
from tests.support.tables import play

COMMOTION = (
    "new commotion Ann Bo Cy Di target=40",
    *round_of("Ann", Ann="40 0", Bo="45 0", Cy="18 4", Di="18 4"),
)
NOTION = (
    "new notion Ann Bo Cy Di target=4 first=Ann",
    *("cards Ann 5", "cards Bo 5", "cards Cy 1", "cards Di 1", "score"),
)


@pytest.mark.parametrize("level", [COMMOTION, NOTION])
def test_when_one_leaves_the_other_wins_at_once(table, level):
    view = play(table, *level, "leave Bo")
    assert (view["winners"], view["round"]) == (["Ann"], 1)
    assert view["news"][-1]["text"] == "Bo left the game. Ann wins."
    assert [sheet.outcome for sheet in finished(table)] == ["Ann won after 1 round"]
    assert (play(table, "undo")["over"], finished(table)) == (False, [])
    assert play(table, "redo")["winners"] == ["Ann"]


@pytest.mark.parametrize(
    ("level", "correction"), [(COMMOTION, "correct 1 Ann 30 0"), (NOTION, "correct 1 Ann 3")]
)
def test_a_win_by_a_leaving_can_be_corrected_away(table, level, correction):
    view = play(table, *level, "leave Bo", correction)
    assert (view["over"], view["round"]) == (False, 2)


@pytest.mark.parametrize("level", [COMMOTION, NOTION])
def test_another_players_leaving_ends_nothing(table, level):
    assert not play(table, *level, "leave Cy")["over"]


def test_a_round_of_commotion_under_way_is_played_out(table):
    assert not play(table, *COMMOTION, "roll 1", "go", "leave Bo", "correct 1 Di 19 4")["over"]
    assert play(table, *round_of("Cy", Ann="5 8", Cy="30 0", Di="18 4"))["winners"] == ["Cy"]


def test_a_round_of_notion_under_way_is_played_out(table):
    assert not play(table, *NOTION, "cards Cy 7", "leave Bo", "correct 1 Di 2")["over"]
    assert play(table, "cards Ann 1", "cards Di 1", "score")["winners"] == ["Cy"]


@pytest.mark.parametrize(
    ("change", "winners"),
    [
        ("correct 1 Cy 19 4", []),
        ("leave Cy", []),
        ("correct 1 Bo 46 0", ["Bo"]),
        ("correct 1 Ann 39 0", ["Bo"]),
        ("leave Ann", ["Bo"]),
    ],
)
def test_after_an_8_only_a_change_at_the_top_ends_the_game(table, change, winners):
    assert play(table, *COMMOTION, "roll 8", change)["winners"] == winners


def test_a_round_on_phones_that_nobody_has_played_in_is_dropped(table):
    play(table, "new notion Ann Bo Cy mode=screen target=1 first=Ann")
    for name in ("Ann", "Bo"):
        play(table, f"play {name} 1", by=name)
    view = play(table, "pass Cy", "pass Ann", "leave Bo")
    assert (view["winners"], table.snapshot.record.rounds_played) == (["Ann"], 1)
