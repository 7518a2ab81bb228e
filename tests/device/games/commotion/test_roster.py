from device.games.commands import line_of
from device.games.commotion import GAME
from device.games.players import TERMINAL
from tests.support.commotion import column, commotion, round_of
from tests.support.scripts import BASE_ROUND


def decks(game):
    return column(game.view, "deck")


def warnings_of(game, **options):
    return GAME.start(list(game.names.by_id), options, game.context(TERMINAL)).warnings


def test_decks_move_one_seat_left():
    game = commotion("A B C D decks=w,x,y,z")
    game.do(*BASE_ROUND)
    assert decks(game) == ["z", "w", "x", "y"]


def test_passing_can_be_off():
    game = commotion("A B C D decks=w,x,y,z passing=off")
    game.do(*BASE_ROUND)
    assert decks(game) == ["w", "x", "y", "z"]


def test_tagged_decks_are_handed_out_in_order_with_a_word_on_the_rest():
    spare = commotion("A B mode=live", tagged="w x y")
    assert "w (A) and x (B)" in warnings_of(spare, mode="live")[0]
    assert 'Did you mean "y"' in warnings_of(spare, mode="live", decks="W,yy")[0]
    short = commotion("A B C mode=tally", tagged="w")
    assert decks(short) == ["w", None, None]
    assert "no tagged deck for B and C" in warnings_of(short, mode="tally")[0]


def test_taking_a_deck_swaps_it_with_its_holder():
    game = commotion("A B mode=live", tagged="w x y")
    game.do("deck A X")
    assert decks(game) == ["x", "w"]
    game.do("deck B y", "go", "place y start")
    assert game.refused("deck B w").code == "too_late"


def test_a_latecomer_waits_for_the_next_round_and_brings_a_deck():
    game = commotion("A B mode=live bonus=off", tagged="w x y")
    played = round_of("A", A="20 0", B="14 1")
    game.do("go", *played, "go", "join C lowest")
    assert (game.scores, column(game.view, "waiting")) == ([25, 12, 12], [False, False, True])
    assert game.refused("out C").code == "not_in_round"
    game.do(*played)
    assert decks(game) == ["w", "x", "y"]
    game.do("go", *round_of("C", A="13 1", B="13 1", C="13 0"))
    assert decks(game) == ["y", "w", "x"]
    assert [len(row.cells) for row in game.record.rows] == [2, 2, 3]
    first = game.record.rows[2].cells[2]
    assert (first.points, first.facts["start"]) == (30, 12)


def test_a_leaver_takes_the_deck_they_hold_and_their_roll():
    game = commotion("A B C D decks=w,x,y,z")
    game.do(*BASE_ROUND, "leave A")
    assert game.view["phase"] == "ready"
    game.do(*round_of("B", B="13 0", C="13 1", D="13 1"))
    assert (decks(game), game.scores[0]) == ([None, "y", "w", "x"], 29)


def test_a_count_entered_before_leaving_still_scores_but_cannot_win():
    game = commotion("A B C target=20")
    game.do("out A", "count A 30 0", "leave A", "count B 13 1", "count C 13 2", "score")
    assert (game.scores, game.view["over"]) == ([35, 11, 9], False)
    game.do("join A lowest")
    assert game.scores[0] == 35


def test_a_handicap_can_be_set_between_rounds():
    game = commotion("A B")
    game.do("handicap B 7", "out A")
    assert game.refused("count B 5 8").code == "out_of_range"
    assert game.refused("handicap B 9").code == "too_late"


def test_the_options_start_a_rematch_of_those_seated():
    game = commotion('A "B b" C mode=screen target=75 "feeders.B b=7" feeders.C=9 decks=w,-,y')
    game.do("leave C", "join D bot=slow")
    options = GAME.options(game.state, game.names)
    again = commotion(line_of("A", "B b", "D", *(f"{key}={each}" for key, each in options.items())))
    assert again.view["target"] == 75
    assert column(again.view, "dealt") == [13, 7, 13]
    assert (decks(again), column(again.view, "bot")) == (["w", None, None], [None, None, "slow"])
