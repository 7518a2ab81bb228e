from collections import Counter

import pytest

from device.games.commotion import GAME
from device.games.commotion.cards import DECK
from device.games.players import DEVICE, TERMINAL
from device.games.refusal import Forbidden
from tests.support.commotion import column, commotion, hand, holding

HIGH = "red 9, red 10, red 11, red 12"
IDLE = hand(f"stop, {HIGH}", "blue 12, blue 11", "start")  # its Start keeps a stall away


def test_the_deal():
    game = commotion("A B mode=screen feeders.B=5")
    assert game.you("A")["front"] == []
    game.do("go")
    you = game.you("A")
    assert (len(you["front"]), you["playmaker"], you["face_down"]) == (5, None, 34)
    assert column(game.view, "feeders") == [13, 5]
    assert column(game.view, "front")[0] == you["front"] != game.you("B")["front"]
    assert (len(DECK), Counter(DECK)["start"], Counter(DECK)["stop"]) == (52, 4, 4)


def test_nothing_is_played_before_go():
    game = commotion("A B mode=screen")
    assert game.refused("flip A", by="A").code == "not_started"
    game.do("go")
    game.now = 3000
    game.do("flip A", by="A")
    assert (game.view["go_at"], game.log) == (3000, ["Go!"])


@pytest.mark.parametrize("move", ["flip A", "lay A start"])
def test_a_move_during_the_countdown_ends_it_for_everyone(move):
    game = holding("countdown=3", A=hand(f"start, {HIGH}", "red 2", "red 3"), B=IDLE)
    game.now = 1000
    assert game.refused("lay A red 12", by="A").code == "no_pile"
    assert game.view["go_at"] == 3000
    game.do(move, by="A")
    assert (game.view["go_at"], game.view["timer"]["since"]) == (1000, 1000)
    assert "A cut the countdown short." in game.log


def test_a_restart_counts_down_again_with_the_same_cards():
    game = holding(A=hand(f"start, {HIGH}", "red 2"), B=IDLE)
    game.now = 4000
    game.do("lay A start")
    before, game.now = game.you("A"), 90_000
    (resumed,) = GAME.wake(game.state, game.context(DEVICE))
    game.state = GAME.apply(game.state, resumed)
    assert (game.you("A"), game.view["go_at"]) == (before, 90_000)
    assert game.view["timer"]["since"] == 86_000


def test_a_front_card_is_replaced_where_it_lay():
    game = holding(A=hand("red 9, start, red 10, red 11, red 12", "blue 5, blue 6"), B=IDLE)
    game.do("lay A Start", by="A")
    assert game.you("A")["slots"] == ["red 9", "blue 5", "red 10", "red 11", "red 12", None]
    assert (game.view["arena"], column(game.view, "feeders")) == (["start"], [1, 2])


def test_of_two_like_cards_in_front_the_touched_one_goes():
    game = holding(A=hand("start, red 9, start, red 11, red 12", "blue 5"), B=IDLE)
    game.do("lay A start slot=3")
    assert game.you("A")["front"][:3] == ["start", "red 9", "blue 5"]


def test_playmakers_turn_by_threes_and_move_on_by_one_each_pass():
    game = holding(A=hand(HIGH, "stop", ",".join(f"blue {n}" for n in range(2, 9))), B=IDLE)
    tops = []
    for _ in range(6):
        game.do("flip A", by="A")
        tops.append(game.you("A")["playmaker"])
    assert tops == ["blue 4", "blue 7", "blue 8", "blue 5", "blue 8", "blue 2"]


def test_playing_the_top_playmaker_frees_the_one_under_it():
    game = holding(A=hand(HIGH, "stop", "red 3, red 2, start"), B=IDLE)
    game.do("flip A", by="A")
    assert game.refused("lay A red 2", by="A").code == "not_in_hand"
    game.do("lay A start", "lay A red 2", "lay A red 3", by="A")
    assert (game.view["arena"], game.you("A")["playmaker"]) == (["red 3"], None)
    assert game.refused("flip A", by="A").code == "no_playmakers"


