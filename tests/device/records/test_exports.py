import json
import re
from collections import Counter

import pytest

from device.games.commands import quote
from device.records.exports import FORMATS
from device.records.statistics import statistics
from device.store.folder import Folder
from device.store.portable import portable_backup
from device.store.recovery import restore
from tests.support.commotion import round_of
from tests.support.records import (
    COMMOTION,
    NOTION,
    csv_rows,
    finished,
    load,
    play_perexod,
    points_of,
    quick_game,
)
from tests.support.tables import play, seeded_table

DATE = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d")


def export(table, name):
    with table.reading() as store:
        return "".join(FORMATS[name].write(store))


@pytest.fixture
def evening(table):
    play(table, *COMMOTION, *NOTION)
    play_perexod(table)
    play(table, "new commotion Ann Unfinished")
    return table


def test_the_csvs_points_add_up_to_its_totals(evening):
    so_far = Counter()
    for row in csv_rows(export(evening, "csv")):
        so_far[row["game"], row["player"]] += int(row["points"])
        assert so_far[row["game"], row["player"]] == int(row["total"])
    assert list(so_far.values()) == [69, 28, 11, 6, 7, 1, 13, 6, 6]


@pytest.mark.parametrize("name", ["=1+1", "+SUM(A1)", "-2", "@cmd", '=A1,"x";y'])
def test_a_name_cannot_run_as_a_formula_and_comes_back_unchanged(table, tmp_path, name):
    play(table, f"new commotion Ann {quote(name)} target=20", "out Ann", "count Ann 24 0")
    play(table, f"count {quote(name)} 9 11", "score")
    text = export(table, "csv")
    assert [(row["player"], row["points"]) for row in csv_rows(text)][1] == (f"'{name}", "-13")
    with seeded_table(tmp_path / "other") as other:
        load(other, text)
        assert finished(other)[0].results[1].name == name


def test_a_byte_order_mark_comes_only_with_accents(table):
    quick_game(table, "Ann", "Bo")
    assert export(table, "csv").startswith("date,game,")
    play(table, "rename Bo Zoë")
    assert export(table, "csv").startswith("\ufeffdate,game,")


def test_the_json_has_rounds_and_notes(evening):
    games = json.loads(export(evening, "json"))["games"]
    assert [game["winners"] for game in games] == [["Ann"], ["Bo"], ["Ann"]]
    assert games[0]["rounds"][0]["scores"][1]["facts"]["arena"] == 16
    assert 'The answer: "A <b>wet</b> dog".' in games[1]["rounds"][0]["notes"]


def test_the_bg_stats_layout(evening):
    file = json.loads(export(evening, "bgstats"))
    assert set(file) == {"about", "players", "locations", "games", "plays", "userInfo"}
    named = {"uuid", "id", "name", "modificationDate"}
    more = {"bggId", "highestWins", "noPoints", "cooperative", "usesTeams"}
    for part, fields in {
        "players": {"isAnonymous", "metaData"},
        "locations": set(),
        "games": more,
    }.items():
        assert all(set(each) == named | fields for each in file[part])
        assert all(DATE.fullmatch(each["modificationDate"]) for each in file[part])
    players, games = ({each["id"]: each["name"] for each in file[k]} for k in ("players", "games"))
    assert file["userInfo"]["meRefId"] == 0
    first, *_, last = file["plays"]
    assert set(first) == {
        *("uuid", "playDate", "entryDate", "modificationDate", "durationMin", "rounds"),
        *("gameRefId", "locationRefId", "usesTeams", "ignored", "manualWinner", "playerScores"),
        *("scoringSetting", "bggId", "rating", "nemestatsId", "expansionPlays"),
    }
    assert DATE.fullmatch(first["playDate"])
    assert (games[last["gameRefId"]], last["rounds"]) == ("Perexod", 7)
    scores = [(players[s["playerRefId"]], s["score"], s["rank"]) for s in last["playerScores"]]
    assert scores == [("Ann", "13", 1), ("Bo", "6", 2), ("Cy", "6", 2)]


@pytest.mark.parametrize("name", FORMATS)
def test_an_unfinished_game_leaves_no_trace(table, name):
    empty = export(table, name)
    play(table, "new notion Ann Bo mode=screen", "abandon", "new commotion Cy Di mode=screen", "go")
    assert export(table, name) == empty
    assert csv_rows(empty) == [] if name == "csv" else json.loads(empty)["games"] == []


