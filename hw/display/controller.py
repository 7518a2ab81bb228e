"""An SSD1306, SH1106 or SSD1309 on I2C: luma.oled sets it up, and we address parts of a frame."""

from collections.abc import Sequence
from typing import Any

import luma.oled.device
from luma.core.interface.serial import i2c
from smbus2 import i2c_msg

from hw.board import I2cBus
from hw.settings import DETECT, DisplaySettings

_DATA = 0x40
_NO_OPERATION = 0xE3
_COLUMN_RANGE, _PAGE_RANGE = 0x21, 0x22
_PAGE, _HIGH_COLUMN = 0xB0, 0x10
_STATUS_OFF = 0x40
_STATUS_ID, _SH1106_ID = 0x0F, 0x08
# An SH1106 has 132 columns of memory, and the glass shows the middle 128.
_SH1106_MARGIN = 2


class _Serial(i2c):  # type: ignore[misc]
    """luma's I2C link, sending data as one message even on a bus that was handed to it."""

    def data(self, data: Sequence[int]) -> None:
        self._bus.i2c_rdwr(i2c_msg.write(self._addr, bytes((_DATA, *data))))


class Controller:
    """Raises `OSError` or `luma.core.error.Error` when the panel does not answer."""

    def __init__(self, bus: I2cBus, settings: DisplaySettings) -> None:
        self._bus = bus
        self._settings = settings
        self._serial = _Serial(bus=bus, address=settings.address)
        self.panel = settings.panel
        # luma keeps every device until exit, so one is made and initialised again and again.
        self._devices: dict[str, Any] = {}
        self._tells_status = False

    def initialise(self) -> None:
        """Leaves the panel on and dark. It may be another than last time."""
        # These also feed a command that was cut off while it waited for its arguments.
        self._serial.command(_NO_OPERATION, _NO_OPERATION)
        if self._settings.panel == DETECT:
            is_sh1106 = (self._status_if_readable() or 0) & _STATUS_ID == _SH1106_ID
            self.panel = "sh1106" if is_sh1106 else "ssd1306"
        kind = getattr(luma.oled.device, self.panel)
        self._devices.setdefault(self.panel, kind.__new__(kind)).__init__(self._serial)
        status = self._status_if_readable()
        self._tells_status = status is not None and not status & _STATUS_OFF

    def is_on(self) -> bool:
        """False once the panel has lost power, and its set-up with it."""
        if self._tells_status:
            return not self._status() & _STATUS_OFF
        self._serial.command(_NO_OPERATION)
        return True

    def _status(self) -> int:
        # After data, an SH1106 would answer with a byte of its picture.
        self._serial.command(_NO_OPERATION)
        return self._bus.read_byte(self._settings.address)

    def _status_if_readable(self) -> int | None:
        try:
            return self._status()
        except OSError:
            return None  # some boards cannot be read at all

    @property
    def _device(self) -> Any:
        return self._devices[self.panel]

    def contrast(self, level: int) -> None:
        self._device.contrast(level)

    def write(self, page: int, column: int, data: bytes) -> None:
        if self.panel == "sh1106":
            column += _SH1106_MARGIN
            self._device.command(_PAGE | page, column & 0x0F, _HIGH_COLUMN | column >> 4)
        else:
            last = column + len(data) - 1
            self._device.command(_COLUMN_RANGE, column, last, _PAGE_RANGE, page, page)
        self._device.data(data)

    def switch_off(self) -> None:
        self._device.hide()

    def close(self) -> None:
        # An empty device costs nothing to keep, and luma's exit hook cannot reach the bus by it.
        for device in self._devices.values():
            vars(device).clear()
        self._bus.close()
