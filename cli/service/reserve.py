"""Room kept back in the data folder, so that the table can start on a full disk and say so."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from device.store.folder import Folder

# Even to open the store, SQLite needs 32 KiB for its log's index. run.json needs a block too.
RESERVE_BYTES = 256 * 1024
_NAME = "reserve"


def draw_on_reserve(data: Path) -> None:
    with suppress(OSError):
        if shutil.disk_usage(data).free < RESERVE_BYTES:
            (data / _NAME).unlink()


def keep_reserve(folder: Folder) -> None:
    file = folder.path / _NAME
    with suppress(OSError):
        if not file.exists() and shutil.disk_usage(folder.path).free > 2 * RESERVE_BYTES:
            folder.create_file(file)
            file.write_bytes(os.urandom(RESERVE_BYTES))  # zeros may take no room
