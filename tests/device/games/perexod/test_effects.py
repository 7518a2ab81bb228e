import pytest

from device.common.messages import hint_of
from device.games.commands import line_of
from device.games.perexod.cards import doubts, make_card
from device.games.perexod.starter import BUILT_IN, STARTER_SET, STOCK
from device.games.perexod.vocabulary import FORMS
from tests.support.perexod import (
    carry,
    chance,
    dealt,
    enact,
    event,
    finish_day,
    held,
    opened,
    play_chance,
    prices,
    titles,
)

A, B, C = (5, 2, 1), (1, 0, 2), (3, 3, 0)


@pytest.mark.parametrize(
    ("effects", "after"),
    [
        ("gain player 2 red", [(7, 2, 1), B, C]),
        ("gain target 1 all", [A, (2, 1, 3), C]),
        ("gain others 1 dearest", [A, (1, 0, 3), (3, 3, 1)]),
        ("gain left 1 cheapest; gain right 2 chosen", [A, (2, 0, 2), (3, 5, 0)]),
        ("gain poorest half blue", [A, (1, 0, 3), C]),
        ("lose richest half all", [(3, 1, 1), B, C]),
        ("lose all 2 yellow", [(5, 0, 1), B, (3, 1, 0)]),
        ("lose most-blue all blue; gain least-blue 1 red", [A, (2, 0, 0), (4, 3, 0)]),
        ("transfer others 2 red to player", [(8, 2, 1), (0, 0, 2), (1, 3, 0)]),
        ("transfer all all red to left", [(3, 2, 1), (5, 0, 2), (1, 3, 0)]),
        ("transfer player 3 red to others", [(0, 2, 1), (4, 0, 2), (5, 3, 0)]),
        ("convert all 2 red into blue", [(3, 2, 3), (0, 0, 3), (1, 3, 2)]),
        ("convert target all all into chosen", [A, (0, 3, 0), C]),
        ("swap resources player with target", [B, A, C]),
        ("rotate resources right", [B, C, A]),
    ],
)
def test_effects_on_pieces(effects, after):
    game = opened(A, B, C)
    play_chance(game, effects, on="B", colour=["yellow"])
    assert held(game) == after


def test_one_die_serves_everyone_and_another_roll_cannot_change_it():
    faces = set()
    for rolls in range(4):
        game = opened(A, B, C)
        for _ in range(rolls):
            game.do("roll")
        play_chance(game, "gain all die red")
        faces.add(face := game.view["die"])
        assert [red for red, _, _ in held(game)] == [5 + face, 1 + face, 3 + face]
    assert len(faces) == 1


def test_a_swap_among_tied_players_does_nothing():
    game = opened(A, B, B)
    (warning,) = play_chance(game, "swap resources richest with poorest").warnings
    assert "exactly two" in warning
    assert held(game) == [A, B, B]


def test_one_card_moves_a_price_by_one_however_it_names_the_colour():
    game = opened(A, B)
    play_chance(game, "price blue +1; price dearest +1")
    assert prices(game) == (1, 2, 4)


@pytest.mark.parametrize(
    ("ban", "line"),
    [
        ("bank", "bank B 1 blue for red"),
        ("trades", "trade B 1 red for nothing with A"),
        ("chances", "chance B double-red on A"),
        ("proposals", "propose 1"),
    ],
)
def test_a_ban_holds_its_target_for_the_day(ban, line):
    game = opened(A, B)
    game.do("event new", "begin")
    play_chance(game, f"forbid target {ban}", on="B")
    assert "may not" in game.refused(line).message
    assert line.split()[0] not in [offer.verb for offer in game.offers("B")]
    finish_day(game)
    game.do("event 1", "begin", line)


def test_new_cards_can_be_forbidden():
    game = dealt([[chance("No", "forbid all cards")], []])
    game.do("chance A no on all", by="A")
    assert game.refused("add A any").code == "forbidden_today"


def test_rules_can_be_set():
    game = opened(A, B, C)
    game.do("begin")
    play_chance(game, "set direction anticlockwise; set limit 2")
    assert game.refused("bank B 1 blue for red").code == "over_limit"
    assert finish_day(game) == ["B", "A", "C"]
    assert finish_day(game) == ["B", "C", "A"]


