"""A 128x64 sheet of lit and dark pixels, which remembers the words written on it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar

from PIL import Image, ImageChops, ImageDraw

from device.common.wording import ENGLISH, Wording
from device.panel.drawing.fonts import NORMAL, Font, glyph, left_to_right
from device.panel.drawing.roster import Roster

WIDTH, HEIGHT = 128, 64
Align = Literal["left", "centre", "right"]
Shown = TypeVar("Shown")

BEAT_MS = 1500
_BEATS_A_TURN = 2


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Canvas:
    """`beat` counts the time for which the screen has been up, for things that take turns."""

    def __init__(
        self, wording: Wording = ENGLISH, roster: Roster | None = None, beat: int = 0
    ) -> None:
        self.roster = roster or Roster()
        self.takes_turns = False  # whether a later beat would draw something else
        self._beat = beat
        self.wording = wording  # for words that a block adds as it is drawn
        self.image = Image.new("1", (WIDTH, HEIGHT))
        self.pen = ImageDraw.Draw(self.image)
        self.written: list[tuple[str, Box]] = []

    def in_turn(self, choices: Sequence[Shown], beats: int = _BEATS_A_TURN) -> Shown:
        """The one whose turn it is."""
        self.takes_turns |= len(choices) > 1
        return choices[self._beat // beats % len(choices)]

    def write(
        self, text: str, box: Box, font: Font = NORMAL, align: Align = "left", *, lit: bool = True
    ) -> int:
        """One line at the top of `box`, cut to its width. Returns the width that it took."""
        text = self.roster.fit(text, font, box.width)
        width = font.width(text)
        spare = box.width - width
        x = box.x + {"left": 0, "centre": (spare + 1) // 2, "right": spare}[align]
        if text:
            self.written.append((text, Box(x, box.y, width, font.height)))
        for character in left_to_right(text):
            mask = glyph(font, character)
            self.image.paste(255 * lit, (x, box.y), mask)
            x += mask.width
        return width

    def write_ends(
        self, left: str, right: str, box: Box, font: Font = NORMAL, *, lit: bool = True
    ) -> None:
        """A label and its value. The label gives way first, down to a third of the line."""
        room = box.width - min(font.width(left) + 3, box.width // 3)
        right = self.roster.fit(right, font, room)
        taken = font.width(right) + 2 if right else 0
        self.write(left, box._replace(width=box.width - taken), font, lit=lit)
        self.write(right, box, font, "right", lit=lit)

    def fill(self, box: Box, *, lit: bool = True) -> None:
        self.image.paste(255 * lit, (box.x, box.y, box.x + box.width, box.y + box.height))

    def invert(self, box: Box) -> None:
        corners = (box.x, box.y, box.x + box.width, box.y + box.height)
        self.image.paste(ImageChops.invert(self.image.crop(corners)), corners)

    def frame(self, box: Box) -> None:
        corners = (box.x, box.y, box.x + box.width - 1, box.y + box.height - 1)
        self.pen.rectangle(corners, outline=255)