def test_the_front_row_is_played_before_the_same_playmaker():
    game = holding(A=hand(f"start, {HIGH}", "stop", "start"), B=IDLE)
    game.do("flip A", "lay A start", by="A")
    assert (game.you("A")["playmaker"], game.you("A")["feeders"]) == ("start", 0)


@pytest.mark.parametrize("rival", ["red 2", "blue 2"])
def test_of_two_cards_for_one_place_the_second_hears_who_was_first(rival):
    game = holding(A=hand("start, red 2"), B=hand(rival, "stop", "start"))
    game.do("lay A start", "lay A red 2")
    game.now = 120
    assert game.refused(f"lay B {rival}", by="B").message == "A was first by 0.12 s."
    game.now = 5000
    assert game.refused(f"lay B {rival}", by="B").code == "no_pile"


def test_out_needs_no_feeders_and_may_be_delayed():
    game = holding(A=hand("start, red 2, red 3, red 4, stop", "blue 7"), B=IDLE)
    assert game.refused("out A", by="A").code == "feeders_left"
    game.do("lay A start", "lay A red 2", "lay A red 3", "out A", by="A")
    assert (game.scores, game.view["roller"]) == ([8, -4], "A")
    assert [play["card"] for play in game.view["replay"]] == ["start", "red 2", "red 3"]


def test_a_stall_adds_a_sixth_card_and_the_row_is_not_refilled_until_below_five():
    game = holding(
        A=hand(f"start, {HIGH}", "red 3, red 2, red 4, red 5, stop"),
        B=hand(f"stop, {HIGH}", "red 4", "blue 9"),
    )
    game.do("lay A start")
    assert [len(front) for front in column(game.view, "front")] == [6, 6]
    assert game.refused("out B").code == "six_in_front"
    game.do("lay A red 2")
    assert (len(game.you("A")["front"]), game.you("A")["feeders"]) == (5, 3)
    game.do("lay A red 3")
    assert (len(game.you("A")["front"]), game.you("A")["feeders"]) == (5, 2)


def test_a_buried_playmaker_that_fits_is_no_stall():
    game = holding(A=hand(f"start, {HIGH}", "stop, stop"), B=hand(HIGH, "stop", "blue 2, stop"))
    game.do("lay A start")
    assert len(game.you("A")["front"]) == 5


def test_a_round_that_stays_stuck_is_scored_with_no_caller():
    game = holding(A=hand(f"start, {HIGH}", "stop, stop, stop"), B=hand(f"stop, {HIGH}", "stop"))
    game.do("lay A start")
    assert (game.scores, game.view["phase"], game.view["round"]) == ([-1, 0], "ready", 2)


def test_whoever_empties_their_feeders_with_the_last_possible_card_may_still_call():
    game = holding(A=hand(f"start, {HIGH}", "stop"), B=hand(f"stop, {HIGH}", "stop"))
    assert isinstance(game.refused("stall", by="B"), Forbidden)
    game.do("lay A start")
    assert game.view["headline"] == "Nobody can play. A can call Out."
    game.do("out A", by="A")
    assert game.scores == [6, -2]


def test_nobody_else_learns_anything_of_covered_cards():
    def seen_by_others(feeders, playmakers):
        game = holding(A=hand(HIGH, feeders, playmakers), B=IDLE)
        game.do("flip A", by="A")
        tries = [
            (type(refusal), refusal.message)
            for line in ("lay A start", "lay A blue 5", "flip A")
            for by in (TERMINAL, "B")
            for refusal in [game.refused(line, by=by)]
        ]
        return game.view, game.you("B"), game.offers(), game.offers("B"), game.log, tries

    assert seen_by_others("red 2", "stop, start") == seen_by_others("stop", "start, blue 5")


def test_covered_cards_are_secret_from_their_owner_too():
    def seen_by_owner(feeders, playmakers):
        game = holding(A=hand(HIGH, feeders, playmakers), B=IDLE)
        game.do("flip A", by="A")
        return game.you("A"), game.offers("A"), game.refused("lay A start", by="A").message

    assert seen_by_owner("start", "start, stop") == seen_by_owner("red 2", "blue 5, stop")
