import pytest

from device.games.notion import GAME
from device.games.refusal import Forbidden, Refusal
from tests.support.notion import lay, notion, points
from tests.support.rules import Rules

TURNS, DIE, TALLY = "A B C mode=turns", "A B C mode=turns die=on", "A B C"
CHALLENGED = ("play A", "challenge B")


@pytest.mark.parametrize(
    ("setup", "before", "line", "code"),
    [
        (TURNS, [], "play B", "not_your_turn"),
        (TURNS, [], "pass B", "not_your_turn"),
        (TURNS, [], "roll", "no_die"),
        (TURNS, [], "challenge B", "nothing_to_challenge"),
        (TURNS, [], "accept", "no_challenge"),
        (TURNS, [], "cards A 2", "wrong_mode"),
        (TURNS, [], "score", "wrong_mode"),
        (TURNS, [], "correct 1 A 2", "nothing_scored"),
        (TURNS, ["play A"], "challenge A", "own_play"),
        (TURNS, ["play A", "play B"], "challenge C A", "not_newest"),
        (TURNS, ["play A", "pass B"], "challenge C", "too_late"),
        (TURNS, CHALLENGED, "challenge C", "already_challenged"),
        (TURNS, CHALLENGED, "play B", "challenge_open"),
        (TURNS, CHALLENGED, "vote B good", "no_ballot"),
        (TURNS, CHALLENGED, f"answer {'x' * 121}", "too_long"),
        (TURNS, [*CHALLENGED, "dispute"], "vote A good", "not_a_voter"),
        (TURNS, [*CHALLENGED, "dispute"], "concede", "ballot_open"),
        (TURNS, [*CHALLENGED, "answer x", "dispute", "vote B bad"], "answer y", "answer_judged"),
        (f"{TURNS} target=1", [*CHALLENGED, "accept"], "play B", "game_over"),
        (DIE, [], "play A", "roll_first"),
        (DIE, [], "roll 3", "bad_choice"),
        (DIE, ["roll"], "roll", "already_rolled"),
        (DIE, ["roll", "play A", "roll"], "challenge C", "too_late"),
        (TALLY, [], "play A", "wrong_mode"),
        (TALLY, [], "challenge A", "needs_defender"),
        (TALLY, [], "cards A -1", "out_of_range"),
        (TALLY, ["cards A 1"], "score", "missing_counts"),
        (TALLY, ["challenge A B"], "score", "challenge_open"),
        (TALLY, ["challenge A B", "accept"], "dispute", "already_settled"),
    ],
)
def test_refusals(setup, before, line, code):
    game = notion(setup)
    for each in before:
        game.do(each)
    assert game.refused(line).code == code


@pytest.mark.parametrize(
    "option",
    ["mode=live", "target=0", "die=2", "faces=1,0", "faces=", "tie=x", "first=Z", "rack=0", "x=1"],
)
def test_bad_options_are_refused(option):
    with pytest.raises(Refusal):
        Rules(GAME, f"A B {option}")


def test_the_first_opener_is_drawn():
    assert {Rules(GAME, "A B C", seed=seed).view["opener"] for seed in range(20)} == set("ABC")


def test_a_rematch_keeps_the_options_but_not_an_opener_who_left():
    game = notion("A B C mode=turns target=9 die=on faces=2,2,1 tie=void rack=7")
    spelt = " ".join(f"{k}={v}" for k, v in GAME.options(game.state, game.names).items())
    assert Rules(GAME, f"A B C {spelt}").state.options == game.state.options
    game.do("leave A")
    assert "first" not in GAME.options(game.state, game.names)


def test_a_pass_may_come_before_or_after_the_roll():
    game = notion("A B C D mode=turns die=on")
    game.do("pass A", "roll 2", "pass B")
    assert (game.view["turn"], game.view["die"]) == ("C", None)


def test_in_tally_the_die_rolls_at_any_time():
    game = notion("A B die=on faces=2")
    game.do("roll", "roll", "challenge A B", "roll")
    assert game.view["die_effect"] == "Roll 3: play 2 cards"
    assert len(game.record.rolls) == 3


def test_those_who_passed_vote():
    game = notion(TURNS)
    game.do("play A", "pass B", "play C", "challenge A", "dispute")
    assert [voter["name"] for voter in game.view["ballot"]["voters"]] == ["A", "B"]


@pytest.mark.parametrize(
    ("before", "line"),
    [([], "play A"), ([], "pass A"), (["play A"], "challenge B")]
    + [(CHALLENGED, line) for line in ("accept", "dispute", "concede", "answer x", "leave A")],
)
def test_a_seat_cannot_act_for_another(before, line):
    game = notion(TURNS)
    for each in before:
        game.do(each)
    assert isinstance(game.refused(line, by="C"), Forbidden)


def test_the_record_keeps_the_clues_the_answer_and_the_votes():
    game = notion("A B C mode=screen")
    lay(game, "A")
    starter, clue = (play["cards"][0] for play in game.view["chain"])
    game.do("challenge B", 'answer "a sponge"', "dispute", "vote B bad", "vote C good")
    row = game.record.rows[0]
    assert row.notes == (
        f"Clues: {starter} + {clue}.",
        "B challenged A.",
        'The answer: "a sponge".',
        "The votes: B bad, C good.",
        "A tied vote: the answer is good.",
    )
    facts = [{name for name, value in cell.facts.items() if value} for cell in row.cells]
    assert facts == [{"cards", "defended", "defence_won"}, {"challenged"}, set()]


def scored(setup=TALLY):
    game = notion(setup)
    game.do("challenge C A", "accept", "cards A 3", "cards B 2", "cards C 2", "score")
    return game


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("correct 1 C 4", [7, 2, 0]),
        ("correct 1 verdict bad", [0, 2, 5]),
        ("correct 1 verdict none", [3, 2, 2]),
        ("correct 1 verdict good A B", [0, 5, 2]),
    ],
)
def test_corrections(line, expected):
    game = scored()
    game.do(line)
    assert game.scores == points(game) == expected


def test_a_correction_can_end_the_game_and_another_reopen_it_where_it_was():
    game = scored(f"{TALLY} target=6")
    game.do("cards B 1", "correct 1 A 4")
    assert (game.view["winners"], game.view["round"]) == (["A"], 1)
    game.do("correct 1 verdict bad")
    assert game.view["winners"] == ["C"]
    game.do("correct 1 A 3")
    assert (game.view["over"], game.view["round"], game.view["missing"]) == (False, 2, ["A", "C"])


def test_reopening_a_finished_game_deals_the_next_round():
    game = notion("A B mode=screen target=1")
    lay(game, "A")
    game.do("challenge B", "accept", "correct 1 A 0")
    assert (game.view["round"], game.view["turn"], len(game.you("A")["rack"])) == (2, "B", 28)


def test_a_player_called_verdict_can_be_corrected():
    game = notion("A Verdict")
    game.do("cards A 1", "cards Verdict 1", "score", "correct 1 verdict 4")
    assert game.scores == [1, 4]


def test_a_tie_on_the_target_is_explained():
    game = Rules(GAME, "A B target=2 first=A")
    game.do("cards A 2", "cards B 2", "score")
    assert game.view["headline"].startswith("Level at the top, so play on.")
