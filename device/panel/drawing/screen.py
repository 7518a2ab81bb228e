"""A whole screen: a header, a body of blocks, and a line that says what each button does."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

import segno
from PIL import Image

from device.common.wording import ENGLISH, Wording
from device.panel.drawing.blocks import Block, Text, stack
from device.panel.drawing.canvas import HEIGHT, WIDTH, Box, Canvas
from device.panel.drawing.fonts import NORMAL, SMALL, lit_points

# Two-colour panels have a gap below the header, so no text crosses from it into the body.
HEADER = Box(0, 0, WIDTH, 16)
BODY = Box(0, 16, WIDTH, 40)
HINTS = Box(0, 56, WIDTH, 8)

# In the order in which they are shown.
_ICONS = {
    "back": ("", "  #   ", " ##   ", "######", " ##  #", "  #  #", "   ###"),
    "up": ("", "", "  #  ", " ### ", "#####"),
    "down": ("", "", "", "#####", " ### ", "  #  "),
    "arrows": ("  #  ", " ### ", "#####", "", "#####", " ### ", "  #  "),
    "action": ("", " #### ", "######", "######", "######", "######", " #### "),
    "ok": (
        " ########## ",
        "###  ## ## #",
        "## ## # # ##",
        "## ## #  ###",
        "## ## # # ##",
        "###  ## ## #",
        " ########## ",
    ),
}
_FIRST_TO_GO = ("up", "down", "arrows", "back")
_HINT_GAP = 3


@dataclass(frozen=True)
class Screen:
    """`hints` maps back, up, down, arrows (both), action and ok to a word or two each.

    `refresh_ms` asks to be described again that soon, for a timer or an animation. The panel adds
    `toast`, a passing sentence that covers the header, and `fault`, the name of a failing part.
    """

    title: str
    body: tuple[Block, ...] = ()
    corner: str = ""
    hints: Mapping[str, str] = field(default_factory=dict)
    refresh_ms: int | None = field(default=None, compare=False)  # it changes no pixel
    toast: str = ""
    fault: str = ""
    signs: Mapping[str, str] = field(default_factory=dict)  # shorter hints, for when room is short

    def draw(self, wording: Wording = ENGLISH) -> Canvas:
        canvas = Canvas(wording)
        self._draw_header(canvas, HEADER)
        stack(canvas, self.body, BODY)
        self._draw_hints(canvas, HINTS)
        return canvas

    def _draw_header(self, canvas: Canvas, box: Box) -> None:
        if self.toast:
            stack(canvas, [Text(self.toast)], box._replace(x=box.x + 1, width=box.width - 2))
            canvas.invert(box)
            return
        canvas.fill(Box(box.x, 14, box.width, 1))
        if self.fault:
            taken = canvas.write(f"! {self.fault}", Box(box.x + 2, 3, box.width - 3, 0), SMALL) + 3
            canvas.invert(Box(box.x, 1, taken, 11))
            box = box._replace(x=box.x + taken + 2, width=box.width - taken - 2)
        if box.width < NORMAL.width("…" * 4):
            return
        if NORMAL.width(f"{self.title} {self.corner}".strip()) <= box.width:
            canvas.write_ends(self.title, self.corner, box._replace(y=2))
        else:
            canvas.write_ends(self.title, self.corner, box._replace(y=3), SMALL)

    def _draw_hints(self, canvas: Canvas, box: Box) -> None:
        in_order = {each: self.hints[each] for each in _ICONS if each in self.hints}
        hints = _fitting(in_order, self.signs, box)
        widths = {button: _hint_width(button, words) for button, words in hints.items()}
        spare = box.width + 1 - sum(widths.values())
        gap = max(_HINT_GAP, spare // max(1, len(widths) - 1))
        x = box.x + (max(0, spare) if list(widths) == ["ok"] else 0)
        for button, width in widths.items():
            canvas.pen.point(lit_points(_ICONS[button], x, box.y + 1), 255)
            start = x + len(_ICONS[button][-1]) + 2
            room = Box(start, box.y, max(0, box.x + box.width + 1 - start), box.height)
            canvas.write(hints[button], room, SMALL)
            x += width + gap


def _hint_width(button: str, words: str) -> int:
    return len(_ICONS[button][-1]) + 2 + SMALL.width(words)


def _fitting(hints: dict[str, str], signs: Mapping[str, str], box: Box) -> dict[str, str]:
    """Short of room, signs replace words, and then the least needed hints go."""

    def fit(hints: dict[str, str]) -> bool:
        return (
            sum(_hint_width(*hint) + _HINT_GAP for hint in hints.items()) <= box.width + _HINT_GAP
        )

    for going in (*_FIRST_TO_GO, None):
        for tried in (hints, {each: signs.get(each, words) for each, words in hints.items()}):
            if fit(tried):
                return tried
        hints = {each: words for each, words in hints.items() if each != going}
    return hints


@dataclass(frozen=True)
class QrScreen(Screen):
    """A QR code at full height, dark on a lit ground, with the rest in a column beside it.

    Its header is too narrow for a toast, which takes the body's place instead.
    """

    qr: str = ""

    def draw(self, wording: Wording = ENGLISH) -> Canvas:
        canvas = Canvas(wording)
        canvas.image.paste(_qr_image(self.qr), (0, 0))
        left = HEIGHT + 2
        header, body, hints = (
            box._replace(x=left, width=WIDTH - left) for box in (HEADER, BODY, HINTS)
        )
        replace(self, toast="")._draw_header(canvas, header)
        stack(canvas, [Text(self.toast)] if self.toast else self.body, body)
        self._draw_hints(canvas, hints)
        return canvas


@lru_cache(maxsize=4)
def _qr_image(text: str) -> Image.Image:
    matrix = segno.make_qr(text, error="L").matrix
    size = len(matrix)
    modules = Image.new("1", (size, size))
    modules.putdata([0 if dark else 255 for row in matrix for dark in row])
    side = size * max(1, (HEIGHT - 4) // size)
    image = Image.new("1", (HEIGHT, HEIGHT), 255)
    margin = (HEIGHT - side) // 2
    image.paste(modules.resize((side, side), Image.Resampling.NEAREST), (margin, margin))
    return image
