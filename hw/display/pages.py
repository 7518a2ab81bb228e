"""Frames as the controllers hold them: 8 pages of 128 columns, a byte for 8 pixels."""

import re
from collections.abc import Iterator

from PIL import Image

WIDTH, HEIGHT = 128, 64
PAGES = HEIGHT // 8

Frame = tuple[bytes, ...]
DARK: Frame = (bytes(WIDTH),) * PAGES

# Addressing a new run costs about ten bytes, so a shorter gap is cheaper sent than skipped.
_RUN = re.compile(rb"[^\0](?:\0{0,10}[^\0])*")


def to_frame(image: Image.Image, *, upside_down: bool = False) -> Frame:
    """Packs a 1-bit 128x64 image, with each byte's lowest bit on top."""
    if image.mode != "1" or image.size != (WIDTH, HEIGHT):
        raise ValueError(f"A frame is 1-bit and {WIDTH}x{HEIGHT}, not {image.mode} {image.size}.")
    turn = Image.Transpose.ROTATE_90 if upside_down else Image.Transpose.ROTATE_270
    columns = image.transpose(turn).tobytes()
    return tuple(columns[PAGES - 1 - page :: PAGES] for page in range(PAGES))


def changes(old: Frame, new: Frame) -> Iterator[tuple[int, int, bytes]]:
    """The runs of bytes that turn `old` into `new`, as (page, first column, bytes)."""
    for page, (before, after) in enumerate(zip(old, new, strict=True)):
        difference = (int.from_bytes(before) ^ int.from_bytes(after)).to_bytes(WIDTH)
        for run in _RUN.finditer(difference):
            yield page, run.start(), after[run.start() : run.end()]
