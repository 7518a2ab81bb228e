import pytest

from device.games.players import PANEL
from device.games.refusal import Forbidden, Refusal
from tests.support.commotion import column, commotion, round_of
from tests.support.scripts import BASE_ROUND


def last_points(game):
    return [line["points"] for line in game.view["last_round"]["lines"]]


def test_the_base_round():
    game = commotion("A B C D")
    game.do(*BASE_ROUND)
    assert game.scores == [29, 10, -13, -23]
    assert (game.view["round"], game.view["roller"], game.view["die"]) == (2, "A", None)
    assert game.record.rows[0].cells[0].working == "24 − 2×0 + 5"
    assert game.record.rows[0].cells[1].facts == {"arena": 18, "feeders": 4, "dealt": 13, "out": 0}


@pytest.mark.parametrize(("face", "points"), [(1, 29), (3, 29), (5, 29), (7, 29), (2, 34), (6, 44)])
def test_the_die_sets_the_callers_bonus(face, points):
    game = commotion("A B C D")
    game.do(*BASE_ROUND, f"roll {face}", *BASE_ROUND)
    assert last_points(game) == [points, 10, -13, -23]


@pytest.mark.parametrize(
    ("double", "points"),
    [("all", [58, 20, -26, -46]), ("roller", [29, 20, -13, -23]), ("caller", [58, 10, -13, -23])],
)
def test_a_four_doubles(double, points):
    game = commotion(f"A B C D double={double}")
    game.do(*round_of("B", A="13 1", B="13 0", C="13 1", D="13 1"), "roll 4", *BASE_ROUND)
    assert last_points(game) == points


def test_an_eight_costs_at_once_and_a_correction_keeps_it():
    game = commotion("A B C D")
    game.do(*BASE_ROUND, "roll 8")
    assert game.scores[0] == 19
    game.do(*round_of("B", A="15 3", B="22 0", C="12 6", D="10 7"))
    assert (game.scores, game.view["roller"]) == ([28, 37, -13, -27], "B")
    assert game.record.rows[1].cells[0].working == "15 − 2×3 − 10 (rolled an 8)"
    game.do("correct 1 B 16 4")
    assert game.scores == [28, 35, -13, -27]


def test_gaps_in_front_are_filled_from_the_feeders():
    game = commotion("A B C")
    game.do(*round_of("A", A="20 0", B="14 4 front=3", C="16 1 front=2"))
    assert game.scores[1:] == [10, 16]


def test_only_the_caller_gets_the_bonus():
    game = commotion("A B")
    game.do(*round_of("B", A="30 0", B="20 0"))
    assert game.scores == [30, 25]


def at_totals(a, b):
    """A game of two in which four stalled rounds have brought these totals."""
    game = commotion("A B")
    game.do(*round_of(None, A="35 0", B="35 0") * 3)
    game.do(*round_of(None, A=f"{a - 105} 0", B=f"{b - 105} 0"))
    assert game.scores == [a, b]
    return game


def test_the_highest_total_wins_whoever_called():
    game = at_totals(140, 146)
    game.do(*round_of("A", A="13 0", B="19 2"))
    view = game.view
    assert (game.scores, view["over"], view["winners"], view["round"]) == (
        [158, 161],
        True,
        ["B"],
        5,
    )
    assert game.refused("roll").code == "no_roll"
    assert game.refused("go").code == "game_over"


def test_level_at_the_top_plays_on():
    game = at_totals(132, 135)
    game.do(*round_of("A", A="13 0", B="19 2"))
    assert (game.scores, game.view["over"]) == ([150, 150], False)
    assert game.view["headline"].startswith("Level at the top")
    game.do("roll 8")
    assert not game.view["over"]
    game.do(*round_of("A", A="13 0", B="9 6"))
    assert (game.scores, game.view["winners"]) == ([158, 147], ["A"])


def test_a_stall_has_no_bonus_and_no_roll():
    game = commotion("A B")
    game.do(*round_of("A", A="13 0", B="13 1"), "roll 6", *round_of(None, A="10 5", B="14 2"))
    assert (last_points(game), game.view["phase"]) == ([0, 10], "ready")
    assert game.refused("roll").code == "no_roll"


def test_the_round_waits_for_the_callers_roll():
    game = commotion("A B C D")
    assert game.refused("roll").code == "no_roll"
    game.do(*BASE_ROUND)
    assert {game.refused(line).code for line in ("go", "out A", "stall", "stop")} == {"roll_first"}
    assert isinstance(game.refused("roll", by="B"), Forbidden)
    assert game.refused("roll 9").code == "bad_choice"
    game.do("roll", by="A")
    assert game.view["die"] in range(1, 9)
    assert game.refused("roll").code == "no_roll"