def test_our_export_moves_to_another_store_and_back_without_doubling(evening, tmp_path):
    text = export(evening, "csv")
    assert load(evening, text)[0].startswith("Nothing to add")
    with seeded_table(tmp_path / "other") as other:
        assert load(other, text)[0] == "Imported 3 games."
        assert load(other, text)[0].startswith("Nothing to add")
        assert export(other, "csv") == text
    assert len(finished(evening)) == 3


ROUND_ONE = ("new commotion Ann Bo target=40", *round_of("Ann", Ann="24 0", Bo="18 4"))
WINNING_CORRECTION = "correct 1 Bo 45 0"


def summary(table):
    """Of the statistics, all but the rolls, which the CSV does not hold."""
    [sheet] = finished(table)
    with table.reading() as store:
        [figures] = (each.as_json() for each in statistics(store))
    players = [{**player, "rolls": None} for player in figures["players"]]
    return sheet.outcome, points_of(sheet), sheet.record.totals, figures["rounds"], players


@pytest.mark.parametrize(
    "game",
    [
        (*ROUND_ONE, "roll 8", WINNING_CORRECTION),
        (*ROUND_ONE, "join Cy lowest", WINNING_CORRECTION),
        (*ROUND_ONE, "roll 8", "go", "join Cy lowest", "join Di", WINNING_CORRECTION),
        ("new notion Ann Bo target=3", "cards Ann 3", "join Cy", "cards Bo 1", "score"),
    ],
)
def test_a_game_that_ended_before_a_round_comes_back_the_same(table, tmp_path, game):
    play(table, *game)
    text = export(table, "csv")
    with seeded_table(tmp_path / "other") as other:
        load(other, text)
        assert summary(other) == summary(table)
        assert finished(other)[0].record.rounds_played == 1
        assert export(other, "csv") == text


def test_an_export_with_no_scored_column_is_read_by_its_counts(table, tmp_path):
    play(table, *ROUND_ONE, "roll 8", "go", "join Cy lowest", WINNING_CORRECTION)
    lines = [line.rpartition(",")[0] for line in export(table, "csv").splitlines()]
    with seeded_table(tmp_path / "other") as other:
        load(other, "\n".join(lines))
        assert summary(other) == summary(table)


def test_a_whole_round_added_by_hand_is_a_round(table):
    rows = ("round,player,points,dealt", "1,Ann,29,13", "1,Bo,10,13", "2,Ann,5,", "2,Bo,7,")
    load(table, "\n".join(rows), game="commotion")
    assert finished(table)[0].record.rounds_played == 2


def test_an_export_cut_down_to_five_columns_is_still_known(evening):
    kept = ("game", "round", "player", "points", "total")
    lines = [",".join(row[key] for key in kept) for row in csv_rows(export(evening, "csv"))]
    said = load(evening, "\n".join([",".join(kept), *lines]), game="commotion")
    assert said[0] == "Nothing to add: the history already has the file's 3 games."


def test_two_games_with_the_same_scores_stay_two(table, tmp_path):
    quick_game(table, "Ann", "Bo")
    quick_game(table, "Ann", "Bo")
    with seeded_table(tmp_path / "other") as other:
        assert load(other, export(table, "csv"))[0] == "Imported 2 games."


def test_a_phones_backup_holds_no_secret_and_restores(tmp_path):
    with seeded_table(tmp_path / "data", seed="SEED") as table:
        play(table, *COMMOTION, "new notion Ann Bo mode=screen")
        rack = play(table, "show", by="Ann")["you"]["rack"]
        seating = table.snapshot.table_state.seating
        table.join(seating.code, "Ann")
        secrets = [
            "SEED/",
            *rack,
            seating.keeper_code,
            *table.snapshot.table_state.seating.sign_ins,
        ]
        with table.reading() as store, portable_backup(store) as file:
            raw, history = file.read(), export(table, "json")
    whole = table.folder.store.read_bytes()
    assert all(secret.encode() in whole for secret in secrets)
    assert [secret for secret in secrets if secret.encode() in raw] == []
    (tmp_path / "backup").write_bytes(raw)
    restore(Folder(tmp_path / "new"), tmp_path / "backup")
    with seeded_table(tmp_path / "new") as restored:
        assert export(restored, "json") == history
        assert play(restored, "resume 1", "undo")["round"] == 3
