"""A deck whose tags name no card counts as tagged in `tally`, and as untagged in `live`."""

from device.games.commotion import GAME
from device.games.players import TERMINAL
from tests.support.commotion import column, commotion


def asked(game):
    offers = [each for each in game.offers() if each.player in game.view["missing"]]
    return {each.player: [field.name for field in each.fields] for each in offers}


def test_live_warns_and_asks_both_counts_of_whoever_holds_it():
    game = commotion("A B mode=live", tagged="w x", for_tallies="x")
    [warning] = GAME.start([1, 2], {"mode": "live"}, game.context(TERMINAL)).warnings
    assert warning.startswith("Deck x is a count-only deck")
    game.do("go", "place w start", 'place x "red 2"', "stall")
    assert asked(game) == {"A": ["feeders"], "B": ["arena", "feeders"]}
    assert game.refused("feeders B 4").code == "no_taps"
    game.do("feeders A 13", "count B 18 4", "score", "go", "out A")
    assert asked(game) == {"A": ["arena"], "B": ["feeders"]}
    assert game.replayed() == game.state


def test_live_hands_it_out_last_and_warns_when_it_comes_into_play():
    game = commotion("A B mode=live", tagged="x w y", for_tallies="x")
    assert column(game.view, "deck") == ["w", "y"]
    assert "count-only" in game.do("join C").warnings[0]
    assert "count-only" in game.do("deck A X").warnings[0]


def test_a_tally_counts_it_like_any_other():
    game = commotion("A B mode=tally", tagged="x w y", for_tallies="x")
    assert (column(game.view, "deck"), column(game.view, "tagged")) == (["x", "w"], [True, True])
