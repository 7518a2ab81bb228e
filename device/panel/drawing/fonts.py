"""The misc-fixed fonts, set glyph by glyph."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

_FOLDER = Path(__file__).parent.parent / "fonts"
_IN_NO_FONT = "\U0010fffe"
# The fonts' full stop is a small cross, and four columns are too few for an M or a W.
_REDRAWN = {
    (8, "."): ("", "", "", "", "", "", "#"),
    (8, ":"): ("", "", "", "#", "", "", "#"),
    (8, "M"): ("", "#   #", "## ##", "# # #", "# # #", "#   #", "#   #"),
    (8, "W"): ("", "#   #", "#   #", "# # #", "# # #", "## ##", "#   #"),
    (10, "."): ("", "", "", "", "", "", " ##", " ##"),
    (10, ":"): ("", "", "", " ##", " ##", "", " ##", " ##"),
}
_UNSEEN = {"Mn", "Me", "Cf", "Cc"}


@dataclass(frozen=True)
class Font:
    """`tight` drops the blank columns of narrow letters, so that more fit on a line."""

    cell: int
    size: int
    tight: bool = False
    scale: int = 1

    @property
    def height(self) -> int:
        return self.size * self.scale

    def width(self, text: str) -> int:
        return sum(glyph(self, character).width for character in text)

    def fit(self, text: str, width: int) -> str:
        """The text, cut short with an ellipsis if it must be."""
        if self.width(text) <= width:
            return text
        room = width - self.width("…")
        return self._head(text, room).rstrip() + "…" if room >= 0 else ""

    def wrap(self, text: str, width: int, most: int | None = None) -> list[str]:
        lines: list[str] = []
        for paragraph in text.splitlines():
            rest = " ".join(paragraph.split())
            while rest:
                head = self._head(rest, width) or rest[0]
                if len(head) < len(rest) and rest[len(head)] != " " and " " in head:
                    head = head.rpartition(" ")[0]
                lines.append(head)
                rest = rest[len(head) :].lstrip()
        if most is not None and len(lines) > most:
            lines[most - 1 :] = [self.fit(" ".join(lines[most - 1 :]) + "…", width)]
        return lines

    def _head(self, text: str, width: int) -> str:
        for index, character in enumerate(text):
            width -= glyph(self, character).width
            if width < 0:
                return text[:index]
        return text


SMALL = Font(5, 8, tight=True)
NORMAL = Font(6, 10)
BIG = Font(10, 20)
HUGE = Font(10, 20, scale=2)


@lru_cache(maxsize=2048)
def glyph(font: Font, character: str) -> Image.Image:
    """A letter that the font lacks loses its accents, and failing that becomes a question mark."""
    if unicodedata.category(character) in _UNSEEN:
        return Image.new("1", (0, font.height))
    missing = _cell(font, _IN_NO_FONT).tobytes()
    cells = (_cell(font, each) for each in (character, unicodedata.normalize("NFKD", character)[0]))
    image = next((cell for cell in cells if cell.tobytes() != missing), _cell(font, "?"))
    if font.tight and not character.isdigit():
        left, _, right, _ = image.getbbox() or (0, 0, 2, 0)
        image = image.crop((left, 0, right + 1, font.size))
    return image.resize((image.width * font.scale, font.height), Image.Resampling.NEAREST)


def _cell(font: Font, character: str) -> Image.Image:
    image = Image.new("1", (font.cell, font.size))
    pen = ImageDraw.Draw(image)
    if rows := _REDRAWN.get((font.size, character)):
        pen.point(lit_points(rows), 255)
    else:
        pen.text((0, 0), character, fill=255, font=_load(font.cell, font.size))
    return image


def lit_points(rows: Sequence[str], x: int = 0, y: int = 0) -> list[tuple[int, int]]:
    """The pixels of a small picture, given as rows in which `#` is lit."""
    return [
        (x + across, y + down)
        for down, row in enumerate(rows)
        for across, mark in enumerate(row)
        if mark == "#"
    ]


@cache
def _load(cell: int, size: int) -> ImageFont.FreeTypeFont:
    path = _FOLDER / f"{cell}x{size}.pcf.gz"
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
