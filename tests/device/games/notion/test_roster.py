import pytest

from tests.support.notion import lay, notion, points


@pytest.mark.parametrize(("start", "score"), [("zero", 0), ("lowest", 1)])
def test_a_latecomer_waits_for_the_next_round(start, score):
    game = notion("A B mode=screen")
    lay(game, "AB")
    game.do("pass A")
    lay(game, "B")
    game.do(f"join C {start}")
    assert (game.scores[2], game.you("C")["rack"]) == (score, [])
    assert game.refused("challenge C").code == "not_in_round"
    game.do("pass A")
    assert (game.view["turn"], len(game.you("C")["rack"])) == ("C", 28)
    lay(game, "C")
    game.do("challenge A", "accept")
    cell = game.record.rows[-1].cells[2]
    assert (cell.points, cell.total, cell.facts.get("start", 0)) == (score + 1, score + 1, score)


def test_a_latecomer_is_in_a_round_that_has_not_begun():
    game = notion("A B mode=screen")
    game.do("join C")
    lay(game, "ABC")
    assert game.view["turn"] == "A"


def test_the_turn_moves_on_from_a_leaver_whose_cards_still_count():
    game = notion("A B C mode=turns")
    game.do("play A", "play B", "play C", "leave A")
    assert game.view["turn"] == "B"
    game.do("challenge B", "accept")
    assert points(game) == [1, 0, 2]
    game.do("play B", "pass C")
    assert (points(game), game.view["opener"]) == ([1, 0], "C")


def test_a_round_ends_when_leaving_leaves_one_in():
    game = notion("A B C mode=turns")
    game.do("play A", "pass B", "leave C")
    assert (points(game), game.view["round"]) == ([1, 0], 2)


@pytest.mark.parametrize("leaver", ["B", "C"])
def test_a_challenge_lapses_when_either_side_leaves(leaver):
    game = notion("A B C mode=turns")
    game.do("play A", "play B", "play C", "challenge B", f"leave {leaver}")
    assert points(game) == [1, 1, 1]


def test_a_ballot_closes_when_the_last_awaited_voter_leaves():
    game = notion("A B C mode=turns")
    game.do("play A", "challenge B", "dispute", "vote B bad", "leave C")
    assert points(game) == [0, 1]


def test_tally_asks_for_a_leavers_cards_only_if_the_verdict_moves_them():
    game = notion("A B C D")
    game.do("challenge A B", "concede", "leave B", "leave D")
    assert game.view["missing"] == ["A", "B", "C"]


def test_a_leaver_cannot_win_and_comes_back_to_their_score():
    game = notion("A B C target=5")
    game.do("cards A 4", "cards B 1", "cards C 1", "score", "cards A 3", "leave A")
    game.do("cards B 1", "cards C 1", "score")
    assert not game.view["over"]
    game.do("join A lowest")
    assert game.scores == [7, 2, 2]
