"""What can go wrong with a store, as sentences."""

import errno
import sqlite3
from pathlib import Path

from device.common.messages import Message
from device.games.refusal import TallymateError


class StoreError(TallymateError):
    """The store cannot be used."""


class StoreInUse(StoreError):
    """Another process is the writer."""


class StoreDamaged(StoreError):
    """The file is not a whole store."""


def _code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0))


def _primary_code(error: BaseException) -> int:
    return _code(error) & 0xFF


def lacks_side_files(error: sqlite3.Error) -> bool:
    """Whether SQLite may have failed to make the log and its index, which even a reader needs."""
    return _code(error) in {
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_IOERR_SHMOPEN,
        sqlite3.SQLITE_IOERR_SHMSIZE,
        sqlite3.SQLITE_READONLY_DIRECTORY,
    }


def is_damage(error: BaseException) -> bool:
    return _primary_code(error) in {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}


def is_garbled(error: BaseException) -> bool:
    """Whether a sound query failed for what is in the file, and not for the disk under it.

    A scribbled schema gives SQLite's plain error code, and text that is not UTF-8 gives none.
    """
    return is_damage(error) or _primary_code(error) in {0, sqlite3.SQLITE_ERROR}


def is_disk_full(error: BaseException) -> bool:
    no_room = _code(error) in {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE}
    return no_room or getattr(error, "errno", None) in {errno.ENOSPC, errno.EDQUOT}


def why_not_stored(error: sqlite3.Error | OSError) -> str:
    """The cause and the fix, short enough for the OLED."""
    code, number = _primary_code(error), getattr(error, "errno", None)
    if is_disk_full(error):
        return Message("The disk is full. Free some space.")
    if code == sqlite3.SQLITE_READONLY or number == errno.EROFS:
        return Message("The disk is read-only. Check the SD card.")
    if code == sqlite3.SQLITE_BUSY:
        return Message("Another program has locked the store. Close it.")
    if is_damage(error):
        return Message("The store is damaged. Restart Tallymate to mend it.")
    return Message(
        "The disk refused a write ({cause}). Check that it is not full or read-only.",
        cause=str(error),
    )


def not_opened(path: Path, error: sqlite3.Error | OSError) -> StoreError:
    cause = why_not_stored(error)
    return StoreError(Message("{path} cannot be opened. {cause}", path=str(path), cause=cause))
