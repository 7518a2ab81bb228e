"""The reader's loop: poll for tags, watch the chip, and restart it when it fails."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gpiozero import OutputDevice

from hw.board import Board, explain
from hw.errors import HardwareError
from hw.events import InputEvent, Tapped, TwoTags
from hw.part import FaultCallback, Part
from hw.reader.chip import Chip, Collision, Garbled
from hw.reader.iso14443 import put_to_sleep, read_uid
from hw.reader.resting import RestingTags
from hw.sentences import cause_of, translatable
from hw.settings import ListedReader

NOISE = translatable("The reader hears only noise. Move it away from metal.")

# A tag at the edge of range garbles a few polls; only a long run of them is the reader's fault.
_MOST_GARBLED_POLLS = 40
_RESET_PULSE_SECONDS = 0.001


class Reader(Part):
    """An RC522 that reports each tap once. `version` is the chip's version byte, once known."""

    def __init__(
        self,
        settings: ListedReader,
        board: Board,
        on_input: Callable[[InputEvent], None],
        on_fault: FaultCallback,
        name: str = "reader",
    ) -> None:
        self.name = name
        super().__init__(on_fault)
        self.version: int | None = None
        self.settings = settings
        self.place = settings.spi_place
        self._board = board
        self._on_input = on_input
        self._chip: Chip | None = None
        self._reset_pin: Any = None
        # Kept across restarts, or a tag that rests through a fault would be tapped again.
        self._presence = RestingTags(settings.gone_ms)
        self._running = False
        self._garbled_polls = 0
        self._next_check = 0.0
        self._last_heard = 0.0
        self._brisk_until = 0.0

    def expect_tags(self) -> None:
        """Polls at the quicker pace for a while."""
        self._brisk_until = time.monotonic() + self.settings.idle_after_ms / 1000

    def _step(self) -> None:
        started = time.monotonic()
        was_running = self._running
        # Quick while cards are being played, and sparing while they are not.
        settings = self.settings
        poll_ms = settings.poll_ms if started < self._brisk_until else settings.idle_poll_ms
        try:
            chip = self._chip if self._chip and self._running else self._restart()
            self._poll(chip, poll_ms)
            self._watch(chip)
        except (HardwareError, OSError) as error:
            self._running = False
            self._report(
                _no_reader(explain(error, "SPI")) if isinstance(error, OSError) else error.sentence
            )
            if not was_running:
                self._stopping.wait(settings.check_ms / 1000)
        # A plain sleep costs half the CPU of waiting on an event, and this one is short.
        time.sleep(max(poll_ms / 1000 - (time.monotonic() - started), 0.001))

    def _restart(self) -> Chip:
        if self._chip is None:
            self._chip = self._open()
        else:
            self._pulse_reset()
            self._chip.MFRC522_Init()
        self._chip.check()
        self.version = self._chip.version()
        self._running = True
        self._last_heard = time.monotonic()
        # A fault stays on show until the chip has lasted to its next check.
        self._next_check = self._last_heard + self.settings.check_ms / 1000
        if self.fault is None:
            self._report(None)
        return self._chip

    def _open(self) -> Chip:
        try:
            spi = self._board.spi()
            if self._reset_pin is None:
                self._reset_pin = self._claim_reset_pin()
        except HardwareError as error:
            raise HardwareError(_no_reader(error.sentence)) from error
        self._pulse_reset()
        try:
            return Chip(spi, self.settings)
        except OSError:
            spi.close()
            raise

    def _claim_reset_pin(self) -> Any:
        pin, factory = self.settings.reset_pin, self._board.pin_factory()
        try:
            return OutputDevice(pin, initial_value=True, pin_factory=factory)
        except Exception as error:  # lgpio's errors share no base but this one
            why = translatable(
                "GPIO {pin} is not free ({error})", pin=pin, error=str(error), cause="pin taken"
            )
            raise HardwareError(why) from error

    def _pulse_reset(self) -> None:
        self._reset_pin.off()
        time.sleep(_RESET_PULSE_SECONDS)
        self._reset_pin.on()
        time.sleep(self.settings.settle_ms / 1000)

    def _poll(self, chip: Chip, poll_ms: int) -> None:
        event: Tapped | TwoTags | None = None
        garbled = False
        try:
            uid = read_uid(chip)
            if uid is None:
                if self._presence.about_to_forget(poll_ms):
                    chip.check()  # the tag may still lie there, on a reader gone deaf
                self._garbled_polls = 0
                self._presence.saw_nothing(poll_ms)
                return
            event = self._presence.saw(uid)
        except Collision:
            chip.check()  # a sick chip can claim a collision too
            event = self._presence.saw_several()
        except Garbled:
            chip.check()
            garbled = True
        if event:
            self._on_input(replace(event, reader=self.name))
            self.expect_tags()
        put_to_sleep(chip)
        self._last_heard = time.monotonic()
        self._garbled_polls = self._garbled_polls + 1 if garbled else 0
        if garbled and self._garbled_polls % _MOST_GARBLED_POLLS == 0:
            raise HardwareError(NOISE)

    def _watch(self, chip: Chip) -> None:
        now = time.monotonic()
        if now < self._next_check:
            return
        self._next_check = now + self.settings.check_ms / 1000
        chip.check()
        if self._garbled_polls < _MOST_GARBLED_POLLS:
            self._report(None)
        # A receiver can also die with every register in order. Nothing tells that from an empty
        # table, so a long silence is met with a quiet restart.
        if now - self._last_heard > self.settings.refresh_ms / 1000:
            chip.MFRC522_Init()
            self._last_heard = now

    def _release(self) -> None:
        if self._chip is not None:
            self._chip.Close_MFRC522()
        if self._reset_pin is not None:
            self._reset_pin.close()


def _no_reader(why: str) -> str:
    return translatable("No reader: {why}.", why=why, cause=cause_of(why) or "absent")
