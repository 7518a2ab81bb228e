"""Push buttons to ground and a rotary encoder: their pins, and the thread that watches them."""

import queue
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gpiozero import InputDevice, RotaryEncoder

from hw.board import Board
from hw.contact import REPEATING, Contact
from hw.errors import HardwareError
from hw.events import InputEvent, Pressed, Released
from hw.part import FaultCallback, Part
from hw.sentences import translatable
from hw.settings import ButtonSettings, EncoderSettings, button_label

__all__ = ["REPEATING", "Buttons", "Contact"]

# Levels are also read this often, so that a lost edge cannot leave a button down for ever.
_SAMPLE_SECONDS = 0.5
_SAMPLE_SECONDS_WHILE_DOWN = 0.05
_TRIES_TO_LET_GO = 100
_RETRY_SECONDS = 2.0


Edge = tuple[str, bool, float]
# The encoder's switch is an OK button of its own, so that both may be fitted.
_SWITCH = "encoder"


@dataclass(frozen=True)
class _Detent:
    button: str


def _button(name: str) -> str:
    return "ok" if name == _SWITCH else name


def _stop_listening(device: Any) -> None:
    """Closing a device leaves its callback with lgpio, where a later edge would end the thread."""
    for _ in range(_TRIES_TO_LET_GO):
        # gpiozero frees the line and claims it again, which is busy while lgpio still polls it.
        with suppress(Exception):
            device.pin.when_changed = None
            return
        time.sleep(0.01)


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

    def close(self) -> None:
        _stop_listening(self.device)
        self.device.close()

    def _changed(self, _ticks: float, level: int) -> None:
        # lgpio has one thread for all callbacks, and an exception ends it: only enqueue here.
        self._put((self._name, not level, time.monotonic()))


class Buttons(Part):
    """The panel's five buttons and the seat buttons, and an encoder that stands in for three."""

    name = "buttons"

    def __init__(
        self,
        settings: ButtonSettings,
        board: Board,
        on_input: Callable[[InputEvent], None],
        on_fault: FaultCallback,
        encoder: EncoderSettings | None = None,
    ) -> None:
        super().__init__(on_fault)
        self._settings = settings
        self._board = board
        self._on_input = on_input
        self._edges: queue.SimpleQueue[Edge | _Detent | None] = queue.SimpleQueue()
        self._encoder = encoder or EncoderSettings()
        self._pins = self._encoder.beside(settings)
        if self._encoder.ok_pin is not None:
            self._pins[_SWITCH] = self._encoder.ok_pin
        self._knob: Any = None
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
        if (self._unopened or not self.has_worked) and time.monotonic() >= self._next_try:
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
        if isinstance(edge, _Detent):
            self._on_input(Pressed(edge.button))
            self._on_input(Released(edge.button))
        elif edge and (contact := self._contacts.get(edge[0])):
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
        for name, pin in self._pins.items():
            if name not in self._contacts:
                try:
                    self._open_one(name, pin, factory)
                except Exception as error:  # lgpio's errors share no base but this one
                    problem = translatable(
                        "{button} cannot use GPIO {pin} ({error}).",
                        button=button_label(_button(name)),
                        pin=pin,
                        error=str(error),
                        cause="pin taken",
                    )
                    problems.append(problem)
        if self._encoder.pins and self._knob is None:
            try:
                self._open_knob(factory)
            except Exception as error:
                problem = translatable(
                    "The encoder cannot use GPIO {a} and {b} ({error}).",
                    a=self._encoder.pins["A"],
                    b=self._encoder.pins["B"],
                    error=str(error),
                    cause="pin taken",
                )
                problems.append(problem)
        self._unopened = problems[0] if problems else None
        self.has_worked = self.has_worked or bool(self._contacts) or self._knob is not None

    def _open_knob(self, factory: Any) -> None:
        # No debounce: it would swallow a quick turn, and gpiozero's decoder ignores bounces.
        pins = self._encoder.pins
        self._knob = RotaryEncoder(pins["A"], pins["B"], max_steps=0, pin_factory=factory)
        self._knob.when_rotated_clockwise = lambda: self._edges.put(_Detent("up"))
        self._knob.when_rotated_counter_clockwise = lambda: self._edges.put(_Detent("down"))

    def _open_one(self, name: str, pin: int, factory: Any) -> None:
        opened = _Input(name, InputDevice(pin, pull_up=True, pin_factory=factory), self._edges.put)
        try:
            opened.listen(self._settings.debounce_ms)
            down = bool(opened.device.value)
        except Exception:
            opened.close()
            raise
        self._inputs[name] = opened
        self._contacts[name] = Contact(
            _button(name), self._settings, down=down, now=time.monotonic()
        )

    def _stuck(self) -> str | None:
        if stuck := tuple(map(button_label, self.stuck)):
            return translatable("Button stuck down: {buttons}. Free it.", buttons=stuck)
        return None

    def _wake(self) -> None:
        self._edges.put(None)

    def _release(self) -> None:
        for opened in self._inputs.values():
            opened.close()
        if self._knob is not None:
            _stop_listening(self._knob.a)
            _stop_listening(self._knob.b)
            self._knob.close()
