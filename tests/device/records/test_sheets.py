from random import Random

import pytest

from device.common.messages import hint_of
from device.games.refusal import Refusal
from device.records.history import local_time
from device.records.sheets import dates
from tests.support.records import finished, load, points_of
from tests.support.tables import play

CLEAN = "Round,Ann,Zoë,Max\n1,29,10,-13\n2,12,-4,0\n3,7,22,15\n"
POINTS = {"Ann": [29, 12, 7], "Zoë": [10, -4, 22], "Max": [-13, 0, 15]}
BARE = "Ann,Zoë,Max\n29,10,-13\n12,-4,0\n7,22,15\n"
LISTED = "game,round,player,points,total\n" + "".join(
    f"1,{number},{name},{points},{sum(each[:number])}\n"
    for name, each in POINTS.items()
    for number, points in enumerate(each, 1)
)

FORMS = {
    "clean": CLEAN,
    "no round column": BARE,
    "our layout, sorted by player": LISTED,
    "our layout with a sum": LISTED + "Total,,,78,\n",
    "semicolons": CLEAN.replace(",", ";"),
    "tabs, UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows-1252, CRLF": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "BOM": CLEAN.encode("utf-8-sig"),
    "a title and blank rows": "Friday night, at Gran's\n\n" + CLEAN.replace("\n2", "\n,,,\n2"),
    "a title over bare names": "Friday night, at Gran's\nPlayers,3\n" + BARE,
    "a rule and units": CLEAN.replace("Max\n", "Max\n,pts,pts,pts\n---,---,---,---\n"),
    "a totals row": CLEAN + "TOTAL:,48,28,2\n",
    "an unlabelled totals row": CLEAN + ",48,28,2\n",
    "a totals row under bare names": BARE + "48,28,2\n",
    "a subtotal": CLEAN.replace("\n3", "\nSubtotal,41,6,-13\n3"),
    "a summary row": CLEAN + "Average,16,9.3,0.7\n",
    "totals beside a summed round column": (
        "Date,Round,Ann,Zoë,Max\n,1,29,10,-13\n,2,12,-4,0\n,3,7,22,15\nTotal,6,48,28,2\n"
    ),
    "total and notes columns": (
        "Round,Ann,Ann total,Zoë,Max,Total,Story\n"
        "1,29,29,10,-13,26,total chaos\n2,12,41,-4,0,8,\n3,7,48,22,15,44,\n"
    ),
    "a blank corner": CLEAN.replace("Round", ""),
    "rounds in words": CLEAN.replace("\n1", "\nRound 1").replace("\n2", "\nR2"),
    "unplayed rounds": CLEAN + "4,,,\n5,,,\n",
    "numbers as typed": "Round,Ann,Zoë,Max\n1.0,+29,１０,−13\n2,12.00,(4),0\n3,7 pts,22,'15\n",
    "padded with commas": CLEAN.replace("\n", "," * 16_000 + "\n") + ("," * 16_000 + "\n") * 9,
    "scientific": CLEAN.replace("29", "2.9E+01").replace("-4", "-4.00e+00"),
    "sideways": "Player,1,2,3,Total\nAnn,29,12,7,48\nZoë,10,-4,22,28\nMax,-13,0,15,2\n",
}


@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_every_form_is_the_same_game(table, content):
    load(table, content, game="commotion")
    (sheet,) = finished(table)
    assert points_of(sheet) == POINTS
    assert sheet.outcome == "Ann won after 3 rounds"
    assert load(table, CLEAN.upper(), game="commotion")[0].startswith("Nothing to add")


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (CLEAN.replace("12", "1 2"), 'Row 3: Ann\'s score is "1 2"'),
        (CLEAN.replace("12", "12.5"), "Row 3: .* whole number"),
        (CLEAN.replace("12", "1.000"), "may be thousands"),
        (BARE.replace("29", "#DIV/0!"), 'Row 2: Ann\'s score is "#DIV/0!"'),
        ("Ann,Bo,Cy\n1.2E+03,1,2\n1.25E+01,3,4\n", "Row 2: Ann's score.*\nRow 3: Ann's score"),
        (CLEAN + "Total,48,29,2\n", "Row 5: Zoë's total is 29, but the rounds add up to 28"),
        (CLEAN + ",48,29,2\n", "Row 5: The row has no round"),
        (CLEAN + "3,1,1,1\n", "Row 5: Round 3 is there twice"),
        (CLEAN + "4,1,1,1,1\n", "Row 5: .* no name above it"),
        (CLEAN.replace("Max", "ann"), "Two columns are called"),
        (CLEAN.replace("Max", "all"), "part of a command"),
        (LISTED.replace("1,2,Ann,12,41\n", ""), "Ann's total is 48, but the points add up to 36"),
        (LISTED + "1,3,ann,7,55\n", "Ann is in round 3 twice"),
        ("round,points\n1,3\n2,4\n", 'none called "player"'),
        ("player,points\nAnn,3\n", "scores for 1 player,"),
        ("Ann,Bo\n1,two\n3,x\n", 'No score under "Bo" is a number'),
        ("Round,Ann,Bo\n", "no scores"),
        ("1,2\n3,4\n", "no header"),
        ("", "empty"),
        (b"PK\x03\x04", "Save it as CSV"),
    ],
)
def test_a_bad_file_is_refused_whole_with_its_cause(table, content, why):
    with pytest.raises(Refusal, match=why):
        load(table, content, game="commotion")
    with table.reading() as store:
        assert (finished(table), store.players.people(), table.snapshot.seq) == ([], {}, 0)


