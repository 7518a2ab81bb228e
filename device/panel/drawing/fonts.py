"""The misc-fixed fonts, set glyph by glyph."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from math import ceil
from pathlib import Path

from anyascii import anyascii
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
_UNSEEN = {"Me", "Cf", "Cc"}
# Hebrew is the fonts' one right-to-left script. Digits end a run, so a name cannot move a score.
_HEBREW_RUN = re.compile(r"[א-״](?:[ '\"….-]?[\u0591-״])*['…]?")


@dataclass(frozen=True)
class Font:
    """`tight` drops the blank columns of narrow letters, so that more fit on a line.

    `trim` drops rows from the top, which only the tallest accents reach.
    """

    cell: int
    size: int
    tight: bool = False
    scale: int = 1
    bold: bool = False
    trim: int = 0

    @property
    def height(self) -> int:
        return (self.size - self.trim) * self.scale

    def width(self, text: str) -> int:
        return sum(glyph(self, character).width for character in text)

    def look(self, text: str) -> tuple[bytes, ...]:
        """Equal for texts that light the same pixels, as a Latin and a Cyrillic A do."""
        return tuple(_pixels(self, each) for each in spelled(text).strip())

    def fit(self, text: str, width: int) -> str:
        """The text, cut short with an ellipsis if it must be."""
        if self.width(text) <= width:
            return text
        room = width - self.width("…")
        return self.head(text, room).rstrip() + "…" if room >= 0 else ""

    def wrap(self, text: str, width: int, most: int | None = None) -> list[str]:
        """With `most`, the last line holds all that is left, to be cut as it is written."""
        lines: list[str] = []
        for paragraph in text.splitlines():
            rest = re.sub(r"[^\S\xa0]+", " ", paragraph).strip()  # a no-break space holds
            while rest:
                head = self.head(rest, width) or rest[0]
                if len(head) < len(rest) and rest[len(head)] != " ":
                    head = head.rpartition(" ")[0] or _part_of(rest.partition(" ")[0], len(head))
                lines.append(head)
                rest = rest[len(head) :].lstrip()
        if most is not None and len(lines) > most:
            lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        return lines

    def head(self, text: str, width: int) -> str:
        """As much of its start as fits."""
        for index, character in enumerate(text):
            width -= glyph(self, character).width
            if width < 0:
                return text[:index]
        return text


def _part_of(word: str, most: int) -> str:
    """Of a word that is too long for a line: up to a dot or a hyphen, or else an even share."""
    marked = re.match(r".+[.-]", word[:most])
    return marked[0] if marked else word[: ceil(len(word) / ceil(len(word) / most))]


SMALL = Font(5, 8, tight=True)
NORMAL = Font(6, 10)
LARGE = Font(8, 13, tight=True, bold=True, trim=1)  # the least that large type uses
BIG = Font(10, 20)
HUGE = Font(10, 20, scale=2, trim=2)


def spelled(text: str) -> str:
    """With Latin letters in place of those that the fonts lack: 王芳 is WangFang."""
    return text if text.isascii() else "".join(map(_spelled, text))


def left_to_right(text: str) -> str:
    """The characters in the order in which they are drawn."""
    return _HEBREW_RUN.sub(lambda run: run[0][::-1], text)


@lru_cache(maxsize=2048)
def _spelled(character: str) -> str:
    category = unicodedata.category(character)
    is_mark = category == "Mn"
    # In the scripts that are spelled out, a mark may be a vowel.
    if category in _UNSEEN or (is_mark and character < "\u0600"):
        return ""
    if not is_mark and (_cell(SMALL, character) or _cell(NORMAL, character)):
        return character
    return anyascii(character).strip(":") or ("" if is_mark else "?")


@lru_cache(maxsize=2048)
def glyph(font: Font, character: str) -> Image.Image:
    """As wide as all of its letters, if it is spelled out."""
    letters = [_letter(font, each) for each in _spelled(character)]
    image, x = Image.new("1", (sum(each.width for each in letters), font.height)), 0
    for letter in letters:
        image.paste(letter, (x, 0))
        x += letter.width
    return image


@lru_cache(maxsize=2048)
def _pixels(font: Font, character: str) -> bytes:
    return glyph(font, character).tobytes()


def _letter(font: Font, character: str) -> Image.Image:
    """What one font lacks is borrowed from another."""
    lenders = (font, replace(font, bold=False), NORMAL, SMALL)
    cell = next(filter(None, (_cell(each, character) for each in lenders)))
    image = Image.new("1", (font.cell, font.size))
    image.paste(cell, (0, (font.size - cell.height + 1) // 2))
    left, right = 0, font.cell
    if font.tight and not character.isdigit():
        left, _, right, _ = image.getbbox() or (0, 0, 2 + font.bold, 0)
        right += 1
    image = image.crop((left, font.trim, right, font.size))
    return image.resize((image.width * font.scale, font.height), Image.Resampling.NEAREST)


def _cell(font: Font, character: str) -> Image.Image | None:
    """None if the font lacks it."""
    image = _drawn(font, character)
    return None if image.tobytes() == _drawn(font, _IN_NO_FONT).tobytes() else image


@lru_cache(maxsize=64)
def _drawn(font: Font, character: str) -> Image.Image:
    image = Image.new("1", (font.cell, font.size))
    pen = ImageDraw.Draw(image)
    if rows := _REDRAWN.get((font.size, character)):
        pen.point(lit_points(rows), 255)
    else:
        pen.text((0, 0), character, fill=255, font=_load(font.cell, font.size, font.bold))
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
def _load(cell: int, size: int, bold: bool) -> ImageFont.FreeTypeFont:
    path = _FOLDER / f"{cell}x{size}{'B' if bold else ''}.pcf.gz"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)
