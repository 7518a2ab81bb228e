import json
import signal

import pytest
from click.testing import CliRunner

from cli import main
from device.games.perexod.cards import Card
from device.games.perexod.library import SHELF, invented, shelved
from tests.support.command import replies, running_table, started, tallymate
from tests.support.records import COMMOTION, NOTION, csv_rows, play_perexod
from tests.support.tables import play, seeded_table
from tests.support.tags import load_deck

SHEET = "Round;Ann;Zoë\r\n1;10;-3\r\n2;5;4\r\nTotal;15;1\r\n"
CARD = Card("event", "Picnic", "Everyone shares.", None, ())


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Read it only: the module's tests share it."""
    data = tmp_path_factory.mktemp("played")
    with seeded_table(data) as table:
        play(table, *COMMOTION, *NOTION, 'rename Cy "[red]Cy:dog:"')
        play_perexod(table)
        load_deck(table, "Stars")
        table.call(lambda work: work.store.shelf.put(SHELF, "picnic", shelved(CARD)))
        play(table, "new commotion Ann Bo", "out Ann")
    return data


def printed(*words):
    done = CliRunner().invoke(main.tallymate, [*map(str, words)], catch_exceptions=False)
    assert (done.exit_code, done.stderr) == (0, "")
    return done.stdout


def test_status(played):
    text = printed("status", "--data", played)
    assert "Not running." in text
    assert "3 finished, 0 parked, 0 abandoned" in text
    found = json.loads(printed("status", "--json", "--data", played))
    assert (found["running"], found["game"], found["caller"]) == (False, "commotion", "Ann")


def test_games_are_paged_and_names_stay_text(played):
    text = printed("games", "--limit", 2, "--before", 4, "--data", played)
    assert "Bo 7, Ann 6, [red]Cy:dog: 1" in text
    assert "tallymate games --before 2" in text
    assert "Commotion" not in text


def test_one_game_with_its_log(played):
    lines = printed("games", 1, "--log", "--data", played).splitlines()
    assert ["Total", "69", "28", "11"] in [line.split() for line in lines]
    assert any("Round 1 corrected: Bo" in line and "[the terminal]" in line for line in lines)
    missing = tallymate("games", 99, "--data", played)
    assert (missing.returncode, missing.stdout) == (1, "")


def test_stats(played):
    text = printed("stats", "--data", played)
    assert "3/3 100%" in text
    assert "v [red]Cy:dog: 1–0" in text
    assert "feeders.Ann=" in text
    found = json.loads(printed("stats", "bo", "--game", "notion", "--json", "--data", played))
    assert [[each["wins"] for each in game["players"]] for game in found["games"]] == [[1]]
    assert 'Did you mean "Ann"?' in tallymate("stats", "Anne", "--data", played).stderr


def test_a_backup_restored_into_an_empty_folder_is_the_same_store(played, tmp_path):
    def contents(data):
        asked = (("export", "--format", "json"), ("tags", "export"), ("log", "--json", "-n", 999))
        return [printed(*words, "--data", data) for words in asked]

    printed("backup", tmp_path / "copy", "--data", played)
    printed("restore", tmp_path / "copy", "--data", tmp_path / "new")
    games, tags, log = before = contents(played)
    assert (len(json.loads(games)["games"]), len(csv_rows(tags))) == (3, 52)
    assert "Round 1 corrected" in log
    assert contents(tmp_path / "new") == before
    with seeded_table(tmp_path / "new") as table, table.reading() as store:
        assert invented(store.shelf.all(SHELF)) == {"picnic": CARD}
        assert table.snapshot.public["caller"] == "Ann"


def test_exports_can_be_piped_into_another_table(played, data):
    for words in ((), ("tags",)):
        exported = printed(*words, "export", "--data", played)
        assert tallymate(*words, "import", "-", "--data", data, stdin=exported).returncode == 0
        rows = csv_rows(printed(*words, "export", "--data", data))
        assert rows == csv_rows(exported)
        assert rows


