"""A whole screen: a header, a body of blocks, and a line that says what each button does."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import ceil

import segno
from PIL import Image

from device.common.wording import ENGLISH, Wording
from device.panel.drawing.blocks import Block, Text, in_large_type, stack
from device.panel.drawing.canvas import HEIGHT, WIDTH, Box, Canvas
from device.panel.drawing.fonts import LARGE, NORMAL, SMALL
from device.panel.drawing.hints import draw_hints
from device.panel.drawing.roster import Roster
from device.panel.labels import CLOSE

# Two-colour panels have a gap below the header, so no text crosses from it into the body.
HEADER = Box(0, 0, WIDTH, 16)
BODY = Box(0, 16, WIDTH, 40)
LARGE_BODY = BODY._replace(height=3 * LARGE.height)
_RULE_Y = 14
# In large type, a toast with more lines than this has the screen to itself.
TOAST_LINES_OVER_A_SCREEN = 2
_TOAST_PAGE, _BEATS_A_PAGE, _MOST_TOAST_PAGES = 4, 3, 3


@dataclass(frozen=True)
class Screen:
    """`hints` maps back, up, down, arrows (both), action and ok to a word or two each.

    `refresh_ms` asks to be described again that soon, for a timer or an animation. The panel adds
    `toast`, a passing sentence that covers the header, `fault`, the name of a failing part, and
    the last four fields. In `large` type nothing is left out: what does not fit takes turns.
    """

    title: str
    body: tuple[Block, ...] = ()
    corner: str = ""
    hints: Mapping[str, str] = field(default_factory=dict)
    refresh_ms: int | None = field(default=None, compare=False)  # it changes no pixel
    toast: str = ""
    fault: str = ""
    signs: Mapping[str, str] = field(default_factory=dict)  # shorter hints, for when room is short
    large: bool = False
    roster: Roster | None = None
    beat: int = field(default=0, compare=False)  # see `Canvas.in_turn`
    toast_beat: int = 0  # the same, counted from the toast's start

    def draw(self, wording: Wording = ENGLISH) -> Canvas:
        return self._draw_from(0, Canvas(wording, self.roster, self.beat))

    def _draw_from(self, left: int, canvas: Canvas) -> Canvas:
        header, body = (
            box._replace(x=left, width=WIDTH - left)
            for box in (HEADER, LARGE_BODY if self.large else BODY)
        )
        if self.large:
            lines = toast_lines(self.toast)
            if len(lines) > TOAST_LINES_OVER_A_SCREEN:
                return self._draw_long_toast(canvas, lines)
            pages = in_large_type(self.body, body.width, body.height)
            at = canvas.in_turn(range(len(pages)))
            if lines:
                _draw_toast(canvas, lines)
            else:
                self._draw_large_header(canvas, header, at, len(pages))
            if len(lines) > 1:  # the body moves down, into the place of the hints
                stack(canvas, pages[at], body._replace(y=HEIGHT - body.height))
                canvas.fill(Box(0, HEIGHT - body.height, WIDTH, 1), lit=False)  # parts a lit row
                return canvas
            stack(canvas, pages[at], body)
        else:
            self._draw_header(canvas, header)
            stack(canvas, self.body, body)
        font = LARGE if self.large else SMALL
        foot = body._replace(y=HEIGHT - font.height, height=font.height)
        draw_hints(canvas, foot, font, self.hints, self.signs)
        return canvas

    def _draw_long_toast(self, canvas: Canvas, lines: list[str]) -> Canvas:
        last = (len(lines) - 1) // _TOAST_PAGE
        first = _TOAST_PAGE * min(self.toast_beat // _BEATS_A_PAGE, last)
        _draw_toast(canvas, lines[first : first + _TOAST_PAGE])
        foot = Box(0, HEIGHT - LARGE.height, WIDTH, LARGE.height)
        hints = {key: words for key, words in self.hints.items() if key == "action"}
        draw_hints(canvas, foot, LARGE, {**hints, "ok": canvas.wording(CLOSE)}, {})
        return canvas

    def _draw_header(self, canvas: Canvas, box: Box) -> None:
        if self.toast:
            stack(canvas, [Text(self.toast)], box._replace(x=box.x + 1, width=box.width - 2))
            canvas.invert(box)
            return
        rule = Box(box.x, _RULE_Y, box.width, 1)
        if self.fault:
            taken = canvas.write(f"! {self.fault}", Box(box.x + 2, 3, box.width - 3, 0), SMALL) + 3
            canvas.invert(Box(box.x, 1, taken, 11))
            box = box._replace(x=box.x + taken + 2, width=box.width - taken - 2)
        both = f"{self.title} {self.corner}".strip()
        if NORMAL.width(both) <= box.width:
            canvas.write_ends(self.title, self.corner, box._replace(y=2))
        elif box.width < NORMAL.width("…" * 4):
            pass
        elif SMALL.width(both) <= box.width or not self.corner:
            canvas.write_ends(self.title, self.corner, box._replace(y=3), SMALL)
        else:
            canvas.write(self.title, box, SMALL)
            taken = canvas.write(self.corner, box._replace(y=SMALL.height), SMALL, "right")
            rule = rule._replace(width=max(0, rule.width - taken - 2))
        canvas.fill(rule)

    def _draw_large_header(self, canvas: Canvas, box: Box, page: int, pages: int) -> None:
        """The rule under it is thick along this page's share."""
        line = box._replace(y=1)
        lines = [(self.title, self.corner)]
        if LARGE.width(f"{self.title} {self.corner}".strip()) > box.width:
            # A title that names someone stays in one piece, since it says whom the screen is for.
            is_named = canvas.roster.is_named_in(self.title)
            titles = [self.title] if is_named else LARGE.wrap(self.title, box.width)
            lines = [(each, "") for each in titles]
            lines += [("", each) for each in LARGE.wrap(self.corner, box.width)]
        lines += [(f"! {self.fault}", "")] if self.fault else []
        canvas.write_ends(*canvas.in_turn(lines or [("", "")], beats=1), line, LARGE)
        canvas.fill(Box(box.x, _RULE_Y, box.width, 1))
        if pages > 1:
            canvas.fill(Box(box.x + box.width * page // pages, _RULE_Y - 1, box.width // pages, 3))


def toast_lines(toast: str) -> list[str]:
    """In large type."""
    return LARGE.wrap(toast, WIDTH - 2, _TOAST_PAGE * _MOST_TOAST_PAGES)


def beats_to_read(lines: list[str]) -> int:
    return ceil(len(lines) * _BEATS_A_PAGE / _TOAST_PAGE) + (len(lines) > _TOAST_PAGE)


def _draw_toast(canvas: Canvas, lines: list[str]) -> None:
    """Dark on a lit ground, from the header down."""
    tops = [BODY.y + LARGE.height * row for row in range(-1, len(lines))]
    for line, y in zip(lines, [2, *tops[1:]], strict=False):
        canvas.write(line, Box(1, y, WIDTH - 2, LARGE.height), LARGE, "centre")
    canvas.invert(HEADER._replace(height=tops[-1]))


@dataclass(frozen=True)
class QrScreen(Screen):
    """A QR code at full height, dark on a lit ground, with the rest in a column beside it.

    Its header is too narrow for a toast, which takes the body's place instead.
    """

    qr: str = ""

    def draw(self, wording: Wording = ENGLISH) -> Canvas:
        canvas = Canvas(wording, self.roster, self.beat)
        if self.large and len(lines := toast_lines(self.toast)) > TOAST_LINES_OVER_A_SCREEN:
            return self._draw_long_toast(canvas, lines)
        canvas.image.paste(_qr_image(self.qr), (0, 0))
        beside = replace(self, toast="", body=(Text(self.toast),)) if self.toast else self
        return beside._draw_from(HEIGHT + 2, canvas)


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
