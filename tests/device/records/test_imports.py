"""Whole files through a real table: the kinds of file, dry runs, and taking an import back."""

import json
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from device.common.messages import hint_of
from device.files.remarks import Remarks
from device.games.players import TERMINAL
from device.games.refusal import NotStored, Refusal, TooLarge
from device.records import history
from device.records.exports import FORMATS
from device.records.importing import storing
from device.records.importing.importer import import_sheet
from device.records.importing.json_files import read_json
from device.records.statistics import statistics
from tests.support.records import COMMOTION, NOTION, finished, load
from tests.support.sheets import TITLES
from tests.support.tables import play, refused, seeded_table
from tests.support.workbooks import xlsx

CASES = Path(__file__).parent / "cases"
TODAY = "2026-01-01"
ONE, FINAL = "01-01 Ann 41, Bo 6", "01-01 Ann 151, Bo 90"
FINALS = "03-14 Ann 151, Bo 90 / 04-02 Ann 80, Bo 160"
RIGHT = {
    "dates-one-game.csv": "03-14 Ann 41, Bo 6 / 04-02 Ann 12, Bo 62",
    "dates-same-game-name.csv long-by-date.csv": FINALS,
    "game-no.csv": f"{FINAL} / 01-01 Ann 80, Bo 160",
    "stacked-blocks.csv": f"{ONE} / 01-01 Ann 7, Bo 70",
    "second-block-new-names.csv": f"{ONE} / 01-01 Cy 7, Di 70",
    "round-heading-turn.csv helper-columns.csv total-after-each.csv": ONE,
    "sideways-remarks.csv workbook.xlsx": ONE,
    "date-above-header.csv player-column-second.csv": "03-14 Ann 41, Bo 6",
    "na-for-absent.csv": f"{ONE}, Cy 7",
    "total-row-long.csv": "01-01 Ann 150, Bo 90",
    "player-total.csv final-score-and-parts.csv": FINAL,
    "player-score-pairs.csv": "03-14 Ann 151, Bo 90",
    "other-game-row.csv": "03-14 Ann 151, Bo 90 / 04-02 Ann 280, Bo 160",
    "cp1251-scores.csv": "01-01 Иван 41, Ольга 6",
    "date-spellings.csv": " / ".join(
        f"{'09' if points == 32 else '03'}-14 Ann {points}, Bo 10" for points in range(29, 35)
    ),
    "dated.xlsx dated.xls dated.ods": "03-14 Ann 41, Zoë 6 / 04-02 Ann 3, Zoë 30",
}
SHEET = [["Round", "Ann", "Bo"], [1, 29, 10], [2, 12, -4]]
MANY = "Game,Ann,Newcomer\n" + "".join(f"{n},{n % 7 * 9},{n % 5 * 11}\n" for n in range(1, 701))


def told(table):
    return " / ".join(
        f"{each.date[5:10]} {history.totals_of(each.results)}" for each in finished(table)
    )


def export(table, name):
    with table.reading() as store:
        return "".join(FORMATS[name].write(store))


def test_the_files_that_were_once_misread(table):
    for names, games in RIGHT.items():
        for name in names.split():
            load(table, (CASES / name).read_bytes(), game="commotion", date=TODAY)
            assert told(table) == games, name
            play(table, "unimport confirm")
    load(table, (CASES / "cp1250-scores.csv").read_bytes(), game="uno", encoding="cp1250")
    assert told(table)[6:] == "Łukasz 41, Jiří 6"
    with pytest.raises(Refusal, match="parts of players' scores") as doubt:
        load(table, (CASES / "counts-columns.csv").read_bytes(), game="commotion")
    assert "--columns ,ignored,,," in hint_of(doubt.value.message)


def test_a_dry_run_shows_the_plan_and_the_games_and_stores_nothing(table):
    assert load(table, "Date,Ann,Bo\n2026-03-14,51,90\n", game="skyjo", dry_run="on") == [
        "The header is in row 1. Each row has everyone's scores, under their names.",
        'Columns: "Date" (Date), "Ann" (Scores), "Bo" (Scores).',
        "Found 1 game, played by Ann and Bo.",
        "Skyjo, 2026-03-14, 1 round: Ann 51, Bo 90. Ann won.",
        "This was a dry run, so nothing was stored.",
    ]
    assert (finished(table), table.snapshot.seq) == ([], 0)


