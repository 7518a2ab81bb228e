import re
from collections import Counter
from contextlib import suppress
from datetime import date, timedelta
from random import Random
from typing import get_args

import pytest

from device.common.messages import hint_of
from device.games.refusal import Refusal
from device.records.sheets.plan import Role
from tests.support.ordinary_sheets import commotion, ordinary, text_of
from tests.support.sheets import DOUBTFUL, FINAL, ONE, RIGHT, read, rounds_in


@pytest.mark.parametrize("sheet", RIGHT)
def test_a_sheet_is_read_rightly_however_it_is_separated(sheet):
    assert read(sheet)[0] == RIGHT[sheet]
    assert read(sheet.replace(",", "\t").replace(";", "\t"))[0] == RIGHT[sheet]
    assert read(f"Our scores||{sheet}||That's all")[0] == RIGHT[sheet]


@pytest.mark.parametrize(("sheet", "doubt", "answer", "games"), DOUBTFUL)
def test_a_doubt_is_named_and_can_be_settled(sheet, doubt, answer, games):
    with pytest.raises(Refusal, match=doubt):
        read(sheet)
    assert read(sheet, **answer)[0] == games


def test_whatever_is_left_out_is_listed():
    _, remarks = read("Our night|Round,Ann,Bo,Story|1,29,10,fun|2,12,-4,|Average,20.5,3|Bye")
    assert remarks == [
        'Left out the column "Story".',
        'Left out row 1: "Our night".',
        'Left out row 5: "Average 20.5 3".',
        'Left out row 6: "Bye".',
    ]


def test_a_counter_under_an_unknown_word_is_named_since_it_could_be_a_player():
    remark = '"Ann" was taken to number the rows, and not as a player.'
    assert read("Ann,Bo,Cy|1,0,25|2,1,23")[1] == [remark]
    assert read("Round,Bo,Cy|1,0,25|2,1,23")[1] == []


@pytest.mark.parametrize(
    ("sheet", "remark"),
    [
        (
            "Date,Ann,Bo|2026-03-14,29,10|2026-03-14,12,-4",
            "Rows with the same date were taken as rounds of one game.",
        ),
        (
            "Ann,Bo,Cy,Lama|12,31,22,45|18,7,3,40",
            'The numbers under "Lama" stand out, but it was taken as a player.',
        ),
        ("Player,Elo|Ann,1510|Bo,1480", 'The numbers under "Elo" were taken as scores.'),
        (
            "Date,Round,Ann,Bo|2026-03-14,1,29,10|2026-03-15,2,12,-4",
            "The new date in row 3 started a new game, though the round numbers run on.",
        ),
        (
            "Game,Ann,Bo|Skyjo,104,0",
            "Bo won without a point. Leave the cell empty for someone who did not play.",
        ),
        (
            "Year,Ann,Bo|2018,29,10|2019,12,-4",
            "A game with only a year was dated 1 January of that year.",
        ),
        ("Date,Round,Ann,Bo|2026-03-14,1,29,10|2026-03-21,2,12,-4", None),
        ("Date,Round,Ann,Bo|2026-03-14,1,29,10|2026-03-14,2,12,-4", None),
        ("Date,Ann,Bo|2026-03-14,29,10|2026-03-15,12,-4", None),
        ("Player,Score|Ann,151|Bo,90", None),
    ],
)
def test_a_guess_too_likely_to_ask_about_is_still_named(sheet, remark):
    assert read(sheet)[1] == ([remark] if remark else [])


def test_a_given_date_comes_before_a_bare_year():
    assert read("2019|Ann,Bo|29,10|12,-4", date="2019-12-24") == (ONE, ['Left out row 1: "2019".'])


def test_a_bad_cell_does_not_put_the_right_totals_in_the_wrong():
    for rounds in ("1,12,8|2,5,bed", "1,12,bed|2,5,8"):
        with pytest.raises(Refusal, match="bed") as refusal:
            read(f"Round,Ann,Bo|{rounds}|Total,17,8")
        assert "total" not in refusal.value.message


