"""All the hardware as one object."""

import logging
import time
from collections import Counter
from collections.abc import Callable
from typing import Self

from hw.board import Board
from hw.buttons import Buttons
from hw.buzzer import Buzzer
from hw.display.driver import Display
from hw.emulated.bench import Bench
from hw.events import ButtonEvent, InputEvent, Pressed, Tapped
from hw.part import FaultCallback, Part
from hw.pi import Pi
from hw.reader.driver import Reader
from hw.settings import HardwareSettings, ListedReader
from hw.usb.driver import UsbKeys
from hw.usb.ports import KernelPorts
from hw.usb.readers import UsbReader

log = logging.getLogger(__name__)


class Rig:
    """Opens whatever parts are there, keeps them working, and passes on what they report.

    `when_input(event)` and `when_fault(part, sentence or None once it has recovered)` are called
    on the drivers' threads, so they should only enqueue. They may be set at any time, and one that
    raises is logged and called again next time. With `bench`, the same drivers run on emulated
    chips. With `display=False` the OLED is left alone, and drawing on it does nothing.
    """

    def __init__(
        self,
        settings: HardwareSettings,
        *,
        bench: Bench | None = None,
        display: bool = True,
        when_input: Callable[[InputEvent], None] | None = None,
        when_fault: FaultCallback | None = None,
    ) -> None:
        self.settings = settings
        self.bench = bench
        self.when_input = when_input
        self.when_fault = when_fault
        self.presses = dict.fromkeys((*settings.button_pins, *settings.encoder.stands_in_for), 0)
        self.taps = 0
        self.last_uid: str | None = None
        self.taps_on: Counter[str] = Counter()  # by reader
        self._withheld_until = 0.0
        self._withheld_presses: dict[str, bool] = {}
        self._pi = Pi(settings.gpio_chip)
        board: Board = bench or self._pi
        self._wired = [
            Reader(each, board, self._input, self._fault, name)
            for name, each in settings.named_readers.items()
            if each.is_wired
        ]
        self.reader = next(iter(self._wired), None) or Reader(
            ListedReader(enabled=False), board, self._input, self._fault
        )
        ports = bench.usb if bench else KernelPorts()
        self.usb = UsbKeys(settings, ports, self._input, self._fault)
        self.display = Display(settings.display, board, self._fault)
        self.buttons = Buttons(settings.buttons, board, self._input, self._fault, settings.encoder)
        self.buzzer = Buzzer(settings.buzzer, board, self._fault)
        switched_on: dict[Part, bool] = {
            **dict.fromkeys(self._wired, True),
            self.usb: settings.usb.enabled,
            self.display: settings.display.enabled and display,
            self.buttons: bool(self.presses),
            self.buzzer: settings.buzzer.kind != "none",
        }
        self.parts = {part.name: part for part, wanted in switched_on.items() if wanted}

    def __enter__(self) -> Self:
        """Returns once every part has worked or said why it does not."""
        for part in self.parts.values():
            part.start()
        for part in self.parts.values():
            part.wait_until_tried()
        return self

    def __exit__(self, *_exception: object) -> None:
        for part in self.parts.values():
            part.close()
        self._pi.close()

    @property
    def readers(self) -> dict[str, Reader | UsbReader]:
        """By name: those in the settings in their order, then any that were only plugged in."""
        usb = [each for each in self.usb.readers.all if not each.is_put_away]
        found = {each.name: each for each in self._wired} | {each.name: each for each in usb}
        return {name: found[name] for name in self.settings.named_readers if name in found} | found

    @property
    def watched(self) -> dict[str, Part | UsbReader]:
        """All that can have a fault of its own: `parts`, and each USB reader there has been."""
        return self.parts | {each.name: each for each in self.usb.readers.all}

    @property
    def has_reader(self) -> bool:
        return any(each.has_worked for each in self.readers.values())

    @property
    def faults(self) -> dict[str, str]:
        """What is wrong now, by part."""
        return {name: fault for name, part in self.watched.items() if (fault := part.fault)}

    def has_worked(self, part: str) -> bool:
        """Tells a part that has failed from one that was never there."""
        return (found := self.watched.get(part)) is not None and found.has_worked

    def withhold_input(self, seconds: float) -> None:
        """For so long, presses and taps are only counted: trying them must not change a game."""
        self._withheld_until = time.monotonic() + seconds

    def _input(self, event: InputEvent) -> None:
        withheld = time.monotonic() < self._withheld_until
        if isinstance(event, Pressed):
            self._withheld_presses[event.button] = withheld
            self.presses[event.button] += 1
            for reader in self._wired:
                reader.expect_tags()  # a round's first card follows the press for Go
        elif isinstance(event, Tapped):
            self.last_uid = event.uid
            self.taps_on[event.reader] += 1
            self.taps += 1
        if isinstance(event, ButtonEvent):
            # A press is passed on whole or not at all.
            withheld = self._withheld_presses[event.button]
        try:
            if self.when_input and not withheld:
                self.when_input(event)
        except Exception:
            log.exception("An input could not be handled")
        if self.bench:
            self.bench.observe(event)

    def _fault(self, part: str, sentence: str | None) -> None:
        try:
            if self.when_fault:
                self.when_fault(part, sentence)
        except Exception:
            log.exception("A fault of the %s could not be reported", part)
