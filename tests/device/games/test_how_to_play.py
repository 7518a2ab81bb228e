"""What How to play says is what the rules do."""

import pytest

from device.games.catalog import GAMES
from device.games.commotion import how_to_play as commotion_rules
from device.games.how_to_play import as_lines, players
from device.games.notion import how_to_play as notion_rules
from device.games.perexod import how_to_play as perexod_rules
from tests.support.commotion import commotion, round_of
from tests.support.perexod import held, prices
from tests.support.pseudo import TERMINAL_WORDS, unmarked_in
from tests.support.rules import Rules


def points(example):
    return [score.points for score in example.scores]


def working(example):
    return [score.working.parameters for score in example.scores]


@pytest.mark.parametrize(
    "game", [each for each in GAMES.values() if not each.family], ids=lambda game: game.name
)
def test_each_game_is_taught_in_messages_that_suit_a_phone(game):
    assert 0 < len(game.about) <= 110
    assert [each.topic for each in game.how_to_play if each.topic] == ["needs", "set_up"]
    lines = [game.about, *as_lines(game.how_to_play)]
    assert unmarked_in(lines) == []
    assert not any(map(TERMINAL_WORDS.search, lines))


def test_a_game_for_a_fixed_number_says_so():
    assert (players(range(2, 3)), players(range(2, 7))) == ("2 players", "2 to 6 players")


def test_commotions_example_round():
    ann, bo, cy = working(commotion_rules.EXAMPLE)
    game = commotion("Ann Bo Cy")
    counts = {"Bo": "{arena} {feeders}".format_map(bo), "Cy": "{arena} {feeders}".format_map(cy)}
    game.do(*round_of("Ann", Ann=f"{ann['arena']} 0", **counts))
    sums = [ann["arena"] + ann["bonus"], bo["arena"] - bo["cost"], cy["arena"] - cy["cost"]]
    assert game.scores == points(commotion_rules.EXAMPLE) == sums
    assert [str(each["points"]).replace("−", "-") for each in (ann, bo, cy)] == [*map(str, sums)]


def notions_round(vote):
    game = Rules(GAMES["notion"], "Ann Bo Cy Di mode=turns first=Ann")
    game.do(*(f"play {name}" for name in ("Ann", "Bo", "Cy", "Di", "Ann")))
    game.do("challenge Bo", "dispute", "vote Bo bad", f"vote Cy {vote}", f"vote Di {vote}")
    return game


def test_notions_example_round_either_way():
    game = notions_round("good")
    assert game.scores == points(notion_rules.EXAMPLE)
    ann, _, cy, di = working(notion_rules.EXAMPLE)
    laid = [cell.facts["cards"] for cell in game.record.rows[0].cells]
    assert laid == [ann["own"], ann["taken"], cy["count"], di["count"]]
    otherwise = notion_rules.HAD_IT_BEEN_BAD.parameters
    assert notions_round("bad").scores[:2] == [otherwise["ann"], otherwise["bo"]]


def test_perexods_example_day():
    game = Rules(GAMES["perexod"], "Ann Bo Cy")
    game.do("take Ann 6 red", "take Bo 2 blue", "take Cy 3 yellow", "event sunflowers", "begin")
    assert (game.view["turn"], prices(game)) == ("Bo", (1, 3, 3))
    game.do("bank Bo 1 blue for red", "chance Bo double-red on Bo", "end")
    game.do("bank Cy 2 yellow for blue", "end", "bank Ann 5 red for blue", "end")
    assert (game.view["round"], prices(game)) == (2, (1, 2, 3))
    assert game.scores == points(perexod_rules.EXAMPLE)
    for said, (red, yellow, blue) in zip(working(perexod_rules.EXAMPLE), held(game), strict=True):
        pieces = {"red": red, "yellow": yellow, "blue": blue}
        real = pieces | {"in_yellow": 2 * yellow, "in_blue": 3 * blue}
        assert said == {name: count for name, count in real.items() if count}
