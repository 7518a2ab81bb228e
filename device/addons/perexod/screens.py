"""What the OLED draws for Perexod: the holdings, the Laws and a card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from device.common.messages import Joined, Message, Plural
from device.games.perexod.cards import KINDS
from device.games.perexod.view_types import PerexodPlayer, PerexodView, RevealedCard, perexod_view
from device.games.text import listing
from device.panel.drawing.blocks import Block, Line, Pairs, Text, scroll_bar
from device.panel.drawing.canvas import Box, Canvas
from device.panel.drawing.fonts import LARGE, SMALL, Font
from device.panel.drawing.screen import BODY, Screen
from device.panel.pages import STEPS, Item, Key, Notice, Page
from device.panel.ui import Ui

_ROWS = BODY.height // SMALL.height - 1  # under the prices
_COLUMN = 19
_LEAST_NAME = 32  # pixels, in large type

Row = tuple[str, ...]


@dataclass(frozen=True)
class Holdings(Block):
    """A column for each colour, headed by its price, and one for the value."""

    heading: Row
    rows: tuple[Row, ...]
    first: int = 0
    font: Font = SMALL

    def height(self, width: int, room: int) -> int:
        return self.font.height * (1 + min(len(self.rows), _ROWS))

    def _widths(self, font: Font) -> list[int]:
        rows = (self.heading, *self.rows[self.first : self.first + _ROWS])
        return [max(_COLUMN, *(font.width(row[at]) + 4 for row in rows)) for at in (1, 2, 3, 4)]

    def enlarged(self, width: int, room: int) -> Sequence[Block]:
        """Two players at a time. With numbers too wide for that, a line for each colour."""
        rows, most = self.rows[self.first : self.first + _ROWS], room // LARGE.height - 1
        if width - sum(self._widths(LARGE)) >= _LEAST_NAME:
            heading = ("", *self.heading[1:])
            parts = (rows[at : at + most] for at in range(0, max(1, len(rows)), most))
            return [Holdings(heading, part, font=LARGE) for part in parts]
        return [
            Line(*pair, LARGE)
            for name, *pieces, value in rows
            for pair in [(name, value), *zip(self.heading[1:], pieces, strict=False)]
        ]

    def draw(self, canvas: Canvas, box: Box) -> None:
        rows, font = (self.heading, *self.rows[self.first : self.first + _ROWS]), self.font
        width, widths = box.width - (4 if len(self.rows) > _ROWS else 1), self._widths(font)
        for index, (name, *cells) in enumerate(rows):
            x, y = box.x + width - sum(widths), box.y + index * font.height
            canvas.write(name, Box(box.x + 1, y, x - box.x - 1, 0), font)
            for cell, room in zip(cells, widths, strict=True):
                canvas.write(cell, Box(x, y, room, 0), font, "right")
                x += room
        canvas.invert(box._replace(height=font.height))
        under = box._replace(y=box.y + SMALL.height, height=_ROWS * SMALL.height)
        scroll_bar(canvas, under, self.first, _ROWS, len(self.rows))


def _count(number: int) -> str:
    """Laws that double a holding can make it too wide for its column."""
    # Translators: k is for thousands.
    return str(number) if number < 10_000 else Message("{thousands}k", thousands=number // 1000)


def _playing(view: PerexodView) -> list[PerexodPlayer]:
    return [each for each in view["players"] if not (each["left"] or each["joining"])]


def _holdings(view: PerexodView, players: list[PerexodPlayer], first: int = 0) -> Holdings:
    prices = view["prices"]
    heading = (
        Message("Prices"),
        # Translators: R, Y and B are the initials of red, yellow and blue.
        Message("R{price}", price=prices["red"]),
        Message("Y{price}", price=prices["yellow"]),
        Message("B{price}", price=prices["blue"]),
        "=",
    )
    rows = tuple(
        (
            Joined(["▶" if each["name"] == view["turn"] else "", each["name"]], ""),
            *map(_count, (*each["resources"].values(), each["score"])),
        )
        for each in players
    )
    return Holdings(heading, rows, first)


def table_body(view: PerexodView) -> tuple[Block, ...]:
    """Everyone's pieces, then what is in force. With many players, only one's pieces fit."""
    players = _playing(view)
    if len(players) > _ROWS:
        own = [each for each in players if each["name"] == view["turn"]]
        others = ((each["name"], _count(each["score"])) for each in players if each not in own)
        return _holdings(view, own), Pairs(tuple(others))
    lines = [*(Joined(["§", title]) for title in _titles(view)), *view["in_force"]]
    if view["skipped"]:
        lines.insert(0, skipped_line(view))
    room = _ROWS - len(players)
    if view["needs_cards"] and view["turn"] and len(lines) < room:
        lines.append(Message("Add a new card to the stack?"))
    if len(lines) > room > 0:
        lines[room - 1 :] = [Joined(lines[room - 1 :])]
    return _holdings(view, players), *(
        Line(line, font=SMALL) for line in (lines + [""] * room)[:room]
    )


def skipped_line(view: PerexodView) -> str:
    names = view["skipped"]
    return Plural(
        "{names} missed a turn.", "{names} missed turns.", len(names), names=listing(names)
    )


def _titles(view: PerexodView) -> list[str]:
    return [each["title"] for each in (*view["laws"], *view["amendments"])]


def laws_corner(view: PerexodView) -> str:
    if view["amendments"]:
        return f"§ {len(_titles(view))}"
    return Plural("{count} Law", "{count} Laws", len(view["laws"])) if view["laws"] else ""


def laws_notice(view: PerexodView) -> Notice:
    laws = [(law["title"], law["text"] or Joined(law["does"])) for law in view["laws"]]
    laws += [(each["title"], each["text"]) for each in view["amendments"]]
    lines = (
        Message("§ {title}: {text}", title=title, text=text or Message("As written on paper."))
        for title, text in laws
    )
    return Notice(
        Message("In force"),
        Joined([*lines, *view["in_force"]], "\n") or Message("There are no Laws yet."),
    )


def opening_screen(view: PerexodView) -> Screen:
    players = sorted(_playing(view), key=lambda each: each["ready"])
    marks = Pairs(tuple((each["name"], "●" if each["ready"] else "○") for each in players))
    lead = (
        Message("Write 4 cards, take a basket")
        if view["cards"] == "screen" and not view["ready_stack"]
        else Message("Take a basket worth 6")
    )
    ready = sum(each["ready"] for each in players)
    # Translators: How many of the players have taken a basket.
    corner = Message("{count} of {total} in", count=ready, total=len(players))
    return Screen(Message("Perexod"), (Text(lead, most=10), marks), corner)


class HoldingsPage(Page):
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._first = 0

    def _hidden(self) -> int:
        return max(0, len(_playing(perexod_view(self._ui.view))) - _ROWS)

    def screen(self) -> Screen:
        view = perexod_view(self._ui.view)
        table = _holdings(view, _playing(view), min(self._first, self._hidden()))
        hints: dict[str, str] = {
            "ok": Message("Close"),
            **({"arrows": Message("More")} if self._hidden() else {}),
        }
        return Screen(Message("Holdings"), (table,), Message("Day {day}", day=view["round"]), hints)

    def press(self, key: Key, repeat: int = 0) -> None:
        self._first = max(0, min(self._first + _ROWS * STEPS.get(key, 0), self._hidden()))
        self.closed = key in {"ok", "back"}


def _who_played(card: RevealedCard) -> str | None:
    name, target = card["player"], card["target"]
    if name is None:
        return None
    if target is None or target == "all":
        return Message("{name} plays it.", name=name)
    return Message("{name} plays it on {target}.", name=name, target=target)


class CardPage(Notice):
    """A card that has just taken effect, and what it did. With `ruling`, OK leads to that."""

    def __init__(self, card: RevealedCard, ruling: Item | None = None) -> None:
        said = (
            card["text"] or Joined(card["does"]) or Message("Read it out. The table rules on it.")
        )
        text = Joined([_who_played(card), said, Joined(card["outcomes"])], "\n")
        super().__init__(card["title"], text, ruling, passing=True)
        self._kind = Message("Law") if card["law"] else KINDS[card["kind"]]

    def screen(self) -> Screen:
        screen = super().screen()
        hints = {
            key: Message("Close") if key == "back" else words for key, words in screen.hints.items()
        }
        return replace(screen, corner=self._kind, hints=hints)