def test_restore_checks_the_file_and_keeps_what_it_replaces(played, data, tmp_path):
    replies(data, "new notion Old Hand")
    assert "is a folder" in tallymate("backup", "/", "--data", data).stderr
    (tmp_path / "notes").write_text(SHEET)
    assert tallymate("restore", tmp_path / "notes", "--data", data).returncode == 1
    printed("backup", tmp_path / "copy", "--data", played)
    assert "replaced-1" in printed("restore", tmp_path / "copy", "--data", data)
    assert "Old 0" in printed("games", "--data", data / "replaced-1")


def test_beside_a_running_table(data, tmp_path):
    (tmp_path / "Notion.csv").write_bytes(SHEET.encode("utf-16"))
    with running_table(data, "--headless", "--no-web") as (table, _):
        assert "Ann 15, Zoë 1" in printed("import", tmp_path / "Notion.csv", "--data", data)
        with started("log", "--follow", "--json", "--data", data) as follower:
            assert json.loads(follower.stdout.readline())["verb"] == "import"
            replies(data, *COMMOTION)
            lines = (json.loads(line) for line in follower.stdout)
            last = next(line for line in lines if "Ann wins" in line["text"])
            assert (last["game"], last["by"]) == (2, "the terminal")
            follower.send_signal(signal.SIGINT)
            assert (follower.wait(), follower.stderr.read()) == (0, "")
        assert next(line for line in table.stderr if "Round 1" in line).startswith("Game 2")
        assert json.loads(printed("status", "--json", "--data", data))["pid"] == table.pid
        assert len(csv_rows(printed("export", "--format", "csv", "--data", data))) == 12
        printed("backup", tmp_path / "copy", "--data", data)
        refusal = tallymate("restore", tmp_path / "copy", "--data", data)
        assert (refusal.returncode, "Stop it first" in refusal.stderr) == (1, True)


def test_a_doubt_is_shown_settled_and_taken_back(tmp_path):
    (file := tmp_path / "ours.csv").write_bytes("Łucja;Bo;Cy\n151;90;241\n".encode("cp1250"))
    given = ("import", file, "--game", "uno", "--encoding", "cp1250", "--data", tmp_path / "data")
    asked = tallymate(*given, "--dry-run")
    assert asked.returncode == 1 and "--columns scores,scores,total" in asked.stderr
    assert (
        "Łucja 151, Bo 90, Cy 241" in tallymate(*given, "--columns", "scores,scores,scores").stdout
    )
    assert "Uno" in tallymate("games", "--player", "cy", "--game", "uno", *given[-2:]).stdout
    assert "1 game was taken back" in tallymate("import", "--undo", *given[-2:]).stdout


def test_places_are_stored_without_totals_and_every_skipped_row_counts(tmp_path):
    (file := tmp_path / "ours.csv").write_text("Ann,Bo\n2,1\n7,7\n8,8\n")
    data, skipped = ("--data", tmp_path / "data"), ("--skip-rows", 3, "--skip-rows", 4)
    done = tallymate("import", file, "--places", "--title", "Chess", *skipped, *data)
    assert "Imported 1 game." in done.stdout
    sheet = tallymate("games", 1, *data).stdout
    assert "Places: Bo 1, Ann 2." in sheet and "Total" not in sheet
    assert "0.0" not in tallymate("stats", *data).stdout


def test_a_script_may_have_commas_between_names_and_comments_after_commands(tmp_path):
    script = 'new commotion Ann, "Bo # 2", Jiří  # friday\n'.encode("cp1250")
    done = tallymate("play", "--json", "--encoding", "cp1250", "--data", tmp_path, stdin=script)
    players = json.loads(done.stdout)["view"]["players"]
    assert [each["name"] for each in players] == ["Ann", "Bo # 2", "Jiří"]
