"""The line at the foot of a screen, which says what each button does."""

from collections.abc import Mapping
from functools import lru_cache

from device.panel.drawing.canvas import Box, Canvas
from device.panel.drawing.fonts import Font, lit_points

# In the order in which they are shown.
_ICONS = {
    "back": ("", "  #   ", " ##   ", "######", " ##  #", "  #  #", "   ###"),
    "up": ("", "", "  #  ", " ### ", "#####"),
    "down": ("", "", "", "#####", " ### ", "  #  "),
    "arrows": ("  #  ", " ### ", "#####", "", "#####", " ### ", "  #  "),
    "action": (
        " ############# ",
        "### ###  #   ##",
        "## # # #### ###",
        "##   # #### ###",
        "## # # #### ###",
        "## # ##  ## ###",
        " ############# ",
    ),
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
_MOST_NEEDED = ("ok", "action", "up", "back", "arrows", "down")
_GAP = 3

Hints = Mapping[str, str]


def draw_hints(canvas: Canvas, box: Box, font: Font, hints: Hints, signs: Hints) -> None:
    """Short of room, `signs` replace words, and then the hints take turns."""
    shown = canvas.in_turn(_lines(hints, signs, font, box.width))
    widths = {each: _width(each, shown[each], font) for each in _ICONS if each in shown}
    spare = box.width + 1 - sum(widths.values())
    gap = max(_GAP, spare // max(1, len(widths) - 1))
    x = box.x + (max(0, spare) if list(widths) == ["ok"] else 0)
    for button, width in widths.items():
        canvas.pen.point(lit_points(_ICONS[button], x, box.y + (box.height - 6) // 2), 255)
        start = x + len(_ICONS[button][-1]) + 2
        room = Box(start, box.y, max(0, box.x + box.width + 1 - start), box.height)
        canvas.write(shown[button], room, font)
        x += width + gap


@lru_cache(maxsize=128)
def _width(button: str, words: str, font: Font) -> int:
    return len(_ICONS[button][-1]) + (2 + font.width(words) if words else 1)


def _lines(hints: Hints, signs: Hints, font: Font, width: int) -> list[Hints]:
    """Each line has hints that no earlier one had, and then as many of the others as fit."""

    def fits(line: Hints) -> bool:
        return sum(_width(*hint, font) + _GAP for hint in line.items()) <= width + 1 + _GAP

    short = {each: signs.get(each, hints[each]) for each in _MOST_NEEDED if each in hints}
    lines: list[Hints] = []
    unshown = list(short)
    while unshown:
        line: dict[str, str] = {}
        for button in (*unshown, *short):
            if not line or fits(line | {button: short[button]}):
                line[button] = short[button]
        for button in line:
            if fits(line | {button: hints[button]}):
                line[button] = hints[button]
        if fits(line):
            lines.append(line)
        else:  # one hint that is longer than the screen is wide
            ((button, words),) = line.items()
            room = width + 1 - _width(button, "", font) - 1
            lines += [{button: piece} for piece in font.wrap(words, room)]
        unshown = [each for each in unshown if each not in line]
    return lines or [{}]
