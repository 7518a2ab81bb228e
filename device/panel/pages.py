"""Pages lie on top of the home screen. Each describes its screen and answers the buttons."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from device.common.messages import Message
from device.common.wording import ENGLISH
from device.games.offers import Offer
from device.games.text import fold
from device.panel.drawing.blocks import Rows, Scroll, Text
from device.panel.drawing.fonts import LARGE, NORMAL, SMALL, Font
from device.panel.drawing.screen import BODY, LARGE_BODY, Screen
from device.panel.labels import BACK, CHOOSE, CLOSE
from hw.events import InputEvent

Key = Literal["up", "down", "ok", "back", "action"]
STEPS = {"up": -1, "down": 1}
ICONS_ALONE = {"back": "", "arrows": ""}  # signs, where these buttons do what they always do


@dataclass(frozen=True)
class Item:
    """A row of a menu, or what a button does on a home screen."""

    label: str
    run: Callable[[], object]
    value: str = ""
    player: str | None = None  # whose badge picks it
    urgent: bool = False  # on Action: it works from inside any menu or form too
    offer: Offer | None = field(default=None, compare=False)  # the one that it fills in

    @property
    def key(self) -> Hashable:
        """What a menu's cursor follows when the rows around it change."""
        return identity(self.offer) if self.offer else self.label


def identity(offer: Offer) -> tuple[str, ...]:
    """What stays the same about an offer while its label, choices and defaults change."""
    return tuple(word if isinstance(word, str) else word.name for word in offer.words)


class Page(ABC):
    closed = False
    passing = False  # it only tells something, so a tap takes it away
    # Keys that only move something here, so that a quick run of them is no double press.
    own_keys = frozenset({"up", "down"})
    takes_digits = False  # they are its answer, even with the display dark
    # `Ui` sets the rest. The first two are for a page that must measure its words.
    wording = ENGLISH
    large = False
    numbered = False  # a number pad is in use
    complain: Callable[[str], None]

    @abstractmethod
    def screen(self) -> Screen: ...

    def press(self, key: Key, repeat: int = 0) -> None:
        """Back closes a page unless it says otherwise. `repeat` counts up while a key is held."""
        if key == "back":
            self.closed = True

    def type(self, key: str) -> bool:
        """Take a key of a number pad. One that is left over acts as a button."""
        return False

    def intercept(self, event: InputEvent) -> bool:
        """Keep an input from everything else."""
        return False

    def badge(self, name: str) -> bool:
        """Take a player's badge as the answer, if this page asks who."""
        return False

    def card(self, command: str) -> bool:
        """Take a command card as the answer, if it is one to this page's question."""
        return False


class Still(Page):
    """A screen to look at. OK goes on to `then`, or closes it."""

    def __init__(
        self,
        describe: Callable[[], Screen],
        then: Callable[[], object] | None = None,
        *,
        passing: bool = False,
    ) -> None:
        self.passing = passing
        self._describe = describe
        self._then = then

    def screen(self) -> Screen:
        return self._describe()

    def press(self, key: Key, repeat: int = 0) -> None:
        self.closed = key in {"ok", "back"}
        if key == "ok" and self._then:
            self._then()


