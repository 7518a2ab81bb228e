"""Two cards with one title stay two cards, and any title can be played."""

import pytest

from device.games.commands import line_of
from device.games.players import TERMINAL
from tests.support.perexod import chance, dealt, held, opened
from tests.support.tables import play, refused, scores, seat
from tests.support.tags import uid

PAPER = ("new perexod Ann Bo", "take Ann 2 blue", "take Bo 6 red")
JACKPOTS = [f'chance Jackpot effects="gain target 1 {colour}"' for colour in ("red", "blue")]


def menu(offers, verb, title):
    offer = next(each for each in offers if each.verb == verb)
    return {c.label: c.value for c in offer.fields[0].choices if c.label.startswith(title)}


def gain(table, card, by=TERMINAL):
    before = scores(table.snapshot.public)[0]
    return scores(play(table, line_of("chance", "Ann", card, "on", "Ann"), by=by))[0] - before


@pytest.mark.parametrize("source", ["write Ann", "library keep"])
def test_namesakes_run_their_own_effects_from_a_menu_and_by_key(table, source):
    written = [f"{source} {card}" for card in JACKPOTS]
    play(table, *([*PAPER, *written] if source == "write Ann" else [*written, *PAPER]))
    choices = menu(table.snapshot.offers(TERMINAL), "chance", "Jackpot")
    assert list(choices) == [
        "Jackpot (2): The target gains 1 blue piece from the bank.",
        "Jackpot (1): The target gains 1 red piece from the bank.",
    ]
    assert [gain(table, card) for card in [*choices.values()] * 2] == [3, 1, 3, 1]
    assert [gain(table, key) for key in ("jackpot-2", "jackpot") * 2] == [3, 1, 3, 1]


def test_namesakes_keep_their_numbers_whichever_was_played_last(table):
    play(table, *(f"library keep {card}" for card in JACKPOTS), *PAPER)
    choices = menu(table.snapshot.offers(TERMINAL), "chance", "Jackpot")
    for card in choices.values():
        gain(table, card)
        assert menu(table.snapshot.offers(TERMINAL), "chance", "Jackpot") == choices


def test_a_title_that_fits_two_cards_is_never_a_silent_guess(table):
    play(table, *PAPER, *(f"write Ann {card}" for card in JACKPOTS))
    for line in (
        "chance Ann Jackpot on Ann",
        "void Jackpot",
        "library remove Jackpot",
        "enrol library Jackpot",
    ):
        refusal = refused(table, line)
        assert refusal.code == "ambiguous_card"
        assert refusal.message.endswith("jackpot or jackpot-2.")
    assert "Its key is jackpot-2." in table.do("chance Ann jackpot on Ann").said[-1]


def test_a_menu_drawn_before_a_namesake_came_still_means_its_own_card(table):
    play(table, *PAPER)
    play(table, f"write Ann {JACKPOTS[1]}", by="Ann")
    (own,) = menu(table.snapshot.offers(seat(table, "Ann")), "chance", "Jackpot").values()
    play(table, f"write Bo {JACKPOTS[0]}", "chance Bo jackpot on Bo", by="Bo")
    assert gain(table, own, by="Ann") == 3


@pytest.mark.parametrize("by", [TERMINAL, "Bo"])
def test_an_invented_double_red_leaves_the_stock_card_as_it_is(table, by):
    play(table, *PAPER)
    play(table, 'write Bo chance "Double red" effects="gain target 1 blue"', by=by)
    viewer = seat(table, by) if by == "Bo" else by
    own, stock = menu(table.snapshot.offers(viewer), "chance", "Double red").values()
    assert refused(table, 'chance Bo "Double red" on Bo', by=by).code == "ambiguous_card"
    assert stock == "double-red"
    after = [
        scores(play(table, f"chance Bo {card} on Bo", by=by))[1] for card in (stock, own, stock)
    ]
    assert after == [12, 15, 27]


def test_a_tag_means_its_own_card_even_once_that_is_removed(table):
    play(table, *(f"library keep {card}" for card in JACKPOTS), *PAPER)
    assert play(table, "enrol library jackpot-2")["enrolment"]["prompt"] == "Jackpot (jackpot-2)"
    play(table, f"tap {uid(1)}", "chance Ann jackpot on Bo", f"tap {uid(1)}")
    assert gain(table, "tapped") == 3
    play(table, "library remove jackpot-2", "library keep chance Jackpot text=Another")
    assert refused(table, f"tap {uid(1)}").code == "unknown_card"
    play(table, f"library keep {JACKPOTS[1]}", f"tap {uid(1)}")
    assert gain(table, "tapped") == 3


def test_namesakes_are_proposed_and_voided_one_at_a_time(table):
    play(table, *PAPER, *(f'event Rain effects="gain all {n} red"' for n in (1, 2)), "begin")
    assert refused(table, "propose Rain").code == "ambiguous_card"
    heavy, light = menu(table.snapshot.offers(TERMINAL), "propose", "Rain").values()
    view = play(table, f"propose {light}", "hands yes Ann Bo", f"void {heavy}", "hands yes Ann Bo")
    assert [(law["id"], law["effects"]) for law in view["laws"]] == [(light, ["gain all 1 red"])]
    assert refused(table, "void rain-2").code == "void_card"


def test_a_key_in_a_hand_does_not_pass_to_a_namesake():
    game = dealt([[chance("Jackpot", f"gain player {n} red") for n in (1, 2)], []])
    first, second = (card["key"] for card in game.you("A")["hand"])
    assert len({offer.label for offer in game.offers("A") if offer.verb == "chance"}) == 2
    assert game.refused("chance A jackpot on all", by="A").code == "ambiguous_card"
    game.do(f"chance A {first} on all", by="A")
    assert game.refused(f"chance A {first} on all", by="A").code == "unknown_card"
    game.do(f"chance A {second} on all", by="A")
    assert game.scores == [9, 6]


AWKWARD = ["Code:red", "code:blue", ":red", "Mail order:red", "7", "a=b", 'Say "on"', "x~0123abcd"]
RESERVED = ["New", "any", "Tapped", "tapped:red", "Card 1", "Double-red"]


@pytest.mark.parametrize("title", [*AWKWARD, *RESERVED])
@pytest.mark.parametrize("what", ["yellow", "chosen"])
def test_any_title_can_be_played(table, title, what):
    effect, colour = f"gain target 1 {what}", ["yellow"] * (what == "chosen")
    play(table, line_of("library", "keep", "chance", title, f"effects={effect}"), *PAPER)
    chances = next(each for each in table.snapshot.offers(TERMINAL) if each.verb == "chance")
    assert gain(table, chances.fields[0].choices[1 + len(colour)].value) == 2
    if title in AWKWARD:
        assert scores(play(table, line_of("chance", "Ann", title, "on", "Ann", *colour))) == [10, 6]
    game = dealt([[chance(title, effect)], []])
    offer = next(each for each in game.offers("A") if each.verb == "chance")
    game.do(offer.line({"colour": "yellow"}), by="A")
    assert game.scores == [8, 6]


def test_a_colour_rides_on_a_card_only_where_it_is_no_part_of_the_title():
    game = opened((0, 0, 0), (0, 0, 0))
    game.do('chance A Code:red on A effects="gain target 1 yellow"')
    game.do('chance A Code:blue on A effects="gain target 1 chosen"')
    assert [card["title"] for card in game.view["today"]] == ["Code:red", "Code"]
    game.do("chance A Code:red on A", "chance A code:blue on A", "chance A mail-order:red on A")
    assert held(game)[0] == (1, 2, 2)