@pytest.mark.parametrize(
    ("sheet", "games"),
    [
        ("Round,Ann,Bo,Pot|1,29,10,5|2,12,-4,5", [ONE]),
        ("Round,Ann,Bo,,Standings,|1,29,10,,Ann,41|2,12,-4,,Bo,6", [ONE]),
        ("Ann,Bo,,Cy,Di|29,10,,3,50|12,-4,,4,44", [ONE, "Cy 3 4, Di 50 44"]),
        ("Christmas Eve|Ann,Bo|29,10|12,-4", [f"Score pad {ONE}"]),
    ],
)
def test_the_options_that_a_doubt_suggests_can_be_pasted(sheet, games):
    game = "pad" if "Eve" in sheet else "commotion"
    with pytest.raises(Refusal) as refusal:
        read(sheet, game=game)
    options = re.findall(r"`--(columns|skip-rows) ([^`]+)`", hint_of(refusal.value.message))
    answers = [{name.replace("-", "_"): value} for name, value in options]
    assert [read(sheet, game=game, **answer)[0] for answer in answers] == games


def test_the_tables_own_players_settle_who_is_one():
    known = {"ann", "bo", "cy", "ronda"}
    assert read("Jenis,Ann,Bo|Birds,29,10|Eggs,12,-4", known)[0] == ONE
    assert read("Ann,Bo,Cy|151,90,241", known)[0] == "Ann 151, Bo 90, Cy 241"
    assert read("Ronda,Ann|40,29|7,12", known)[0] == "Ronda 40 7, Ann 29 12"


def test_what_is_too_unlikely_to_ask_about_is_remarked_on():
    assert "not taken as the totals so far" in read("Ann,Bo|29,20|51,46")[1][0]
    assert read("Game,Ann,Bo|1,40,90|2,80,160")[1] == []
    assert "above row 5 was not taken as the end" in read("Ann,Bo|29,10|12,-4||7,22")[1][0]
    remarks = read("Ann,Bo,Lama|29,10,14|12,-4,9", {"ann", "bo"})[1]
    assert remarks == ['New to this table, and taken as players: "Lama".']


CARDS = [
    "Ones,3,2|Sixes,24,18|Subtotal,27,20|Bonus,0,35|3 of a kind,20,22|Total,47,77",
    "Ones,3,2|Sixes,24,18|Upper total,27,20|Bonus,0,35|Chance,20,22|Lower total,20,57"
    "|Grand total,47,77",
    "Ones,3,2|Sixes,24,18|Total,27,20|Bonus,0,35|Total of upper section,27,55||Chance,20,22"
    "|Total of lower section,20,22|Total of upper section,27,55|Grand total,47,77",
    "Ones,3,2|Sixes,24,18|Upper total,27,20|Bonus,0,35|Chance,20,22|Lower,20,57|Total,47,77",
    "Einser,3,2|Sechser,24,18|Summe oben,27,20|Bonus,0,35|Chance,20,22|Summe unten,20,57",
    "Ones,3,2|Sixes,24,18|Subtotal,27,20|Bonus,0,35|Chance,20,22|Subtotal,20,57|Total,47,77",
]


@pytest.mark.parametrize("card", CARDS)
def test_a_subtotal_does_not_end_a_game_but_the_next_card_does(card):
    game, known = "Ann 3 24 0 20, Bo 2 18 35 22", {"ann", "bo"}
    games, remarks = read(f",Ann,Bo|{card}", known)
    assert (games, remarks[0]) == (game, "Left out column 1, which has no heading.")
    assert read(f",Ann,Bo|{card}|{card}", known)[0] == f"{game} / {game}"
    with pytest.raises(Refusal, match="Ann's total is 27"):
        read(f",Ann,Bo|{card.replace('24', '25')}", known)


def test_every_bad_date_is_named():
    with pytest.raises(Refusal, match=r"Row 2: .*\nRow 3: .*\nRow 4: "):
        read("Date,Ann,Bo|2026-02-30,1,2|soon,3,4|2026-13-01,5,6")


def test_the_order_of_dates_is_asked_once():
    with pytest.raises(Refusal) as refusal:
        read("Date,Ann,Bo|3/4/2026,29,10|5/6/2026,12,x|7/8/2026,7,22")
    assert refusal.value.message.count("day first or month first") == 1


def test_the_wrong_number_of_roles_is_refused():
    with pytest.raises(Refusal, match='needs 3 roles: for "Round", "Ann" and "Bo"'):
        read("Round,Ann,Bo|1,2,3", columns="round,scores")
    assert read("Round,Ann,Bo|1,29,10|2,12,-4", columns="round,player,player")[0] == ONE


