"""The automatic backups: which are kept, and how they leave room for play."""

import re
import shutil
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from device.common.messages import Message
from device.store.backup import backup
from device.store.connection import LOG_BYTES, connect, size_of
from device.store.errors import StoreError
from device.store.folder import Folder, sync
from device.store.schema import FORMAT, format_of
from device.store.survey import has_damage
from device.store.swap import current_store

KEPT_BACKUPS = 8
_KEPT_DAMAGED = 4  # of those. Copies with damage in them never push out the rest
_ROOM_TO_GROW = 2**20

# Numbered, since a Pi's clock jumps.
_NAME = re.compile(r"auto-(\d{6})(-damaged)?\.sqlite3")
_UNDER_WAY = "under-way"


@dataclass(frozen=True)
class Rotated:
    is_damaged: bool
    kept: int
    is_cramped: bool  # the disk has no room for as many as are usually kept


def automatic_backups(folder: Folder) -> list[Path]:
    """Newest first."""
    files = (file for file in folder.backups.glob("auto-*") if _NAME.fullmatch(file.name))
    return sorted(files, reverse=True)


def was_cut_short(folder: Folder) -> bool:
    """Whether the last backup was begun and not finished."""
    return any(folder.backups.glob(f"*{_UNDER_WAY}*"))


def rotate(folder: Folder) -> Rotated:
    """Add a backup, and drop the oldest. The newest without damage goes only for another."""
    folder.create_subfolder(folder.backups)
    for leftover in folder.backups.glob(f"*{_UNDER_WAY}*"):
        leftover.unlink()
    earlier = automatic_backups(folder)
    number = int(earlier[0].name[5:11]) + 1 if earlier else 1
    is_cramped = _make_room(folder)
    copy = folder.backups / _UNDER_WAY
    backup(folder, copy)
    is_damaged = _holds_damage(copy)
    copy.replace(folder.backups / f"auto-{number:06}{'-damaged' * is_damaged}.sqlite3")
    sync(folder.backups)

    kept = automatic_backups(folder)
    surplus = [file for file in kept if _is_damaged(file)][_KEPT_DAMAGED:]
    kept = [file for file in kept if file not in surplus]
    for old in (*surplus, *_expendable(kept)[: max(0, len(kept) - KEPT_BACKUPS)]):
        old.unlink()
    return Rotated(is_damaged, len(automatic_backups(folder)), is_cramped)


def give_way(folder: Folder) -> bool:
    """Drop one backup to free the disk, if one can be spared."""
    with suppress(OSError, IndexError):
        _expendable(automatic_backups(folder))[0].unlink()
        return True
    return False


def _is_damaged(file: Path) -> bool:
    return file.stem.endswith("-damaged")


def _expendable(backups: list[Path]) -> list[Path]:
    """Oldest first: all but the newest, and the newest without damage."""
    safest = next((file for file in backups if not _is_damaged(file)), None)
    return [file for file in reversed(backups[1:]) if file != safest]


def _make_room(folder: Folder) -> bool:
    """For a copy, and for play beside it. Returns whether a backup had to go."""
    store = current_store(folder)
    with closing(connect(store, writable=False)) as connection:
        size = size_of(connection)
    log = Path(f"{store}-wal")
    logged = log.stat().st_size if log.exists() else 0
    unwritten = max(0, size - store.stat().st_size)  # in the log, and yet to reach the file
    for_play = max(0, LOG_BYTES - logged) + unwritten + _ROOM_TO_GROW

    def lacking() -> int:
        return int(size + for_play - shutil.disk_usage(folder.backups).free)

    kept = automatic_backups(folder)
    if lacking() > sum(file.stat().st_size for file in _expendable(kept)):
        raise StoreError(Message("The disk is nearly full, and play comes first. Free some space."))
    while lacking() > 0 and give_way(folder):
        pass
    return len(automatic_backups(folder)) < len(kept)


def _holds_damage(file: Path) -> bool:
    """An older format has no checksums to tell by."""
    with closing(connect(file, writable=False)) as connection:
        return format_of(connection) == FORMAT and has_damage(connection)
