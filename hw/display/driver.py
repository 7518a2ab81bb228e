"""The display's loop: send what changed, and bring the panel back when it fails."""

import threading
import time
from contextlib import suppress

from luma.core.error import Error as LumaError
from PIL import Image

from hw.board import Board, explain
from hw.display.controller import Controller
from hw.display.pages import DARK, Frame, changes, to_frame
from hw.errors import HardwareError
from hw.part import FaultCallback, Part
from hw.sentences import translatable
from hw.settings import DisplaySettings

UNPLUGGED = translatable("The display does not answer. Check its wires.")
RESTARTED = translatable("The display lost power. Restarting it.")

BRIGHT, DIM = 0xCF, 0x01


class Display(Part):
    """A 128x64 OLED. Every method returns at once, whether or not a panel is there."""

    name = "display"

    def __init__(self, settings: DisplaySettings, board: Board, on_fault: FaultCallback) -> None:
        super().__init__(on_fault)
        self._settings = settings
        self._board = board
        self._controller: Controller | None = None
        self._changed = threading.Condition()
        self._wanted: Frame = DARK
        self._wanted_contrast = BRIGHT
        self._blank = False
        self._pending = False
        self._sent: Frame | None = None
        self._sent_contrast: int | None = None
        self._next_check = 0.0

    @property
    def panel(self) -> str:
        """The controller that it is driven as: the one in the settings, or the one detected."""
        return self._controller.panel if self._controller else self._settings.panel

    def show(self, image: Image.Image) -> None:
        """Puts up a 1-bit 128x64 image. Of frames that come too quickly, the latest wins."""
        frame = to_frame(image, upside_down=self._settings.upside_down)
        with self._changed:
            if frame != self._wanted:
                self._wanted = frame
                self._wake()

    def dim(self) -> None:
        """Turns the brightness right down until `wake`."""
        self._light(DIM, blank=False)

    def blank(self) -> None:
        """Goes dark until `wake`. Frames shown meanwhile are kept, not sent."""
        self._light(DIM, blank=True)

    def wake(self, contrast: int = BRIGHT) -> None:
        """Shows the latest frame, by default at full brightness."""
        self._light(contrast, blank=False)

    def flush(self, timeout: float = 5.0) -> bool:
        """Waits until all that was asked for has been sent. False if the panel is not working."""
        with self._changed:
            self._changed.wait_for(
                lambda: self._sent is None or self._up_to_date(),
                timeout,
            )
            return self._up_to_date()

    def _up_to_date(self) -> bool:
        return (self._sent, self._sent_contrast) == self._target()

    def _target(self) -> tuple[Frame, int]:
        return DARK if self._blank else self._wanted, self._wanted_contrast

    def _light(self, contrast: int, *, blank: bool) -> None:
        with self._changed:
            if (contrast, blank) != (self._wanted_contrast, self._blank):
                self._wanted_contrast, self._blank = contrast, blank
                self._wake()

    def _wake(self) -> None:
        with self._changed:
            self._pending = True
            self._changed.notify_all()

    def _step(self) -> None:
        was_running = self._sent is not None
        try:
            controller = self._controller or self._open()
            self._update(controller)
            self._watch(controller)
        except (HardwareError, OSError, LumaError) as error:
            with self._changed:
                self._sent = self._sent_contrast = None
                self._changed.notify_all()
            self._report(error.sentence if isinstance(error, HardwareError) else UNPLUGGED)
            if not was_running:
                self._stopping.wait(self._settings.check_ms / 1000)
            return
        with self._changed:
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._pending, self._next_check - time.monotonic())
            self._pending = False

    def _open(self) -> Controller:
        try:
            bus = self._board.i2c(self._settings.i2c_bus)
        except OSError as error:
            fault = translatable("No display: {why}.", why=explain(error, "I2C"), cause="absent")
            raise HardwareError(fault) from error
        self._controller = Controller(bus, self._settings)
        return self._controller

    def _update(self, controller: Controller) -> None:
        if self._sent is None:
            controller.initialise()
            self._sent = DARK
            # A fault stays on show until the panel has lasted to its next check.
            self._next_check = time.monotonic() + self._settings.check_ms / 1000
            if self.fault is None:
                self._report(None)
        with self._changed:
            frame, contrast = self._target()
        for page, column, data in changes(self._sent, frame):
            controller.write(page, column, data)
        if contrast != self._sent_contrast:
            controller.contrast(contrast)
        self._sent, self._sent_contrast = frame, contrast

    def _watch(self, controller: Controller) -> None:
        if time.monotonic() >= self._next_check:
            self._next_check = time.monotonic() + self._settings.check_ms / 1000
            if not controller.is_on():
                raise HardwareError(RESTARTED)
            self._report(None)

    def _release(self) -> None:
        if self._controller is None:
            return
        # Left lit with nothing to change it, the glass would burn in.
        if self._sent is not None:
            with suppress(OSError, LumaError):
                self._controller.switch_off()
        self._controller.close()
