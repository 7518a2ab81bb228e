"""A full, read-only or damaged disk, a power cut and a jumping clock, on real SQLite files."""

import random
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from device.games.players import SPECTATOR, TERMINAL
from device.games.refusal import NotStored
from device.store.errors import StoreError
from device.store.folder import Folder
from device.store.rotation import automatic_backups, rotate
from device.store.schema import FORMAT
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, scores, seeded_table
from tests.support.waiting import until

YEAR_S = 365 * 24 * 3600


def test_a_power_cut_anywhere_in_the_log_leaves_a_whole_prefix_of_the_game(data, tmp_path):
    with seeded_table(data) as table:
        play(table, "new commotion A B C D")
    with seeded_table(data) as table:
        wal = Path(f"{table.folder.store}-wal")
        synced = [(0, play(table, "show"))]
        for line in (*BASE_ROUND, "roll 8", "undo", "redo", *BASE_ROUND):
            view = play(table, line)
            synced.append((wal.stat().st_size, view))
        store, log = table.folder.store.read_bytes(), wal.read_bytes()

    chance = random.Random(1)
    edges = [size + step for size, _ in synced[1:] for step in (-1, 0)]
    for cut in (*edges, *chance.sample(range(len(log)), 30)):
        torn = log[:cut] + bytes(byte ^ 0xFF for byte in log[cut : cut + 512]) + log[cut + 512 :]
        for remains in (log[:cut], torn):
            after = tmp_path / "after"
            after.mkdir()
            (after / table.folder.store.name).write_bytes(store)
            (after / wal.name).write_bytes(remains)
            with seeded_table(after) as reopened:
                acknowledged = [view for size, view in synced if size <= cut][-1]
                assert reopened.snapshot.view(TERMINAL) == acknowledged, cut
            shutil.rmtree(after)


@pytest.mark.parametrize(
    ("fault", "cure", "cause"),
    [
        ("max_page_count = 1", "max_page_count = 99999", "The disk is full"),
        ("query_only = ON", "query_only = OFF", "The disk is read-only"),
    ],
)
def test_a_failing_disk_refuses_says_why_and_play_resumes(table, fault, cure, cause):
    """The pragmas make SQLite itself give the errors that such a disk does."""

    def pragma(text):
        table.call(lambda work: work.store.connection.execute(f"PRAGMA {text}").fetchall())

    accepted = play(table, "new commotion A B", "out A")
    pragma(fault)
    for step in range(500):
        if not (reply := table.do(f"count B {step % 30} 4")).ok:
            break
        accepted = reply.view
    assert isinstance(reply.refusal, NotStored) and cause in reply.refusal.message
    assert cause in table.snapshot.view(SPECTATOR)["faults"]["storage"]
    assert {**play(table, "show"), "faults": {}} == accepted
    pragma(cure)
    view = play(table, "count B 18 4", "count A 24 0", "score")
    assert (scores(view), view["faults"]) == ([29, 10], {})


def test_the_fault_clears_by_itself_when_the_disk_does(table):
    table.call(lambda work: work.store.connection.execute("PRAGMA query_only = ON"))
    assert not table.do("new commotion A B").ok
    table.call(lambda work: work.store.connection.execute("PRAGMA query_only = OFF"))
    until(lambda: not table.snapshot.faults)


DAMAGE = {
    "header": lambda whole: b"\xff" * 100 + whole[100:],
    "schema": lambda whole: whole.replace(b"CREATE TABLE games", b"CRE@TE TABLE games"),
    "pages": lambda whole: whole[:8192] + b"\xa5" * 16384 + whole[24576:],
    "cut short": lambda whole: whole[: len(whole) // 2],
    "emptied": lambda whole: b"",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_kept_and_the_newest_good_backup_takes_over(data, damage):
    folder = Folder(data)
    with seeded_table(data) as table:
        play(table, "new commotion A B C D")
        rotate(folder)
        play(table, *BASE_ROUND)
        rotate(folder)
        seq = play(table, "roll 8")["seq"]
        rotate(folder)
    automatic_backups(folder)[0].write_bytes(b"also damaged")
    damaged = DAMAGE[damage](folder.store.read_bytes())
    folder.store.write_bytes(damaged)
    with seeded_table(data) as table:
        view = play(table, "show")
        assert scores(view) == [29, 10, -13, -23] and view["seq"] > seq
        assert "play since then is missing" in view["faults"]["recovery"]
        assert view["news"][-1]["text"] == view["faults"]["recovery"]
        assert play(table, "roll 1", *BASE_ROUND)["faults"] == {}
    assert (data / "damaged-1" / folder.store.name).read_bytes() == damaged


def test_with_no_backup_the_table_starts_afresh_and_says_so(data):
    data.mkdir()
    for attempt in (1, 2):
        Folder(data).store.write_bytes(f"rubbish {attempt}".encode() * 99)
        with seeded_table(data) as table:
            assert "no good backup" in play(table, "show")["faults"]["recovery"]
    kept = [file.read_bytes()[:9] for file in sorted(data.glob("damaged-*/*.sqlite3"))]
    assert kept == [b"rubbish 1", b"rubbish 2"]


def test_a_store_from_a_newer_version_is_refused_untouched(table):
    play(table, "new commotion A B")
    table.close()
    with closing(sqlite3.connect(table.folder.store)) as connection:
        connection.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = table.folder.store.read_bytes()
    with pytest.raises(StoreError, match="newer Tallymate"):
        seeded_table(table.folder.path)
    assert table.folder.store.read_bytes() == before


@pytest.mark.parametrize("jump", [YEAR_S, -YEAR_S])
def test_the_date_may_jump_a_year(data, monkeypatch, jump):
    true_time = time.time
    with seeded_table(data) as table:
        started = play(table, "new commotion A B C D", "go")["timer"]["since"]
        monkeypatch.setattr(time, "time", lambda: true_time() + jump)
        assert 0 <= table.now() - started < 3_600_000
    with seeded_table(data) as table:
        assert 0 <= table.now() - started < 3_600_000
        assert scores(play(table, *BASE_ROUND, "undo", "redo")) == [29, 10, -13, -23]
        play(table, "new notion A B", "park")
        assert [game.value for game in table.snapshot.table_state.lobby.parked] == ["2", "1"]
