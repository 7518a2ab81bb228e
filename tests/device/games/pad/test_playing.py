"""The pads' arithmetic and rulings, played through the rules."""

import random
from collections import Counter

import pytest

from device.games.catalog import playable
from device.games.commands import line_of
from device.games.pad.files import SHELF, read_pad, shipped_files
from device.games.refusal import Refusal
from device.store.records import adds_up
from tests.support.rules import Rules

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
LOWER = "three-of-a-kind four-of-a-kind full-house small-straight large-straight yahtzee chance"


def pad(setup):
    key, _, rest = setup.partition(" ")
    return Rules(playable()[key], rest)


def own(text, players="A B"):
    text = f'key = "own"\ntitle = "Own"\n{text}\n[[columns]]\nname = "n"\nlabel = "N"\n'
    read_pad(text)
    return Rules(
        playable(lambda kind: {"own": {"text": text}} if kind == SHELF else {})["own"], players
    )


def round_of(game, *values, out=None):
    if out:
        game.do(f"out {out}")
    names = [each["name"] for each in game.view["players"] if not (each["left"] or each["waiting"])]
    for name, value in zip(names, values, strict=True):
        if value is not None:
            game.do(f"enter {name} {value}")
    game.do("score")
    return game.scores


@pytest.mark.parametrize("key", shipped_files())
def test_each_shipped_pad_plays_its_own_worked_examples(key):
    shipped = read_pad(shipped_files()[key])
    assert shipped.key == key and shipped.examples
    for example in shipped.examples:
        names = "ABCD"[: len(example.values)]
        game = pad(f"{key} {' '.join(names)}")
        for number in range(1, example.round):  # only Wizard has later rounds, all alike
            round_of(game, f"0 {number}", *["0 0"] * (len(names) - 1))
        before = game.scores
        if example.out:
            game.do(f"out {names[example.out - 1]}")
        for name, values in zip(names, example.values, strict=True):
            if shipped.style == "boxes":
                game.do(*(f"enter {name} {box} {value}" for box, value in values.items()))
            elif values:
                game.do(line_of("enter", name, *values.values()))
        if shipped.style == "rounds":
            game.do("score")
        assert [now - was for now, was in zip(game.scores, before, strict=True)] == [
            *example.points
        ]


@pytest.mark.parametrize(
    ("setup", "wins", "target", "rounds"),
    [
        ("pad A", "highest", None, None),
        ("dutch-blitz A B", "highest", 75, None),
        ("ligretto A B", "highest", 99, None),
        ("nertz A B", "highest", 100, None),
        ("skyjo A B", "lowest", 100, None),
        ("hearts A B C D target=none rounds=4", "lowest", None, 4),
        ("wizard A B C", "highest", None, 20),
        ("wizard A B C D E F", "highest", None, 10),
        ("uno A B", "highest", 500, None),
        ("flip-7 A B", "highest", 200, None),
        ("rummy A B target=250", "highest", 250, None),
        ("scrabble A B", "highest", None, None),
        ("yahtzee A", "highest", None, 13),
    ],
)
def test_who_wins_and_when_it_ends(setup, wins, target, rounds):
    game = pad(setup)
    assert (game.game.ranking, game.view["target"], game.view["rounds"]) == (wins, target, rounds)


@pytest.mark.parametrize(
    ("values", "points"),
    [((5, 6, 30), [5, 6, 30]), ((7, 6, 30), [14, 6, 30]), ((0, -1, 3), [0, -1, 3])],
)
def test_skyjo_doubles_only_a_caller_above_zero_who_is_not_strictly_lowest(values, points):
    assert round_of(pad("skyjo A B C"), *values, out="A") == points


def test_any_total_at_the_target_ends_it_and_the_best_wins_with_ties_shared():
    game = pad("pad A B C wins=lowest target=10")
    round_of(game, 3, 3, 9)
    assert not game.view["over"]
    round_of(game, 0, 0, 1)
    assert (game.view["winners"], game.view["round"]) == (["A", "B"], 2)
    assert game.refused("enter A 1").code == "game_over"


