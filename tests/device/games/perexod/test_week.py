import pytest

from device.games.perexod import GAME
from device.games.perexod.starter import STOCK
from device.games.players import PANEL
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
    prices,
    titles,
)
from tests.support.rules import Rules

POOR, MIDDLING, RICH = (2, 1, 0), (4, 1, 0), (6, 1, 1)


def on_turn():
    game = opened(POOR, MIDDLING, RICH)
    game.do("event new", "begin")
    return game


def test_there_are_seven_baskets_each_worth_six():
    game = Rules(GAME, "A B")
    (offer,) = [each for each in game.offers("A") if each.verb == "take"]
    baskets = {choice.value for choice in offer.fields[0].choices}
    assert len(baskets) == 7
    for basket in baskets:
        game = Rules(GAME, "A B")
        game.do(offer.line({"basket": basket}))
        assert game.scores == [6, 0]
    assert game.refused("take A 6 red").code == "one_basket"
    assert game.refused("take B 3 blue").code == "bad_basket"
    assert game.refused("begin").code == "not_begun"
    game.do("take B 0 red 3 Yellow")
    assert (game.view["phase"], game.view["turn"]) == ("morning", None)


def test_a_tie_for_poorest_goes_to_the_most_weight():
    game = opened(POOR, POOR, RICH)
    game.do("begin")
    assert (game.view["turn"], game.view["ballot"]["choices"]) == (None, ["A", "B"])
    assert game.refused("first C").code == "not_tied"
    game.do("vote A A", "vote B A", "vote C B")
    assert game.view["turn"] == "B"


def test_a_tied_vote_is_drawn_among_its_leaders():
    def starter(seed):
        game = opened(POOR, POOR, POOR, seed=seed)
        game.do("begin", "vote A A", "vote C C", "close")
        return game.view["turn"]

    assert {starter(seed) for seed in range(12)} == {"A", "C"}


def test_weights_freeze_and_with_no_pieces_each_has_one_vote():
    game = opened((0, 0, 0), (0, 0, 0), (0, 0, 0))
    game.do('amend "Hats on"', "adjust C +9 red", "vote A yes", "vote B yes", "vote C no")
    assert game.view["verdict"]["result"] == "Amendment 1 passes, with 2 of 3."
    assert game.view["amendments"] == [{"title": "Amendment 1", "text": "Hats on"}]


def test_one_proposal_a_turn_of_an_event_of_today():
    game = on_turn()
    assert game.refused("propose roundtrip").code == "unknown_card"
    assert game.refused("propose 1", by="B").code == "not_yours"
    game.do("propose 1")
    assert game.view["ballot"]["card"]["title"] == "Card 1"
    for line in ("end", "event new", "amend"):
        assert game.refused(line).code == "ballot_open"
    game.do("close")
    assert game.refused("propose 1").code == "one_proposal"
    game.do("end")
    carry(game, "propose card-1")
    game.do("end")
    assert game.refused("propose 1").code == "already_law"


def test_a_void_card_stops_being_law_and_cannot_return():
    game = opened(POOR, RICH)
    enact(game, "strawberry-craze")
    carry(game, "void strawberry-craze")
    assert (game.view["laws"], prices(game)) == ([], (1, 2, 3))
    assert game.refused("event strawberry-craze").code == "void_card"


def test_a_seats_trade_waits_for_the_other_and_a_keepers_does_not():
    game = on_turn()
    game.do("trade A 1 red 0 yellow for 1 blue with C", by="A")
    assert held(game) == [POOR, MIDDLING, RICH]
    assert game.refused("accept", by="A").code == "not_yours"
    assert game.refused("accept B", by="B").code == "not_asked"
    game.do("accept", by="C")
    game.do("trade A nothing for 4 red with B")
    assert held(game) == [(5, 1, 1), (0, 1, 0), (7, 1, 0)]
    assert game.view["limit"] == {"of": 10, "give": 9, "receive": 5}
    assert game.refused("trade A nothing for 6 red with C").code == "over_limit"


@pytest.mark.parametrize(("line", "by"), [("decline", "B"), ("decline", "A"), ("end", "A")])
def test_an_offer_lapses(line, by):
    game = on_turn()
    game.do("trade A 1 red for nothing with B", by="A")
    game.do(line, by=by)
    assert game.refused("accept B").code == "no_offer"


