"""Push buttons to ground: debouncing, holds, repeats, lost edges and stuck buttons."""

import queue
import time
from collections.abc import Callable, Iterator
from typing import Any

from gpiozero import InputDevice

from hw.board import Board
from hw.errors import HardwareError
from hw.events import Held, InputEvent, Pressed, Released, Repeated
from hw.part import FaultCallback, Part
from hw.sentences import translatable
from hw.settings import ButtonSettings, button_label

REPEATING = ("up", "down")
# Levels are also read this often, so that a lost edge cannot leave a button down for ever.
_SAMPLE_SECONDS = 0.5
_SAMPLE_SECONDS_WHILE_DOWN = 0.05
_RETRY_SECONDS = 2.0


class Contact:
    """One button's levels, turned into events. Times are seconds on any steady clock."""

    def __init__(self, name: str, settings: ButtonSettings, *, down: bool, now: float) -> None:
        self.name = name
        self.down = down
        # A button that is down from the start is a wiring fault, not a press.
        self.stuck = down
        self._settings = settings
        self._since = now
        self._bouncing = False
        self._pressed = False
        self._held = False
        self._repeats = 0
        self._release_expected = down

    def edge(self, down: bool, now: float) -> Iterator[InputEvent]:
        """The first edge counts at once; those that follow within the debounce time do not."""
        if not down and not self._release_expected and not self._bouncing:
            # A release with no press before it: the press was real, and its edge was lost.
            yield from self._change(True, now)
            self._bouncing = False
        yield from self._change(down, now)
        self._release_expected = down

    def _change(self, down: bool, now: float) -> Iterator[InputEvent]:
        if down == self.down or (self._bouncing and now < self._after(self._settings.debounce_ms)):
            return
        if down:
            yield Pressed(self.name)
        elif self._pressed:
            yield Released(self.name, held=self._held)
        self.down = self._pressed = down
        self._since, self._bouncing, self._repeats = now, True, 0
        self._held = self.stuck = False

    def sample(self, down: bool, now: float) -> Iterator[InputEvent]:
        """Takes the level as it is now, and sends whatever has fallen due."""
        if now >= self._after(self._settings.debounce_ms):
            self._bouncing = False
        yield from self._change(down, now)
        if not self.down:
            return
        self._release_expected = True
        self.stuck = self.stuck or now >= self._after(self._settings.stuck_ms)
        if self._pressed and not self._held and now >= self._after(self._settings.hold_ms):
            self._held = True
            yield Held(self.name)
        if self._repeating and now >= self._next_repeat:
            self._repeats += 1
            yield Repeated(self.name, self._repeats)

    def deadlines(self) -> Iterator[float]:
        """The times at which `sample` has something to do."""
        if self._bouncing:
            yield self._after(self._settings.debounce_ms)
        if self._pressed and not self._held:
            yield self._after(self._settings.hold_ms)
        if self._repeating:
            yield self._next_repeat

    @property
    def _repeating(self) -> bool:
        return self._pressed and self.name in REPEATING and not self.stuck

    @property
    def _next_repeat(self) -> float:
        settings = self._settings
        return self._after(settings.repeat_after_ms + self._repeats * settings.repeat_ms)

    def _after(self, milliseconds: int) -> float:
        return self._since + milliseconds / 1000


Edge = tuple[str, bool, float]


class _Input:
    """A pin with a pull-up whose edges go to a queue.

    gpiozero's `Button` is not used: it drops the press that follows a lost release, and keeps a
    polling thread for each button.
    """

    def __init__(self, name: str, device: Any, put: Callable[[Edge], None]) -> None:
        self.device = device
        self._name = name
        self._put = put

    def listen(self, debounce_ms: int) -> None:
        self.device.pin.bounce = debounce_ms / 1000
        self.device.pin.edges = "both"
        self.device.pin.when_changed = self._changed

    def _changed(self, _ticks: float, level: int) -> None:
        # lgpio has one thread for all callbacks, and an exception ends it: only enqueue here.
        self._put((self._name, not level, time.monotonic()))