@pytest.mark.parametrize(
    ("setup", "before", "line", "code", "says"),
    [
        ("nertz A B", [], "enter A 20 14", "out_of_range", "Left must be from 0 to 13"),
        ("nertz A B", [], "enter A 20", "usage", ""),
        ("nertz A B", [], "enter A 20 1 1", "usage", ""),
        ("nertz A B", [], "enter A lft=1", "bad_choice", 'Did you mean "left"'),
        ("nertz A B", ["enter A 20 0"], "score", "missing_counts", "B"),
        ("nertz A B", [], "out A", "wrong_mode", ""),
        ("pad A B", [], "enter A 1.5", "not_a_number", ""),
        ("pad A B", [], "enter C 1", "unknown_player", ""),
        ("pad A B", [], "correct 1 A 1", "nothing_scored", ""),
        ("skyjo A B", ["enter A 1", "enter B 2"], "score", "nobody_out", ""),
        ("hearts A B", ["enter A 13", "enter B 12"], "score", "does_not_add_up", "26"),
        ("wizard A B C", [], "enter A 2 0", "out_of_range", "Bid must be from 0 to 1"),
        ("wizard A B C", [f"enter {n} 0 0" for n in "ABC"], "score", "does_not_add_up", "tricks"),
        ("scrabble A B", [], "score", "wrong_mode", ""),
        ("yahtzee A B", [], "enter A twos 5", "out_of_range", "0, 2, 4, 6, 8 or 10"),
        ("yahtzee A B", [], "enter A sixes 36", "out_of_range", ""),
        ("yahtzee A B", [], "enter A chance 4", "out_of_range", "0, or from 5 to 30"),
        ("yahtzee A B", [], "enter A full-house 24", "out_of_range", "0 or 25"),
        ("yahtzee A B", ["enter A ones 1"], "enter A ones 2", "box_filled", "Ones"),
        ("yahtzee A B", ["enter A yahtzee 0"], "enter A extra-yahtzees 1", "does_not_add_up", "50"),
        ("yahtzee A B", ["enter A ones 1"], "correct twos A 2", "box_empty", ""),
    ],
)
def test_bad_input_is_refused_with_its_cause(setup, before, line, code, says):
    game = pad(setup)
    for each in before:
        game.do(each)
    refusal = game.refused(line)
    assert refusal.code == code and says in refusal.message


def test_division_by_zero_is_refused_as_early_as_it_is_known():
    assert "divides by zero" in own('points = "10 / n"').refused("enter A 0").message
    game = own('points = "10 / sum(others_n)"')
    game.do("enter A 0", "enter B 3")
    assert "divides by zero" in game.view["headline"]
    assert game.refused("score").code == "bad_formula"
    assert round_of(game, 4, None) == [3, 2]


def test_a_limit_that_fails_in_one_round_does_not_stop_the_game():
    text = '[[columns]]\nname = "m"\nlabel = "M"\nmost = "999999999 * 9 if round == 2 else 5"'
    game = own(text, "A")
    round_of(game, "1 1")
    assert round_of(game, "6 1") == [9]


def test_a_seat_enters_only_its_own_numbers_and_the_first_out_stands():
    game = pad("uno A B C")
    assert game.refused("enter A 5", by="B").code == "not_yours"
    game.do("out A", by="A")
    assert game.refused("out B", by="B").code == "keeper_only"
    game.do("out B")
    assert round_of(game, 31, None, 9) == [0, 40, 0]


def test_a_hand_entered_for_whoever_is_out_is_asked_about():
    game = pad("uno A B")
    game.do("enter A 20", "enter B 7", "out A")
    assert "the 20 entered for Hand does not count" in game.offers()[0].confirm
    assert game.do("score").warnings and game.scores == [7, 0]


def test_bids_go_in_before_tricks():
    game = pad("wizard A B C")
    assert game.offers("A")[0].line({"bid": 1}) == "enter A bid=1"
    game.do("enter A bid=1", "enter B bid=0")
    assert (game.view["phase"], game.view["missing"]) == ("ahead", ["C"])
    game.do("enter C bid=1")
    assert game.offers("A")[0].line({"tricks": 1}) == "enter A 1 1"
    assert round_of(game, "tricks=1", "tricks=0", "tricks=0") == [30, 20, -10]


def test_the_deal_goes_round_past_leavers_and_through_latecomers():
    game, dealers = pad("rummy A B C first=B"), []
    for change in ("join D", None, "leave D", None):
        dealers.append(game.view["dealer"])
        if change:
            game.do(change)
        round_of(game, *[1] * len(game.state.playing))
    assert dealers == ["B", "C", "D", "B"]


def test_each_member_of_a_team_has_the_teams_points_and_they_win_together():
    game = pad("nertz A B C D target=30 team.A=x team.C=X team.B=y team.D=y")
    assert round_of(game, "20 0", "10 1", "14 2", "5 5") == [30, 3, 30, 3]
    assert game.view["winners"] == ["A", "C"]
    game.do("correct 1 C 13 2")
    assert (game.scores, game.view["over"]) == ([29, 3, 29, 3], False)
    with pytest.raises(Refusal, match="same team"):
        pad("nertz A B team.A=x team.B=x")


def test_a_correction_rescores_the_whole_round_and_can_end_the_game():
    game = pad("skyjo A B C")
    round_of(game, 50, 51, 60, out="A")
    game.do("enter B 4", "correct 1 B 50")
    assert (game.scores, game.view["winners"]) == ([100, 50, 60], ["B"])
    game.do("correct 1 out=C")
    assert game.scores == [50, 50, 120]
    game.do("correct 1 C 49")
    assert not game.view["over"] and game.view["players"][1]["values"] == {"cards": 4}


def test_a_round_that_must_add_up_is_corrected_in_one_go():
    game = pad("hearts A B C")
    round_of(game, 13, 13, 0)
    assert game.refused("correct 1 A 26").code == "does_not_add_up"
    game.do("correct 1 A 26 B 0")
    assert game.scores == [0, 26, 26]


