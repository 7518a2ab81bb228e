"""The I2C wires to an emulated OLED, standing in for `smbus2.SMBus`."""

import errno
import threading
import time
from typing import Any

from PIL import Image

from hw.emulated.oled import OledController
from hw.emulated.wire import WireTime

DISPLAY_FAULTS = ("none", "brownout", "unplugged", "midframe")

_DATA = 0x40
_CLOCKS_PER_BYTE = 9


def _no_answer() -> OSError:
    return OSError(errno.EIO, "Input/output error")


class I2cDisplay:
    """An OLED board with its wires.

    `bytes_sent` counts all that was written, `pixel_bytes` only the picture, and `pixels_at` is
    the `time.perf_counter()` at which the latest of those arrived.
    """

    def __init__(self, kind: str, address: int, *, hertz: int, wire_time: bool = False) -> None:
        self.controller = OledController(kind)
        self.bytes_sent = 0
        self.pixel_bytes = 0
        self.pixels_at = 0.0
        self.fault = "none"
        self.readable = True
        self._address = address
        self._hertz = hertz
        self._wire = WireTime(modelled=wire_time)
        self._lock = threading.Lock()

    def write_i2c_block_data(self, address: int, register: int, data: list[int], /) -> None:
        if len(data) > 32:
            raise ValueError("Data length cannot exceed 32 bytes")
        self._write(address, bytes((register, *data)))

    def i2c_rdwr(self, *messages: Any) -> None:
        for message in messages:
            self._write(message.addr, bytes(message))

    def read_byte(self, address: int, /) -> int:
        with self._lock:
            if address != self._address or self.fault == "unplugged" or not self.readable:
                raise _no_answer()
            return self.controller.read()

    def close(self) -> None:
        """The panel keeps its picture when the bus is closed."""

    def image(self) -> Image.Image:
        with self._lock:
            return self.controller.image()

    def inject(self, fault: str) -> None:
        """`unplugged` lasts until `none`; `midframe` cuts the next pixels sent in half."""
        with self._lock:
            if fault in ("brownout", "unplugged"):
                self.controller.reset()
            if fault != "brownout":
                self.fault = fault

    def _write(self, address: int, message: bytes) -> None:
        self._wire.spend((len(message) + 1) * _CLOCKS_PER_BYTE / self._hertz)
        with self._lock:
            if address != self._address or self.fault == "unplugged":
                raise _no_answer()
            self.bytes_sent += len(message)
            control, payload = message[0], message[1:]
            if not control & _DATA:
                self.controller.command(payload)
            elif self.fault == "midframe":
                self.fault = "none"
                self.controller.data(payload[: len(payload) // 2])
                raise _no_answer()
            else:
                self.controller.data(payload)
                self.pixel_bytes += len(payload)
                self.pixels_at = time.perf_counter()
