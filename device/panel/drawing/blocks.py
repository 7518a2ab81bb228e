"""The pieces of a screen's body. They are stacked from the top, and centred if room is left."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from device.common.messages import Plural
from device.panel.drawing.canvas import WIDTH, Align, Box, Canvas
from device.panel.drawing.fonts import BIG, HUGE, NORMAL, SMALL, Font


class Block(ABC):
    @abstractmethod
    def height(self, width: int, room: int) -> int:
        """What it takes of `room`. With no room, the least that it can do with."""

    @abstractmethod
    def draw(self, canvas: Canvas, box: Box) -> None: ...


def stack(canvas: Canvas, blocks: Sequence[Block], box: Box) -> None:
    heights = [block.height(box.width, 0) for block in blocks]
    for index, block in enumerate(blocks):
        heights[index] = block.height(box.width, box.height - sum(heights) + heights[index])
    y = box.y + max(0, box.height - sum(heights)) // 2
    for block, height in zip(blocks, heights, strict=True):
        if y + height <= box.y + box.height:
            block.draw(canvas, Box(box.x, y, box.width, height))
        y += height


@dataclass(frozen=True)
class Text(Block):
    """Wrapped words, in the largest type up to `font` in which all of them fit."""

    text: str
    font: Font = NORMAL
    align: Align = "centre"
    most: int = 64  # pixels of height, so that the blocks below keep theirs

    def _set(self, width: int, room: int) -> tuple[Font, list[str]]:
        room = min(room, self.most)
        longest = max(self.text.split(), key=len, default="")
        for font in (HUGE, BIG, NORMAL):
            if font.height <= min(self.font.height, room) and font.width(longest) <= width:
                lines = font.wrap(self.text, width)
                if len(lines) * font.height <= room:
                    return font, lines
        return SMALL, SMALL.wrap(self.text, width, max(1, room // SMALL.height))

    def height(self, width: int, room: int) -> int:
        font, lines = self._set(width, room)
        return font.height * len(lines)

    def draw(self, canvas: Canvas, box: Box) -> None:
        font, lines = self._set(box.width, box.height)
        for index, line in enumerate(lines):
            canvas.write(line, box._replace(y=box.y + index * font.height), font, self.align)


@dataclass(frozen=True)
class Big(Block):
    """The one thing that matters now: 20 pixels high, in smaller type only if it is too long."""

    text: str

    def height(self, width: int, room: int) -> int:
        return BIG.height

    def draw(self, canvas: Canvas, box: Box) -> None:
        stack(canvas, [Text(self.text, BIG)], box)


@dataclass(frozen=True)
class Line(Block):
    """One line, with `right` at its far end."""

    text: str
    right: str = ""
    font: Font = NORMAL

    def height(self, width: int, room: int) -> int:
        return self.font.height

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.write_ends(self.text, self.right, box, self.font)


@dataclass(frozen=True)
class Pairs(Block):
    """Names with a value each, in one column or two. What does not fit is counted."""

    pairs: tuple[tuple[str, str], ...]

    def _set(self, room: int) -> tuple[Font, int, int]:
        count = len(self.pairs)
        if count * NORMAL.height <= room:
            return NORMAL, 1, count
        return SMALL, 2, min(ceil(count / 2), max(1, room // SMALL.height))

    def height(self, width: int, room: int) -> int:
        font, _, rows = self._set(room)
        return font.height * rows

    def draw(self, canvas: Canvas, box: Box) -> None:
        font, columns, rows = self._set(box.height)
        pairs, places, gap = list(self.pairs), columns * rows, 8
        if len(pairs) > places:
            more = Plural("+{count} more", "+{count} more", len(pairs) - places + 1)
            pairs[places - 1 :] = [(canvas.wording(more), "")]
        width = (box.width - gap * (columns - 1)) // columns
        if len(pairs) > rows:
            canvas.fill(Box(box.x + width + gap // 2 - 1, box.y + 1, 1, box.height - 2))
        for index, (name, value) in enumerate(pairs):
            column, row = divmod(index, rows)
            place = Box(box.x + column * (width + gap), box.y + row * font.height, width, 0)
            canvas.write_ends(name, value, place, font)


@dataclass(frozen=True)
class Grid(Block):
    """Short cells in rows, such as the Arena's piles. The `marked` one is lit."""

    cells: tuple[str, ...]
    columns: int
    font: Font = NORMAL
    marked: int | None = None

    def height(self, width: int, room: int) -> int:
        return max(room, ceil(len(self.cells) / self.columns) * self.font.height)

    def draw(self, canvas: Canvas, box: Box) -> None:
        width, height = box.width // self.columns, self.font.height
        for index, text in enumerate(self.cells):
            row, column = divmod(index, self.columns)
            cell = Box(box.x + column * width + 1, box.y + row * height, width, height)
            canvas.fill(cell, lit=index == self.marked)
            canvas.write(text, cell, self.font, "centre", lit=index != self.marked)


