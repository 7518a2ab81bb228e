"""The rulings' worked examples. A opens, and results are the round's points in seat order."""

import pytest

from device.games.notion import GAME
from tests.support.notion import lay, notion, points
from tests.support.rules import Rules

ALL_MODES = pytest.mark.parametrize("mode", ["tally", "turns", "screen"])


def round_of(game, counts, challenger, defender, *verdict):
    """Lay these many cards in turn, challenge, and settle it."""
    names = "ABCD"[: len(counts)]
    if game.view["mode"] == "tally":
        game.do(f"challenge {challenger} {defender}", *verdict)
        game.do(*(f"cards {name} {count}" for name, count in zip(names, counts, strict=True)))
        game.do("score")
    else:
        lay(game, (names * 3)[: sum(counts)])
        game.do(f"challenge {challenger}", *verdict)


def first_example(game):
    round_of(game, (3, 2, 2, 2), "C", "A", "dispute", "vote B good", "vote D good", "vote C bad")


@ALL_MODES
def test_a_good_answer_takes_the_challengers_cards(mode):
    game = notion(f"A B C D mode={mode}")
    first_example(game)
    assert points(game) == [5, 2, 0, 2]
    assert (game.view["round"], game.view["opener"]) == (2, "B")
    assert game.view["turn"] == (None if mode == "tally" else "B")


@ALL_MODES
def test_a_bad_answer_gives_the_defenders_cards_away(mode):
    game = notion(f"A B C D mode={mode}")
    round_of(game, (3, 2, 2, 2), "C", "A", "dispute", "vote B good", "vote C bad", "vote D bad")
    assert points(game) == [0, 2, 5, 2]


@ALL_MODES
@pytest.mark.parametrize(("challenger", "expected"), [("C", [1, 1, 0]), ("A", [0, 2, 0])])
def test_challenging_before_playing_and_out_of_turn(mode, challenger, expected):
    game = notion(f"A B C mode={mode}")
    round_of(game, (1, 1, 0), challenger, "B", "accept")
    assert points(game) == expected


@ALL_MODES
@pytest.mark.parametrize(
    ("option", "expected"),
    [("", [2, 3, 0]), ("tie=challenger", [2, 0, 3]), ("tie=void", [2, 2, 1])],
)
def test_a_tied_vote(mode, option, expected):
    game = notion(f"A B C mode={mode} {option}")
    round_of(game, (2, 2, 1), "C", "B", "dispute", "vote A good", "vote C bad")
    assert points(game) == expected


@pytest.mark.parametrize("mode", ["turns", "screen"])
def test_whoever_passed_cannot_challenge_but_keeps_their_cards(mode):
    game = notion(f"A B C D mode={mode}")
    lay(game, "ABCDA")
    game.do("pass B")
    lay(game, "CDA")
    assert game.refused("challenge B").code == "has_passed"
    game.do("challenge D", "concede")
    assert points(game) == [0, 1, 2, 5]


@pytest.mark.parametrize("mode", ["turns", "screen"])
def test_the_round_ends_when_one_player_is_left_in(mode):
    game = notion(f"A B C mode={mode}")
    lay(game, "ABCA")
    game.do("pass B", "pass C")
    assert points(game) == [2, 1, 1]


@ALL_MODES
@pytest.mark.parametrize(
    ("ending", "expected"),
    [(["accept"], [5, 0]), (["concede"], [0, 5]), (["dispute", "close"], [3, 2])],
)
def test_two_players(mode, ending, expected):
    game = notion(f"A B mode={mode}")
    round_of(game, (3, 2), "B", "A", *ending)
    assert points(game) == expected


@pytest.mark.parametrize("mode", ["turns", "screen"])
def test_with_the_die(mode):
    game = notion(f"A B C mode={mode} die=on")
    for name, face in zip("ABCAB", (2, 1, 2, 1, 2), strict=True):
        game.do(f"roll {face}")
        lay(game, name)
    kept = {name: set(game.you(name)["rack"]) for name in "ABC"}
    game.do("challenge A", "dispute", "vote A bad", "vote C bad")
    assert points(game) == [6, 0, 2]
    drawn = [len(set(game.you(name)["rack"]) - kept[name]) for name in "ABC"]
    assert drawn == ([3, 3, 2] if mode == "screen" else [0, 0, 0])


@pytest.mark.parametrize(
    ("before", "after", "winners"),
    [(22, [27, 26, 10, 22], ["A"]), (21, [26, 26, 10, 22], [])],
)
def test_the_highest_total_wins_and_level_plays_on(before, after, winners):
    game = Rules(GAME, "A B C D first=D")
    game.do(f"cards A {before}", "cards B 24", "cards C 10", "cards D 20", "score")
    first_example(game)
    assert (game.scores, game.view["winners"]) == (after, winners)
    assert (game.view["over"], game.view["round"]) == (bool(winners), 2 if winners else 3)
