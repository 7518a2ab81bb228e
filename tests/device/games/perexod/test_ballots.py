"""What may happen while a ballot is open."""

from tests.support.perexod import chance, dealt, event, held, opened, play_chance

POOR, RICH = (2, 0, 0), (6, 0, 0)


def verbs(game, by=None):
    return {offer.verb for offer in game.offers(by)}


def weights(game):
    return [voter["weight"] for voter in game.view["ballot"]["voters"]]


def test_once_a_vote_is_cast_only_a_keeper_sets_the_ballot_aside():
    game = opened(POOR, POOR, RICH)
    game.do("begin")
    assert "first" in verbs(game, "B")
    game.do("vote C A", by="C")
    assert "first" not in verbs(game, "B")
    assert game.refused("first B", by="B").code == "keeper_only"
    assert next(offer for offer in game.offers() if offer.verb == "first").confirm
    game.do("first B")
    assert game.view["verdict"] is None
    assert game.log[-2:] == ["A keeper set the votes aside, and B starts.", "It is B's turn."]


def test_a_seat_may_enter_an_agreement_before_any_vote():
    game = opened(POOR, POOR, RICH)
    game.do("begin", "first B", by="B")
    assert "B starts, by agreement." in game.log


def test_a_chance_leaves_a_laws_weights_and_votes_as_they_were():
    game = opened(POOR, (4, 0, 0), RICH)
    game.do("event sunflowers", "begin", "propose sunflowers", "vote C yes")
    assert "chance" in verbs(game, "C") & verbs(game)
    game.do("chance C double-red on C", by="C")
    play_chance(game, "forbid all proposals")
    assert (held(game)[2], weights(game)) == ((12, 0, 0), [2, 4, 6])
    game.do("vote A no", "vote B no")
    assert game.view["verdict"]["result"].endswith("fails, with 6 of 12.")


def test_a_chance_leaves_a_tie_to_those_who_tied():
    game = opened(POOR, POOR, RICH)
    game.do("begin")
    play_chance(game, "lose target all red; gain player 9 red", on="C")
    assert (game.view["ballot"]["choices"], weights(game)) == (["A", "B"], [2, 2, 6])
    game.do("vote A B", "vote B B", "vote C A")
    assert game.view["turn"] == "A"


def test_the_winner_of_a_tie_still_misses_a_turn_lost_during_the_vote():
    game = opened(POOR, POOR, RICH)
    game.do("begin", "chance C overslept on A", "first A")
    assert game.view["turn"] == "B"


def test_an_event_drawn_during_a_ballot_happens_at_once():
    game = dealt([[], [chance("Draw", "draw player 1")]], [event("Rain", 1, "gain all 1 red")])
    game.do("amend", "chance B draw on all", by="B")
    assert (game.scores, weights(game)) == ([7, 7], [6, 6])


def test_an_offer_is_judged_on_what_a_chance_has_left():
    game = opened(POOR, RICH)
    game.do("begin", "offer A 2 red for 1 red with B", "amend")
    play_chance(game, "lose target 1 red", player="B", on="A")
    assert verbs(game, "B") & {"accept", "decline"} == {"decline"}
    assert game.refused("accept", by="B").code == "not_enough"
    game.do("chance A double-red on A", "accept")
    assert held(game) == [(1, 0, 0), (7, 0, 0)]
