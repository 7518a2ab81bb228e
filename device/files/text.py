"""Bytes to text, whichever editor or spreadsheet saved them."""

import codecs
import io
import re
from contextlib import suppress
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
_NOT_ASCII = re.compile(r"^[^\n\x80-\U0010ffff]*+[^\n]+", re.MULTILINE)  # a line
# No Western word is all accented letters, as "Èâàí" is, or has a sign for a letter, as "£ukasz".
_NO_WORD = re.compile(r"\b[À-ÿ]{3,}\b|\bß[à-ÿ]|[£¥¯³¹][a-z]{2}|[A-Za-z]{2}[³¹]")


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
        raise not_text(encoding, raw) from None
    if _NOT_TEXT.search(text := text.rstrip("\x00\x1a")):
        raise not_text(encoding, raw)
    text = _LINE_END.sub("\n", text.replace("\ufeff", ""))
    if not encoding:
        require_legible(text, used)
    return text, used.name


def require_legible(text: str, guessed: Any) -> None:
    """Refuse what a wrong guess would garble. No other encoding is tried: the person names it."""
    if guessed.name.startswith("utf"):
        return
    for found in _NOT_ASCII.finditer(text):
        line = found[0]
        if guessed.name == "windows-1252" and _NO_WORD.search(line):
            why = Message(
                "The file's encoding is in doubt, since {line} looks garbled. Choose its encoding.",
                line=quoted(line),
                hint="Add `--encoding windows-1251` for Cyrillic, `windows-1250` for Central "
                "European, or `windows-1252` if that is right.",
            )
            raise Malformed("which_encoding", why)
        with suppress(UnicodeError):
            why = Message(
                "The file mixes encodings: {line} is in UTF-8, and other lines are not. "
                "Save it again as UTF-8, and mend the names that then look wrong.",
                line=quoted(guessed.codec_info.encode(line)[0].decode()),
            )
            raise Malformed("which_encoding", why)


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


def not_text(encoding: str | None, raw: bytes = b"") -> Malformed:
    if encoding:
        why = Message("The file is not text in {name}. Choose another encoding.", name=encoding)
    elif raw[:4].count(0) in (1, 2) and raw[:2].isascii():
        why = Message(
            "The file may be UTF-16 with no byte-order mark. "
            "Choose its encoding, or save it again as UTF-8.",
            hint=f"Add `--encoding utf-16{'be' if raw[0] == 0 else 'le'}`.",
        )
    else:
        why = Message(
            "The file is not text, mixes encodings or is cut short. "
            "Save it again as CSV or UTF-8 text, or choose its encoding.",
            hint="UTF-16 with no byte-order mark needs `--encoding utf-16le`.",
        )
    return Malformed("not_text", why)
