"""gpiozero's mock pins, with something on the other end of each."""

import time
from collections import deque
from collections.abc import Callable
from typing import Any

from gpiozero.pins.mock import MockPWMPin

from hw.sounds import SOUNDS

# The one pitch of a buzzer with its own oscillator.
ACTIVE_HERTZ = 2300
_REMEMBERED_TONES = 2000
# How long lgpio's PWM thread may sleep before it starts a note.
_PWM_NAP_SECONDS = 0.02
_TUNES = {tuple(hertz for hertz, _ in notes): name for name, notes in SOUNDS.items()}


class WiredPin(MockPWMPin):  # type: ignore[misc]
    """A mock pin that can be shorted to ground, lose an edge, or drive something.

    Where lgpio and gpiozero's mock differ, it does what lgpio does at its worst. `lost_notes`
    counts the notes that were stopped before lgpio need have started them.
    """

    def __init__(self, factory: Any, info: Any) -> None:
        self.when_driven: Callable[[bool], None] | None = None
        self.grounded = False
        self.lost_notes = 0
        self._note_began = 0.0
        self._has_reported = False
        super().__init__(factory, info)

    def ground(self, grounded: bool, *, edge: bool = True) -> None:
        """Closes or opens the switch. With `edge=False` the level changes unannounced."""
        self.grounded = grounded
        if not edge:
            self._change_state(not grounded)
        elif grounded:
            self.drive_low()
        else:
            self.drive_high()

    def spike(self) -> None:
        """Noise, shorter than any debounce time. lgpio reports the end of a pin's first."""
        if not self.bounce:
            self.ground(not self.grounded)
            self.ground(not self.grounded)
        elif not self._has_reported and self.when_changed:
            self._call_when_changed()

    def _call_when_changed(self) -> None:
        self._has_reported = True
        super()._call_when_changed()

    def _set_frequency(self, value: float | None) -> None:
        sounding = self.frequency is not None and bool(self.state)
        if value is None and sounding:
            self.lost_notes += time.monotonic() - self._note_began < _PWM_NAP_SECONDS
            # The wave stops where it is, which half of the time is high.
            self._frequency, self._state = None, 1.0
        else:
            self._note_began = time.monotonic()
            super()._set_frequency(value)

    def drive_high(self) -> None:
        if not self.grounded:  # a pull-up is weaker than the switch
            super().drive_high()

    def _change_state(self, value: float) -> bool:
        changed = bool(super()._change_state(value))
        # The mock keeps every change, which a table that runs for days cannot afford.
        del self.states[:-1]
        if changed and self.when_driven and self.function == "output":
            self.when_driven(bool(value))
        return changed


class Knob:
    """A rotary encoder's two contacts, which close and open a quarter of a detent apart."""

    def __init__(self, a: WiredPin, b: WiredPin) -> None:
        self.a, self.b = a, b

    def click(self, *, clockwise: bool, bounces: int = 0) -> None:
        """One detent. Each contact chatters `bounces` times whenever it moves."""
        for grounded in (True, False):
            for pin in (self.a, self.b) if clockwise else (self.b, self.a):
                for level in (*(grounded, not grounded) * bounces, grounded):
                    pin.ground(level)


class Ear:
    """Listens to the buzzer's pin. `count` is every tone so far; `tones` the latest, in hertz."""

    def __init__(self, pin: WiredPin) -> None:
        self.count = 0
        self._tones: deque[int] = deque(maxlen=_REMEMBERED_TONES)
        self._pin = pin
        pin.when_driven = self._hear

    @property
    def tones(self) -> list[int]:
        return list(self._tones.copy())

    @property
    def sounds(self) -> list[str]:
        """The sounds recognised in the tones of a passive buzzer."""
        names = []
        notes: tuple[int, ...] = ()
        for hertz in self.tones:
            notes = (*notes, hertz)
            if not any(tune[: len(notes)] == notes for tune in _TUNES):
                notes = (hertz,)
            if notes in _TUNES:
                names.append(_TUNES[notes])
                notes = ()
        return names

    def _hear(self, sounding: bool) -> None:
        if sounding:
            self._tones.append(round(self._pin.frequency or ACTIVE_HERTZ))
            self.count += 1
