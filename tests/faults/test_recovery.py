"""Restoring and recovering: cut short at any step, and with backups that are no better."""

import os
import shutil

import pytest

from device.store.backup import backup
from device.store.errors import StoreError
from device.store.folder import Folder
from device.store.recovery import restore
from device.store.rotation import rotate
from device.store.store import reading
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, scores, seeded_table

SCORED = [29, 10, -13, -23]


def crashes_of(action, data, monkeypatch):
    """Copies of `data` as a kill would leave it, before and after each file that `action` moves."""
    copies = []

    def watched(move):
        def moved(*paths):
            for step in (lambda: None, lambda: move(*paths)):
                step()
                copies.append(shutil.copytree(data, data.with_name(f"crash-{len(copies)}")))

        return moved

    with monkeypatch.context() as patch:
        for name in ("rename", "replace"):
            patch.setattr(os, name, watched(getattr(os, name)))
        action()
    assert len(copies) >= 4
    return copies


def games_in(data):
    with reading(Folder(data)) as store:
        return [game.game for game in store.games.select("1")]


@pytest.fixture
def folder(data):
    """A game with one round scored, backed up, and then a roll."""
    with seeded_table(data) as table:
        play(table, "new commotion A B C D", *BASE_ROUND)
        rotate(table.folder)
        play(table, "roll 1")
    return table.folder


def test_a_restore_cut_short_leaves_the_old_store_or_the_new_and_keeps_both(
    folder, tmp_path, monkeypatch
):
    copy, killed = tmp_path / "copy", tmp_path / "killed"
    backup(folder, copy)
    with seeded_table(folder.path) as table:
        play(table, "new notion X Y")
        shutil.copytree(folder.path, killed)  # its last game is only in the write-ahead log
    for after in crashes_of(lambda: restore(Folder(killed), copy), killed, monkeypatch):
        assert games_in(after)
        with seeded_table(after) as table:
            view = play(table, "show")
        assert not view["faults"]
        if view["game"] != "notion":
            assert scores(view) == SCORED
            assert games_in(after / "replaced-1") == ["notion", "commotion"]


@pytest.mark.parametrize("backed_up", [True, False])
def test_a_recovery_cut_short_is_finished_and_told_of(folder, monkeypatch, backed_up):
    if not backed_up:
        shutil.rmtree(folder.backups)
    folder.store.write_bytes(b"rubbish" * 99)
    for after in crashes_of(lambda: seeded_table(folder.path).close(), folder.path, monkeypatch):
        with seeded_table(after) as table:
            view = play(table, "show")
        assert scores(view) == (SCORED if backed_up else [])
        assert "damaged-1" in view["faults"]["recovery"]
        assert (after / "damaged-1" / folder.store.name).read_bytes() == b"rubbish" * 99
        with seeded_table(after) as table:
            assert not table.snapshot.faults


def test_a_store_that_has_vanished_gives_way_to_its_backup(folder):
    folder.store.unlink()
    with seeded_table(folder.path) as table:
        view = play(table, "show")
    assert scores(view) == SCORED
    assert "play since then is missing" in view["faults"]["recovery"]


@pytest.mark.parametrize("backed_up", [True, False])
def test_seq_grows_through_one_recovery_after_another(folder, backed_up):
    if not backed_up:
        shutil.rmtree(folder.backups)
    seq = 20
    for _ in range(2):
        folder.store.write_bytes(b"rubbish" * 99)
        with seeded_table(folder.path) as table:
            assert table.snapshot.seq > seq
            seq = play(table, "new notion X Y")["seq"]


def test_a_recovery_after_a_restore_does_not_bring_back_the_replaced_store(folder, tmp_path):
    with seeded_table(tmp_path / "other") as other:
        play(other, "new notion X Y")
        backup(other.folder, tmp_path / "copy")
    restore(folder, tmp_path / "copy")
    folder.store.write_bytes(b"rubbish" * 99)
    with seeded_table(folder.path) as table:
        assert play(table, "show")["game"] == "notion"


def test_a_backup_never_lands_on_another_tables_store(folder, tmp_path):
    with seeded_table(tmp_path / "other") as other:
        play(other, "new notion X Y")
    with pytest.raises(StoreError, match="is not a backup"):
        backup(folder, other.folder.store)


def test_a_seq_that_fell_behind_the_journal_does_not_block_play(folder):
    with seeded_table(folder.path) as table:
        table.call(lambda work: work.store.meta.put("seq", 2))
    with seeded_table(folder.path) as table:
        assert play(table, "undo")["die"] is None