def test_an_offer_is_judged_again_when_it_is_accepted():
    game = on_turn()
    game.do("offer A 2 red for nothing with B", "bank A 2 red for yellow")
    assert game.refused("accept", by="B").code == "not_enough"
    assert "accept" not in [offer.verb for offer in game.offers("B")]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("bank B 2 red for yellow", "not_your_turn"),
        ("bank A 3 red for blue", "not_enough"),
        ("bank A -2 red for yellow", "out_of_range"),
        ("bank A 2 green for yellow", "bad_choice"),
        ("bank A 2 red to yellow", "usage"),
        ("trade A 1 red for 1 blue with B", "not_enough"),
        ("trade A 1 red for nothing with A", "same_player"),
        ("trade A 0 red for nothing with B", "empty_trade"),
        ("adjust A -3 red", "not_enough"),
        ("price red +2", "price_step"),
        ("price red -1", "lowest_price"),
        ("chance A swap-hands on all", "bad_target"),
        ("chance A swap-hands on A", "bad_target"),
        ("chance A mail-order on A", "no_colour"),
        ("chance A roundtrip on A", "wrong_kind"),
        ("event bank-closd", "unknown_card"),
        ("begin", "not_morning"),
        ("add A any", "wrong_mode"),
        ("override bank A 3 red for blue", "not_enough"),
        ("override override end", "no_override"),
    ],
)
def test_refusals(line, code):
    assert on_turn().refused(line).code == code


def test_day_seven_allows_the_bank_and_one_chance_on_ones_own_turn():
    game = opened(POOR, RICH)
    go_to(game, 7)
    assert game.refused("event new").code == "last_day"
    assert game.refused("chance A double-red on A").code == "not_your_turn"
    game.do("begin", "bank A 2 red for yellow", "chance A rich-aunt on A")
    assert game.refused("chance A rich-aunt on A").code == "one_chance"
    assert game.refused("chance B rich-aunt on B").code == "not_your_turn"
    assert game.refused("trade A 1 blue for nothing with B").code == "last_day"
    assert game.refused("propose 1").code == "last_day"
    game.do("adjust A +4 red", "end", "end")
    assert game.view["winners"] == ["A", "B"]
    assert game.refused("end").code == "game_over"


def test_a_keeper_overrides_a_rule_and_the_log_says_so():
    game = on_turn()
    remedy = game.refused("bank C 1 blue for red").remedy
    assert game.refused(remedy, by="C").code == "keeper_only"
    game.do(remedy)
    assert held(game)[2] == (9, 1, 0)
    assert "A keeper overrode the rules. Only the player on turn may deal." in game.log


def test_a_latecomer_plays_from_the_next_morning():
    game = on_turn()
    game.do("propose 1", "join D lowest", "join E")
    assert len(game.view["ballot"]["voters"]) == 3
    game.do("close")
    assert finish_day(game) == ["A", "B", "C"]
    assert held(game)[3:] == [POOR, (0, 0, 0)]
    assert finish_day(game) == ["E", "A", "B", "C", "D"]
    assert [len(row.cells) for row in game.record.rows] == [3, 5, 5]
    assert [cell.facts.get("start") for cell in game.record.rows[1].cells] == [None] * 3 + [4, None]


def test_the_last_voter_leaves_on_their_own_turn():
    game = on_turn()
    game.do("propose 1", "vote B yes", "vote C yes", "leave A", "price red +1")
    assert (len(game.view["laws"]), game.view["turn"], game.scores[0]) == (1, "B", 4)
    assert [finish_day(game), finish_day(game)] == [["B", "C"], ["B", "C"]]
    assert (game.record.totals[0], game.record.left) == (4, (1,))


def test_someone_who_leaves_before_day_one_keeps_their_basket_on_the_sheet():
    game = Rules(GAME, "A B C")
    game.do("take A 6 red", "take B 2 blue", "leave A", "join D", "take D 6 red", "leave C")
    assert finish_day(game) == ["B", "D"]
    assert list(game.record.totals) == game.scores == [6, 6, 0, 6]


