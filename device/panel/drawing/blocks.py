"""The pieces of a screen's body. They are stacked from the top, and centred if room is left."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import ceil

from device.common.messages import Plural
from device.panel.drawing.canvas import WIDTH, Align, Box, Canvas
from device.panel.drawing.fonts import BIG, HUGE, LARGE, NORMAL, SMALL, Font

_GUTTER = 8  # between two columns
_BESIDE_A_DIE = 38


class Block(ABC):
    @abstractmethod
    def height(self, width: int, room: int) -> int:
        """What it takes of `room`. With no room, the least that it can do with."""

    @abstractmethod
    def draw(self, canvas: Canvas, box: Box) -> None: ...

    def enlarged(self, width: int, room: int) -> Sequence["Block"]:
        """The same in large type, as pieces that each fit in `room`."""
        return [self]


def in_large_type(blocks: Sequence[Block], width: int, room: int) -> list[list[Block]]:
    """Pages that take turns. A block that fits on one page is not split between two."""
    pages: list[list[Block]] = [[]]
    left = room
    for block in blocks:
        pieces = block.enlarged(width, room)
        heights = [piece.height(width, 0) for piece in pieces]
        if left < sum(heights) <= room:
            left = 0
        for piece, height in zip(pieces, heights, strict=True):
            if height > left and pages[-1]:
                pages.append([])
                left = room
            pages[-1].append(piece)
            left -= height
    for page in pages:
        match page:
            case [Plain(text, font)] if font == BIG and HUGE.width(text) <= width:
                page[0] = Plain(text, HUGE)
    return pages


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

    def enlarged(self, width: int, room: int) -> Sequence[Block]:
        for font in (HUGE, BIG):
            if font.height <= min(self.font.height, room) and font.width(self.text) <= width:
                return [Plain(self.text, font, self.align)]
        return [Plain(line, LARGE, self.align) for line in LARGE.wrap(self.text, width)]


@dataclass(frozen=True)
class Plain(Block):
    """One line, in just this font."""

    text: str
    font: Font
    align: Align = "centre"

    def height(self, width: int, room: int) -> int:
        return self.font.height

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.write(self.text, box, self.font, self.align)


@dataclass(frozen=True)
class Turns(Block):
    """Blocks that share one place."""

    blocks: tuple[Block, ...]

    def height(self, width: int, room: int) -> int:
        return max(block.height(width, room) for block in self.blocks)

    def draw(self, canvas: Canvas, box: Box) -> None:
        stack(canvas, [canvas.in_turn(self.blocks)], box)

    def enlarged(self, width: int, room: int) -> Sequence[Block]:
        return [piece for block in self.blocks for piece in block.enlarged(width, room)]


@dataclass(frozen=True)
class Big(Block):
    """The one thing that matters now: 20 pixels high, in smaller type only if it is too long."""

    text: str

    def height(self, width: int, room: int) -> int:
        return BIG.height

    def draw(self, canvas: Canvas, box: Box) -> None:
        stack(canvas, [Text(self.text, BIG)], box)

    def enlarged(self, width: int, room: int) -> Sequence[Block]:
        return Text(self.text, BIG).enlarged(width, room)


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

    def enlarged(self, width: int, room: int) -> Sequence[Block]:
        if LARGE.width(f"{self.text} {self.right}".strip()) <= width:
            return [replace(self, font=LARGE)]
        left, right = Text(self.text, align="left"), Text(self.right, align="right")
        return [*left.enlarged(width, room), *right.enlarged(width, room)]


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
        pairs, places, gap = list(self.pairs), columns * rows, _GUTTER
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

    def enlarged(self, width: int, room: int) -> Sequence[Block]:
        lines = [Line(name, value, LARGE) for name, value in self.pairs]
        half = (width - _GUTTER) // 2
        if len(lines) < 3 or any(LARGE.width(" ".join(each)) > half for each in self.pairs):
            return lines
        seconds = [*lines[1::2], Line("", font=LARGE)]
        return [Beside(*both) for both in zip(lines[::2], seconds, strict=False)]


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

    def enlarged(self, width: int, room: int) -> Sequence[Block]:
        closer = replace(self, font=replace(BIG, trim=2))
        if self.font == BIG and closer.height(width, 0) <= room:
            return [closer]
        columns = width // LARGE.width("0000")
        most, marked = columns * (room // LARGE.height), -1 if self.marked is None else self.marked
        return [
            Grid(self.cells[first : first + most], columns, LARGE, marked - first)
            for first in range(0, len(self.cells), most)
        ]


@dataclass(frozen=True)
class Beside(Block):
    """Two blocks side by side, with a rule between them."""

    left: Block
    right: Block

    def height(self, width: int, room: int) -> int:
        half = (width - _GUTTER) // 2
        return max(self.left.height(half, room), self.right.height(half, room))

    def draw(self, canvas: Canvas, box: Box) -> None:
        half = box._replace(width=(box.width - _GUTTER) // 2)
        canvas.fill(Box(box.x + box.width // 2 - 1, box.y, 1, box.height))
        stack(canvas, [self.left], half)
        stack(canvas, [self.right], half._replace(x=box.x + half.width + _GUTTER))


@dataclass(frozen=True)
class Figure(Block):
    """A number as large as it can be, with its label beside it if there is room, or else above."""

    label: str
    number: str
    large: bool = False

    def height(self, width: int, room: int) -> int:
        return max(room, HUGE.height)

    def enlarged(self, width: int, room: int) -> Sequence[Block]:
        return [replace(self, large=True)]

    def draw(self, canvas: Canvas, box: Box) -> None:
        # Room for two digits at least, so that the label stays put while a count changes.
        taken = max(HUGE.width(self.number), HUGE.width("00")) + _GUTTER
        side, font = box._replace(width=box.width - taken), LARGE if self.large else NORMAL
        lines = font.wrap(self.label, max(1, side.width))
        if " ".join(lines) == self.label and len(lines) * font.height <= box.height:
            stack(canvas, [Plain(line, font) for line in lines], side)
            stack(canvas, [Plain(self.number, HUGE)], box._replace(x=side.width, width=taken))
        elif self.large:
            line = canvas.in_turn(LARGE.wrap(self.label, box.width), beats=1)
            stack(canvas, [Plain(line, LARGE), Plain(self.number, BIG)], box)
        else:
            stack(canvas, [Text(self.label, most=20), Plain(self.number, BIG)], box)


@dataclass(frozen=True)
class Bar(Block):
    """Progress. Large type has no room for it, so give the count in the corner too."""

    done: int
    total: int

    def height(self, width: int, room: int) -> int:
        return 8

    def enlarged(self, width: int, room: int) -> Sequence[Block]:
        return []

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
        return max(room, 35)

    def draw(self, canvas: Canvas, box: Box) -> None:
        x, y = box.x + (18 if self.beside else box.width // 2), box.y + box.height // 2
        if self.tumbling:
            canvas.pen.polygon([(x, y - 17), (x + 17, y), (x, y + 17), (x - 17, y)], outline=255)
        else:
            canvas.pen.rounded_rectangle((x - 15, y - 15, x + 15, y + 15), 5, fill=255)
        canvas.write(str(self.face), Box(x - 15, y - 10, 30, 0), BIG, "centre", lit=self.tumbling)
        rest = box._replace(x=box.x + _BESIDE_A_DIE, width=box.width - _BESIDE_A_DIE)
        stack(canvas, self.beside, rest)

    def enlarged(self, width: int, room: int) -> Sequence[Block]:
        pages = in_large_type(self.beside, width - _BESIDE_A_DIE, room)
        return [replace(self, beside=tuple(page)) for page in pages]


@dataclass(frozen=True)
class Rows(Block):
    """A menu of labels and values. The chosen row is lit, and grows to show all of its words.

    In large type the others grow too, as far as there is room.
    `numbered` rows start with what to type for them on a number pad.
    """

    rows: tuple[tuple[str, str], ...]
    cursor: int
    numbered: bool = False
    font: Font = NORMAL

    def height(self, width: int, room: int) -> int:
        return max(room, self.font.height)

    def enlarged(self, width: int, room: int) -> Sequence[Block]:
        return [replace(self, font=LARGE)]

    def _whole(self, canvas: Canvas, index: int, width: int, room: int) -> Sequence[Block]:
        """A row on several lines, or nothing if it keeps to one."""
        label, value = self.rows[index]
        least, chosen = LARGE if self.font == LARGE else SMALL, index == self.cursor
        if least.width(f"{label} {value}".strip()) <= width:
            return []
        if self.font == LARGE and chosen:
            return canvas.in_turn(in_large_type([Line(label, value)], width, room))
        if self.font == LARGE:
            return Line(label, value).enlarged(width, room)
        whole = Text(f"{label}: {value}" if value else label, align="left")
        return [replace(whole, most=room - self.font.height)] if chosen else []

    def _spans(self, span_of: Callable[[int], int], lines: int) -> dict[int, int]:
        """The rows in sight, from the chosen one outwards, with the lines that each gets."""
        spans = {self.cursor: span_of(self.cursor)}
        for only_whole in (True, False):
            ways = deque((1, -1))
            while ways and (left := lines - sum(spans.values())) > 0:
                way = ways.popleft()
                index = max(spans) + 1 if way > 0 else min(spans) - 1
                if 0 <= index < len(self.rows) and (span_of(index) <= left or not only_whole):
                    spans[index] = min(span_of(index), left)
                    ways.append(way)
        return dict(sorted(spans.items()))

    def draw(self, canvas: Canvas, box: Box) -> None:
        font, step = self.font, self.font.height
        indent = font.width(str(len(self.rows))) + 3 if self.numbered else 0
        width = box.width - 6 - indent
        whole = cache(lambda index: self._whole(canvas, index, width, box.height))

        def span_of(index: int) -> int:
            return ceil(sum(each.height(width, box.height) for each in whole(index)) / step) or 1

        spans, y = self._spans(span_of, box.height // step), box.y
        for index, span in spans.items():
            row, place = self.rows[index], Box(box.x + 2 + indent, y, width, step * span)
            if self.numbered:
                canvas.write(str(index + 1), Box(box.x + 1, y, indent - 3, 0), font, "right")
            if span < span_of(index):  # the rest of it comes into sight as the cursor nears
                canvas.write(f"{row[0]}…", place, font)
            elif whole(index):
                stack(canvas, whole(index), place)
            elif font == LARGE or font.width(" ".join(row).strip()) <= width:
                canvas.write_ends(*row, place, font)
            else:
                canvas.write_ends(*row, place._replace(y=y + 1), SMALL)
            if index == self.cursor:
                canvas.invert(Box(box.x, y, box.width - 3, place.height))
            y += place.height
        scroll_bar(canvas, box, min(spans), len(spans), len(self.rows))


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

    def enlarged(self, width: int, room: int) -> Sequence[Block]:
        return [replace(self, font=LARGE)]


def scroll_bar(canvas: Canvas, box: Box, first: int, shown: int, total: int) -> None:
    if total > shown:
        length = max(3, box.height * shown // total)
        top = (box.height - length) * first // (total - shown)
        canvas.fill(Box(box.x + box.width - 2, box.y + top, 2, length))