def test_whoever_is_no_longer_out_needs_a_hand():
    game = pad("uno A B C")
    round_of(game, None, 31, 9, out="A")
    assert game.refused("correct 1 out=B").code == "missing_counts"
    game.do("correct 1 A 5 out=B")
    assert game.scores == [0, 14, 0]


def test_a_finished_game_stays_finished_but_its_winner_can_change():
    game = pad("pad A B")
    round_of(game, 5, 4)
    assert game.do("enter A 1", "finish").warnings and game.scores == [5, 4]
    game.do("correct 1 B 6")
    assert game.view["winners"] == ["B"]


def test_turns_count_at_once_and_a_pass_need_not_be_entered():
    game = pad("scrabble A B C")
    game.do("enter A 20")
    assert (game.scores, game.view["turn"]) == ([20, 0, 0], "B")
    assert game.do("enter C 7").warnings == ("It was B's turn.",)
    game.do("enter A 10", "correct 1 B 3", "correct 2 A 11")
    assert (game.scores, game.view["round"]) == ([31, 3, 7], 2)


def test_in_turns_everyone_plays_the_round_in_which_the_target_is_reached():
    game = pad("scrabble A B target=30")
    game.do("enter A 35")
    assert not game.view["over"]
    game.do("enter B 40")
    assert game.view["winners"] == ["B"]


@pytest.mark.parametrize(("ones", "total"), [(2, 62), (3, 98)])
def test_the_bonus_needs_63_and_follows_a_correction(ones, total):
    game = pad("yahtzee A")
    game.do(*(f"enter A {box} {3 * face}" for face, box in enumerate(UPPER, 1)))
    game.do("correct ones A 1", f"correct ones A {ones}")
    assert game.scores == [total] and adds_up(game.record)


def test_boxes_end_when_all_are_filled_and_an_extra_can_follow_by_correction():
    game = pad("yahtzee A B")
    for name in "AB":
        assert not game.view["over"]
        game.do(*(f"enter {name} {box} 0" for box in (*UPPER, *LOWER.split()) if box != "yahtzee"))
        game.do(f"enter {name} yahtzee 50")
    assert game.view["winners"] == ["A", "B"]
    game.do("correct extra-yahtzees B 2")
    assert (game.scores, game.view["winners"]) == ([50, 250], ["B"])


def test_a_number_in_the_wrong_box_is_moved():
    game = pad("yahtzee A")
    game.do("enter A threes 12", "enter A chance 20", "correct 1 A fours 12", "correct 2 A 21")
    assert game.view["players"][0]["values"] == {"fours": 12, "chance": 21}


def test_a_family_names_the_rows_of_a_sheet():
    game = pad('categories A B "rows=Птицы, Bonus cards"')
    game.do("enter A птицы 30", 'enter A "bonus cards" -2', "enter B row-1 9", "enter B row-2 1")
    assert (game.scores, game.view["winners"]) == ([28, 10], ["A"])


@pytest.mark.parametrize(("start", "total"), [("", 0), ("lowest", 5), ("highest", 20)])
def test_a_latecomer_waits_for_a_round_under_way(start, total):
    game = pad("pad A B wins=lowest")
    round_of(game, 5, 20)
    game.do("enter A 0", f"join C {start}")
    assert game.scores[2] == total and game.refused("enter C 1").code == "not_in_round"
    round_of(game, None, 0)
    assert round_of(game, 1, 1, 2) == [6, 21, total + 2] and adds_up(game.record)


def test_neither_a_leaver_nor_someone_who_has_not_played_can_win():
    game = pad("pad A B C wins=lowest")
    round_of(game, 1, 5, 9)
    game.do("leave A", "join D", "finish")
    assert game.view["winners"] == ["B"]


def _answer(field, chance):
    if field.kind == "number":
        return chance.choice([0, 0, 1, 26, chance.randint(field.minimum, field.maximum)])
    return chance.choice(field.choices).value if field.choices else chance.choice("ABCDE")


@pytest.mark.parametrize("key", shipped_files())
def test_whatever_is_offered_keeps_the_sheet_true(key):
    accepted = Counter()
    for seed in range(3):
        game, chance = pad(f"{key} A B C"), random.Random(f"{key} {seed}")
        for _ in range(120):
            offers = [
                each for each in game.offers() if each.verb != "finish" or chance.random() < 0.1
            ]
            if not offers:
                break
            offer = chance.choice([offers[0], offers[0], chance.choice(offers)])
            line = offer.line({each.name: _answer(each, chance) for each in offer.fields})
            try:
                game.do(line)
            except Refusal:
                continue
            accepted[offer.verb] += 1
            record, view = game.record, game.view
            assert adds_up(record) and [*record.totals] == game.scores, line
            assert view["over"] or any(each.primary for each in game.offers()), line
        assert game.replayed() == game.state
    assert accepted["enter"] > 10