def test_without_the_die_out_is_still_worth_five():
    game = commotion("A B C D bonus=off")
    game.do(*BASE_ROUND, *BASE_ROUND)
    assert game.scores[0] == 58


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("count B -1 4", "out_of_range"),
        ("count B 10 -1", "out_of_range"),
        ("count B 10 14", "out_of_range"),
        ("count C 10 6", "out_of_range"),
        ("count B 40 13", "too_many_cards"),
        ("count B 45 4 front=5", "too_many_cards"),
        ("count A 20 1", "caller_has_feeders"),
        ("count A 20 0 front=6", "caller_has_six"),
        ("count B ten 4", "not_a_number"),
        ("count B 10", "usage"),
        ("count B 10 4 frnt=3", "unknown_option"),
        ("count Z 10 4", "unknown_player"),
        ("feeders B 4", "no_taps"),
        ("out B", "round_ended"),
        ("lay A start", "wrong_mode"),
        ("place w start", "wrong_mode"),
    ],
)
def test_the_impossible_is_refused(line, code):
    game = commotion("A B C feeders.c=5")
    game.do("out A")
    assert game.refused(line).code == code


def test_the_unlikely_is_accepted_with_a_warning():
    game = commotion("A B")
    game.do("out A")
    assert "used 9 Feeders but has only 3" in game.do("count B 3 4").warnings[0]
    assert game.do("count B 9 4").warnings == ()


def test_blank_is_not_zero():
    game = commotion("A B C")
    game.do("out A")
    game.do("count B 0 13", by="B")
    assert "A and C" in game.refused("score").message
    assert column(game.view, "count") == ["missing", "in", "missing"]
    assert column(game.view, "points") == [None, -26, None]
    assert isinstance(game.refused("count C 5 9", by="B"), Forbidden)


def test_stop_freezes_the_timer_and_go_carries_on():
    game = commotion("A B")
    for game.now, line in [(1000, "go"), (5000, "stop"), (9000, "go"), (10000, "stop")]:
        game.do(line)
    game.now = 20000
    game.do("out A")
    assert game.view["timer"] == {"since": 5000, "until": 10000}


def test_a_correction_ends_and_reopens_the_game():
    game = commotion("A B target=30")
    game.do(*round_of("A", A="20 0", B="13 1"), "correct 1 A 25 0")
    assert (game.view["winners"], game.view["round"]) == (["A"], 1)
    game.do("correct 1 A 24 0")
    assert (game.view["over"], game.view["round"], game.view["roller"]) == (False, 2, "A")


def test_points_add_up_when_a_correction_ends_the_game_after_an_eight():
    game = commotion("A B target=30")
    game.do(*round_of("A", A="20 0", B="13 1"), "roll 8", "correct 1 B 40 1")
    assert game.view["winners"] == ["B"]
    assert [row.cells[0].points for row in game.record.rows] == [25, -10]


def test_the_caller_can_be_corrected():
    game = commotion("A B")
    game.do(*round_of("A", A="20 0", B="13 1"))
    assert game.refused("correct 1 caller=B").code == "caller_has_feeders"
    assert game.refused("correct 1 A 20 2").code == "caller_has_feeders"
    assert game.refused("correct 2 A 20 0").code == "out_of_range"
    game.do("correct 1 B 14 0 caller=B")
    assert (game.scores, game.view["roller"]) == ([20, 19], "B")
    game.do("roll 2", "correct 1 caller=nobody")
    assert (game.scores, game.view["die"]) == ([20, 14], 2)


def test_the_wrong_caller_is_mended_without_losing_the_counts():
    game = commotion("A B C")
    game.do("out A", "count C 9 11", "correct 1 caller=B", "count A 15 2", "count B 20 0", "score")
    assert game.scores == [11, 25, -13]


@pytest.mark.parametrize(
    "option",
    [
        *("mode=fast", "target=0", "target=x", "bonus=yes", "double=me", "pasing=off"),
        *("feeders.Z=5", "feeders.A=48", "feeders=5", "decks=w", "decks=w,W", "decks=w,"),
        *("bot.A=fast", "mode=screen bot.A=quick", "countdown=-1"),
    ],
)
def test_bad_options_are_refused(option):
    with pytest.raises(Refusal):
        commotion(f"A B {option}")


@pytest.mark.parametrize(
    ("setup", "line"),
    [
        ("A B C", "count B 14 4 front=3"),
        ("A B", "count B 14 4 front=3"),
        ("A B C mode=live", "feeders B 4 front=3"),
    ],
)
def test_gaps_in_front_have_an_offer_of_their_own_on_the_panel(setup, line):
    game = commotion(setup, tagged="w x y")
    game.do("go", "out A")
    (offer,) = [each for each in game.offers(PANEL) if "front" in [f.name for f in each.fields]]
    assert not offer.primary
    assert offer.line({"name": "B", "arena": 14, "feeders": 4, "front": 3}) == line
    game.do(line)
    assert game.view["players"][1]["feeders"] == 2