class Menu(Page):
    """Give `items` as a function for rows that follow the game: the cursor stays on its row.

    Typed digits move the cursor to the row of that number, or with `by_label` to the row that
    they spell. OK still chooses it.
    """

    takes_digits = True

    def __init__(
        self,
        title: str,
        items: Sequence[Item] | Callable[[], Sequence[Item]],
        *,
        cursor: int = 0,
        corner: str = "",
        by_label: bool = False,
    ) -> None:
        self.title = title
        self._by_label = by_label
        self._typed = ""
        self._is_lost = False  # the digits matched no row, so the cursor is not on what was meant
        self._corner = corner
        self._items = items
        self._cursor = cursor
        self._key: Hashable = None

    def items(self) -> Sequence[Item]:
        items = self._items() if callable(self._items) else self._items
        keys = [item.key for item in items]
        self._cursor = max(0, min(self._cursor, len(items) - 1))
        if self._key in keys and keys[self._cursor] != self._key:
            self._cursor = keys.index(self._key)
        self._key = keys[self._cursor] if keys else None
        return items

    def screen(self) -> Screen:
        rows = tuple((item.label, item.value) for item in self.items())
        if not rows:
            return Screen(self.title, (Text(Message("Nothing to choose.")),), hints={"back": BACK})
        hints = {"back": BACK, "arrows": Message("Move"), "ok": CHOOSE}
        body = Rows(rows, self._cursor, self.numbered and not self._by_label)
        return Screen(self.title, (body,), self._corner, hints, signs=ICONS_ALONE)

    def type(self, key: str) -> bool:
        if not key.isdigit() and not (self._by_label and key == "-" and self._has_negatives()):
            return False
        items = self.items()
        names = [
            item.label.replace("−", "-").removeprefix("+") if self._by_label else str(at)
            for at, item in enumerate(items, 1)
        ]
        # In a short list each digit is a row. Elsewhere 1 and then 2 is twelve, or nothing.
        is_short = not self._by_label and len(items) < 10
        self._typed = key if is_short else self._typed + key
        self._is_lost = self._typed not in names
        if not self._is_lost:
            self._cursor = names.index(self._typed)
            self._key = items[self._cursor].key
        elif not any(name.startswith(self._typed) for name in names):
            self._say_lost()
            self._typed = self._typed if self._by_label else ""  # the next digit starts afresh
        return True

    def _has_negatives(self) -> bool:
        return any(item.label[0] in "−-" for item in self.items())

    def _say_lost(self) -> None:
        self.complain(Message("That number is not in this list."))

    def press(self, key: Key, repeat: int = 0) -> None:
        items, was_lost, typed = self.items(), self._is_lost, self._typed
        if was_lost and key == "ok":
            self._say_lost()
        self._typed, self._is_lost = "", False
        if (was_lost and key == "ok") or (typed and key == "back"):
            return
        if items and key in STEPS:
            moved = self._cursor + STEPS[key]
            # A held key stops at the end, where a single press goes round.
            self._cursor = max(0, min(moved, len(items) - 1)) if repeat else moved % len(items)
            self._key = items[self._cursor].key
        elif items and key == "ok":
            items[self._cursor].run()
        else:
            super().press(key)

    def badge(self, name: str) -> bool:
        for item in self.items():
            if item.player is not None and fold(item.player) == fold(name):
                item.run()
                return True
        return False


class Notice(Page):
    """Sentences to read, scrolled if they are long. With `then` it is a question: OK is yes."""

    def __init__(
        self,
        title: str,
        text: str,
        then: Item | None = None,
        *,
        passing: bool = False,
        otherwise: Callable[[], Item | None] = lambda: None,
    ) -> None:
        """`otherwise` gives what Back does, if it does more than close the page."""
        self._otherwise = otherwise
        self.passing = passing
        self._title = title
        self._then = then
        self._first = 0
        self._text = text

    @property
    def _layout(self) -> tuple[Font, int]:
        return _set(self.wording(self._text), self.large)

    def screen(self) -> Screen:
        hints: dict[str, str] = {"ok": CLOSE}
        if self._then:
            hints = {"back": Message("No"), "ok": self._then.label}
        if other := self._otherwise():
            hints["back"] = other.label
        font, hidden = self._layout
        if hidden:
            hints["arrows"] = Message("More")
        body = Scroll(self._text, min(self._first, hidden), font)
        return Screen(self._title, (body,), hints=hints, signs={"arrows": ""})

    def press(self, key: Key, repeat: int = 0) -> None:
        _, hidden = self._layout
        self._first = max(0, min(self._first + 2 * STEPS.get(key, 0), hidden))
        self.closed = key in {"ok", "back"}
        if answer := {"ok": self._then, "back": self._otherwise()}.get(key):
            answer.run()


@lru_cache(maxsize=4)
def _set(text: str, large: bool) -> tuple[Font, int]:
    """The font, and how many lines do not fit."""
    room = (LARGE_BODY if large else BODY).height
    for font in (LARGE,) if large else (NORMAL, SMALL):
        hidden = len(Scroll(text, 0, font).lines) - room // font.height
        if hidden <= 0:
            break
    return font, max(0, hidden)
