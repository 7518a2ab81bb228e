"""Bytes to text, whichever editor or spreadsheet saved them."""

import codecs
import io
import re
from pathlib import Path

from device.common.messages import Message
from device.games.refusal import Malformed, TooLarge

MEGABYTE = 1024 * 1024
LARGEST_FILE = 2 * MEGABYTE
STANDARD_INPUT = Path("-")

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_DOCUMENTS = {
    b"PK\x03\x04": Message("a zipped workbook or document (.xlsx, .ods, .numbers, .docx)"),
    b"\xd0\xcf\x11\xe0": Message("an older Office file (.xls, .doc)"),
    b"{\\rtf": Message("rich text (.rtf)"),
    b"%PDF-": Message("a PDF"),
    b"\x1f\x8b": Message("compressed (.gz)"),
    b"SQLite format 3": Message("a database"),
}
_LINE_END = re.compile("\r\r?\n|\r")  # a CRLF written in text mode on Windows gains a CR
_NOT_ASCII = re.compile(rb"[\x80-\xff][^\r\n]*")
_BINARY = re.compile("[\x00-\x08]")


def read_bytes(path: Path, *, limit: int = LARGEST_FILE) -> bytes:
    with open_bytes(path) as file:
        return _within(file.read(limit + 1), limit)


def open_bytes(path: Path) -> io.BufferedReader:
    """The file `-` is standard input."""
    try:
        return open(0, "rb", closefd=False) if path == STANDARD_INPUT else path.open("rb")
    except OSError as error:
        raise Malformed(
            "unreadable",
            Message(
                "{path} cannot be read: {reason}. Check the file's name.",
                path=str(path),
                reason=str(error.strerror),
            ),
        ) from None


def decode(raw: bytes, *, limit: int = LARGEST_FILE) -> str:
    """The text, with every line ending as a line feed and no byte-order mark."""
    _within(raw, limit)
    refuse_documents(raw)
    if (encoding := wide_encoding(raw)) is None:
        # By line, since a file that two programs have added to may mix encodings.
        text = _NOT_ASCII.sub(lambda run: decode_narrow(run[0]).encode(), raw).decode()
    else:
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            raise _not_text() from None
    if _BINARY.search(text := text.rstrip("\x00\x1a")):
        raise _not_text()
    return _LINE_END.sub("\n", text.replace("\ufeff", ""))


def refuse_documents(start: bytes) -> None:
    for signature, kind in _DOCUMENTS.items():
        if start.startswith(signature):
            raise Malformed(
                "not_text", Message("The file is {kind}. Save it as CSV or plain text.", kind=kind)
            )


def wide_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32, if a file that starts like this is in one of them."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    sample = start[:4096].rstrip(b"\x00") + b"\x00" * start.endswith(b"\x00")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    # With no mark, spaces and line ends give it away: their zero bytes all fall on one side.
    if max(even, odd) > max(4 * min(even, odd), len(sample) // 64, 1):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def decode_narrow(line: bytes) -> str:
    """UTF-8, or else Windows-1252."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def _within(raw: bytes, limit: int) -> bytes:
    if len(raw) > limit:
        size = f"{limit // MEGABYTE} MB" if limit >= MEGABYTE else f"{limit // 1024} KB"
        raise TooLarge(
            "too_large",
            Message(
                "The file is over {size}. Check that it is the right one, or split it.", size=size
            ),
        )
    return raw


def _not_text() -> Malformed:
    return Malformed(
        "not_text",
        Message("The file is not text, or is cut short. Save it again as CSV or UTF-8 text."),
    )
