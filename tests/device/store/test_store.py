import sqlite3
from contextlib import closing

import pytest

from device.store.backup import backup
from device.store.errors import StoreError, StoreInUse
from device.store.folder import Folder
from device.store.recovery import restore
from device.store.rotation import KEPT_BACKUPS, automatic_backups, rotate
from device.store.schema import FORMAT, MIGRATIONS, Step, format_of, migrate
from device.store.store import reading
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, scores, seeded_table
from tests.support.waiting import until


@pytest.mark.parametrize("statement", ["UPDATE journal SET body = ''", "DELETE FROM journal"])
def test_the_journal_is_append_only(table, statement):
    play(table, "new commotion A B")
    with (
        closing(sqlite3.connect(table.folder.store)) as connection,
        pytest.raises(sqlite3.IntegrityError, match="append-only"),
    ):
        connection.execute(statement)


def test_a_migration_keeps_the_data_and_a_failed_one_leaves_no_half(table):
    play(table, "new commotion A B")
    table.close()
    step = "ALTER TABLE players ADD COLUMN colour TEXT"
    with closing(sqlite3.connect(table.folder.store, isolation_level=None)) as connection:
        with pytest.raises(sqlite3.OperationalError):
            migrate(connection, (*MIGRATIONS, Step(f"{step}; SELECT * FROM missing")))
        assert format_of(connection) == FORMAT
        migrate(connection, (*MIGRATIONS, Step(step)))
        assert format_of(connection) == FORMAT + 1
        rows = connection.execute("SELECT name, colour FROM players").fetchall()
    assert rows == [("A", None), ("B", None)]


@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o755, 0o600), (0o2770, 0o660)])
def test_the_store_is_private_unless_its_folder_is_a_groups(data, folder_mode, file_mode):
    data.mkdir()
    data.chmod(folder_mode)
    with seeded_table(data) as table:
        play(table, "new commotion A B")
        assert {file.stat().st_mode & 0o777 for file in data.iterdir()} == {file_mode}


def test_reading_where_there_is_no_store_finds_nothing_and_makes_nothing(data):
    with reading(Folder(data)) as store:
        assert list(store.games.select("1")) == []
    assert not data.exists()


def test_a_data_folder_that_is_a_file_is_named(data):
    data.touch()
    with pytest.raises(StoreError, match="cannot be opened"):
        seeded_table(data)


def test_restoring_keeps_the_store_it_replaces_and_seq_grows(data, tmp_path):
    copy = tmp_path / "a copy?.db"
    with seeded_table(data) as table:
        play(table, "new commotion A B C D", *BASE_ROUND)
        backup(table.folder, copy)
        seq = play(table, "new notion X Y")["seq"]
        with pytest.raises(StoreInUse):
            restore(table.folder, copy)
    kept = restore(Folder(data), copy)
    with seeded_table(data) as table:
        assert scores(play(table, "show")) == [29, 10, -13, -23]
        assert table.snapshot.seq > seq
    with seeded_table(kept.parent) as replaced:
        assert play(replaced, "show")["game"] == "notion"


@pytest.mark.parametrize("content", [b"", b"not a database" * 99, "half", "foreign"])
def test_a_bad_backup_is_refused_before_anything_moves(table, tmp_path, content):
    play(table, "new commotion A B")
    table.close()
    before, bad = table.folder.store.read_bytes(), tmp_path / "bad"
    if content == "foreign":
        with closing(sqlite3.connect(bad)) as connection:
            connection.execute("CREATE TABLE other (x)")
    else:
        bad.write_bytes(before[: len(before) // 2] if content == "half" else content)
    with pytest.raises(StoreError, match=str(bad)):
        restore(table.folder, bad)
    assert table.folder.store.read_bytes() == before


def test_a_backup_never_lands_on_the_store_and_a_bad_path_is_named(table, tmp_path):
    with pytest.raises(StoreError, match="the store itself"):
        backup(table.folder, table.folder.store)
    with pytest.raises(StoreError, match="No such file"):
        backup(table.folder, tmp_path / "missing" / "copy")


def test_a_backup_replaces_an_earlier_one_and_nothing_else(table, tmp_path):
    notes, earlier = tmp_path / "notes.txt", tmp_path / "earlier"
    notes.write_text("Keep me")
    for taken in (notes, tmp_path):
        with pytest.raises(StoreError, match="is not a backup"):
            backup(table.folder, taken)
    assert notes.read_text() == "Keep me"
    backup(table.folder, earlier)
    before = earlier.read_bytes()
    play(table, "new commotion A B")
    backup(table.folder, earlier)
    assert earlier.read_bytes() != before


def test_a_finished_game_is_backed_up_and_old_backups_rotate_out(table):
    play(table, "new commotion A B C D target=20", *BASE_ROUND)
    until(lambda: automatic_backups(table.folder))
    table.close()
    for _ in range(KEPT_BACKUPS + 1):
        rotate(table.folder)
    numbers = [int(file.stem[-6:]) for file in automatic_backups(table.folder)]
    assert numbers == list(range(KEPT_BACKUPS + 2, 2, -1))