class Buttons(Part):
    """The panel's five buttons and the seat buttons."""

    name = "buttons"

    def __init__(
        self,
        settings: ButtonSettings,
        board: Board,
        on_input: Callable[[InputEvent], None],
        on_fault: FaultCallback,
    ) -> None:
        super().__init__(on_fault)
        self._settings = settings
        self._board = board
        self._on_input = on_input
        self._edges: queue.SimpleQueue[Edge | None] = queue.SimpleQueue()
        self._inputs: dict[str, _Input] = {}
        self._contacts: dict[str, Contact] = {}
        self._unopened: str | None = None
        self._next_try = 0.0
        self._sampled = 0.0

    @property
    def stuck(self) -> list[str]:
        """The buttons that have been down for too long, or since the start."""
        return [contact.name for contact in list(self._contacts.values()) if contact.stuck]

    def _step(self) -> None:
        if len(self._contacts) < len(self._settings.pins) and time.monotonic() >= self._next_try:
            self._open()
        self._report(self._unopened or self._stuck())
        now = time.monotonic()
        contacts = self._contacts.values()
        down = any(contact.down for contact in contacts)
        sample = self._sampled + (_SAMPLE_SECONDS_WHILE_DOWN if down else _SAMPLE_SECONDS)
        due = min([sample, *(at for contact in contacts for at in contact.deadlines())])
        try:
            edge = self._edges.get(timeout=max(0, due - now))
        except queue.Empty:
            edge = None
        if edge and (contact := self._contacts.get(edge[0])):
            self._send(contact.edge(edge[1], edge[2]))
        # Chatter on one pin must not put off the others' holds and releases.
        if edge is None or (self._edges.empty() and time.monotonic() >= due):
            self._sample()

    def _sample(self) -> None:
        self._sampled = time.monotonic()
        for name, contact in self._contacts.items():
            now = time.monotonic()
            down = bool(self._inputs[name].device.value)
            if not self._edges.empty():
                return  # the level is newer than edges that are still to be taken
            self._send(contact.sample(down, now))

    def _send(self, events: Iterator[InputEvent]) -> None:
        for event in list(events):
            self._on_input(event)

    def _open(self) -> None:
        self._next_try = time.monotonic() + _RETRY_SECONDS
        try:
            factory = self._board.pin_factory()
        except HardwareError as error:
            self._unopened = translatable("No buttons: {why}.", why=error.sentence, cause="absent")
            return
        problems = []
        for name, pin in self._settings.pins.items():
            if name not in self._contacts:
                try:
                    self._open_one(name, pin, factory)
                except Exception as error:  # lgpio's errors share no base but this one
                    problem = translatable(
                        "{button} cannot use GPIO {pin} ({error}).",
                        button=button_label(name),
                        pin=pin,
                        error=str(error),
                        cause="pin taken",
                    )
                    problems.append(problem)
        self._unopened = problems[0] if problems else None
        self.has_worked = self.has_worked or bool(self._contacts)

    def _open_one(self, name: str, pin: int, factory: Any) -> None:
        opened = _Input(name, InputDevice(pin, pull_up=True, pin_factory=factory), self._edges.put)
        try:
            opened.listen(self._settings.debounce_ms)
            down = bool(opened.device.value)
        except Exception:
            opened.device.close()
            raise
        self._inputs[name] = opened
        self._contacts[name] = Contact(name, self._settings, down=down, now=time.monotonic())

    def _stuck(self) -> str | None:
        if stuck := tuple(map(button_label, self.stuck)):
            return translatable("Button stuck down: {buttons}. Free it.", buttons=stuck)
        return None

    def _wake(self) -> None:
        self._edges.put(None)

    def _release(self) -> None:
        for opened in self._inputs.values():
            opened.device.close()