def test_draws_discards_and_rotating_hands():
    hand = [
        chance("D", "draw player 2", "set draws 2"),
        chance("E", "discard left half", "rotate hands left"),
    ]
    game = dealt([hand, []], [*map(chance, "WXY"), event("Now", 1, "gain all 1 red"), chance("Z")])
    game.do("chance A d on all", "end", by="A")
    assert (titles(game, "A"), titles(game, "B"), game.scores) == (["E", "W", "X"], ["Y"], [7, 7])
    game.do("chance A e on all", by="A")
    assert (titles(game, "A"), titles(game, "B")) == (["Y"], ["W", "X"])
    game = dealt([[chance("Gust", "discard target 2")], list(map(chance, "XYZ"))])
    game.do("chance A gust on B", by="A")
    assert len(titles(game, "B")) == 1


def test_real_cards_are_drawn_by_the_players():
    game = opened(A, B)
    play_chance(game, "draw all 2; discard player half")
    assert game.view["revealed"][0]["outcomes"] == [
        "A and B: draw 2 cards.",
        "A: discard half the hand.",
    ]


def test_a_skipped_turn_is_missed_once():
    game = opened(A, B, C)
    play_chance(game, "skip target", on="C")
    assert [finish_day(game), finish_day(game)] == [["B", "A"], ["B", "C", "A"]]


def test_a_repeal_lifts_a_laws_lasting_effects_at_once():
    game = opened(A, B)
    enact(game, 'Dear effects="price red +1; forbid all bank"')
    finish_day(game)
    assert (prices(game), game.view["in_force"]) == ((2, 2, 3), ["The bank is closed today."])
    game.do("chance A loophole on all")
    assert (prices(game), game.view["in_force"], game.view["laws"]) == ((1, 2, 3), [], [])


def test_a_laws_price_cut_waits_until_the_price_can_fall():
    game = opened(A, B)
    enact(game, 'Cheap effects="price red -1"')
    play_chance(game, "price red +1")
    assert prices(game) == (2, 2, 3)
    finish_day(game)
    assert prices(game) == (1, 2, 3)
    play_chance(game, "price red +1")
    finish_day(game)
    assert prices(game) == (2, 2, 3)
    game.do("chance A loophole on all")
    assert prices(game) == (3, 2, 3)
    assert game.replayed() == game.state


def test_a_laws_cut_of_a_passing_rise_is_made_again_and_counts_once():
    game = opened(A, B)
    game.do("event strawberry-craze")
    enact(game, 'Cheap effects="price red -1"')
    finish_day(game)
    game.do("price red +1", "price red +1")
    finish_day(game)
    assert prices(game) == (2, 2, 3)
    assert [move.step for move in game.state.price_moves] == [1, 1, -1]


@pytest.mark.parametrize(
    ("what", "after"), [("all", (1, 1, 2)), ("cheapest", (1, 1, 3)), ("dearest", (2, 2, 2))]
)
def test_a_laws_cut_never_compounds(what, after):
    game = opened(A, B)
    enact(game, f'Cheap effects="price {what} -1"')
    game.do("price red +1")
    for _ in range(3):
        finish_day(game)
        assert prices(game) == after


def test_the_newer_law_wins_and_a_closed_bank_stops_an_older_laws_gifts():
    game = opened(A, B)
    enact(game, 'Old effects="set limit 3; gain all 1 red"')
    finish_day(game)
    enact(game, 'Young effects="set limit 5; forbid all bank"')
    before = held(game)
    finish_day(game)
    game.do("begin")
    assert (game.view["limit"]["of"], held(game)) == (5, before)


