"""The SPI wires to an emulated RC522, standing in for `spidev.SpiDev`."""

import errno
import random
import threading
from collections.abc import Mapping

from hw.emulated.rc522 import Rc522
from hw.emulated.tag import Tag
from hw.emulated.wire import WireTime

READER_FAULTS = ("none", "brownout", "unplugged", "deaf", "hung", "numb", "garbage", "noise")


class SpiReader:
    """An RC522 board with its wires. `transfers` counts every SPI transfer."""

    def __init__(self, *, version: int = 0x92, wire_time: bool = False) -> None:
        self.chip = Rc522(version=version, air_time=wire_time)
        self.max_speed_hz = 1_000_000
        self.transfers = 0
        self.is_open = False
        self.fault = "none"
        # What MISO floats to with no chip, and the share of bytes that `garbage` spoils.
        self.floating = 0x00
        self.garbage_share = 1.0
        self.changed = threading.Condition()
        self._in_reset = False
        self._garbage = random.Random(14443)
        self._wire = WireTime(modelled=wire_time)

    def open(self, bus: int, device: int) -> None:
        self.is_open = True

    def close(self) -> None:
        with self.changed:
            self.is_open = False
            self.changed.notify_all()

    def xfer2(self, data: list[int]) -> list[int]:
        if not self.is_open:
            raise OSError(errno.EBADF, "Bad file descriptor")
        self._wire.spend(len(data) * 8 / self.max_speed_hz)
        with self.changed:
            self.transfers += 1
            if self.fault == "unplugged" or self._in_reset:
                return [self.floating] * len(data)
            if data[0] & 0x80:
                return [0, *(self._spoil(self.chip.read(byte >> 1 & 0x3F)) for byte in data[:-1])]
            polls = self.chip.polls
            for value in data[1:]:
                self.chip.write(data[0] >> 1 & 0x3F, value & 0xFF)
            if self.chip.polls != polls:
                self.changed.notify_all()
            return [0] * len(data)

    def drive_reset(self, level: bool) -> None:
        """The RST pin: low holds the chip in reset."""
        with self.changed:
            self._in_reset = not level
            if not level:
                self.chip.reset()

    def lay(self, uids: list[str]) -> None:
        """Tags that were there already stay as they are."""
        tags = {tag.uid: tag for tag in map(Tag, uids)}
        with self.changed:
            tags |= {tag.uid: tag for tag in self.chip.tags if tag.uid in tags}
            self.chip.tags = list(tags.values())

    def inject(self, fault: str) -> None:
        """`unplugged`, `garbage` and `noise` last until `none`; the others until a reset."""
        with self.changed:
            if fault in ("brownout", "unplugged"):
                self.chip.reset()
            if fault == "deaf":
                self.chip.overheat()
            elif fault == "hung":
                self.chip.hung = True
            elif fault == "numb":
                self.chip.numb = True
            elif fault != "brownout":
                self.fault = fault
                self.chip.noisy = fault == "noise"
            self.changed.notify_all()

    def _spoil(self, value: int) -> int:
        if self.fault == "garbage" and self._garbage.random() < self.garbage_share:
            return self._garbage.randrange(256)
        return value


class SpiBus:
    """A `spidev.SpiDev` that is not yet open. Its bus and chip select choose the reader."""

    def __init__(self, readers: Mapping[tuple[int, int], SpiReader]) -> None:
        self.max_speed_hz = 0
        self._readers = readers
        self._selected: SpiReader | None = None

    def open(self, bus: int, device: int) -> None:
        if (bus, device) not in self._readers:
            raise FileNotFoundError(errno.ENOENT, "No such file or directory")
        self._selected = self._readers[bus, device]
        self._selected.open(bus, device)

    def xfer2(self, data: list[int]) -> list[int]:
        if self._selected is None:
            raise OSError(errno.EBADF, "Bad file descriptor")
        self._selected.max_speed_hz = self.max_speed_hz or self._selected.max_speed_hz
        return self._selected.xfer2(data)

    def close(self) -> None:
        if self._selected is not None:
            self._selected.close()
