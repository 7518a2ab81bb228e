"""Sheets of who came first, second and third."""

from random import Random

import pytest

from device.games.refusal import Refusal
from tests.support.records import finished, load
from tests.support.sheets import ONE, papers_in, read

PLACES = "Game,Ann,Bo,Cy|Scrabble,1,2,3|Hearts,2,3,1|Catan,3,1,2|Yahtzee,1,1,3"
WON = [("Scrabble", "Ann"), ("Hearts", "Cy"), ("Catan", "Bo"), ("Yahtzee", "Ann and Bo")]
ACROSS = {"places": "on", "columns": ",,,scores,"}
MIXED = "Game,Ann,Bo,Cy|Scrabble,312,288,250|Uno,2,1,3|Hearts,80,20,101|Uno,1,3,2"
LISTED = """Game,Player,{}|Scrabble,Ann,1|Scrabble,Bo,2|Scrabble,Cy,3|Hearts,Ann,2|Hearts,Bo,3|\
Hearts,Cy,1|Catan,Ann,3|Catan,Bo,1|Catan,Cy,2|Yahtzee,Ann,1|Yahtzee,Bo,1|Yahtzee,Cy,3"""


def as_ordinals(sheet):
    return sheet.replace("1", "1st").replace("2", "2nd").replace("3", "3rd")


def rows(sheet):
    return sheet.replace("|", "\n")


def won(table):
    games = sorted(finished(table), key=lambda each: each.number)
    return [(each.rules.title, each.outcome.removesuffix(" won")) for each in games]


@pytest.mark.parametrize(
    ("sheet", "given"),
    [
        (PLACES, {"places": "on"}),
        (PLACES, {"columns": ",place,,"}),
        (PLACES, {"columns": ",place,place,place"}),
        (as_ordinals(PLACES), {}),
        (as_ordinals(PLACES).replace(",", ";"), {}),
        (PLACES.replace("1", "1er").replace("2", "2ème").replace("3", "3º"), {}),
        (PLACES.replace("1,1", "T1,=1") + "|Victoires,2,2,1", {"places": "on"}),
        ("Player,Scrabble,Hearts,Catan,Yahtzee|Ann,1,2,3,1|Bo,2,3,1,1|Cy,3,1,2,3", ACROSS),
        (LISTED.format("Place"), {}),
        (as_ordinals(LISTED).format("Finish"), {}),
    ],
)
def test_first_place_wins_whatever_the_games_rules(table, sheet, given):
    load(table, rows(sheet), **given)
    assert won(table) == WON
    assert not any(each.has_scores for each in finished(table))
    assert ("Places: Cy 1, Ann 2, Bo 3.",) in [each.record.notes for each in finished(table)]


@pytest.mark.parametrize("given", [{}, {"wins": "lowest"}, {"wins": "highest"}])
def test_saying_who_wins_does_not_say_whether_they_are_places(table, given):
    with pytest.raises(Refusal, match="places or points"):
        load(table, rows(PLACES), **given)


@pytest.mark.parametrize(
    "sheet", ["Ann,Bo,Cy|1,52,61", "Ann,Bo|-1,1", "Ann,Bo|2,3", "Ann,Bo,Winner|1,2,Bo"]
)
def test_numbers_that_cannot_be_places_are_asked_about(table, sheet):
    with pytest.raises(Refusal, match="Row 2: These places do not fit"):
        load(table, rows(sheet), game="uno", places="on")


@pytest.mark.parametrize(
    ("sheet", "winners"),
    [
        ("Game,Ann,Bo,Cy|Uno,1,2,3|Uno,2,1,0|Uno,1,2,0", ["Ann", "Bo", "Ann"]),
        ("Game,Ann,Bo,Cy|Hearts,2,1,3|Hearts,3,2,1", ["Bo", "Cy"]),
        (MIXED, ["Ann", "Bo", "Bo", "Ann"]),
    ],
)
def test_places_are_noticed_among_noughts_and_points(table, sheet, winners):
    with pytest.raises(Refusal, match="places or points"):
        load(table, rows(sheet), split="rows")
    load(table, rows(sheet), places="on")
    assert [outcome.split()[0] for _, outcome in won(table)] == winners


def test_a_log_may_give_points_for_some_titles(table):
    sheet = MIXED.replace("2,1,3", "2nd,1st,3rd").replace("1,3,2", "1st,3rd,2nd")
    assert 'for "Hearts" and "Scrabble" they were taken as points' in " ".join(
        load(table, rows(sheet))
    )
    assert sorted(each.record.totals for each in finished(table) if each.has_scores) == [
        (80, 20, 101),
        (312, 288, 250),
    ]


def test_places_behind_a_guest_are_not_taken_for_points(table):
    with pytest.raises(Refusal, match="Row 3: These places do not fit"):
        load(table, rows("Game,Ann,Bo|Uno,1st,2nd|Rummy,2nd,3rd"))


@pytest.mark.parametrize(
    ("sheet", "game"),
    [
        ("Pos,Name,Score|1st,Bo,168|2nd,Ann,72|3rd,Cy,", "Bo 168, Ann 72"),
        ("Name,Score,Finish|Ann,172,1st|Bo,68,2nd|Cy,,3rd", "Ann 172, Bo 68"),
        ("Round,Player,Score|1st,Ann,29|1st,Bo,10|2nd,Ann,12|2nd,Bo,", "Ann 29 12, Bo 10 -"),
    ],
)
def test_a_missing_score_does_not_make_the_ordinals_beside_it_results(sheet, game):
    assert read(sheet)[0] == game


@pytest.mark.parametrize(
    "sheet",
    ["Game,Player,Place|1,Ann,1st|1,Bo,2nd|2,Ann,2nd|2,Bo,1st", "No,Ann,Bo|1,1st,2nd|2,2nd,1st"],
)
def test_numbered_games_may_have_places_for_results(table, sheet):
    load(table, rows(sheet), game="uno")
    assert won(table) == [("Uno", "Ann"), ("Uno", "Bo")]


def test_ordinals_over_each_block_of_scores_are_headings():
    block = "Player,1st,2nd|Ann,29,12|Bo,10,-4"
    assert read(f"{block}||{block}")[0] == f"{ONE} / {ONE}"


def test_ordinals_above_names_are_not_taken_for_results(table):
    with pytest.raises(Refusal, match="has no scores"):
        load(table, rows("Game,1st,2nd|Uno,Ann,Bo"))


def test_games_with_no_scores_are_told_apart_by_title_and_winner(table):
    load(table, rows("Game,Ann,Bo|Uno,1st,2nd"))
    load(table, rows("Game,Ann,Bo|Uno,1st,2nd|Uno,2nd,1st|Rummy,1st,2nd"))
    assert won(table) == [("Uno", "Ann"), ("Uno", "Bo"), ("Rummy", "Ann")]


def test_any_order_of_finishing_is_read_without_a_question():
    chance = Random(17)
    for _ in range(300):
        names = ["Ann", "Bo", "Cy", "Di", "Ed"][: chance.randint(2, 5)]
        orders = [chance.sample(names, len(names)) for _ in range(chance.randint(1, 8))]
        lines = [names, *([str(order.index(name) + 1) for name in names] for order in orders)]
        sheet = "|".join(map(",".join, lines))
        papers, _ = papers_in(sheet, (), {"game": "uno", "places": "on"})
        assert [each.marks["winner"] for each in papers] == [(o[0],) for o in orders], sheet
        assert all(each.players == names for each in papers), sheet
