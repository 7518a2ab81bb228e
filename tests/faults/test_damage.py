"""Damage, and bugs that look like it, stay where they are."""

import json
import shutil

import pytest

from device.addons.demo import stock_demo
from device.diagnosis.store import check_store
from device.games.catalog import GAMES
from device.records.exports import FORMATS
from device.records.statistics import statistics
from device.store.folder import Folder
from device.store.rotation import automatic_backups, rotate
from tests.support.clients import Clients
from tests.support.command import running_table, tallymate
from tests.support.damage import edit, overwrite, pages_of, wipe_page
from tests.support.flips import NAMED, RIGHT, flip_at_random
from tests.support.records import csv_rows, finished, load, quick_game
from tests.support.tables import play, refused, scores, seeded_table

CHANGED_DIGIT = "UPDATE games SET record = replace(record, '29', '69') WHERE id = {}"
CHANGED_MOVE = "UPDATE journal SET body = replace(body, '29', '69') WHERE game_id = {}"


@pytest.fixture
def folder(data):
    """Ten games of 29 to 10, and an eleventh on the table with one such round. No backup."""
    with seeded_table(data) as table:
        for _ in range(10):
            quick_game(table, "Ann", "Bo")
        play(table, "new commotion Ann Bo", "out Ann", "count Ann 24 0", "count Bo 18 4", "score")
    shutil.rmtree(table.folder.backups)
    return table.folder


def told(table):
    return table.snapshot.faults.get("recovery", "")


def exported(table, name="csv"):
    with table.reading() as store:
        return "".join(FORMATS[name].write(store))


def totals(table):
    return {sheet.number: sheet.record.totals for sheet in finished(table)}


def all_but(*lost):
    return {number: (29, 10) for number in range(1, 11) if number not in lost}


def import_fifty(table):
    sheet = "Round,Ann,Bo\n" + "".join(f"1,{1000 + game},1\n" for game in range(50))
    load(table, sheet, game="commotion")


def broken(*_):
    raise AttributeError("a bug")


@pytest.mark.parametrize("method", ["apply", "view", "private", "offers", "record", "targets"])
def test_a_bug_sets_one_game_aside_until_it_is_gone(folder, monkeypatch, caplog, method):
    rotate(folder)
    before = folder.store.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(type(GAMES["commotion"]), method, broken)
        with seeded_table(folder.path) as table:
            assert told(table).startswith("Game 11 is set aside, since this version")
            assert table.snapshot.public["game"] is None
            assert totals(table) == all_but()
            assert refused(table, "resume 11").code == "set_aside"
    assert "AttributeError: a bug" in caplog.text
    assert folder.store.read_bytes() == before
    assert not list(folder.path.glob("damaged-*"))
    with seeded_table(folder.path) as table:
        assert (scores(play(table, "show")), told(table)) == ([29, 10], "")


