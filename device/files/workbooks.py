"""The sheets of an xlsx, ods or xls file."""

import io
import json
import subprocess
import sys
import threading
import zipfile
from collections.abc import Iterable
from contextlib import suppress

from device.common.messages import Message
from device.files import workbook_process
from device.files.grids import MOST_CELLS, MOST_ROWS, Grid, bounded, line_of_cells
from device.files.text import MEGABYTE, OLD_OFFICE, ZIPPED
from device.games.refusal import Malformed, TooLarge

LARGEST_UNPACKED = 40 * MEGABYTE
_PATIENCE_S = 50
_MOST_TEXT = 16 * MEGABYTE  # a workbook keeps a repeated text once, however often it is shown

_UNREADABLE = Message(
    "The file is not an xlsx, ods or xls workbook, or is damaged. Save it as CSV or xlsx."
)
_TOO_LARGE = Message(
    "The workbook is too large to read. Remove unused sheets and stray cells, or save it as CSV."
)


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((ZIPPED, OLD_OFFICE))


def read_workbook(raw: bytes) -> dict[str, Grid]:
    """By name, the sheets that hold something."""
    if raw.startswith(ZIPPED):
        _require_small(raw)
    command = [sys.executable, "-P", workbook_process.__file__]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process:
        assert process.stdin and process.stdout
        output = process.stdout
        (deadline := threading.Timer(_PATIENCE_S, process.kill)).start()
        try:
            with suppress(BrokenPipeError), process.stdin:
                process.stdin.write(raw)
            sheets = _sheets(iter(lambda: output.readline(MEGABYTE), b""))
            status = process.wait()
        finally:
            deadline.cancel()
            process.kill()
    if status == workbook_process.LOCKED:
        why = Message("The workbook has a password. Save a copy without one.")
        raise Malformed("bad_workbook", why)
    if status == workbook_process.UNREADABLE:
        raise Malformed("not_text", _UNREADABLE)
    if status:
        raise TooLarge("too_large", _TOO_LARGE)
    return {name: bounded(grid) for name, grid in sheets.items() if grid}


def _require_small(raw: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            size = sum(each.file_size for each in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise Malformed("not_text", _UNREADABLE) from None
    if size > LARGEST_UNPACKED:
        raise TooLarge(
            "too_large",
            Message(
                "The workbook unpacks to over {size} MB. Split it, or save one sheet as CSV.",
                size=LARGEST_UNPACKED // MEGABYTE,
            ),
        )


def _sheets(output: Iterable[bytes]) -> dict[str, Grid]:
    """The limits hold for all of the sheets together."""
    sheets: dict[str, Grid] = {}
    grid: Grid = []
    cells = size = 0
    for rows, told in enumerate(output):
        size += len(told) - 4 * told.count(b'""')
        if rows > MOST_ROWS + 1 or cells > MOST_CELLS or size > _MOST_TEXT or told[-1:] != b"\n":
            raise TooLarge("too_large", _TOO_LARGE)
        if isinstance(row := json.loads(told), str):
            grid = sheets.setdefault(row, [])
        elif line := line_of_cells(*row):
            grid.append(line)
            cells += len(line.cells)
    return sheets
