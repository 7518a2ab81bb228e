"""Totals by round, as SVG. Each line has its own marker, dash and name as well as its colour."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import count, groupby
from math import ceil

from device.common.messages import Message
from device.common.wording import ENGLISH, Wording
from device.records.history import GameSheet, totals_of

# Drawn at a phone's width, so that a unit is about a pixel there.
WIDTH = 328
_LEFT, _TOP, _BELOW = 36, 14, 38
_PLOT_HEIGHT = 220
_KEY, _LABEL = 20, 29  # from the plot's right edge to a line's marker, and to its name
_FONT, _LABEL_GAP, _LABEL_WIDTH = 12, 17, 80
_MOST_STEPS = 6
_MOST_MARKERS = 8
_MOST_STRETCHES = 24  # of a line, each drawn with two points at most

_SHAPES = (
    "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "M-3.5-3.5h7v7h-7z",
    "M0-5l4.5 8h-9z",
    "M0-5l5 5-5 5-5-5z",
    "M0 5l4.5-8h-9z",
)
_DASHES = ("none", "7 4", "2 3", "9 3 2 3")
_COLOURS = 10  # the stylesheet's seat-0 to seat-9

_Point = tuple[int, int]  # round and total


@dataclass(frozen=True)
class _Line:
    seat: int
    name: str
    points: list[_Point]


@dataclass(frozen=True)
class _Scale:
    rounds: int
    ticks: range
    right: int
    bottom: int

    def x(self, number: int) -> float:
        return round(_LEFT + (self.right - _LEFT) * number / self.rounds, 1)

    def y(self, total: int) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        return round(self.bottom - (self.bottom - _TOP) * (total - low) / (high - low), 1)

    def place(self, point: _Point) -> tuple[float, float]:
        return self.x(point[0]), self.y(point[1])


def chart(sheet: GameSheet, wording: Wording = ENGLISH) -> str | None:
    """None until a round has been scored. Names are escaped, so it can go in a page as it is."""
    lines = _lines(sheet)
    if not lines:
        return None
    totals = [total for line in lines for _, total in line.points]
    bottom = _TOP + max(_PLOT_HEIGHT, _LABEL_GAP * len(lines))
    right = WIDTH - _LABEL - ceil(max(_width(_fitted(line.name)) for line in lines))
    scale = _Scale(max(line.points[-1][0] for line in lines), _ticks(totals), right, bottom)
    round_name = sheet.rules.round_name
    title = Message(
        "Totals by {round}: {totals}",
        round=sheet.rules.round_nouns[0],
        totals=totals_of(sheet.ranking),
    )
    heights = _spread([scale.y(line.points[-1][1]) for line in lines], bottom)
    return "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" class="chart" role="img" font-size="{_FONT}" '
            f'viewBox="0 0 {WIDTH} {bottom + _BELOW}" fill="currentColor">',
            f"<title>{escape(wording(title))}</title>",
            *_axes(scale, escape(wording(round_name))),
            *(_draw(line, scale, height) for line, height in zip(lines, heights, strict=True)),
            "</svg>",
        ]
    )


def _lines(sheet: GameSheet) -> list[_Line]:
    """Each starts from nothing, just before the player's first round."""
    points: dict[int, list[_Point]] = {}
    for row in sheet.record.rows:
        for seat, cell in enumerate(sheet.cells_of(row)):
            if cell is not None:
                points.setdefault(seat, [(row.number - 1, 0)]).append((row.number, cell.total))
    names = sheet.names.of(sheet.record.players)
    return [_Line(seat, names[seat], points[seat]) for seat in sorted(points)]


def _round_step(span: int) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * _MOST_STEPS >= span))


