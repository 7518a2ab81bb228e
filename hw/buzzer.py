"""The buzzer."""

import queue
from typing import Any

import gpiozero
from gpiozero.tones import Tone

from hw.board import Board
from hw.errors import HardwareError
from hw.part import FaultCallback, Part
from hw.sentences import translatable
from hw.settings import BuzzerSettings
from hw.sounds import SOUNDS

# A sound that comes late misleads, so only a few may wait.
_MOST_WAITING = 3
# Without a gap an active buzzer would run a sound's notes into one beep.
_GAP_SECONDS = 0.015
# lgpio's PWM thread naps for 20 ms when it is idle, and would sleep through a shorter note.
_SHORTEST_TONE_SECONDS = 0.04
_RETRY_SECONDS = 2.0


class Buzzer(Part):
    """Plays the sounds of `hw.sounds.SOUNDS`, one after another."""

    name = "buzzer"

    def __init__(self, settings: BuzzerSettings, board: Board, on_fault: FaultCallback) -> None:
        super().__init__(on_fault)
        self._settings = settings
        self._board = board
        self._device: Any = None
        self._waiting: queue.SimpleQueue[str | None] = queue.SimpleQueue()

    def play(self, sound: str) -> None:
        """Returns at once. With no buzzer, nothing happens."""
        if sound not in SOUNDS:
            raise ValueError(f"There is no sound {sound!r}; choose from {', '.join(SOUNDS)}.")
        if self._device is not None:
            self._waiting.put(sound)

    def _step(self) -> None:
        if self._device is None:
            try:
                self._device = self._open()
            except HardwareError as error:
                self._report(translatable("No buzzer: {why}.", why=error.sentence, cause="absent"))
                self._stopping.wait(_RETRY_SECONDS)
                return
        self._report(None)
        sound = self._waiting.get()
        if sound is not None and self._waiting.qsize() < _MOST_WAITING:
            for hertz, milliseconds in SOUNDS[sound]:
                self._note(hertz, milliseconds / 1000)

    def _open(self) -> Any:
        pin, factory = self._settings.pin, self._board.pin_factory()
        if self._settings.kind == "active":
            return gpiozero.Buzzer(pin, pin_factory=factory)
        return gpiozero.TonalBuzzer(pin, mid_tone=Tone("A5"), octaves=2, pin_factory=factory)

    def _note(self, hertz: int, seconds: float) -> None:
        if self._settings.kind == "active":
            self._device.on()
            self._stopping.wait(seconds)
            self._device.off()
        else:
            self._device.play(Tone.from_frequency(hertz))
            self._stopping.wait(max(seconds, _SHORTEST_TONE_SECONDS))
            self._device.stop()
            # lgpio leaves the pin where the wave stopped, and a high one heats the buzzer's coil.
            self._device.pwm_device.off()
        self._stopping.wait(_GAP_SECONDS)

    def _wake(self) -> None:
        self._waiting.put(None)

    def _release(self) -> None:
        device, self._device = self._device, None
        if device is not None:
            device.close()