def test_play_goes_on_beside_a_game_with_a_bug_which_then_shows_its_latest_scores(
    folder, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(type(GAMES["commotion"]), "view", broken)
        with seeded_table(folder.path) as table:
            play(table, "new notion Ann Bo", "cards Ann 3", "cards Bo 2", "score")
    with seeded_table(folder.path) as table:
        assert "after 1 round" in table.snapshot.table_state.lobby.parked[0].label
        assert scores(play(table, "resume 11")) == [29, 10]


@pytest.mark.parametrize(
    "damage",
    [CHANGED_DIGIT.format(1), "UPDATE games SET record = '{[', options = x'ff' WHERE id = 1"],
)
def test_a_bad_record_is_rebuilt_from_its_journal(folder, damage):
    whole = tallymate("export", "--data", folder.path).stdout
    edit(folder.store, damage)
    assert tallymate("export", "--data", folder.path).stdout == whole
    with seeded_table(folder.path) as table:
        assert "game 1 was damaged, and was rebuilt from its log" in told(table)
        assert table.snapshot.public["news"][-1]["text"] == told(table)
    with seeded_table(folder.path) as table:
        assert (told(table), exported(table)) == ("", whole)


def test_a_record_that_goes_bad_while_the_table_runs_stops_nothing(folder):
    with seeded_table(folder.path) as table:
        edit(folder.store, "UPDATE games SET record = '{[' WHERE id IN (1, 10)")
        quick_game(table, "Ann", "Bo")
        assert totals(table) == {**all_but(), 12: (29, 10)}


def test_a_game_that_cannot_be_rebuilt_is_named_on_every_page_and_can_be_deleted(folder):
    edit(folder.store, CHANGED_DIGIT.format(3))
    edit(folder.store, CHANGED_MOVE.format(3))
    named = "Game 3 is damaged, and is set aside."
    with seeded_table(folder.path) as table:
        assert (told(table), totals(table)) == (named, all_but(3))
        assert json.loads(exported(table, "json"))["set_aside"] == [3]
        client = Clients(table).terminal()
        for page in ("/history", "/stats", "/data"):
            response = client.get(page)
            assert (response.status_code, named in response.text) == (200, True), page
        assert "Download 9 finished games" in response.text
        assert named in client.get("/history/3").text
        assert refused(table, "resume 3").message == named
        play(table, "delete 3 confirm")
        assert "set aside" not in client.get("/history").text


@pytest.mark.parametrize("words", [["export"], ["games"], ["stats"], ["log", "-n", 999]])
def test_the_terminal_names_what_it_skips(folder, words):
    edit(folder.store, "UPDATE games SET started_at = started_at + 86400 WHERE id = 3")
    done = tallymate(*words, "--data", folder.path)
    assert (done.returncode, "Ann" in done.stdout) == (0, True)
    assert "Game 3 is damaged" in done.stderr


def test_play_points_to_the_doctor_when_it_starts_on_a_damaged_game(folder):
    edit(folder.store, "UPDATE games SET started_at = started_at + 86400 WHERE id = 11")
    assert "tallymate doctor" in tallymate("play", "--data", folder.path, stdin="show").stderr


def test_a_finished_game_with_a_bad_entry_keeps_its_sheet_but_cannot_be_resumed(folder):
    edit(folder.store, CHANGED_MOVE.format(3))
    with seeded_table(folder.path) as table:
        assert totals(table) == all_but()
        assert table.do("resume 3").refusal.code == "set_aside"
        assert "+69" not in Clients(table).terminal().get("/history/3/log").text


@pytest.mark.parametrize(
    "damage",
    [
        CHANGED_MOVE.format(11),
        "DELETE FROM journal WHERE game_id = 11 AND verb = 'score'",
        "UPDATE journal SET action = 'note' WHERE game_id = 11 AND verb = 'score'",
        "UPDATE journal SET game_id = 10 WHERE game_id = 11 AND verb = 'score'",
        "UPDATE games SET game = 'commoti0n' WHERE id = 11",
        "UPDATE games SET seed = x'00' WHERE id = 11",
    ],
)
def test_damage_to_the_game_on_the_table_costs_only_that_game(folder, damage):
    edit(folder.store, damage)
    with seeded_table(folder.path) as table:
        assert "Game 11 is damaged" in told(table)
        quick_game(table, "Ann", "Bo")
        assert (told(table), totals(table)) == ("", {**all_but(), 12: (29, 10)})
    assert not list(folder.path.glob("damaged-*"))


def test_one_of_fifty_imported_games_is_named_and_the_doctor_finds_it_in_the_backup(data):
    with seeded_table(data) as table:
        import_fifty(table)
    assert len(automatic_backups(table.folder)) == 1
    overwrite(table.folder.store, b"1049", b"1048")
    with seeded_table(data) as table:
        assert (len(totals(table)), told(table)) == (49, "Game 50 is damaged, and is set aside.")
    assert "ok    Store      Damage in game 50 was mended from a backup." in doctor(data)
    with seeded_table(data) as table:
        assert (totals(table)[50], told(table)) == ((1049, 1), "")
    assert "50 games, and every checksum holds" in doctor(data)


def test_importing_a_damaged_game_again_says_what_to_do(data):
    with seeded_table(data) as table:
        load(table, "Ann,Bo\n29,10\n", game="notion")
        edit(table.folder.store, CHANGED_DIGIT.format(1))
        assert "delete it and import" in " ".join(load(table, "Ann,Bo\n29,10\n", game="notion"))
        play(table, "delete 1 confirm")
        load(table, "Ann,Bo\n29,10\n", game="notion")
        assert totals(table) == {2: (29, 10)}


def doctor(data):
    return tallymate("doctor", "--sim", "--no-hands", "--data", data).stdout


def test_the_doctor_says_what_a_start_mended_and_what_nothing_can(folder):
    edit(folder.store, CHANGED_DIGIT.format(1))
    edit(folder.store, CHANGED_MOVE.format(2))
    said = " ".join(doctor(folder.path).split())
    assert "FAIL Store The score sheet of game 1 was damaged, and was rebuilt" in said
    assert "Game 2 is damaged" in said and "delete 2 confirm" in said


def test_the_doctor_brings_back_the_game_of_a_running_table(folder):
    rotate(folder)
    edit(folder.store, CHANGED_MOVE.format(11))
    with running_table(folder.path, "--sim", "--no-web") as (_, running):
        assert "Damage in game 11 was mended" in doctor(folder.path)
        assert scores(running.request("/api/view")) == [29, 10]


def test_a_damaged_note_costs_no_game(folder):
    with seeded_table(folder.path) as table:
        play(table, "rename Bo Bob")
    edit(folder.store, "UPDATE journal SET body = 'Bo is now called Rob.' WHERE verb = 'rename'")
    with seeded_table(folder.path) as table:
        assert scores(play(table, "show")) == [29, 10]
        assert "Rob" not in str(table.snapshot.public["news"])
        assert "No score depended on it" in check_store(table).detail
        assert check_store(table).ok


@pytest.mark.parametrize("backed_up", [True, False])
def test_a_changed_tag_or_name_is_mended_from_a_backup_or_else_given_up(folder, backed_up):
    with seeded_table(folder.path) as table:
        table.call(stock_demo)
    if backed_up:
        rotate(folder)
    edit(folder.store, "UPDATE tags SET card = 'red 6' WHERE card = 'red 7' AND deck = 'Sun'")
    edit(folder.store, "UPDATE players SET name = 'Anm' WHERE name = 'Ann'")
    rows = csv_rows(tallymate("export", "--data", folder.path).stdout)
    assert rows[0]["player"] == "Unreadable 1"
    with seeded_table(folder.path) as table, table.reading() as store:
        cards = [tag.card for tag in store.tags.of_deck("Sun")]
        assert (cards.count("red 6"), cards.count("red 7")) == (1, int(backed_up))
        assert "the tags" in told(table) and "name" in told(table)
        if not backed_up:
            play(table, 'rename "Unreadable 1" Ann')
        assert finished(table)[0].results[0].name == "Ann"


def test_a_tag_that_is_damaged_into_a_forgotten_one_comes_back_as_itself(folder):
    with seeded_table(folder.path) as table:
        play(table, "enrol tally Sky", "tap 04A1B2C3", "tap 04A1B2C4", "enrol done")
    rotate(folder)
    with seeded_table(folder.path) as table:
        play(table, "forget tag 04A1B2C4")
    edit(folder.store, "UPDATE tags SET uid = '04A1B2C4' WHERE uid = '04A1B2C3'")
    with seeded_table(folder.path) as table, table.reading() as store:
        assert [tag.uid for tag in store.tags.of_deck("Sky")] == ["04A1B2C3"]


def test_a_damaged_index_loses_nothing_though_there_is_an_older_backup(folder):
    rotate(folder)
    with seeded_table(folder.path) as table:
        play(table, "roll 8")
    (start,), _ = pages_of(folder.store, "games_by_status")
    overwrite(folder.store, b"over", b"Over", after=start)
    assert len(csv_rows(tallymate("export", "--data", folder.path).stdout)) == 20
    with seeded_table(folder.path) as table:
        assert "It has been rebuilt" in told(table)
        assert (scores(play(table, "show")), totals(table)) == ([19, 10], all_but())
        assert check_store(table).ok


@pytest.mark.parametrize("backed_up", [True, False])
def test_a_lost_page_costs_only_the_games_on_it_and_with_a_backup_not_those(data, backed_up):
    with seeded_table(data) as table:
        import_fifty(table)
    if not backed_up:
        shutil.rmtree(table.folder.backups)
    with seeded_table(data) as table:
        play(table, "delete 7 confirm", "new notion Ann Bo", "cards Ann 3", "cards Bo 2", "score")
    wipe_page(table.folder.store, "games", 1)
    with seeded_table(data) as table:
        assert scores(play(table, "show")) == [3, 2]
        kept = totals(table)
        assert all(total == (999 + number, 1) for number, total in kept.items())
        lost = set(range(1, 51)) - {7} - kept.keys()
        assert 7 not in kept
        assert not lost if backed_up else 0 < len(lost) < 15
        with table.reading() as store:
            assert statistics(store)[0].games == len(kept)
            assert store.damage.games.keys() == lost


def test_a_backup_with_one_damaged_game_is_restored_and_the_game_is_named(folder, tmp_path):
    edit(folder.store, "UPDATE games SET uuid = 'x' WHERE id = 3")
    tallymate("backup", tmp_path / "copy", "--data", folder.path)
    done = tallymate("restore", tmp_path / "copy", "--data", tmp_path / "new")
    assert (done.returncode, "Game 3 is damaged" in done.stderr) == (0, True)
    with seeded_table(Folder(tmp_path / "new").path) as table:
        assert totals(table) == all_but(3)


def test_flipped_bits_give_right_answers_or_name_the_damage(tmp_path):
    verdicts = flip_at_random(tmp_path, 40, seed=2)
    assert set(verdicts) == {RIGHT, NAMED}
