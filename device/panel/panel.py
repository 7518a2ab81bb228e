"""The table device's face, on a thread of its own."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from queue import Empty, SimpleQueue
from typing import Self

from device.common.messages import Message
from device.common.wording import Wording
from device.diagnosis.faults import named_fault
from device.panel.controller import PAD_BUTTONS, Controller
from device.panel.drawing.blocks import Text
from device.panel.drawing.canvas import BEAT_MS
from device.panel.drawing.screen import Screen
from device.panel.faces.face import Face
from device.panel.labels import MENU
from device.panel.language import ask_on_first_start
from device.panel.ui import Ui
from device.table.snapshot import Snapshot
from device.table.table import Table
from hw.display.driver import BRIGHT
from hw.events import ButtonEvent, InputEvent, Released, Typed
from hw.rig import Rig

DIM_AFTER_MS = 3 * 60_000
BLANK_AFTER_MS = 15 * 60_000
# Phones can change the game more often than a display is worth redrawing.
_FRAME_GAP_S = 0.04
# On a slow or busy Pi their changes get a twentieth of the time at most, but never wait long.
_REST_PER_DRAWING = 19
_LONGEST_REST_S = 0.5
# Drawing holds the interpreter, so a change made elsewhere goes out to the phones before it.
_PHONES_FIRST_S = 0.015
_CONTRASTS = {"low": 0x10, "medium": 0x50, "high": BRIGHT}
_FAILED = Message("The panel hit an error. The game is safe.")

_log = logging.getLogger(__name__)


class Panel:
    """Joins a rig to a table for the length of a `with`, and reports the rig's faults to it.

    `address` gives the base URL at which phones reach the table now, or None. `clock` is in
    milliseconds and times the animation, messages and dimming. `screen` is the latest one shown,
    in words. Those are in the table's language, unless a `wording` is given.
    """

    def __init__(
        self,
        table: Table,
        rig: Rig,
        address: Callable[[], str | None] = lambda: None,
        *,
        clock: Callable[[], int] | None = None,
        faces: Mapping[str, Face],
        wording: Wording | None = None,
    ) -> None:
        self.screen = Screen("")
        self._ui = Ui(table, rig, address, clock or table.now, faces, wording)
        self.controller = Controller(self._ui)
        self._asks_language = wording is None
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="panel", daemon=True)
        self._closing = ExitStack()
        self._stopping = False
        self._is_behind = False  # the table has changed, and the panel has been told
        self._active_at = self._ui.clock()
        self._shown_at = 0.0
        self._takes_turns = False  # something on the screen does
        self._scene: object = None
        self._turns_began = self._ui.clock()
        self._rest_s = _FRAME_GAP_S  # after that, before a change made elsewhere is drawn
        self._waking: set[str] = set()  # buttons whose press only woke the display

    def __enter__(self) -> Self:
        """Returns with the first screen on the glass."""
        rig = self._ui.rig
        rig.when_input = lambda event: self._jobs.put(partial(self._input, event))
        rig.when_fault = lambda part, sentence: self._jobs.put(self._report_faults)
        feed = self._ui.table.feed
        self._closing.enter_context(feed.listening(self._note_change, unseen_moves=False))
        self._jobs.put(self._report_faults)
        if self._asks_language:
            self._jobs.put(partial(ask_on_first_start, self._ui))
        self._thread.start()
        self.settle()
        return self

    def __exit__(self, *failure: object) -> None:
        self._ui.rig.when_input = self._ui.rig.when_fault = None
        self._closing.close()
        self._jobs.put(partial(setattr, self, "_stopping", True))
        self._thread.join()

    def settle(self, timeout: float = 30.0) -> bool:
        """Wait until every input so far has been acted on, and its frame is on the glass."""
        done = threading.Event()

        def draw_and_tell() -> None:
            self._guarded(self._follow)
            self._show()
            done.set()

        self._jobs.put(draw_and_tell)
        if not done.wait(timeout):
            return False
        self._ui.rig.display.flush(timeout)
        return True

    def pause(self) -> None:
        """Take the next press as meant, however soon it comes. A script has no hasty finger."""
        self._jobs.put(self.controller.doubles.forget)

    def _note_change(self, snapshot: Snapshot) -> None:
        if not self._is_behind:
            self._is_behind = True
            self._jobs.put(None)

    def _serve(self) -> None:
        wait: float | None = None
        answering = False  # an input's own frame is never held back
        while not self._stopping:
            job = self._next_job(wait, at_once=answering)
            if job is not None:
                if not answering:
                    self._guarded(self._follow)  # an input that came after a change meets it
                self._guarded(job)
                answering = True
            self._guarded(self._follow)
            wait = 0 if answering else max(0, self._shown_at + _FRAME_GAP_S - time.monotonic())
            # Inputs that are waiting come before any drawing.
            if not wait and self._jobs.empty():
                wait, answering = self._show(), False

    def _next_job(self, wait: float | None, *, at_once: bool) -> Callable[[], object] | None:
        """None when the time is up or the table has changed."""
        with suppress(Empty):
            job = self._jobs.get(timeout=wait)
            if job is None and not at_once:
                next_frame = self._shown_at + self._rest_s - time.monotonic()
                job = self._jobs.get(timeout=max(_PHONES_FIRST_S, next_frame))
            return job
        return None

    def _guarded(self, job: Callable[[], object]) -> None:
        try:
            job()
        except Exception:
            _log.exception("The panel failed")
            self._ui.home()
            self._ui.play("error")
            self._ui.toast(_FAILED)

    def _follow(self) -> None:
        self._is_behind = False
        if self.controller.follow():
            self._active_at = self._ui.clock()

    def _input(self, event: InputEvent) -> None:
        now = self._ui.clock()
        dark = now - self._active_at >= BLANK_AFTER_MS and not self._ui.blind
        self._active_at = now
        if isinstance(event, ButtonEvent | Typed):
            self._turns_began = now
        # With the display off, a menu button only wakes it. Action and seat buttons still act.
        if isinstance(event, ButtonEvent) and event.seat is None and event.button != "action":
            if dark:
                self._waking.add(event.button)
            if event.button in self._waking:
                if isinstance(event, Released):
                    self._waking.remove(event.button)
                return
        if isinstance(event, Typed) and dark and not self._acts_in_the_dark(event.key):
            return
        self.controller.handle(event)

    def _acts_in_the_dark(self, key: str) -> bool:
        """A number that lost its first digit would be another number."""
        page = self._ui.page
        if page is not None and page.takes_digits and (key.isdigit() or key == "-"):
            return True
        return PAD_BUTTONS.get(key) == "action"

    def _report_faults(self) -> None:
        rig = self._ui.rig
        faults = rig.faults
        for part in filter(rig.has_worked, rig.watched):
            fault = faults.get(part)
            self._ui.table.feed.report(part, fault and named_fault(part, fault))

    def _show(self) -> float | None:
        """Put the screen up. Returns the seconds until it may change by itself."""
        ui, display = self._ui, self._ui.rig.display
        idle = ui.clock() - self._active_at
        alarm = self.controller.tools.alarm_in_ms
        if idle >= BLANK_AFTER_MS:
            display.blank()
            return None if alarm is None else max(1, alarm) / 1000
        began = time.monotonic()
        try:
            self._draw(self.controller.screen())
        except Exception:
            _log.exception("A screen could not be drawn")
            ui.home()
            self._draw(Screen("Tallymate", (Text(_FAILED),), hints={"back": MENU}))
        rest = _REST_PER_DRAWING * (self._shown_at - began)
        self._rest_s = min(max(_FRAME_GAP_S, rest), _LONGEST_REST_S)
        dimmed = idle >= DIM_AFTER_MS
        if dimmed:
            display.dim()
        else:
            display.wake(_CONTRASTS[ui.view["device"]["brightness"]])
        waits = [(BLANK_AFTER_MS if dimmed else DIM_AFTER_MS) - idle]
        if self._takes_turns:
            waits.append(BEAT_MS - (ui.clock() - self._turns_began) % BEAT_MS)
        if self.screen.toast and ui.large:
            waits.append(BEAT_MS - (ui.clock() - ui.toasted_at) % BEAT_MS)
        if alarm is not None:
            waits.append(alarm)
        if self.screen.refresh_ms is not None:
            waits.append(self.screen.refresh_ms)
        if (expiry := ui.next_expiry) is not None:
            waits.append(expiry - ui.clock())
        return max(1, min(waits)) / 1000

    def _draw(self, screen: Screen) -> None:
        ui, roster, now = self._ui, self._ui.roster, self._ui.clock()
        # Not at every move, or in a fast round the Arena's second page would never have its turn.
        scene = ui.page, ui.tool, ui.view["phase"], ui.view["round"], ui.view["turn"]
        if scene != self._scene:
            self._scene, self._turns_began = scene, now
        screen = replace(
            roster.wording(ui.wording).throughout(screen),
            large=ui.large,
            roster=roster,
            beat=(now - self._turns_began) // BEAT_MS,
            toast_beat=(now - ui.toasted_at) // BEAT_MS if screen.toast and ui.large else 0,
        )
        has_turned = self._takes_turns and screen.beat != self.screen.beat
        if (screen != self.screen or has_turned) and "display" in ui.rig.parts:
            canvas = screen.draw(ui.wording)
            self._takes_turns = canvas.takes_turns
            ui.rig.display.show(canvas.image)
        self.screen, self._shown_at = screen, time.monotonic()