def test_a_workbooks_sheet_may_be_named_after_the_game_and_the_day(table):
    said = load(table, xlsx({"Skyjo 14.03.2026": SHEET}))
    assert (told(table), finished(table)[0].rules.title) == ("03-14 Ann 41, Bo 6", "Skyjo")
    assert "The sheet's name gives the date 2026-03-14." in said
    load(table, xlsx({"Uno 14 March": SHEET[:2]}), date=TODAY)
    assert "01-01 Ann 29, Bo 10" in told(table)


def test_a_winner_column_shows_that_an_unknown_game_is_won_low(table):
    load(table, "Game,Ann,Bo,Winner\nGolf,30,41,Ann\nCatan,8,10,Bo\n")
    assert [(each.rules.title, each.rules.ranking) for each in finished(table)] == [
        ("Golf", "lowest"),
        ("Catan", "highest"),
    ]


def outcomes(table):
    return [(each.rules.title, each.outcome.split(" won")[0]) for each in finished(table)]


@pytest.mark.parametrize(
    "sheet",
    [
        "Игрок;1;2;Итого;Место|Ann;10;25;35;2|Bo;0;15;15;1|Cy;30;30;60;3",
        "Pos,Name,Score|1st,Bo,68|2nd,Ann,72",
        "Round,Ann,Bo|1,29,10|2,12,-4|Total,41,6|Final place,2nd,1st",
        "Round,Ann,Bo|1,29,10|2,12,-4|Winner,Bo",
        ",Name,Score|1st,Bo,68|2nd,Ann,72",
        "Name,Score,Finish|Ann,72,2nd|Bo,68,1st",
        "Ann,Bo,Winner|72,68,Bo",
    ],
)
def test_places_show_who_wins_a_pad(table, sheet):
    sheet = sheet.replace("|", "\n")
    with pytest.raises(Refusal, match="Bo is said to have won"):
        load(table, sheet, game="pad", wins="highest")
    said = load(table, sheet, game="pad")
    assert 'The sheet shows that the lowest total wins "Score pad".' in said
    assert outcomes(table) == [("Score pad", "Bo")]


def test_a_title_names_the_games_that_the_sheet_does_not(table):
    sheet = "Ann,Bo\n72,68\n"
    with pytest.raises(Refusal, match='"Mini golf" is not a game that Tallymate knows'):
        load(table, sheet, title="Mini golf", name="hearts.csv")
    with pytest.raises(Refusal, match="not both"):
        load(table, sheet, title="Mini golf", game="hearts")
    load(table, sheet, title="Mini golf", wins="lowest", name="hearts.csv")
    load(table, "Ann,Bo\n300,280\n", title="scrabble")
    load(table, "Ann,Bo,Winner\n3,9,Ann\n", title="Cabo")
    assert sorted(outcomes(table)) == [("Cabo", "Ann"), ("Mini golf", "Bo"), ("Scrabble", "Ann")]


def test_a_preview_follows_who_wins_before_the_game_is_chosen(table):
    found = import_sheet.preview(table, b"Ann,Bo\n72,68\n", {"wins": "lowest"}, TERMINAL)
    assert found.lines[1].endswith("Ann 72, Bo 68. Bo won.")


def test_the_plain_pad_does_not_say_who_wins_a_titled_game(table):
    with pytest.raises(Refusal, match='"Mini golf" is not a game that Tallymate knows'):
        load(table, "Mini golf\nAnn,Bo\n72,68\n", game="pad")
    load(table, "Mini golf\nAnn,Bo\n72,68\n", game="pad", wins="lowest")
    assert outcomes(table) == [("Mini golf", "Bo")]


def test_any_title_can_be_given_with_who_wins_it(table):
    sheet = "Ann,Bo\n72,68\n"
    with pytest.raises(Refusal, match='not "Rommé"'):
        load(table, sheet, game="Rommé")
    with pytest.raises(Refusal, match="A title"):
        load(table, sheet, game="Rom\x1b[1m", wins="lowest")
    load(table, sheet, game="Rommé", wins="lowest")
    assert outcomes(table) == [("Rommé", "Bo")]