def _ticks(totals: Sequence[int]) -> range:
    low, high = min(totals), max(*totals, 1)
    step = _round_step(high - low)
    return range(low // step * step, ceil(high / step) * step + 1, step)


def _spread(wanted: Sequence[float], bottom: int) -> list[float]:
    """Heights for the names, each as near its line's end as the others leave room for."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    heights, last = list(wanted), float(_TOP - _LABEL_GAP)
    for index in order:
        heights[index] = last = max(heights[index], last + _LABEL_GAP)
    last = bottom + _LABEL_GAP
    for index in reversed(order):
        heights[index] = last = round(min(heights[index], last - _LABEL_GAP), 1)
    return heights


def _axes(scale: _Scale, round_name: str) -> list[str]:
    parts = []
    for total in scale.ticks:
        y, label = scale.y(total), _short(total).replace("-", "−")
        parts += [
            f'<path d="M{_LEFT} {y}H{scale.right}" stroke="currentColor" '
            f'opacity="{0.15 if total else 0.6}"/>',
            f'<text x="{_LEFT - 5}" y="{y}" dy="4" text-anchor="end">{label}</text>',
        ]
    step = _round_step(scale.rounds)
    for number in range(step, scale.rounds + 1, step):
        parts.append(_centred(str(number), scale.x(number), scale.bottom + 18))
    return [*parts, _centred(round_name, (_LEFT + scale.right) / 2, scale.bottom + 34)]


def _short(total: int) -> str:
    for size, letter in ((10**6, "M"), (10**3, "k")):
        if abs(total) >= size and total % (size // 10) == 0:
            return f"{total / size:g}{letter}"
    return str(total)


def _centred(text: str, x: float, y: float) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="middle">{text}</text>'


def _thinned(points: list[_Point], rounds: int) -> list[_Point]:
    """The ends, and the lowest and highest of every so many rounds, so that no peak is lost."""
    kept = {points[0], points[-1]}
    for _, stretch in groupby(points, lambda point: ceil(point[0] / rounds)):
        by_total = sorted(stretch, key=lambda point: point[1])
        kept |= {by_total[0], by_total[-1]}
    return sorted(kept)


def _marked(points: list[_Point], rounds: int) -> list[_Point]:
    """One in every so many rounds, back from the line's end. All lines start at 0, unmarked."""
    end = points[-1][0]
    stretches = groupby(points[:0:-1], lambda point: (end - point[0]) // rounds)
    return [next(stretch) for _, stretch in stretches]


def _draw(line: _Line, scale: _Scale, height: float) -> str:
    points = _thinned(line.points, ceil(scale.rounds / _MOST_STRETCHES))
    places = [scale.place(point) for point in points]
    marked = map(scale.place, _marked(points, ceil(scale.rounds / _MOST_MARKERS)))
    key, (end_x, end_y) = scale.right + _KEY, places[-1]
    return "".join(
        [
            f'<g class="seat-{line.seat % _COLOURS}" stroke="currentColor">',
            f'<polyline fill="none" stroke-width="2" stroke-linejoin="round" '
            f'stroke-dasharray="{_DASHES[line.seat % len(_DASHES)]}" '
            f'points="{" ".join(f"{x},{y}" for x, y in places)}"/>',
            f'<path d="M{end_x} {end_y}L{key} {height}" opacity="0.45"/>',
            *(_marker(line.seat, x, y) for x, y in (*marked, (key, height))),
            f'</g><text x="{scale.right + _LABEL}" y="{height}" dy="4">',
            f"{escape(_fitted(line.name))}</text>",
        ]
    )


def _marker(seat: int, x: float, y: float) -> str:
    hollow = ' class="hollow"' if seat // len(_SHAPES) % 2 else ""
    return f'<path{hollow} transform="translate({x} {y})" d="{_SHAPES[seat % len(_SHAPES)]}"/>'


def _width(text: str) -> float:
    """A rough one, since the server does not know the phone's font."""
    return _FONT * sum(1 if ord(each) > 0x2000 or each in "MWmw" else 0.62 for each in text)


def _fitted(name: str) -> str:
    cuts = (name, *(f"{name[:kept].rstrip()}…" for kept in range(len(name) - 1, 0, -1)))
    return next(cut for cut in cuts if _width(cut) <= _LABEL_WIDTH)
