"""Automatic backups on a damaged store, a small disk and a slow one."""

import shutil
import threading
from types import SimpleNamespace

import pytest

from device.store import backup as copying
from device.store.rotation import KEPT_BACKUPS, automatic_backups, rotate
from tests.support.damage import edit
from tests.support.records import load, quick_game
from tests.support.tables import play, seeded_table
from tests.support.waiting import until

MEGABYTE = 2**20


def used_by(data):
    return sum(file.stat().st_size for file in data.rglob("*") if file.is_file())


@pytest.fixture
def disk(data, monkeypatch):
    """The data folder's disk reports this `size`."""
    disk = SimpleNamespace(size=10**12)
    monkeypatch.setattr(
        shutil, "disk_usage", lambda path: SimpleNamespace(free=disk.size - used_by(data))
    )
    return disk


def fill(table, megabytes):
    pages = range(int(megabytes * MEGABYTE / 4096))
    table.call(lambda work: [work.store.shelf.put("ballast", str(n), "x" * 3900) for n in pages])


def test_the_newest_backup_without_damage_outlasts_any_number_with_it(data, caplog):
    with seeded_table(data) as table:
        load(table, "Ann,Bo\n29,10\n", game="commotion")
    (sound,) = automatic_backups(table.folder)
    edit(table.folder.store, "UPDATE games SET record = replace(record, '29', '69')")
    for _ in range(KEPT_BACKUPS + 2):
        with seeded_table(data) as table:
            quick_game(table, "Ann", "Bo")
    kept = automatic_backups(table.folder)
    assert kept[-1] == sound and len(kept) <= KEPT_BACKUPS
    assert kept[0].name == f"auto-{KEPT_BACKUPS + 3:06}-damaged.sqlite3"
    assert "earlier backups are being kept" in caplog.text


def test_backups_leave_room_for_play_on_a_small_disk_and_say_so(data, disk, caplog):
    disk.size = 20 * MEGABYTE
    with seeded_table(data) as table:
        fill(table, 4.8)
    for _ in range(6):
        with seeded_table(data) as table:
            quick_game(table, "Ann", "Bo")
        assert disk.size - used_by(data) > 5 * MEGABYTE
    assert automatic_backups(table.folder)[0].name == "auto-000006.sqlite3"
    assert "has room for only 2 backups" in caplog.text


def test_with_no_room_for_a_second_backup_the_first_stays_and_every_screen_says_why(table, disk):
    rotate(table.folder)
    disk.size = used_by(table.folder.path) + MEGABYTE
    quick_game(table, "Ann", "Bo")
    assert "play comes first" in until(lambda: table.snapshot.faults.get("backup"))
    assert [file.name for file in automatic_backups(table.folder)] == ["auto-000001.sqlite3"]


def test_a_command_that_meets_a_full_disk_takes_the_room_of_old_backups(table):
    for _ in range(3):
        rotate(table.folder)

    def needing_room(work):
        pages = 1 if len(automatic_backups(table.folder)) > 2 else 99999
        work.store.connection.execute(f"PRAGMA max_page_count = {pages}").fetchall()
        work.store.shelf.put("ballast", "1", "x" * 50_000)
        work.run("new commotion Ann Bo")

    table.call(needing_room)
    assert "made room for play" in table.snapshot.faults["recovery"]
    assert [file.name[:11] for file in automatic_backups(table.folder)] == [
        "auto-000003",
        "auto-000002",
    ]


def test_stopping_waits_for_a_backup_however_slow_the_disk(table, monkeypatch):
    slow_sync, true_sync = threading.Event(), copying.sync
    monkeypatch.setattr(copying, "sync", lambda path: slow_sync.wait(30) and true_sync(path))
    quick_game(table, "Ann", "Bo")
    threading.Timer(1.5, slow_sync.set).start()
    table.close()
    assert [file.name for file in table.folder.backups.iterdir()] == ["auto-000001.sqlite3"]


def test_a_backup_that_was_killed_is_made_at_the_next_start(data):
    with seeded_table(data) as table:
        play(table, "new commotion Ann Bo")
    table.folder.backups.mkdir()
    (table.folder.backups / ".under-way.partial").write_bytes(b"half")
    seeded_table(data).close()
    assert [file.name for file in table.folder.backups.iterdir()] == ["auto-000001.sqlite3"]