def test_the_preview_lists_the_games_played_last_first(table):
    play(table, "new uno Ann Bo", "new notion Ann Bo Cy")
    fields = import_sheet.preview(table, b"Ann,Bo\n1,2\n", {}, TERMINAL).fields
    keys = [each.value for field in fields if field.name == "game" for each in field.choices]
    assert keys[:3] == ["notion", "uno", "commotion"]
    assert len(keys) == len({*keys})


def test_who_wins_each_unknown_game_is_asked_before_anything_is_stored(table):
    sheet = "Game,Ann,Bo\nSkyjo,45,104\nGolf,72,90\nCatan,8,10\ngolf,80,70\n"
    with pytest.raises(Refusal, match='"Golf" and "Catan" are not games'):
        load(table, sheet)
    with pytest.raises(Refusal, match='"Catan" is not a game'):
        load(table, sheet, wins="lowest,")
    assert finished(table) == []
    load(table, sheet, wins="lowest,highest")
    assert outcomes(table) == [("Skyjo", "Ann"), ("Golf", "Ann"), ("Catan", "Bo"), ("Golf", "Bo")]


@pytest.mark.parametrize(
    ("sheet", "given", "titles"),
    [
        (
            "Canasta|24 Dec 2019|{0}||26 Dec 2019|{0}",
            {"game": "pad", "wins": "highest"},
            ["Canasta"] * 2,
        ),
        ("Mini golf 14 July 2024|{0}", {"wins": "highest"}, ["Mini golf"]),
        ("Game: Canasta|{0}||Cribbage|{0}", {"wins": "highest"}, ["Canasta", "Cribbage"]),
        ("Uno|{0}||Canasta|{0}", {"wins": "highest"}, ["Uno", "Canasta"]),
        ("Our scores|{0}", {"game": "pad"}, ["Score pad"]),
        ("At the cottage|{0}", {"game": "uno"}, ["Uno"]),
    ],
)
def test_a_line_above_the_names_is_the_title_unless_the_game_is_given(table, sheet, given, titles):
    load(table, sheet.format(",Ann,Bo|1,29,10|2,12,-4").replace("|", "\n"), **given)
    assert outcomes(table) == [(title, "Ann") for title in titles]


@pytest.mark.parametrize("line", ["Lowest score wins", "Golf (low wins)"])
def test_a_line_that_says_the_lowest_wins_is_not_passed_over(table, line):
    with pytest.raises(Refusal, match="lowest"):
        load(table, f"{line}\nAnn,Bo\n72,68\n", game="pad")
    load(table, f"{line}\nAnn,Bo\n72,68\n", game="pad", wins="lowest")
    assert outcomes(table)[0][1] == "Bo"


def test_a_game_that_is_dated_today_says_so(table):
    assert "so it is dated today" in load(table, "Ann,Bo\n5,9\n", game="uno")[-1]
    assert "today" not in " ".join(load(table, "Ann,Bo\n6,9\n", game="uno", date=TODAY))


def test_a_workbook_with_two_score_sheets_asks_which(table):
    book = xlsx({"March": SHEET, "April": [*SHEET, [3, 1, "two"]]})
    with pytest.raises(Refusal, match='"March" and "April"'):
        load(table, book, game="uno")
    with pytest.raises(Refusal, match="Row 4: Bo's score"):
        load(table, book, game="uno", sheet="april")
    assert load(table, book, game="uno", sheet="March")[-1] == 'Left out these sheets: "April".'


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (lambda: xlsx({"a": SHEET}, '<row r="99999"><c r="XFD99999"><v>1</v></c></row>'), "stray"),
        (lambda: xlsx({"a": SHEET}, " " * 41 * 2**20), "unpacks to over 40 MB"),
        (lambda: "Ann,Bo" + "," * 2_000_000 + "\n1,2\n", "200 columns"),
        (lambda: "Ann,Bo\n" + "1,2\n" * 100_001, "100,000 rows"),
        (lambda: "[" + "{}," * 400_000 + "{}]", "too many parts"),
    ],
)
def test_a_file_past_a_limit_is_refused(table, content, limit):
    with pytest.raises(TooLarge, match=limit):
        load(table, content(), game="uno")


