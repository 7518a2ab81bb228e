"""Where each input goes, and which screen is up."""

from dataclasses import replace
from typing import cast

from device.diagnosis.faults import part_name
from device.panel.double_presses import DoublePresses
from device.panel.drawing.screen import Screen
from device.panel.faces.choosing import game_face, home_face
from device.panel.following import Follower
from device.panel.labels import MENU
from device.panel.menus import open_menu
from device.panel.pages import Item, Key, Page
from device.panel.seat_buttons import SeatButtons
from device.panel.taps import Taps
from device.panel.ui import Ui
from hw.events import ButtonEvent, Held, InputEvent, Pressed, Released, Repeated, Tapped, Typed

# A number pad's keys as buttons. Its minus lies above its plus, and not every pad has Backspace.
PAD_BUTTONS: dict[str, Key] = {
    "\n": "ok",
    "\b": "back",
    "/": "back",
    "*": "action",
    "-": "up",
    "+": "down",
}


class Controller:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self._seats = SeatButtons(ui)
        self._taps = Taps(ui)
        self.doubles = DoublePresses()
        self._follower = Follower(ui)
        self.tools = self._follower.tools
        self._touched_at = ui.clock()

    def follow(self) -> bool:
        """Catch up with the table. True if it has moved."""
        return self._follower.follow(self.ui.clock() - self._touched_at)

    def handle(self, event: InputEvent) -> None:
        self._touched_at = self.ui.clock()
        if (page := self.ui.page) and page.intercept(event):
            return
        if isinstance(event, Tapped):
            self._taps.tap(event)
        elif isinstance(event, Typed):
            self._type(event.key)
        elif not isinstance(event, ButtonEvent):
            self._taps.two_tags()
        elif event.seat is not None:
            self._seat(event.seat, event)
        else:
            self._button(event)

    def _seat(self, seat: int, event: ButtonEvent) -> None:
        is_down = isinstance(event, Pressed)
        if not (is_down and self.doubles.is_second(event.button, self.ui.clock(), seat)):
            self._seats.handle(seat, event)
        self.doubles.note([event.button], self.ui.clock(), seat)

    def _type(self, key: str) -> None:
        ui, page = self.ui, self._in_front()
        ui.has_number_pad = True
        if key in PAD_BUTTONS and key not in "+-":
            self._press(PAD_BUTTONS[key])
            return
        # A digit that answers by itself may be followed by Enter, out of habit.
        echoes = [key, "ok"]
        if (page and page.takes_digits) or not self.doubles.is_second(key, ui.clock()):
            self._end_passing_sights()
            if page is not None and page.type(key):
                echoes = [] if self._in_front() is page else echoes
            elif key in PAD_BUTTONS:
                self._press(PAD_BUTTONS[key])
                return
            elif key == ".":
                self._go_home()
            elif page is None and (shortcut := home_face(ui).digit(ui, int(key) or 10)):
                shortcut.run()
            else:
                echoes = []
        self.doubles.note(echoes, ui.clock())

    def _in_front(self) -> Page | None:
        return self.ui.page or self.tools.front

    def _go_home(self) -> None:
        self.ui.home()
        self.ui.tool = None
        if self.ui.is_behind_a_toast:
            self.ui.toast("")

    def _end_passing_sights(self) -> None:
        self._follower.roll = None
        self.ui.toast("")

    def _button(self, event: ButtonEvent) -> None:
        """Back acts as it comes up, since holding it goes all the way home."""
        ui, key = self.ui, cast(Key, event.button)
        if isinstance(event, Repeated):
            if page := ui.page:
                page.press(key, event.count)
        elif key != "back":
            if isinstance(event, Pressed):
                self._press(key)
        elif isinstance(event, Held):
            self._go_home()
        elif isinstance(event, Released) and not event.held:
            self._press(key)

    def _press(self, key: Key) -> None:
        """The time is noted afterwards, so a press that queued behind a slow disk is a double."""
        page = self._in_front()
        may_repeat = key == "back" or (page is not None and key in page.own_keys)
        if may_repeat or not self.doubles.is_second(key, self.ui.clock()):
            self._act(key)
        self.doubles.note([key], self.ui.clock())

    def _act(self, key: Key) -> None:
        ui, page, was_hidden = self.ui, self.ui.page, self.ui.is_behind_a_toast
        self._end_passing_sights()
        if was_hidden and key != "action":  # it must not answer what nobody could see
            return
        if self.tools.press(key):
            return
        if key == "back" and page is None:
            open_menu(ui)
            return
        shortcut = self._shortcuts().get(key) if page is None or key == "action" else None
        if page is not None and not (shortcut and (shortcut.urgent or page.passing)):
            page.press(key)
        elif shortcut is not None:
            ui.home()
            shortcut.run()

    def _shortcuts(self) -> dict[Key, Item]:
        ui = self.ui
        shortcuts = home_face(ui).shortcuts(ui)
        if (ui.view["enrolment"] or ui.view["ballot"]) and ui.view["game"] and not ui.view["over"]:
            action = game_face(ui).shortcuts(ui).get("action")
            shortcuts |= {"action": action} if action and action.urgent else {}
        return shortcuts

    def screen(self) -> Screen:
        ui, page = self.ui, self.ui.page
        screen = self._rolling() or replace(
            self._of(page) if page else self.tools.screen() or self.tools.over_home(self._home()),
            toast=ui.toasted,
        )
        # A recovery is over and done with: it is told once, and stays in the menu.
        fault = next((part_name(part) for part in ui.snapshot.faults if part != "recovery"), "")
        # The header has no room to say the same words twice.
        return replace(screen, fault=fault, title="" if screen.title == fault else screen.title)

    def _of(self, page: Page) -> Screen:
        """Where the game cannot wait for Action, the page does not offer it."""
        screen = page.screen()
        if "action" in screen.hints and (taken := self._shortcuts().get("action")) and taken.urgent:
            hints = {key: words for key, words in screen.hints.items() if key != "action"}
            return replace(screen, hints=hints)
        return screen

    def _home(self) -> Screen:
        screen = home_face(self.ui).screen(self.ui)
        shortcuts = self._shortcuts()
        hints: dict[str, str] = {key: item.label for key, item in shortcuts.items()}
        if shortcuts.get("action") is shortcuts.get("ok"):
            hints.pop("action", None)
        return replace(screen, hints={"back": MENU, **hints, **screen.hints}, signs={"back": "≡"})

    def _rolling(self) -> Screen | None:
        roll = self._follower.roll
        return None if roll is None else roll.screen(self.ui.clock())

    @property
    def is_rolling(self) -> bool:
        return self._rolling() is not None