def test_a_blank_is_a_round_not_played_and_is_pointed_out(table):
    said = load(table, "Round,Ann,Bo,Cy\n1,5,5,\n2,1,-,3\n3,1,2,4\n", game="notion")
    (sheet,) = finished(table)
    assert points_of(sheet) == {"Ann": [5, 1, 1], "Bo": [5, None, 2], "Cy": [None, 3, 4]}
    assert said[1:][-1:] == ["Bo has no score in round 2."]
    assert sheet.outcome == "Ann, Bo and Cy won after 3 rounds"


def test_a_round_that_happens_to_be_the_sum_so_far_is_a_round(table):
    load(table, "Ann,Bo\n1,2\n1,2\n2,4\n3,0\n", game="notion")
    assert points_of(finished(table)[0])["Ann"] == [1, 1, 2, 3]


def test_running_totals(table):
    sheet = "Round,Ann,Zoë,Max\n1,29,10,-13\n2,41,6,-13\n3,48,28,2\nTotal,48,28,2\n"
    with pytest.raises(Refusal, match="each row holds the totals so far") as refused:
        load(table, sheet, game="commotion")
    assert "--running-totals" in hint_of(refused.value.message)
    load(table, sheet, game="commotion", running="on")
    assert points_of(finished(table)[0]) == POINTS


def test_several_games_in_one_file_and_a_longer_copy_later(table):
    first = "Date,Game,Round,Ann,Bo\n13/02/2026,Notion,1,3,4\n,,2,1,1\n,,Total,4,5\n"
    load(table, first)
    said = load(table, first + "01/03/2026,Commotion,1,30,-4\n")
    assert said[0] == "Imported 1 game. The history already had 1 more."
    games = [(each.stored.game, each.date, each.record.totals) for each in finished(table)]
    assert games == [("notion", "2026-02-13", (4, 5)), ("commotion", "2026-03-01", (30, -4))]


def test_which_game_it_is_comes_from_the_title_or_the_name_or_is_asked(table):
    with pytest.raises(Refusal, match="which game"):
        load(table, CLEAN)
    load(table, "Perexod at Gran's\nAnn,Bo\n1,2\n", date="2026-01-02")
    load(table, CLEAN, name="notion-friday.csv")
    assert [each.stored.game for each in finished(table)] == ["perexod", "notion"]
    assert finished(table)[0].date == "2026-01-02"


def test_known_players_are_matched_and_a_rename_does_not_double_the_game(table):
    play(table, "new notion ANN Bo")
    load(table, CLEAN, game="commotion")
    assert list(points_of(finished(table)[0])) == ["ANN", "Zoë", "Max"]
    play(table, "rename Max Maxine")
    assert load(table, CLEAN, game="commotion")[0].startswith("Nothing to add")
    assert table.snapshot.public["game"] == "notion"


def test_a_deleted_game_can_be_imported_again(table):
    load(table, CLEAN, game="notion")
    play(table, "delete 1 confirm")
    assert load(table, CLEAN, game="commotion")[0] == "Imported 1 game."


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2026-03-14 19:05:09", "2026-03-14 19:05:09"),
        ("2026/3/14", "2026-03-14 12:00:00"),
        ("14/03/2026 19:05", "2026-03-14 19:05:00"),
        ("3/14/26 7:05 PM", "2026-03-14 19:05:00"),
        ("04.03.2026", "2026-03-04 12:00:00"),
        ("14-Mar-26", "2026-03-14 12:00:00"),
        ("March 14th, 2026", "2026-03-14 12:00:00"),
        ("46095.75", "2026-03-14 18:00:00"),
    ],
)
def test_dates(written, meant):
    assert local_time(dates.date(written, dates.order_shown_by([written]))) == meant


def test_a_date_that_could_be_either_way_round_is_not_guessed(table):
    sheet = "Date,Ann,Bo\n01/02/2026,3,4\n"
    with pytest.raises(Refusal, match="day first or month first"):
        load(table, sheet, game="notion")
    load(table, sheet, game="notion", dates="month-first")
    assert finished(table)[0].date == "2026-01-02"


def test_a_mangled_file_is_refused_or_adds_up(table):
    chance = Random(6)
    pieces = [
        *',;\t\n"-=#0',
        "",
        "Total",
        "9" * 30,
        "\0",
        "²",
        "٣",
        "date",
        "uuid",
        "kind",
        "1/1/1",
    ]
    samples = [each for each in FORMS.values() if isinstance(each, str)]
    for _ in range(400):
        text = chance.choice(samples)
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(pieces) + text[at + chance.choice([0, 1, 5]) :]
        seq = table.snapshot.seq
        try:
            load(table, text, game="notion")
        except Refusal as refusal:
            assert refusal.code != "internal", text
            assert table.snapshot.seq == seq
    sheets = finished(table)
    assert len(sheets) > 20
    for sheet in sheets:
        sums = [sum(filter(None, points)) for points in points_of(sheet).values()]
        assert tuple(sums) == sheet.record.totals
