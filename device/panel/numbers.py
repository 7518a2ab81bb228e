"""The one way to enter a number, on the buttons or a number pad."""

import re
from collections.abc import Callable

from device.common.messages import Message, minus
from device.games.offers import Answer, Field
from device.panel.drawing.blocks import Block, Figure
from device.panel.drawing.screen import Screen
from device.panel.labels import BACK, DONE
from device.panel.pages import STEPS, Key, Page

Answered = Callable[[Answer], object]

_COUNTED_IN_ONES = 9
_COUNTED_IN_FIVES = 60
_WIDE_RANGE = 100
# After this many repeats of a held key, a wide number moves by this many of its finest steps.
_STRIDES = ((30, 100), (12, 10), (1, 5))
_MOST_TYPED = 12


def steps_of(field: Field) -> list[int]:
    """Smallest first: the field's own, or else ones and fives or tens, and then larger ones."""
    span = field.maximum - field.minimum
    usual = [1] if span <= _COUNTED_IN_ONES else [1, 5] if span <= _COUNTED_IN_FIVES else [1, 10]
    steps = sorted(field.steps) or usual
    while steps[-1] * 20 <= max(-field.minimum, field.maximum):
        steps.append(steps[-1] * 10)
    return steps


class Number(Page):
    """Up and Down move it, Action changes their step, and OK always answers.

    Action goes to larger steps until one is used, and then back through the smaller ones. One step
    below the least value of an optional number leaves it blank.
    """

    takes_digits = True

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
        self._steps = steps_of(field)
        self.step = self._steps[0]
        self._is_going_finer = False
        self._typed = ""  # it stands in place of the value until OK
        self._was_refused = False
        self.own_keys = frozenset({"up", "down", *(["action"] if self._steps[1:] else [])})

    def _within(self, value: int) -> int:
        return max(self._least, min(value, self._field.maximum))

    @property
    def value(self) -> int | None:
        return self._value if self._value >= self._field.minimum else None

    @property
    def next_step(self) -> int:
        at = self._steps.index(self.step)
        return self._steps[(at - 1 if self._is_going_finer else at + 1) % len(self._steps)]

    def screen(self) -> Screen:
        shown = self._typed.replace("-", "−") or ("–" if self.value is None else minus(self.value))
        body: tuple[Block, ...] = (Figure(self._field.label, shown),)
        hints: dict[str, str] = {"back": BACK, "arrows": Message("Change"), "ok": self._ok}
        if self._typed:
            hints = {"back": Message("Delete"), "ok": self._ok}
        elif "action" in self.own_keys:
            hints |= {"arrows": f"±{self.step}", "action": f"±{self.next_step}"}
        signs = {"back": "", "arrows": f"±{self.step}", "ok": ""}
        # In large type the corner would take turns with the title, which says whose number it is.
        return Screen(self._title, body, "" if self.large else self._corner, hints, signs=signs)

    def press(self, key: Key, repeat: int = 0) -> None:
        self.passing = False  # it is being answered
        if key == "back" and self._typed:
            self._typed, self._was_refused = self._typed[:-1], False
        elif key == "back":
            self.closed = True
        elif key == "action":
            self.step = self.next_step
            self._is_going_finer &= self.step != self._steps[0]
        elif not self._takes_what_is_typed():
            return
        elif key == "ok":
            self._answered(self.value)
        else:
            self._move(-STEPS[key], repeat)

    def _move(self, way: int, repeat: int) -> None:
        self._is_going_finer = self.step != self._steps[0]
        is_wide = self._field.maximum - self._field.minimum > _WIDE_RANGE * self.step
        if repeat and is_wide and self.step == self._steps[0]:
            stride = self.step * next(size for after, size in _STRIDES if repeat >= after)
            marks = self._value // stride + 1 if way > 0 else (self._value - 1) // stride
            self._value = self._within(marks * stride)
        else:
            self._value = self._within(self._value + way * self.step)

    def type(self, key: str) -> bool:
        """A full stop is shown and then refused, so that 2.5 is never taken for 25."""
        self.passing = False
        if self._was_refused:
            self._typed, self._was_refused = "", False
        if key == "-" and (self._typed or self._field.minimum < 0):
            self._typed = self._typed[1:] if self._typed.startswith("-") else f"-{self._typed}"
        elif key == "-":
            self.complain(self._limits())
            self._typed = "-"
        elif key == "+":
            self._typed = self._typed.removeprefix("-")
        elif key in "0123456789.":
            self._typed = (self._typed + key)[:_MOST_TYPED]
        else:
            return False
        return True

    def _takes_what_is_typed(self) -> bool:
        if not self._typed:
            return True
        field = self._field
        if not re.fullmatch(r"-?\d+", self._typed) or not (
            field.minimum <= int(self._typed) <= field.maximum
        ):
            self._was_refused = True
            self.complain(self._limits())
            return False
        self._value, self._typed = int(self._typed), ""
        return True

    def _limits(self) -> str:
        least, most = self._field.minimum, self._field.maximum
        return Message("Type a whole number from {least} to {most}.", least=least, most=most)
