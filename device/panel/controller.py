"""What each input does, what follows from a change at the table, and which screen is up."""

from dataclasses import replace
from typing import cast

from device.panel.drawing.blocks import Die
from device.panel.drawing.screen import Screen
from device.panel.faces.ballot import show_reveal
from device.panel.faces.catalog import game_face, home_face
from device.panel.faces.face import round_title
from device.panel.menus import open_menu
from device.panel.pages import Item, Key, Notice
from device.panel.questions import Number
from device.panel.seats import SeatButtons
from device.panel.taps import Taps
from device.panel.ui import Ui
from device.table.log import LogLine
from device.table.snapshot import Snapshot
from hw.events import ButtonEvent, Held, InputEvent, Pressed, Released, Repeated, Tapped

_TUMBLE_MS, _LANDED_MS, _TUMBLE_STEP_MS = 720, 600, 90
_TUMBLING_FACES = (3, 6, 1, 5, 2, 4)
_OVERTAKEN_MS = 2500
_MUST_BE_READ = {"storage", "recovery"}


class Controller:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self._seats = SeatButtons(ui)
        self._taps = Taps(ui)
        self._followed = replace(ui.snapshot, faults={})
        self._roll: tuple[int, int] | None = None  # the face, and when it was thrown
        self._tick: str | None = None

    def handle(self, event: InputEvent) -> None:
        if (page := self.ui.page) and page.intercept(event):
            return
        if isinstance(event, ButtonEvent):
            if event.seat is not None:
                self._seats.handle(event.seat, event)
            else:
                self._button(event)
        elif isinstance(event, Tapped):
            self._taps.tap(event.uid)
        else:
            self._taps.two_tags()

    def _button(self, event: ButtonEvent) -> None:
        ui, key = self.ui, cast(Key, event.button)
        if isinstance(event, Repeated):
            if page := ui.page:
                page.press(key, event.count)
        elif key != "back":
            if isinstance(event, Pressed):
                self._press(key)
        elif isinstance(event, Held):
            ui.home()
        elif isinstance(event, Released) and not event.held:
            self._press(key)

    def _press(self, key: Key) -> None:
        ui, page = self.ui, self.ui.page
        self._roll = None
        ui.toast("")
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
        shortcuts = home_face(ui.view).shortcuts(ui)
        if ui.view.get("enrolment") and ui.view["game"] and not ui.view["over"]:
            action = game_face(ui.view).shortcuts(ui).get("action")
            shortcuts |= {"action": action} if action and action.urgent else {}
        return shortcuts

    def follow(self) -> bool:
        """Catch up with the table. True if it has moved."""
        ui = self.ui
        before, page = self._followed, ui.page
        ui.snapshot = ui.table.snapshot
        self._followed = now = ui.snapshot
        if now.seq != before.seq:
            news = [told for told in now.sitting.news if told.seq > before.seq]
            if isinstance(page, Number) and ui.page is not page:
                self._tell_overtaken(news)
            if now.public["game"] and now.sitting.opened == before.sitting.opened:
                self._follow_game(before, news)
            elif news and not now.public["game"]:
                ui.toast(news[-1].text)
            self._follow_enrolment(before, news)
        for part, sentence in now.faults.items():
            if part not in before.faults:
                self._announce_fault(part, sentence)
        self._sound_tick()
        return (now.seq, now.faults) != (before.seq, before.faults)

    def _tell_overtaken(self, news: list[LogLine]) -> None:
        """It takes the presses still meant for the number, which at home could undo a move."""
        text = news[-1].text if news else self.ui.view["headline"]
        self.ui.home()
        self.ui.open(Notice("Done elsewhere", text, passing=True), for_ms=_OVERTAKEN_MS)

    def _follow_game(self, before: Snapshot, news: list[LogLine]) -> None:
        ui, view, was = self.ui, self.ui.view, before.public
        face = game_face(view)
        moves = [told for told in news if told.action == "do"]
        if news and news[-1].action != "do":
            self._roll = None
            ui.toast(news[-1].text)
        elif any(told.verb == "roll" for told in moves) and view["die"] is not None:
            ui.play("roll")
            # A real die has tumbled already, and so has one that was undone and comes up the same.
            fresh = _rolls(ui.snapshot) > _rolls(before)
            self._roll = view["die"], ui.clock() - (0 if fresh else _TUMBLE_MS)
        if view["over"] and not was["over"]:
            ui.home()
            ui.play("win")
        face.follow(ui, was)
        old, new = (each["ballot"] and each["ballot"]["number"] for each in (was, view))
        if was["ballot"] and old != new and moves:
            reveal = face.reveal(view)
            ui.play("alert")
            show_reveal(ui, reveal if reveal and reveal["number"] == old else None, moves[-1].text)

    def _follow_enrolment(self, before: Snapshot, news: list[LogLine]) -> None:
        ui = self.ui
        was, now = before.public.get("enrolment"), ui.view.get("enrolment")
        outcomes = [told.text for told in news if told.verb == "tags"]
        if now and not was:
            ui.home()
        elif was and not now and outcomes and was["kind"] != "identify":
            ui.toast("")
            ui.open(Notice("Tags", outcomes[-1], passing=True), ui.while_unchanged())

    def _announce_fault(self, part: str, sentence: str) -> None:
        self.ui.play("error")
        if part in _MUST_BE_READ:
            self.ui.open(Notice(part.title(), sentence), lambda: part in self.ui.snapshot.faults)
        else:
            self.ui.toast(sentence)

    def _sound_tick(self) -> None:
        tick = game_face(self.ui.view).tick(self.ui) if self.ui.view["game"] else None
        if tick is not None and tick != self._tick:
            self.ui.play("tick" if tick.isdigit() else "go")
        self._tick = tick

    def screen(self) -> Screen:
        ui = self.ui
        page = ui.page
        screen = self._rolling() or (page.screen() if page else self._home())
        fault = next((part for part in ui.snapshot.faults if part != "recovery"), "")
        return replace(screen, toast="" if self._roll else ui.toasted, fault=fault.title())

    def _home(self) -> Screen:
        screen = home_face(self.ui.view).screen(self.ui)
        hints: dict[str, str] = {key: item.label for key, item in self._shortcuts().items()}
        if hints.get("action") == hints.get("ok"):
            hints.pop("action", None)
        return replace(screen, hints={"back": "Menu", **hints, **screen.hints})

    def _rolling(self) -> Screen | None:
        """The roll is already stored: this is only for show, and any press cuts it short."""
        if self._roll is None:
            return None
        face, thrown = self._roll
        elapsed = self.ui.clock() - thrown
        if elapsed >= _TUMBLE_MS + _LANDED_MS or self.ui.view["game"] is None:
            self._roll = None
            return None
        title = round_title(self.ui.view)
        if elapsed >= _TUMBLE_MS:
            return Screen(title, (Die(face),), refresh_ms=_TUMBLE_MS + _LANDED_MS - elapsed)
        step = elapsed // _TUMBLE_STEP_MS
        die = Die(_TUMBLING_FACES[step % len(_TUMBLING_FACES)], tumbling=step % 2 == 0)
        return Screen(title, (die,), "Rolling", refresh_ms=_TUMBLE_STEP_MS)

    @property
    def is_rolling(self) -> bool:
        return self._roll is not None


def _rolls(snapshot: Snapshot) -> int:
    return len(snapshot.sitting.play.rolled) if snapshot.sitting.play else 0
