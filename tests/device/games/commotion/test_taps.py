from device.games.commotion.cards import run_of
from tests.support.commotion import cards, column, commotion


def live(setup="A B"):
    game = commotion(f"{setup} mode=live", tagged="w x")
    game.do("go")
    return game


def test_the_worked_example_of_taps():
    game = live()
    tapped = cards("start, start, red 2, red 2, red 3, blue 2, stop, red 3, red 4")
    for uid, card in enumerate(tapped):
        line = f"place w {card} id={uid}"
        if card in {"blue 2", "stop"}:
            assert game.refused(line).code == "no_pile"
        else:
            game.do(line)
    assert game.view["arena"] == ["red 4", "red 3"]
    assert column(game.view, "arena") == [7, 0]


def test_a_stop_closes_a_pile_of_thirteen():
    game = live()
    game.do(*(f"place X {card}" for card in run_of("blue")))
    assert (game.view["arena"], game.view["closed_piles"]) == ([], 1)
    game.do("out B", "feeders A 13", "score")
    assert game.scores == [-26, 18]


def test_a_card_counts_once_a_round_for_whoever_holds_its_deck():
    game = live("A B bonus=off")
    game.do("place w start id=AA")
    assert game.refused("place w start id=aa").code == "already_counted"
    game.do("out A", "feeders B 13", "score", "go", "place w start id=AA")
    assert column(game.view, "arena") == [0, 1]


def test_taps_that_count_for_nothing_say_why():
    game = commotion("A B mode=live", tagged="w x y")
    assert game.refused("place w start").code == "not_started"
    game.do("go")
    assert game.refused("place y start").code == "deck_not_in_play"
    assert game.refused("place w id=01").code == "no_card"
    assert game.refused("place w pink 2").code == "bad_card"
    assert game.refused("place w stop").remedy is None
    game.do("stop")
    assert game.refused("place w start").code == "stopped"


def test_a_missed_tap_does_not_block_a_pile():
    game = live()
    game.do("place w start", "place w red 2")
    game.do(game.refused("place x red 5 id=05").remedy)
    assert (game.view["arena"], game.view["skipped"]) == (["red 5"], ["red 3", "red 4"])
    game.do("place w red 3 id=03", "out A", "place x red 4")
    assert (game.view["arena"], game.view["skipped"]) == (["red 5"], [])
    assert column(game.view, "arena") == [3, 2]
    assert game.refused("place x red 4 id=04").code == "already_counted"


def test_the_smallest_gap_is_taken_even_if_that_is_a_missed_start():
    game = live()
    game.do("place w start", "place w red 2", "place w blue 2 gap=yes", "place w red 4 gap=yes")
    assert (game.view["arena"], game.view["skipped"]) == (["red 4", "blue 2"], ["red 3", "start"])
    game.do("out A", "feeders B 13")
    assert "red 3 and a Start" in game.do("score").warnings[-1]


def test_a_typed_count_overrides_the_taps():
    game = live()
    game.do("place x start", "out A", "count B 15 2", "feeders B 1", "count A 20 0", "score")
    assert game.scores == [25, 13]


def test_a_tally_is_tapped_after_the_round_in_any_order():
    game = commotion("A B mode=tally", tagged="w x")
    assert game.refused("place w id=1").code == "not_ended"
    game.do("out A", "feeders B 12")
    assert game.view["missing"] == ["A", "B"]
    game.do("place w id=1", "place x red 9 id=2", "place w stop id=3")
    assert game.view["arena"] == []
    assert "only 2" in game.do("score").warnings[0]
    assert game.scores == [7, -23]


def test_taps_cannot_bring_a_count_past_the_deck():
    game = commotion("A B mode=tally", tagged="w x")
    game.do("out A", "feeders B 13", *(f"place x id={uid}" for uid in range(52)))
    assert game.refused("place x id=more").code == "too_many_cards"
    assert game.refused("score").code == "too_many_cards"


def test_an_untagged_deck_gets_a_typed_count():
    game = live("A B C")
    game.do("out A")
    asked = [offer.line() for offer in game.offers() if offer.player]
    assert asked == ["feeders B 8", "count C 12 8"]
    assert game.refused("feeders C 4").code == "no_taps"


def test_tags_enrolled_during_a_game_are_used():
    game = commotion("A B mode=live decks=w,x", tagged="w")
    game.shelf["decks"]["X"] = 52
    game.do("go", "out A", "feeders B 13", "score")
    assert game.scores == [5, -26]
