"""Lines as they arrive, so that a program at the other end of a pipe can wait for each answer."""

import codecs
import io
from collections.abc import Iterator
from itertools import chain

from device.files.text import decode_narrow, refuse_documents, wide_encoding

_CHUNK = 65536
_WIDEST_CHARACTER = 4


def stream_lines(source: io.BufferedIOBase, *, longest: int) -> Iterator[str]:
    """Each line, in any encoding that `decode` reads. One over `longest` is cut just past it."""
    for line in _split(_narrowed(source), keep=_WIDEST_CHARACTER * (longest + 2)):
        yield decode_narrow(line).replace("\ufeff", "").rstrip("\x1a")[: longest + 1]


def _narrowed(source: io.BufferedIOBase) -> Iterator[bytes]:
    first = source.read1(_CHUNK)
    refuse_documents(first)
    chunks = chain([first], iter(lambda: source.read1(_CHUNK), b"")) if first else iter(())
    if (encoding := wide_encoding(first)) is None:
        return chunks
    return (text.encode() for text in codecs.iterdecode(chunks, encoding, errors="replace"))


def _split(chunks: Iterator[bytes], *, keep: int) -> Iterator[bytes]:
    """A line is given as soon as it has `keep` bytes, since its end may never come."""
    line, given, after_return = b"", False, False
    for chunk in chunks:
        for piece in chunk.splitlines(keepends=True):
            if not (after_return and piece == b"\n"):
                ends = piece.endswith((b"\r", b"\n"))
                line = (line + piece.rstrip(b"\r\n"))[:keep]
                if not given and (ends or len(line) == keep):
                    given = True
                    yield line
                if ends:
                    line, given = b"", False
            after_return = piece.endswith(b"\r")
    if line and not given:
        yield line
