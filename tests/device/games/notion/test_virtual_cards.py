import pytest

from device.addons.notion.clues_file import MAX_CLUE
from device.games.commands import line_of
from device.games.notion.deck import STANDARD_DECK, standard_deck
from device.games.refusal import Forbidden, Refusal
from device.games.text import fold
from tests.support.notion import lay, notion, shelf_of


def test_the_deck_fills_eight_racks_with_different_cards():
    assert len(set(map(fold, STANDARD_DECK))) == len(STANDARD_DECK) >= 300
    assert all(0 < len(card) <= MAX_CLUE for card in STANDARD_DECK)
    game = notion("A B C D E F G H mode=screen")
    assert len({card for name in "ABCDEFGH" for card in game.you(name)["rack"]}) == 8 * 28


@pytest.mark.parametrize("spell", [line_of, str.upper, lambda card: "3"])
def test_a_card_is_named_by_its_text_or_its_place(spell):
    game = notion("A B mode=screen")
    card = game.you("A")["rack"][2]
    game.do(f"play A {spell(card)}", by="A")
    assert game.view["chain"][1] == {"player": "A", "count": 1, "cards": [card]}
    assert card not in game.you("A")["rack"]


def test_a_two_takes_two_different_cards_of_ones_own():
    game = notion("A B mode=screen die=on faces=2")
    game.do("roll")
    theirs = line_of("play", "A", "1", game.you("B")["rack"][0])
    codes = [game.refused(line, by="A").code for line in ("play A 1", "play A 1 1", theirs)]
    assert codes == ["wrong_count", "same_card", "not_in_rack"]


def test_a_keeper_may_pass_for_a_seat_but_not_play_or_probe_its_rack():
    game = notion("A B C mode=screen")
    held, other = (game.refused(line_of("play", "A", game.you(n)["rack"][0])) for n in "AB")
    assert isinstance(held, Forbidden) and held.message == other.message
    game.do("pass A")
    assert game.view["turn"] == "B"


def test_a_last_card_goes_down_alone_and_an_empty_rack_can_only_pass():
    game = notion("A B mode=screen die=on faces=2 rack=3")
    for name in "ABAB":
        game.do("roll")
        lay(game, name)
    assert [play["count"] for play in game.view["chain"]] == [1, 2, 2, 1, 1]
    assert [offer.verb for offer in game.offers("A")] == ["pass", "challenge"]
    assert game.refused("roll").code == "empty_rack"
    game.do("pass A")
    assert game.scores == [3, 3]


def test_used_cards_come_back_when_the_holder_runs_out():
    game = notion("A B mode=screen rack=9 target=99", shelf=shelf_of(20))
    for _ in range(6):
        lay(game, "ABAB" if game.view["turn"] == "A" else "BABA")
        game.do(f"pass {game.view['turn']}")
        cards = [*game.you("A")["rack"], *game.you("B")["rack"], *game.view["chain"][0]["cards"]]
        assert len(set(cards)) == len(cards) == 19


def test_a_short_list_is_shared_out():
    assert len(notion("A B C mode=screen", shelf=shelf_of(20)).you("C")["rack"]) == 6


def test_a_list_can_be_named():
    game = notion("A B mode=screen clues=Standard", shelf=shelf_of(60))
    assert set(game.you("A")["rack"]) < set(STANDARD_DECK)
    with pytest.raises(Refusal, match='Did you mean "Ours"'):
        notion("A B mode=screen clues=our", shelf=shelf_of(60))


def test_a_language_with_no_clue_list_is_dealt_the_english_one():
    assert standard_deck("eo") == STANDARD_DECK != standard_deck("de")
