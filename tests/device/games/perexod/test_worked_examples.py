import pytest

from device.games.perexod.starter import STOCK
from tests.support.perexod import (
    begin,
    carry,
    chance,
    dealt,
    enact,
    event,
    finish_day,
    go_to,
    held,
    opened,
    play_chance,
    prices,
    titles,
)

RICH = (50, 0, 0)  # never the poorest, so A starts


def on_turn(holding):
    game = opened(holding, RICH)
    game.do("begin")
    return game


@pytest.mark.parametrize(
    ("deal", "after", "loss"),
    [
        ("5 red for blue", (0, 1, 2), 2),
        ("1 blue for yellow", (5, 2, 0), 1),
        ("1 red 1 yellow for blue", (4, 0, 2), 0),
    ],
)
def test_the_bank_rounds_down_and_warns_of_the_loss(deal, after, loss):
    game = on_turn((5, 1, 1))
    warnings = game.do(f"bank A {deal}").warnings
    assert held(game)[0] == after
    assert [each.split(":")[0] for each in warnings] == [f"Rounding loses {loss}"] * bool(loss)


def test_a_deal_that_yields_nothing_is_refused():
    assert on_turn((5, 1, 1)).refused("bank A 1 red for blue").code == "buys_nothing"


def test_a_turn_gives_at_most_ten_pieces():
    game = on_turn((12, 0, 4))
    game.do("bank A 6 red for blue", "bank A 4 red for yellow")
    assert game.refused("bank A 2 red for yellow").code == "over_limit"
    assert (held(game)[0], game.scores[0]) == ((2, 2, 6), 24)


def test_a_turn_receives_at_most_ten_pieces():
    game = on_turn((0, 0, 4))
    assert game.refused("bank A 4 blue for red").code == "over_limit"
    game.do("bank A 3 blue for red")
    assert held(game)[0] == (9, 0, 1)


@pytest.mark.parametrize(
    ("holdings", "weight", "yes", "result"),
    [
        ([(6, 0, 0), (0, 0, 3), (0, 1, 0)], "pieces", "B", "fails, with 3 of 10"),
        ([(6, 0, 0), (0, 0, 3), (0, 1, 0)], "value", "B", "passes, with 9 of 17"),
        ([(6, 0, 0), (4, 0, 0), (2, 0, 0)], "pieces", "A", "fails, with 6 of 12"),
    ],
)
def test_a_law_needs_more_than_half_of_the_table(holdings, weight, yes, result):
    game = opened(*holdings, options=f"weight={weight}")
    game.do("event bank-closed", "begin", "propose bank-closed", f"vote {yes} yes", "close")
    assert game.view["verdict"]["result"] == f"The Law “Bank closed” {result}."
    assert bool(game.view["laws"]) == result.startswith("passes")
    assert held(game) == holdings


@pytest.mark.parametrize(("weight", "order"), [("pieces", "BCA"), ("value", "ABC")])
def test_the_poorest_starts(weight, order):
    game = opened((4, 0, 0), (0, 0, 2), (1, 2, 0), options=f"weight={weight}")
    assert finish_day(game) == list(order)


def test_double_red():
    game = opened((4, 1, 0), RICH)
    game.do("chance B double-red on A")
    assert game.scores[0] == 10


def test_double_red_with_the_bank_closed():
    game = opened((4, 1, 0), RICH)
    (warning,) = game.do("event bank-closed", "chance B double-red on A").warnings
    assert game.scores[0] == 6
    assert "The bank is closed" in warning


def day_five():
    game = opened((6, 0, 0), (0, 0, 3), (0, 1, 0))
    go_to(game, 5)
    return game


def test_roundtrip():
    game = day_five()
    game.do("event roundtrip")
    go_to(game, 7)
    finish_day(game)
    assert (game.scores, game.view["winners"]) == ([2, 6, 9], ["C"])


def test_roundtrip_as_a_law():
    game = day_five()
    enact(game, "roundtrip")
    finish_day(game)
    assert game.scores == [9, 2, 6]
    finish_day(game)
    assert game.scores == [6, 9, 2]
    finish_day(game)
    assert game.view["winners"] == ["B"]


@pytest.mark.parametrize(
    ("today", "written_for", "cell", "happens"),
    [
        (3, 5, 5, False),
        (3, 3, None, True),
        (3, 1, 4, False),
        (6, 6, None, True),
        (6, 4, None, False),
    ],
)
def test_where_a_drawn_event_goes(today, written_for, cell, happens):
    game = dealt([[], []], [event("Rain", written_for, "gain all 1 red")], day=today)
    game.do("end")
    assert game.view["cells"] == [int(day == cell) for day in range(1, 7)]
    assert (game.view["stack"], game.scores) == (0, [6 + happens] * 2)


@pytest.mark.parametrize(("law", "costs"), [(False, [2, 1, 1, 1, 1]), (True, [2, 2, 2, 2, 2])])
def test_an_event_raises_a_price_for_its_day_and_a_law_does_not_compound(law, costs):
    game = opened((6, 0, 0), RICH)
    go_to(game, 3)
    game.do('event Craze day=3 effects="price red +1"', "begin")
    if law:
        carry(game, "propose Craze")
    seen = []
    while not game.view["over"]:
        seen.append(prices(game)[0])
        finish_day(game)
    assert seen == costs


def test_no_price_falls_below_one_and_a_chance_moves_prices_for_good():
    game = opened((6, 0, 0), RICH)
    play_chance(game, "price all -1")
    assert prices(game) == (1, 1, 2)
    go_to(game, 7)
    assert prices(game) == (1, 1, 2)


def test_events_happen_in_the_order_that_they_were_placed():
    first, second = event("Gift", 2, "gain all 2 red"), event("Twice", 2, "gain all held red")
    game = dealt([[], [], []], [first, second])
    game.do("adjust A -3 red", "end", "end", "end")
    assert held(game)[0] == (10, 0, 0)


def test_swap_hands():
    x, y, z, w = map(chance, "XYZW")
    game = dealt([[STOCK["swap-hands"], x], [y, z, w], []])
    game.do("chance A swap-hands on B", by="A")
    assert (titles(game, "A"), titles(game, "B")) == (["Y", "Z", "W"], ["X"])
    assert [player["hand"] for player in game.view["players"]] == [3, 1, 0]


@pytest.mark.parametrize(("closed", "scores"), [(False, [18, 15]), (True, [9, 15])])
def test_the_last_day(closed, scores):
    game = opened((0, 0, 3), (0, 5, 0))
    if closed:
        enact(game, "bank-closed")
    go_to(game, 7)
    begin(game)
    if closed:
        assert game.refused("bank A 3 blue for red").code == "bank_closed"
    else:
        game.do("bank A 3 blue for red")
    game.do("chance A double-red on A", "end")
    play_chance(game, "price yellow +1", player="B")
    game.do("end")
    assert (game.scores, game.view["over"]) == (scores, True)
    assert list(game.record.totals) == scores
