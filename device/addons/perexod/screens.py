"""What the OLED draws for Perexod: the holdings, the Laws and a card."""

from dataclasses import dataclass, replace

from device.games.protocol import View
from device.games.text import plural
from device.panel.drawing.blocks import Block, Line, Pairs, Text, scroll_bar
from device.panel.drawing.canvas import Box, Canvas
from device.panel.drawing.fonts import SMALL
from device.panel.drawing.screen import BODY, Screen
from device.panel.pages import STEPS, Item, Key, Notice, Page
from device.panel.ui import Ui

_ROWS = BODY.height // SMALL.height - 1  # under the prices
_COLUMN = 19

Row = tuple[str, ...]


@dataclass(frozen=True)
class Holdings(Block):
    """A column for each colour, headed by its price, and one for the value."""

    prices: Row
    rows: tuple[Row, ...]
    first: int = 0

    def height(self, width: int, room: int) -> int:
        return SMALL.height * (1 + min(len(self.rows), _ROWS))

    def draw(self, canvas: Canvas, box: Box) -> None:
        rows = (("Prices", *self.prices, "="), *self.rows[self.first : self.first + _ROWS])
        width = box.width - (4 if len(self.rows) > _ROWS else 1)
        widths = [max(_COLUMN, *(SMALL.width(row[at]) + 4 for row in rows)) for at in (1, 2, 3, 4)]
        for index, (name, *cells) in enumerate(rows):
            x, y = box.x + width - sum(widths), box.y + index * SMALL.height
            canvas.write(name, Box(box.x + 1, y, x - box.x - 1, 0), SMALL)
            for cell, room in zip(cells, widths, strict=True):
                canvas.write(cell, Box(x, y, room, 0), SMALL, "right")
                x += room
        canvas.invert(box._replace(height=SMALL.height))
        under = box._replace(y=box.y + SMALL.height, height=_ROWS * SMALL.height)
        scroll_bar(canvas, under, self.first, _ROWS, len(self.rows))


def _count(number: int) -> str:
    """Doubling Laws can outgrow a column."""
    return str(number) if number < 10_000 else f"{number // 1000}k"


def _playing(view: View) -> list[View]:
    return [each for each in view["players"] if not (each["left"] or each["joining"])]


def _holdings(view: View, players: list[View], first: int = 0) -> Holdings:
    prices = tuple(f"{colour[0].upper()}{price}" for colour, price in view["prices"].items())
    rows = tuple(
        (
            ("▶" if each["name"] == view["turn"] else "") + each["name"],
            *map(_count, (*each["resources"].values(), each["score"])),
        )
        for each in players
    )
    return Holdings(prices, rows, first)


def table_body(view: View) -> tuple[Block, ...]:
    """Everyone's pieces and then what is in force. A crowd shows those of the player on turn."""
    players = _playing(view)
    if len(players) > _ROWS:
        own = [each for each in players if each["name"] == view["turn"]]
        others = ((each["name"], _count(each["score"])) for each in players if each not in own)
        return _holdings(view, own), Pairs(tuple(others))
    lines, room = (
        [*(f"§ {title}" for title in _titles(view)), *view["in_force"]],
        _ROWS - len(players),
    )
    if view["needs_cards"] and view["turn"] and len(lines) < room:
        lines.append("Add a new card to the stack?")
    if len(lines) > room > 0:
        lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    return _holdings(view, players), *(
        Line(line, font=SMALL) for line in (lines + [""] * room)[:room]
    )


def _titles(view: View) -> list[str]:
    return [each["title"] for each in (*view["laws"], *view["amendments"])]


def laws_corner(view: View) -> str:
    if view["amendments"]:
        return f"§ {len(_titles(view))}"
    return plural(len(view["laws"]), "Law") if view["laws"] else ""


def _says(card: View) -> str:
    return card["text"] or " ".join(card.get("does", ())) or "As written on paper."


def laws_notice(view: View) -> Notice:
    lines = [f"§ {each['title']}: {_says(each)}" for each in (*view["laws"], *view["amendments"])]
    return Notice("In force", "\n".join([*lines, *view["in_force"]]) or "There are no Laws yet.")


def opening_screen(view: View) -> Screen:
    players = sorted(_playing(view), key=lambda each: each["ready"])
    marks = Pairs(tuple((each["name"], "●" if each["ready"] else "○") for each in players))
    lead = "Write 4 cards, take a basket" if view["cards"] == "screen" else "Take a basket worth 6"
    ready = sum(each["ready"] for each in players)
    return Screen("Perexod", (Text(lead, most=10), marks), f"{ready} of {len(players)} in")


class HoldingsPage(Page):
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._first = 0

    def _hidden(self) -> int:
        return max(0, len(_playing(self._ui.view)) - _ROWS)

    def screen(self) -> Screen:
        view = self._ui.view
        table = _holdings(view, _playing(view), min(self._first, self._hidden()))
        hints = {"ok": "Close", **({"arrows": "More"} if self._hidden() else {})}
        return Screen("Holdings", (table,), f"Day {view['round']}", hints)

    def press(self, key: Key, repeat: int = 0) -> None:
        self._first = max(0, min(self._first + _ROWS * STEPS.get(key, 0), self._hidden()))
        self.closed = key in {"ok", "back"}


class CardPage(Notice):
    """A card that has just taken effect, and what it did. With `ruling`, OK leads to that."""

    def __init__(self, card: View, ruling: Item | None = None) -> None:
        target = "" if card["target"] in {None, "all"} else f" on {card['target']}"
        played = f"{card['player']} plays it{target}." if card["player"] else ""
        said = card["text"] or " ".join(card["does"]) or "Read it out. The table rules on it."
        text = "\n".join((played, said, " ".join(card["outcomes"])))
        super().__init__(card["title"], text, ruling, passing=True)
        self._kind = "Law" if card["law"] else card["kind"].title()

    def screen(self) -> Screen:
        screen = super().screen()
        hints = {key: "Close" if key == "back" else words for key, words in screen.hints.items()}
        return replace(screen, corner=self._kind, hints=hints)