def test_a_tie_dissolves_when_one_of_the_tied_leaves():
    game = opened(POOR, POOR, RICH)
    game.do("begin", "leave A")
    assert (game.view["ballot"], game.view["turn"]) == (None, "B")


def test_the_sheet_has_a_row_a_day_and_the_laws():
    game = opened(POOR, RICH)
    enact(game, "welcome-basket")
    carry(game, "amend")
    go_to(game, 3)
    cells = [row.cells[0] for row in game.record.rows]
    assert [(c.points, c.total) for c in cells] == [(6, 6), (2, 8), (2, 10)]
    assert [(row.scored, row.notes) for row in game.record.rows[1:]] == [
        (True, ()),
        (False, ("So far.",)),
    ]
    assert cells[1].working == "6×1 + 1×2 + 0×3 − 6"
    assert game.record.notes == (
        "Law since Day 1, “Welcome basket”: Everyone gains 2 red.",
        "Amendment 1, as written on paper.",
    )


def test_on_paper_the_panel_is_asked_to_type_nothing_but_a_newcomers_name():
    game = on_turn()
    typed = {o.verb for o in game.offers(PANEL) for field in o.fields if field.kind == "text"}
    assert typed == {"join"}
    assert [offer.verb for offer in game.offers(PANEL) if offer.primary] == ["end"]
    game.do("chance B new on A", "chance B 2 on C", "event 7")
    assert [card["title"] for card in game.view["revealed"]] == ["Card 2", "Card 2", "Card 7"]


def test_on_screen_the_stack_is_four_cards_each_and_empty_after_day_two():
    game = Rules(GAME, "A B C cards=screen")
    game.do(*(f"write {name} chance {name}{n}" for name in "ABC" for n in range(4)))
    game.do("write A chance Spare", "take A 2 blue", "take B 6 red", "take C 6 red")
    assert [player["hand"] for player in game.view["players"]] == [3, 2, 2]
    assert titles(game, "A", "drafts") == ["Spare"]
    go_to(game, 3)
    assert (game.view["stack"], game.view["needs_cards"]) == (0, True)
    drawn = sorted(title for name in "ABC" for title in titles(game, name))
    assert drawn == [f"{name}{n}" for name in "ABC" for n in range(4)]


def test_a_first_game_needs_no_cards_written():
    game = Rules(GAME, "A B cards=screen")
    game.do("take A 2 blue", "take B 6 red")
    assert len(set(game.state.cards.values()) & set(STOCK.values())) == 8


def test_a_turn_adds_one_card_somewhere_in_the_middle_third():
    places = set()
    for seed in range(30):
        game = dealt([[], []], [chance(f"C{n}") for n in range(9)])
        game.seed = bytes([seed])
        game.do("write A chance Mine", "add A mine", by="A")
        places.add(game.state.stack.index(10))
    assert places == {3, 4, 5, 6}
    assert game.refused("add A any").code == "one_card"
    assert game.refused("add B any").code == "not_your_turn"


def test_nothing_is_drawn_or_added_on_day_seven():
    game = dealt([[], []], [event("Late", 4), chance("Stays")], day=6)
    finish_day(game)
    begin(game)
    assert (game.view["round"], game.view["stack"]) == (7, 1)
    assert game.refused("add A any").code == game.refused("write A chance X").code == "last_day"


def test_a_surprise_is_never_the_card_just_scrapped():
    game, taken = dealt([[], []]), []
    for _ in range(len(STOCK) + 2):
        game.do("pick A any", by="A")
        (draft,) = game.you("A")["drafts"]
        taken.append(draft["key"])
        game.do(f"scrap A {draft['key']}", by="A")
    assert sorted(taken[:-2]) == sorted(STOCK)
    assert taken[-2:] == taken[:2]


@pytest.mark.parametrize("draft", [False, True])
def test_a_surprise_is_not_the_card_just_added(draft):
    game = dealt([[], []])
    if draft:
        game.do("pick A any", by="A")
    game.do(f"add A {game.you('A')['drafts'][0]['key'] if draft else 'any'}", "pick A any", by="A")
    added, picked = (game.state.cards[number] for number in (1, 2))
    assert added != picked