@dataclass(frozen=True)
class Beside(Block):
    """Two blocks side by side, the left one `split` pixels wide."""

    left: Block
    right: Block
    split: int = 62

    def height(self, width: int, room: int) -> int:
        return max(self.left.height(self.split, room), self.right.height(width - self.split, room))

    def draw(self, canvas: Canvas, box: Box) -> None:
        stack(canvas, [self.left], box._replace(width=self.split))
        stack(
            canvas, [self.right], box._replace(x=box.x + self.split, width=box.width - self.split)
        )


@dataclass(frozen=True)
class Bar(Block):
    """Progress."""

    done: int
    total: int

    def height(self, width: int, room: int) -> int:
        return 8

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.frame(Box(box.x, box.y + 1, box.width, 6))
        filled = box.width * min(self.done, self.total) // max(1, self.total)
        canvas.fill(Box(box.x, box.y + 1, filled, 6))


@dataclass(frozen=True)
class Die(Block):
    """A die on the left, with other blocks `beside` it, or in the middle without any."""

    face: int | str
    beside: tuple[Block, ...] = ()
    tumbling: bool = False

    def height(self, width: int, room: int) -> int:
        return max(room, 38)

    def draw(self, canvas: Canvas, box: Box) -> None:
        x, y = box.x + (18 if self.beside else box.width // 2), box.y + box.height // 2
        if self.tumbling:
            canvas.pen.polygon([(x, y - 18), (x + 18, y), (x, y + 18), (x - 18, y)], outline=255)
        else:
            canvas.pen.rounded_rectangle((x - 15, y - 15, x + 15, y + 15), 5, fill=255)
        canvas.write(str(self.face), Box(x - 15, y - 10, 30, 0), BIG, "centre", lit=self.tumbling)
        stack(canvas, self.beside, Box(box.x + 38, box.y, box.width - 38, box.height))


@dataclass(frozen=True)
class Rows(Block):
    """A menu of labels and values. The chosen row is lit, and grows to show all of its words."""

    rows: tuple[tuple[str, str], ...]
    cursor: int

    def height(self, width: int, room: int) -> int:
        return max(room, NORMAL.height)

    def draw(self, canvas: Canvas, box: Box) -> None:
        step, width = NORMAL.height, box.width - 6
        label, value = self.rows[self.cursor]
        whole = Text(f"{label}: {value}" if value else label, align="left")
        fits = SMALL.width(f"{label} {value}") <= width
        span = 1 if fits else ceil(whole.height(width, box.height - step) / step)
        others = box.height // step - span
        first = max(0, min(self.cursor - others // 2, len(self.rows) - others - 1))
        y = box.y
        for index, row in enumerate(self.rows[first : first + others + 1], first):
            chosen = index == self.cursor
            place = Box(box.x + 2, y, width, step * (span if chosen else 1))
            if chosen and not fits:
                stack(canvas, [whole], place)
            elif NORMAL.width(" ".join(row).strip()) <= width:
                canvas.write_ends(*row, place)
            else:
                canvas.write_ends(*row, place._replace(y=y + 1), SMALL)
            if chosen:
                canvas.invert(Box(box.x, y, width + 3, place.height))
            y += place.height
        scroll_bar(canvas, box, first, others + 1, len(self.rows))


@dataclass(frozen=True)
class Scroll(Block):
    """Text wrapped to the screen's width, from its `first` line on."""

    text: str
    first: int
    font: Font

    @cached_property
    def lines(self) -> list[str]:
        return self.font.wrap(self.text, WIDTH - 2)

    def height(self, width: int, room: int) -> int:
        return max(room, self.font.height)

    def draw(self, canvas: Canvas, box: Box) -> None:
        shown = box.height // self.font.height
        for index, line in enumerate(self.lines[self.first : self.first + shown]):
            canvas.write(line, box._replace(y=box.y + index * self.font.height), self.font)
        scroll_bar(canvas, box, self.first, shown, len(self.lines))


def scroll_bar(canvas: Canvas, box: Box, first: int, shown: int, total: int) -> None:
    if total > shown:
        length = max(3, box.height * shown // total)
        top = (box.height - length) * first // (total - shown)
        canvas.fill(Box(box.x + box.width - 2, box.y + top, 2, length))
