"""Pages lie on top of the home screen. Each describes its screen and answers the buttons."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from device.common.messages import Message
from device.common.wording import ENGLISH
from device.games.offers import Offer
from device.games.text import fold
from device.panel.drawing.blocks import Rows, Scroll, Text
from device.panel.drawing.fonts import NORMAL, SMALL, Font
from device.panel.drawing.screen import BODY, Screen
from device.panel.labels import BACK, CHOOSE, CLOSE
from hw.events import InputEvent

Key = Literal["up", "down", "ok", "back", "action"]
STEPS = {"up": -1, "down": 1}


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
    wording = ENGLISH  # `Ui.open` sets it, for a page that must measure its words

    @abstractmethod
    def screen(self) -> Screen: ...

    def press(self, key: Key, repeat: int = 0) -> None:
        """Back closes a page unless it says otherwise. `repeat` counts up while a key is held."""
        if key == "back":
            self.closed = True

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
    """Give `items` as a function for rows that follow the game: the cursor stays on its row."""

    def __init__(
        self,
        title: str,
        items: Sequence[Item] | Callable[[], Sequence[Item]],
        *,
        cursor: int = 0,
        corner: str = "",
    ) -> None:
        self.title = title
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
        return Screen(self.title, (Rows(rows, self._cursor),), self._corner, hints)

    def press(self, key: Key, repeat: int = 0) -> None:
        items = self.items()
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
        self, title: str, text: str, then: Item | None = None, *, passing: bool = False
    ) -> None:
        self.passing = passing
        self._title = title
        self._then = then
        self._first = 0
        self._text = text

    @cached_property
    def _layout(self) -> tuple[Font, int]:
        """The font, and how many lines do not fit."""
        text = self.wording(self._text)
        for font in (NORMAL, SMALL):
            hidden = len(Scroll(text, 0, font).lines) - BODY.height // font.height
            if hidden <= 0:
                break
        return font, max(0, hidden)

    def screen(self) -> Screen:
        hints = {"back": Message("No"), "ok": self._then.label} if self._then else {"ok": CLOSE}
        font, hidden = self._layout
        if hidden:
            hints["arrows"] = Message("More")
        return Screen(self._title, (Scroll(self._text, self._first, font),), hints=hints)

    def press(self, key: Key, repeat: int = 0) -> None:
        _, hidden = self._layout
        self._first = max(0, min(self._first + 2 * STEPS.get(key, 0), hidden))
        self.closed = key in {"ok", "back"}
        if key == "ok" and self._then:
            self._then.run()
