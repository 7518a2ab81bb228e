"""Coming and going works alike in every game."""

import pytest

from device.games.catalog import playable
from tests.support.rules import Rules

UNDER_WAY = {
    "commotion": ["go"],
    "notion": ["cards A 1"],
    "perexod": ["take A 2 blue", "take B 6 red", "take C 6 red", "begin"],
    "rummy": ["enter A 1"],
}


@pytest.fixture(params=UNDER_WAY)
def game(request):
    game = Rules(playable()[request.param], "A B C")
    game.do(*UNDER_WAY[request.param])
    return game


def test_a_round_keeps_at_least_one_of_its_players(game):
    game.do("join D", "join E", "leave C", "leave B")
    assert game.refused("leave A").code == "too_few_players"
    game.do("leave E")


def test_a_seat_is_offered_its_own_leaving_while_two_would_stay(game):
    if game.game.name == "commotion":
        game.do("stall")
    (offer,) = [each for each in game.offers("C") if each.verb in {"join", "leave"}]
    game.do(offer.line(), by="C")
    assert [player["left"] for player in game.view["players"]] == [False, False, True]
    assert "leave" not in {each.verb for each in game.offers("B")}