def test_ordinary_sheets_are_read_rightly_and_seldom_asked_about():
    chance, asked = Random(17), []
    for sheet in (ordinary(chance) for _ in range(300)):
        try:
            games = rounds_in(sheet.text, {*map(str.lower, sheet.known)}, game=sheet.key)
        except Refusal as refusal:
            asked.append(refusal.message)
        else:
            assert games == sheet.games, sheet.text
    assert len(asked) <= 6, asked


def test_an_evenings_final_scores_are_not_taken_for_rounds():
    sheet = "Date,Ann,Bo|2026-03-14,10,7|2026-03-14,8,10|2026-04-02,10,6|2026-04-02,9,10"
    with pytest.raises(Refusal, match="or two games"):
        read(sheet, game="pad")
    assert len(rounds_in(sheet, game="pad", split="rows")) == 4
    assert len(rounds_in(sheet, game="commotion")) == 2


def test_noughts_for_everyone_who_stayed_away_are_asked_about():
    names = ",".join(f"Ann {letter}" for letter in "ABCDEFGHJKLMN")
    with pytest.raises(Refusal, match="0 may mean that someone did not play"):
        read(f"{names}|5,-2,-3{',0' * 10}", game="pad")
    assert read(f"{names}|5,-2,-3{',' * 10}")[0] == "Ann A 5, Ann B -2, Ann C -3"


def test_a_log_of_427_rounds_on_81_dates_is_81_games():
    chance = Random(17)
    lengths = Counter([*range(81), *chance.choices(range(81), k=427 - 81)])
    games = [[commotion(chance, 3) for _ in range(lengths[day])] for day in range(81)]
    days = (date(2024, 1, 5) + timedelta(weeks=week) for week in range(81))
    lines = [[day, *row] for day, rounds in zip(days, games, strict=True) for row in rounds]
    for game in ("commotion", "pad"):
        found = rounds_in(text_of([["Date", "Ann", "Bo", "Cy"], *lines]), game=game)
        assert [[[*row.values()] for row in rounds] for rounds in found] == games


SPELLINGS = """2026-03-14|2026/03/14|2026.03.14|20260314|2026-3-14|14/03/2026|14/3/26|14-03-2026
|14.03.2026|14.3.26|14. 3. 2026|3/14/2026|03-14-26|14 March 2026|14 Mar 26|14-Mar-2026|14MAR2026
|14th March 2026|14th of March, 2026|March 14, 2026|Mar. 14, 2026|March 14th 2026|Sat 14 Mar 2026
|Saturday, March 14, 2026|Sat, 14 Mar 2026 20:15:00|March 14, 2026 at 8:15 PM|2026-03-14T20:15:00
|2026-03-14 20:15:00.123|3/14/2026 8:15 pm|14.03.2026 20:15 Uhr|Sa., 14.03.2026|14. März 2026
|Samstag, 14. März 2026|samedi 14 mars 2026|14 de marzo de 2026|sábado, 14 de marzo de 2026
|14 марта 2026 г.|суббота, 14 марта 2026 г.|sam. 14 mars 2026|14 marzo 2026|14 maart 2026
|2026. 03. 14.|2026年3月14日|2026년 3월 14일|46095"""


@pytest.mark.parametrize("written", SPELLINGS.replace("\n", "").split("|"))
def test_a_date_is_read_however_it_is_spelt(written):
    assert read(f'Date,Ann,Bo|"{written}",151,90')[0] == f"03-14 {FINAL}"


def test_a_mangled_sheet_or_plan_is_read_or_refused():
    chance = Random(17)
    pieces = [
        *',;|"-=#01',
        "",
        ",,",
        "||",
        "Total",
        "9" * 30,
        "²",
        "Date",
        "Player",
        "1/1/1",
        "Game 2",
    ]
    roles = ["", "", *get_args(Role)]
    sheets, done = [*RIGHT, *(each[0] for each in DOUBTFUL)], 0
    for _ in range(2500):
        text = chance.choice(sheets)
        given = {"as_shown": chance.choice(["on", "off"]), "running": chance.choice(["on", "off"])}
        if chance.random() < 0.3:
            given["columns"] = ",".join(chance.choices(roles, k=text.split("|")[0].count(",") + 1))
        for _ in range(chance.randint(0, 3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(pieces) + text[at + chance.choice([0, 1, 5]) :]
        with suppress(Refusal):
            done += bool(read(text, **given)[0])
    assert done > 500
