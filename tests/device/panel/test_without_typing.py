"""What a phone would type or tick, the five buttons pick."""

from device.addons.notion.clues import import_clues
from device.games.players import TERMINAL
from tests.support.notion import clues, rack
from tests.support.tables import play


def test_a_latecomer_joins_perexod(hand, table):
    play(table, "new perexod Ann Bo", "take Ann 2 blue", "take Bo 6 red", "begin")
    hand.menu("Someone joins")
    hand.pick("Player 1", "Zero")
    assert [each["name"] for each in hand.view["players"] if each["joining"]] == ["Player 1"]


def test_a_clue_list_is_chosen_between_games(hand, table):
    import_clues(table, "\n".join(clues(30)).encode(), {"name": "Ours"}, TERMINAL)
    play(table, "clues use standard")
    hand.menu("Games", "clues")
    hand.pick("Ours")
    play(table, "new notion Ann Bo mode=screen")
    assert set(rack(table, "Ann")) < set(clues(30))


def test_a_count_with_gaps_in_front(hand, table):
    play(table, "new commotion Ann Bo", "out Ann")
    hand.menu("gaps in front")
    hand.enter(14, 4, 3)
    assert hand.view["players"][1]["points"] == 10
