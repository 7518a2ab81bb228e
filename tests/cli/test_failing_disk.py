"""`tallymate run` and a disk that is full or read-only."""

import errno
import os
import shutil
import threading
from pathlib import Path
from queue import SimpleQueue
from types import SimpleNamespace

from cli.access.running import find_running
from cli.service.reserve import RESERVE_BYTES, draw_on_reserve
from cli.service.start_failure import show_failure
from device.common.messages import Message
from device.panel.drawing.blocks import Text
from device.panel.drawing.fonts import SMALL
from device.panel.drawing.screen import Screen
from device.store.errors import why_not_stored
from hw.emulated.bench import Bench
from hw.rig import Rig
from hw.settings import HardwareSettings
from tests.support.command import replies, running_table, tallymate
from tests.support.records import COMMOTION, csv_rows
from tests.support.waiting import until


def test_room_is_kept_back_and_given_up_only_on_a_full_disk(data, monkeypatch):
    with running_table(data, "--no-web"):
        assert (data / "reserve").stat().st_size == RESERVE_BYTES
    draw_on_reserve(data)
    assert (data / "reserve").exists()
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
    draw_on_reserve(data)
    assert not (data / "reserve").exists()


def test_commands_find_a_table_whose_disk_has_turned_read_only(data, monkeypatch):
    true_open = Path.open

    def read_only(path, mode="r", *more, **options):
        if mode.strip("rb"):
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))
        return true_open(path, mode, *more, **options)

    with running_table(data, "--no-web") as (process, _):
        monkeypatch.setattr(Path, "open", read_only)
        assert find_running(data).pid == process.pid


def test_a_service_that_cannot_start_says_why_on_the_oled():
    settings, stop = HardwareSettings(), SimpleQueue()
    bench = Bench(settings)
    cause = why_not_stored(OSError(errno.EROFS, ""))
    sentence = Message("{path} cannot be opened. {cause}", path="/var/lib/tallymate", cause=cause)
    rig = Rig(settings, bench=bench)
    showing = threading.Thread(target=show_failure, args=(rig, sentence, stop))
    showing.start()
    try:
        screen = Screen("Cannot start", (Text(f"The store cannot be opened. {cause}", SMALL),))
        until(lambda: bench.display.image().tobytes() == screen.draw().image.tobytes())
    finally:
        stop.put(True)
        showing.join()


def test_a_store_can_be_rescued_from_a_disk_that_takes_no_new_file(data, tmp_path):
    replies(data, *COMMOTION)
    # SQLite follows no link to its log, so this fails as a read-only disk does, even for root.
    (data / "tallymate.sqlite3-wal").symlink_to(tmp_path / "nowhere" / "log")
    exported = tallymate("export", "--data", data).stdout
    assert len(csv_rows(exported)) == 8
    assert tallymate("backup", tmp_path / "rescued", "--data", data).returncode == 0
    tallymate("restore", tmp_path / "rescued", "--data", tmp_path / "new")
    assert tallymate("export", "--data", tmp_path / "new").stdout == exported
