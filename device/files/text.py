"""Bytes to text, whichever editor or spreadsheet saved them."""

import codecs
import io
import re
from pathlib import Path
from typing import Any

from device.common.messages import Message
from device.games.refusal import Malformed, TooLarge
from device.games.text import quoted

MEGABYTE = 1024 * 1024
LARGEST_FILE = 2 * MEGABYTE
STANDARD_INPUT = Path("-")
ZIPPED, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

# Those that a phone offers. The terminal takes any that Python knows.
ENCODINGS = {
    "utf-8": Message("Unicode (UTF-8)"),
    "utf-16le": Message("Unicode (UTF-16LE)"),
    "utf-16be": Message("Unicode (UTF-16BE)"),
    "windows-1252": Message("Western European"),
    "windows-1250": Message("Central European"),
    "windows-1251": Message("Cyrillic"),
    "windows-1253": Message("Greek"),
    "windows-1254": Message("Turkish"),
    "windows-1255": Message("Hebrew"),
    "windows-1256": Message("Arabic"),
    "windows-1257": Message("Baltic"),
    "macintosh": Message("Older Macs"),
    "shift_jis": Message("Japanese"),
    "gb18030": Message("Simplified Chinese"),
    "big5": Message("Traditional Chinese"),
    "euc-kr": Message("Korean"),
}

_DOCUMENTS = {
    ZIPPED: Message("a zipped workbook or document (.xlsx, .ods, .numbers, .docx)"),
    OLD_OFFICE: Message("an older Office file (.xls, .doc)"),
    b"{\\rtf": Message("rich text (.rtf)"),
    b"%PDF-": Message("a PDF"),
    b"\x1f\x8b": Message("compressed (.gz)"),
    b"SQLite format 3": Message("a database"),
}
_LINE_END = re.compile("\r\r?\n|\r")  # a CRLF written in text mode on Windows gains a CR
_NOT_TEXT = re.compile("[\\x00-\\x08\\ud800-\\udfff]")


def read_bytes(path: Path, *, limit: int = LARGEST_FILE) -> bytes:
    with open_bytes(path) as file:
        return within(file.read(limit + 1), limit)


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


def decode(raw: bytes, *, limit: int = LARGEST_FILE, encoding: str | None = None) -> str:
    """The text, with every line ending as a line feed and no byte-order mark."""
    return decode_naming(raw, limit=limit, encoding=encoding)[0]


def decode_naming(raw: bytes, *, limit: int, encoding: str | None) -> tuple[str, str]:
    """`decode`, and the encoding that was used. A byte-order mark has the last word."""
    import webencodings

    refuse_documents(within(raw, limit))
    try:
        text, used = webencodings.decode(raw, encoding_for(raw, encoding), errors="strict")
    except UnicodeError:
        raise not_text(encoding) from None
    if _NOT_TEXT.search(text := text.rstrip("\x00\x1a")):
        raise not_text(encoding)
    return _LINE_END.sub("\n", text.replace("\ufeff", "")), used.name


def encoding_for(raw: bytes, named: str | None) -> Any:
    """The one named, or else Firefox's guess, as `webencodings` takes it."""
    import chardetng_py
    import webencodings

    if not named:
        # A Western domain tips a short file, of which no detector is sure, towards Windows-1252.
        return chardetng_py.detect(raw, allow_utf8=True, tld=b"de")
    try:
        "a".encode(named)  # some codecs, such as zlib, are not for text
    except (LookupError, ValueError):
        raise Malformed(
            "unknown_encoding",
            Message(
                "{name} is not an encoding. Name one such as utf-8 or windows-1250.",
                name=quoted(named),
            ),
        ) from None
    return webencodings.Encoding(named, codecs.lookup(named))


def refuse_documents(start: bytes) -> None:
    for signature, kind in _DOCUMENTS.items():
        if start.startswith(signature):
            raise Malformed(
                "not_text", Message("The file is {kind}. Save it as CSV or plain text.", kind=kind)
            )


def within(raw: bytes, limit: int) -> bytes:
    if len(raw) > limit:
        size = f"{limit // MEGABYTE} MB" if limit >= MEGABYTE else f"{limit // 1024} KB"
        raise TooLarge(
            "too_large",
            Message(
                "The file is over {size}. Check that it is the right one, or split it.", size=size
            ),
        )
    return raw


def not_text(encoding: str | None) -> Malformed:
    if encoding:
        why = Message("The file is not text in {name}. Choose another encoding.", name=encoding)
    else:
        why = Message(
            "The file is not text, or is cut short. "
            "Save it again as CSV or UTF-8 text, or choose its encoding.",
            hint="UTF-16 with no byte-order mark needs `--encoding utf-16le`.",
        )
    return Malformed("not_text", why)
