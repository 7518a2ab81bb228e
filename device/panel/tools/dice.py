"""The dice on the OLED. Up and Down go along them, and OK keeps one or rolls the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from device.common.messages import Message, Term
from device.games.commands import line_of
from device.panel.drawing.blocks import Block
from device.panel.drawing.canvas import Box, Canvas
from device.panel.drawing.fonts import BIG, LARGE, NORMAL, SMALL, Font
from device.panel.drawing.screen import Screen
from device.panel.labels import CLOSE
from device.panel.pages import STEPS, Key, Page
from device.panel.ui import Ui
from device.table.tools.views import DiceView

_IN_A_ROW = 6
_WIDEST = 30
_CURSOR = 4  # pixels under each row


@dataclass(frozen=True)
class Dice(Block):
    """A kept die is lit, and the cursor's is underlined. Places count from 1."""

    faces: tuple[int, ...]
    kept: frozenset[int]
    cursor: int = 0
    first: int = 1
    fonts: tuple[Font, ...] = (BIG, NORMAL, SMALL)

    def height(self, width: int, room: int) -> int:
        return max(room, _WIDEST + _CURSOR)

    def enlarged(self, width: int, room: int) -> Sequence[Block]:
        """One row at a time. With a cursor, only its row."""
        most = min(_IN_A_ROW, width // (LARGE.width(str(max(self.faces))) + 5))
        rows = [
            replace(self, faces=self.faces[at : at + most], first=at + 1, fonts=(BIG, LARGE))
            for at in range(0, len(self.faces), most)
        ]
        return [rows[(self.cursor - 1) // most]] if self.cursor else rows

    def draw(self, canvas: Canvas, box: Box) -> None:
        rows = ceil(len(self.faces) / _IN_A_ROW)
        columns = ceil(len(self.faces) / rows)
        step = min(_WIDEST + 3, box.width // columns)
        width, height = step - 2, min(step + 2, _WIDEST, box.height // rows - _CURSOR)
        left = box.x + (box.width - columns * step) // 2 + 1
        top = box.y + (box.height - rows * (height + _CURSOR)) // 2
        widest = str(max(self.faces))
        fitting = (f for f in self.fonts if f.width(widest) < width - 1 and f.height < height)
        font = next(fitting, self.fonts[-1])
        for place, face in enumerate(self.faces, self.first):
            row, column = divmod(place - self.first, columns)
            x, y, is_kept = left + column * step, top + row * (height + _CURSOR), place in self.kept
            corners = (x, y, x + width - 1, y + height - 1)
            canvas.pen.rounded_rectangle(corners, 3, fill=255 * is_kept, outline=255)
            inside = Box(x, y + (height - font.height) // 2, width, 0)
            canvas.write(str(face), inside, font, "centre", lit=not is_kept)
            if place == self.cursor:
                canvas.fill(Box(x + 1, y + height + 1, width - 2, 2))


def dice_screen(dice: DiceView, kept: frozenset[int], hints: dict[str, str], at: int = 0) -> Screen:
    title: str = dice["spec"].replace("-", "−")
    if dice["rolls"] > 1:
        title = Message("{dice}, roll {number}", dice=title, number=dice["rolls"])
    is_plain = dice["faces"] == [dice["total"]]
    corner = "" if is_plain else Message("Total {total}", total=dice["total"])
    return Screen(title, (Dice(tuple(dice["faces"]), kept, at),), corner, hints)


class DicePage(Page):
    """The cursor rests off the dice, where OK rolls. Action rolls wherever it is."""

    def __init__(self, ui: Ui, dice: DiceView) -> None:
        self._ui = ui
        self._dice = dice
        self._kept = frozenset(dice["kept"])
        self._cursor = 0

    def screen(self) -> Screen:
        hints: dict[str, str] = {"back": CLOSE, "ok": Message("Roll")}
        if self._cursor:
            hints["ok"] = Message("Free") if self._cursor in self._kept else Term("die", "Keep")
            hints["action"] = Message("Roll")
        elif len(self._dice["faces"]) > 1:
            hints["arrows"] = Term("die", "Keep")
        return dice_screen(self._dice, self._kept, hints, self._cursor)

    def type(self, key: str) -> bool:
        """A digit keeps or frees the die in that place."""
        if key.isdigit() and 1 <= int(key) <= len(self._dice["faces"]) > 1:
            self._kept ^= {int(key)}
        return key.isdigit()

    def press(self, key: Key, repeat: int = 0) -> None:
        count = len(self._dice["faces"])
        if key in STEPS:
            self._cursor = (self._cursor + STEPS[key]) % (count + 1) if count > 1 else 0
        elif key == "ok" and self._cursor:
            self._kept ^= {self._cursor}
        elif key == "back":
            self.closed = True
        else:
            line = line_of("dice", "keep", *sorted(self._kept))
            self._ui.send(line, seen=self._dice["seq"], sound=None)