def test_a_damaged_workbook_is_read_or_refused(table):
    chance = Random(17)
    for kind in ("xls", "xls", "ods", "xlsx"):
        raw = bytearray((CASES / f"dated.{kind}").read_bytes())
        for _ in range(30):
            raw[chance.randrange(8, len(raw))] = chance.randrange(256)
        try:
            assert "Found" in " ".join(load(table, bytes(raw), game="uno", dry_run="on"))
        except Refusal as refusal:
            assert refusal.code in {"not_text", "too_large", "no_scores", "bad_rows", "no_header"}


PADS = (
    *('new pad Ann title="Patience ü" wins=lowest', "enter Ann 7", "score", "finish"),
    *("new skyjo Ann Bo", "enter Ann 12", "enter Bo 30", "out Ann", "score", "finish"),
    *("new pad Ann Bo", "enter Ann 1", "enter Bo 2", "score", "finish"),
)


def results(table):
    return [
        (
            each.stored.uuid,
            each.rules.series,
            each.rules.title,
            each.rules.ranking,
            [(result.name, result.total, result.winner) for result in each.results],
        )
        for each in finished(table)
    ]


def test_every_export_comes_back_with_its_pads(table, tmp_path):
    play(table, *COMMOTION, *NOTION, *PADS)
    with seeded_table(tmp_path / "other") as other:
        for name in ("json", "csv", "bgstats"):
            assert load(table, export(table, name))[0].startswith("Nothing to add")
            assert load(other, export(table, name))[0] == "Imported 5 games."
            assert sorted(results(other)) == sorted(results(table))
            if name == "json":
                same = export(table, name).replace('"imported": false', '"imported": true')
                assert export(other, name) == same
            play(other, "unimport confirm")


def test_an_edited_json_export_must_still_add_up(table, tmp_path):
    play(table, *COMMOTION)
    with pytest.raises(Refusal, match='"Ann" has the total 69, but the points add up to 70'):
        load(table, export(table, "json").replace('"points": 29', '"points": 30'))


def bg_play(day, game, *scores, **more):
    seats = [
        {"playerRefId": who, "score": score, "winner": won, "seatOrder": 0}
        for who, score, won in scores
    ]
    head = {"uuid": f"play {day}", "playDate": f"2026-03-{day:02} 20:00:00", "gameRefId": game}
    return {**head, "scoringSetting": 0, "playerScores": seats, **more}


BG_STATS = {
    "players": [
        {"id": 1, "name": "Anonymous player", "isAnonymous": True},
        {"id": 2, "name": "Ann"},
        {"id": 3, "name": "Ann"},
        {"id": 4, "name": "Automa", "metaData": '{"isNpc":1}'},
    ],
    "games": [
        {"id": 1, "name": "No Thanks!", "highestWins": False},
        {"id": 2, "name": "Skyjo", "highestWins": True},
        {"id": 3, "name": "A Very Long Campaign Game: The Second Box, Part 2", "noPoints": True},
    ],
    "plays": [
        bg_play(1, 1, (2, "10+5-1", True), (3, "20", False), (4, "2*11+", False)),
        bg_play(2, 2, (1, "5", True), (1, "9", False), scoringSetting=2),
        bg_play(3, 3, (2, None, False), (3, "", False)),
        bg_play(4, 1, (2, "13.5", True)),
        bg_play(5, 1, (2, "3", True), ignored=True),
        bg_play(6, 1, (2, None, True)),
    ],
}


