"""The data folder: where its files are, who may read them, and the one writer's lock."""

import errno
import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from device.common.messages import Message
from device.store.errors import StoreError, StoreInUse, not_opened

_OTHER_FOLDER = "Or name another folder with --data."


@dataclass(frozen=True)
class Folder:
    path: Path

    @property
    def store(self) -> Path:
        return self.path / "tallymate.sqlite3"

    @property
    def backups(self) -> Path:
        return self.path / "backups"

    @property
    def file_mode(self) -> int:
        """Private, unless the folder is shared with a group alone, as it is on the Pi."""
        return 0o660 if self.path.stat().st_mode & 0o027 == 0o020 else 0o600

    def create_file(self, file: Path) -> None:
        """Make `file`, if it is missing, readable only by those who may open the store."""
        try:
            os.close(os.open(file, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        except FileExistsError:
            return
        file.chmod(self.file_mode)

    def create_subfolder(self, subfolder: Path) -> None:
        if not subfolder.is_dir():
            subfolder.mkdir()
            subfolder.chmod(self.path.stat().st_mode & 0o7777)

    def cannot_open(self, cause: object) -> StoreError:
        return StoreError(
            Message(
                "The data folder {path} cannot be opened: {cause}. "
                "Check the path and your rights to it.",
                path=str(self.path),
                cause=str(cause),
                hint=_OTHER_FOLDER,
            )
        )

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Be the one writer. The kernel drops the lock when a process dies, however it dies."""
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.create_file(self.path / "lock")
            lock = (self.path / "lock").open("r+")
        except OSError as error:
            if error.errno in {errno.EROFS, errno.ENOSPC}:
                raise not_opened(self.path, error) from error
            raise self.cannot_open(error.strerror) from error
        with lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise StoreInUse(
                    Message(
                        "Another Tallymate is already running on {path}. Stop it first.",
                        path=str(self.path),
                        hint=_OTHER_FOLDER,
                    )
                ) from None
            yield

    def is_locked(self) -> bool:
        """Whether there is a writer. It only reads, so it works on a disk that turned read-only."""
        try:
            with (self.path / "lock").open() as lock:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        except FileNotFoundError:
            return False
        except OSError as error:
            raise self.cannot_open(error.strerror) from error
        return False


def sync(path: Path) -> None:
    """Flush a file, or a folder's list of names, to the disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
