"""One blank of an offer, answered with Up, Down and OK."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from device.common.messages import Message, minus
from device.games.offers import Answer, Choice, Field, choices_of
from device.games.text import fold
from device.panel.drawing.blocks import Beside, Line, Text
from device.panel.drawing.fonts import HUGE, SMALL
from device.panel.drawing.screen import Screen
from device.panel.labels import BACK, CHOOSE, DONE
from device.panel.pages import STEPS, Item, Key, Menu, Page
from device.table.lobby import DEFAULT_NAMES

Answered = Callable[[Answer], object]

_WIDE_RANGE = 100
# After this many repeats of a held key, a wide number moves in steps of this size.
_STRIDES = ((30, 100), (12, 10), (1, 5))


def question(
    title: str,
    field: Field,
    answered: Answered,
    *,
    start: Answer = None,
    corner: str = "",
    ok: str = DONE,
) -> Page:
    """The page that asks for `field`. A text can only be picked from the field's choices."""
    if field.kind == "number":
        asker = Stepped if field.steps else Number
        return asker(title, field, answered, start=start, corner=corner, ok=ok)
    if field.kind in {"many", "names"}:
        return Checklist(field, answered)
    items = [
        Item(each.short or each.label, partial(answered, each.value), player=each.value)
        for each in field.choices
    ]
    if field.optional and field.default is None:
        items.insert(0, Item(Message("None"), partial(answered, None)))
    values, wanted = [each.player for each in items], str(field.default if start is None else start)
    cursor = values.index(wanted) if wanted in values else 0
    return Menu(field.label, items, cursor=cursor, corner=corner)


def with_default_names(known: Sequence[str], but: Sequence[str] = ()) -> tuple[Choice, ...]:
    own = [name for name in known if name not in DEFAULT_NAMES]
    taken = {fold(name) for name in but}
    spellings = {fold(name): name for name in (*own, *DEFAULT_NAMES)}
    return choices_of(name for folded, name in spellings.items() if folded not in taken)


class Number(Page):
    """One step below the least value of an optional number leaves it blank."""

    def __init__(
        self,
        title: str,
        field: Field,
        answered: Answered,
        *,
        start: Answer = None,
        corner: str = "",
        ok: str = DONE,
    ) -> None:
        self._title = title
        self._field = field
        self._answered = answered
        self._corner = corner
        self._ok = ok
        self._least = field.minimum - (field.optional and field.default is None)
        starts = (start, field.default, self._least if field.optional else 0)
        self._value = self._within(next(each for each in starts if isinstance(each, int)))

    def _within(self, value: int) -> int:
        return max(self._least, min(value, self._field.maximum))

    @property
    def value(self) -> int | None:
        return self._value if self._value >= self._field.minimum else None

    def screen(self) -> Screen:
        number = Text("–" if self.value is None else str(self.value), HUGE)
        hints = {"back": BACK, "arrows": Message("Change"), "ok": self._ok}
        return Screen(self._title, (Beside(Text(self._field.label), number),), self._corner, hints)

    def press(self, key: Key, repeat: int = 0) -> None:
        if key in STEPS:
            wide = self._field.maximum - self._field.minimum > _WIDE_RANGE
            stride = next((size for after, size in _STRIDES if wide and repeat >= after), 1)
            marks = self._value // stride + 1 if key == "up" else (self._value - 1) // stride
            self._value = self._within(marks * stride)
        elif key == "ok":
            self._answered(self.value)
        else:
            super().press(key)


class Stepped(Number):
    """Set in tens and then in ones, say. OK goes to the next step, and Action to a larger one."""

    _step: int = 0

    def _steps(self) -> tuple[int, int | None]:
        """The step in use, and the next smaller one."""
        step = self._step or self._field.steps[0]
        return step, (step // 10 if step > self._field.steps[-1] else None)

    @property
    def step(self) -> int:
        return self._steps()[0]

    @property
    def is_rough(self) -> bool:
        return self._steps()[1] is not None

    def _may_grow(self) -> bool:
        return self._steps()[0] * 10 <= max(-self._field.minimum, self._field.maximum)

    def screen(self) -> Screen:
        step, smaller = self._steps()
        number = Text("–" if self.value is None else minus(self.value), HUGE)
        hints = {"back": BACK, "arrows": f"±{step}", "ok": f"±{smaller}" if smaller else self._ok}
        if self._may_grow():
            hints["action"] = f"±{step * 10}"
        body = (Line(self._field.label, font=SMALL), number)
        return Screen(self._title, body, self._corner, hints)

    def press(self, key: Key, repeat: int = 0) -> None:
        step, smaller = self._steps()
        if key in STEPS:
            self._value = self._within(self._value - STEPS[key] * step)
        elif key == "action" and self._may_grow():
            self._step = step * 10
        elif key == "ok" and smaller:
            self._step = smaller
        elif key == "back" and step < self._field.steps[0]:
            self._step = step * 10
        else:
            super().press(key)


class Checklist(Menu):
    """OK ticks or unticks a row. Names are numbered in the order in which they were ticked."""

    def __init__(self, field: Field, answered: Answered) -> None:
        super().__init__(field.label, self._rows)
        self._field = field
        self._answered = answered
        self._picked = list(field.default) if isinstance(field.default, tuple) else []
        self._choices = list(field.choices)
        if field.kind == "names":
            known = dict.fromkeys([*self._picked, *(each.value for each in field.choices)])
            self._choices = list(with_default_names(list(known)))
        self._most = field.maximum or len(self._choices)
        self._untouched = True

    def _rows(self) -> list[Item]:
        count, least = len(self._picked), self._field.minimum
        status = Message("pick {number}", number=least - count) if count < least else str(count)
        rows = [Item(DONE, self._done, status)]
        for each in self._choices:
            rows.append(Item(each.label, partial(self._tick, each.value), self._mark(each.value)))
        return [*rows, Item(Message("Clear all"), self._picked.clear)]

    def _mark(self, value: str) -> str:
        if value not in self._picked:
            return "○"
        return f"{self._picked.index(value) + 1} ●" if self._field.kind == "names" else "●"

    def _tick(self, value: str) -> None:
        self._untouched = False
        if value in self._picked:
            self._picked.remove(value)
        elif len(self._picked) < self._most:
            self._picked.append(value)

    def _done(self) -> None:
        if len(self._picked) >= self._field.minimum:
            self._answered(tuple(self._picked))

    def screen(self) -> Screen:
        screen = super().screen()
        ok = Message("Tick") if 0 < self._cursor <= len(self._choices) else CHOOSE
        return replace(screen, hints={**screen.hints, "ok": ok})

    def badge(self, name: str) -> bool:
        """Badges seat people in the order of their taps, in place of whoever played last."""
        value = next((each.value for each in self._choices if fold(each.value) == fold(name)), None)
        if self._field.kind == "names":
            if value is None:
                self._choices.insert(0, Choice(name, name))
            if self._untouched:
                self._picked.clear()
        elif value is None:
            return False
        self._tick(value or name)
        return True
