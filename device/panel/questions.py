"""One blank of an offer, answered with Up, Down and OK."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from device.common.messages import Message
from device.common.wording import ENGLISH, Wording
from device.games.offers import Answer, Choice, Field, choices_of
from device.games.text import fold
from device.panel.drawing.screen import Screen
from device.panel.labels import CHOOSE, DONE
from device.panel.numbers import Answered, Number
from device.panel.pages import Item, Key, Menu, Page
from device.table.lobby import default_names


def question(
    title: str,
    field: Field,
    answered: Answered,
    *,
    start: Answer = None,
    corner: str = "",
    ok: str = DONE,
    wording: Wording = ENGLISH,
) -> Page:
    """The page that asks for `field`. A text can only be picked from the field's choices."""
    if field.kind == "number":
        return Number(title, field, answered, start=start, corner=corner, ok=ok)
    if field.kind in {"many", "names"}:
        return Checklist(field, answered, wording)
    return Choices(field, answered, start=start, corner=corner)


class Choices(Menu):
    """Choices that have a `group` wait behind one row for it."""

    def __init__(
        self, field: Field, answered: Answered, *, start: Answer = None, corner: str = ""
    ) -> None:
        self._field = field
        self._answered = answered
        self._group: str | None = None
        self._left_at = 0  # the cursor's row in the whole list, while a group is open
        values = [each.player for each in self._rows()]
        wanted = str(field.default if start is None else start)
        super().__init__(
            field.label,
            self._rows,
            cursor=values.index(wanted) if wanted in values else 0,
            corner=corner,
            by_label=all(re.fullmatch(r"[+−-]?\d+", each.label) for each in self._rows()),
        )

    def _rows(self) -> list[Item]:
        field, rows = self._field, dict[tuple[str | None, str], Item]()
        if field.optional and field.default is None and self._group is None:
            rows[None, ""] = Item(Message("None"), partial(self._answered, None))
        for each in field.choices:
            if each.group == self._group:
                run = partial(self._answered, each.value)
                rows[None, each.value] = Item(each.short or each.label, run, player=each.value)
            elif self._group is None and each.group:
                rows[each.group, ""] = Item(each.group, partial(self._open, each.group), "›")
        return list(rows.values())

    def _open(self, group: str | None) -> None:
        self._group, self._key = group, None
        self._cursor, self._left_at = self._left_at, self._cursor if group else 0

    def press(self, key: Key, repeat: int = 0) -> None:
        if key == "back" and self._group and not self._typed:
            self._open(None)
        else:
            super().press(key, repeat)


def with_default_names(
    known: Sequence[str], wording: Wording, but: Sequence[str] = ()
) -> tuple[Choice, ...]:
    unnamed = default_names(wording)
    own = [name for name in known if name not in unnamed]
    taken = {fold(name) for name in but}
    spellings = {fold(name): name for name in (*own, *unnamed)}
    return choices_of(name for folded, name in spellings.items() if folded not in taken)


class Checklist(Menu):
    """OK ticks or unticks a row. Names are numbered in the order in which they were ticked."""

    def __init__(self, field: Field, answered: Answered, wording: Wording) -> None:
        super().__init__(field.label, self._rows)
        self._field = field
        self._answered = answered
        self._picked = list(field.default) if isinstance(field.default, tuple) else []
        self._choices = list(field.choices)
        if field.kind == "names":
            known = dict.fromkeys([*self._picked, *(each.value for each in field.choices)])
            self._choices = list(with_default_names(list(known), wording))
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