def test_a_card_of_text_is_ruled_on_and_as_a_law_comes_back_each_morning():
    game = opened(A, B)
    (warning,) = game.do('event Hats text="gain all 9 red"').warnings
    assert "adjust" in hint_of(warning)
    assert held(game) == [A, B]
    game.do("adjust all -2 red", "price blue +1 today", "price yellow +1", "begin")
    assert (held(game), prices(game)) == ([(3, 2, 1), (0, 0, 2)], (1, 3, 4))
    carry(game, "propose hats")
    assert game.do("end", "end").warnings == ("Remember the Law “Hats”: gain all 9 red.",)
    assert prices(game) == (1, 3, 3)


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("gain target held red", "The target gains as many red pieces as they hold from the bank."),
        ("lose richest 1 all", "The richest loses 1 piece of each colour to the bank."),
        ("transfer all 2 blue to left", "Everyone gives 2 blue pieces to their left neighbour."),
        ("price dearest -1", "The price of the dearest colour goes down 1 for good."),
        ("forbid all bank", "Nobody may use the bank for the rest of the Day."),
        ("draw others die", "Everyone else draws as many cards as a die shows."),
    ],
)
def test_plain_words(effect, words):
    assert chance("Card", effect).sentences() == [words]


@pytest.mark.parametrize(
    ("effect", "words", "red"),
    [
        ("transfer target half red to others", "(rounded down) to each of the other", [0, 4, 4]),
        ("transfer target 2 red to all", "2 red pieces to each of the other", [2, 3, 3]),
        ("transfer target all red to others", "shares all their red pieces among", [0, 4, 4]),
        ("transfer target 2 red to poorest", "the poorest (to each, in a tie)", [2, 3, 3]),
        ("transfer target all red to least-red", "least red (shared, in a tie)", [0, 4, 4]),
        ("gain target half red", "gains half as many red pieces as they hold", [9, 1, 1]),
    ],
)
def test_a_card_says_what_it_does(effect, words, red):
    game = opened((6, 0, 0), (1, 0, 0), (1, 0, 0))
    play_chance(game, effect, on="A")
    assert words in game.view["today"][0]["does"][0]
    assert [pieces[0] for pieces in held(game)] == red


def test_a_law_says_what_comes_again_and_what_stays():
    card = event("Card", 1, "gain all 1 red", "price red +1", "repeal all")
    assert card.sentences(as_law=True) == [
        "Each morning, everyone gains 1 red piece from the bank.",
        "The price of red goes up 1 while this Law stands.",
        "Each morning, every other Law is repealed.",
    ]


@pytest.mark.parametrize(
    ("words", "code"),
    [
        (["event", "Late", "day=7"], "bad_day"),
        (["event", "Undated"], "bad_day"),
        (["chance", "Dated", "day=2"], "bad_day"),
        (["chance", "Steep", "effects=price red +2"], "price_step"),
        (["chance", "Steep", "effects=price red +1; price all +1"], "price_step"),
        (["chance", "An essay " * 9], "too_long"),
        (["chance", "Long", "text=" + "x" * 401], "too_long"),
        (["chance", " "], "empty"),
        (["chance", "Bell\a"], "bad_text"),
        (["chance", "Busy", "effects=skip all;skip all;skip all;skip all"], "too_many_effects"),
        (["chance", "Victory", "effects=win player"], "bad_effect"),
        (["chance", "Personal", "effects=gain B 1 red"], "bad_effect"),
        (["chance", "Short", "effects=gain all"], "bad_effect"),
        (["chance", "Greedy", "effects=gain all 100 red"], "out_of_range"),
        (["chance", "Muddle", "effects=swap hands all with left"], "bad_swap"),
        (["event", "Whose", "day=1", "effects=gain player 1 red"], "no_player"),
    ],
)
def test_a_bad_card_is_refused(words, code):
    assert opened(A, B).refused(line_of("write", "A", *words), by="A").code == code


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("The target wins the game", "win or lose"),
        ("The richest loses!", "win or lose"),
        ("Give me a blue", "name a person"),
        ("ann pays 2 red", "name a person"),
        ("The richest loses 2 red in the annual tax", None),
    ],
)
def test_an_author_is_warned(text, doubt):
    warnings = doubts(make_card("chance", "Card", text, "", []), ["Ann", "A"])
    assert [doubt in warning for warning in warnings] == [True] * bool(doubt)


def test_the_stock_is_distinct_and_clean_and_uses_every_verb():
    assert len(STARTER_SET) >= 40
    assert len(STOCK) == len(STARTER_SET) + len(BUILT_IN)
    assert [card.title for card in STOCK.values() if doubts(card, [])] == []
    assert {effect.verb for card in STARTER_SET for effect in card.does} == set(FORMS)
