"""Lines as they arrive, so that a program at the other end of a pipe can wait for each answer."""

import io
import re
from collections.abc import Iterator
from itertools import chain

from device.files.text import encoding_for, not_text, refuse_documents, require_legible

_CHUNK = 65536
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_WHOLE_LINES = re.compile(rb".*[\r\n]", re.DOTALL)


def stream_lines(
    source: io.BufferedIOBase, *, longest: int, encoding: str | None = None
) -> Iterator[str]:
    """Each line, in any encoding that `decode` reads. One over `longest` is cut just past it."""
    for line in _split(_decoded(source, encoding), keep=longest + 1):
        yield line.rstrip("\x1a")


def _decoded(source: io.BufferedIOBase, encoding: str | None) -> Iterator[str]:
    """ASCII says nothing of the encoding, so the first lines that have more in them settle it."""
    chunks, held = iter(lambda: source.read1(_CHUNK), b""), b""
    for number, chunk in enumerate(chunks):
        if number == 0:
            refuse_documents(chunk)
            if b"\0" in chunk[:2] and not encoding:
                raise not_text(None, chunk)
        if not held and not encoding and chunk.isascii():
            yield chunk.decode()
        elif len(held := held + chunk) > _CHUNK or encoding or not _lines_of(held).isascii():
            break
    if held:
        import webencodings

        sample = held if _lines_of(held).isascii() else _lines_of(held)
        try:
            texts, used = webencodings.iter_decode(
                chain([held], chunks), encoding_for(sample, encoding), errors="strict"
            )
            line = ""  # a pipe may hand one over in pieces
            for text in texts:
                lines, _, line = (line[-_CHUNK:] + text).replace("\r", "\n").rpartition("\n")
                if not encoding:
                    require_legible(lines, used)
                yield text.replace("\ufeff", "")
            if not encoding:
                require_legible(line, used)
        except UnicodeError:
            raise not_text(encoding) from None


def _lines_of(raw: bytes) -> bytes:
    """Without a last line that may stop in the middle of a character."""
    return found[0] if (found := _WHOLE_LINES.match(raw)) else b""


def _split(texts: Iterator[str], *, keep: int) -> Iterator[str]:
    """A line is given as soon as it has `keep` characters, since its end may never come."""
    line, given, after_return = "", False, False
    for text in texts:
        for piece in _LINE.findall(text):
            if not (after_return and piece == "\n"):
                ends = piece.endswith(("\r", "\n"))
                line = (line + piece.rstrip("\r\n"))[:keep]
                if not given and (ends or len(line) == keep):
                    given = True
                    yield line
                if ends:
                    line, given = "", False
            after_return = piece.endswith("\r")
    if line and not given:
        yield line