def test_a_bg_stats_export(table, tmp_path):
    said = "\n".join(load(table, json.dumps(BG_STATS)))
    assert [(each.rules.series, each.outcome) for each in finished(table)] == [
        ("pad lowest no thanks!", "Ann won after 1 round"),
        ("skyjo", "Anonymous player won after 1 round"),
        ("pad highest a very long campaign... second box, part 2", "Nobody won"),
        ("pad lowest no thanks!", "Ann won"),
    ]
    assert told(table).startswith("03-01 Ann 14, Ann 2 20, Automa 22 / 03-02 Anonymous player 5,")
    assert finished(table)[0].results[2].bot
    assert '"13.5" is not a whole number' in said and "marked to be ignored" in said
    with table.reading() as store:
        ann = statistics(store)[0].players[0]
    assert (ann.games, ann.wins, ann.average_total) == (2, 2, 14)
    with seeded_table(tmp_path / "other") as other:
        load(other, export(table, "csv"))
        assert [each.outcome for each in finished(other)] == [e.outcome for e in finished(table)]


def test_mangled_json_is_read_or_refused(table):
    play(table, *COMMOTION, *PADS)
    chance, done = Random(17), 0
    files = [BG_STATS, json.loads(export(table, "json"))]
    odd = [None, "", "\x02", "\ud800", "all", -1, 10**30, 1.5, [], {}, True, "x" * 99, "Bo"]
    for _ in range(600):
        part = file = deepcopy(chance.choice(files))
        while True:
            key = chance.choice(list(part) if isinstance(part, dict) else range(len(part)))
            if not (isinstance(part[key], dict | list) and part[key] and chance.random() < 0.9):
                break
            part = part[key]
        part[key] = chance.choice(odd)
        with suppress(Refusal):
            for paper in read_json(json.dumps(file), TITLES, Remarks()):
                ids = {name: at for at, name in enumerate(paper.players)}
                done += repr(paper.record(ids, paper.rules)).encode() != b""
    assert done > 300


def everything(table):
    with table.reading() as store:
        page = history.page(store, size=2000)
        return [each.number for each in page.games], store.players.games_played()


def test_a_whole_import_is_taken_back_and_nothing_else(table):
    play(table, *NOTION)
    before = everything(table)
    load(table, MANY, game="uno")
    load(table, "Ann,Zed\n5,9\n", game="uno")
    assert refused(table, "unimport 5").code == "unconfirmed"
    play(table, "unimport 5 confirm")
    assert everything(table)[0] == [702, 1]
    play(table, "unimport confirm")
    assert everything(table) == before
    assert refused(table, "unimport confirm").code == "no_import"


@pytest.mark.parametrize("is_killed", [False, True])
def test_an_import_that_stops_halfway_leaves_nothing(data, monkeypatch, is_killed):
    add, seen = storing._add, []

    def fail_second(begun, batch, at, work):
        if batch[0][0]:
            seen.append(everything(table))
            raise NotStored("not_stored", "The disk is full.")
        add(begun, batch, at, work)

    def rows():
        with table.reading() as store:
            count = "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM players)"
            return store.connection.execute(count).fetchone()[0]

    monkeypatch.setattr(storing, "_add", fail_second)
    if is_killed:
        monkeypatch.setattr(storing, "sweep_hidden", lambda call: None)
    with seeded_table(data) as table:
        with pytest.raises(NotStored):
            load(table, MANY, game="uno")
        assert seen == [everything(table)] == [([], {})]
        assert bool(rows()) == is_killed
    with seeded_table(data) as table:
        assert rows() == 0


def test_history_is_in_order_of_date_and_can_be_filtered(table):
    play(table, *NOTION)
    rows = ("2001-03-01,Uno,5,9,", "2001-01-01,Azul,,8,3", "2001-02-01,Uno,,7,2")
    load(table, "\n".join(["Date,Game,Ann,Bo,Di", *rows]), wins="highest")
    with table.reading() as store:

        def numbers(**given):
            return [each.number for each in history.page(store, **given).games]

        assert numbers() == [1, 2, 4, 3]
        assert (history.page(store, size=2).older, numbers(before=2)) == (2, [4, 3])
        assert (numbers(game="uno"), numbers(game="AZUL"), numbers(game="x")) == ([2, 4], [3], [])
        assert (numbers(player="di"), numbers(player="Di", game="Uno", before=2)) == ([4, 3], [4])
        assert history.titles(store) == ["Azul", "Perpetual Notion", "Uno"]
