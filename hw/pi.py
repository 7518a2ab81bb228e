"""A Raspberry Pi's own buses and pins."""

import importlib
import os
import struct
import tempfile
import threading
from pathlib import Path
from typing import Any

from hw.board import I2cBus, SpiDevice
from hw.errors import HardwareError
from hw.sentences import translatable

# The header's chip has a different number from one model and kernel to the next.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
_CHIP_INFO = struct.Struct("32s32sI")
_GPIO_GET_CHIPINFO_IOCTL = 0x8044B401


def chip_label(path: Path) -> str:
    """What the kernel calls the GPIO chip at `path`."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        ioctl = importlib.import_module("fcntl").ioctl
        info = ioctl(descriptor, _GPIO_GET_CHIPINFO_IOCTL, bytes(_CHIP_INFO.size))
    finally:
        os.close(descriptor)
    return str(_CHIP_INFO.unpack(info)[1].rstrip(b"\0").decode())


def find_header_chip(devices: Path = Path("/dev")) -> int:
    """The number of the GPIO chip behind the 40-pin header."""
    problem = translatable("no GPIO header was found, so this is not a Pi")
    for path in sorted(devices.glob("gpiochip[0-9]*")):
        try:
            if chip_label(path) in HEADER_LABELS:
                return int(path.name.removeprefix("gpiochip"))
        except PermissionError:
            problem = translatable("this user is not in the {group} group", group="gpio")
        except OSError:
            continue
    raise HardwareError(problem)


def _library(module: str, package: str) -> Any:
    """Imports a library that only a Pi has."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise HardwareError(translatable("{package} is not installed", package=package)) from error


def _load_lgpio() -> None:
    """Importing lgpio makes and opens a FIFO in the folder LG_WD, and moves the process there."""
    here = Path.cwd()
    try:
        with tempfile.TemporaryDirectory(prefix="tallymate-") as folder:
            os.environ["LG_WD"] = folder
            try:
                lgpio = _library("lgpio", "python3-lgpio")
            finally:
                del os.environ["LG_WD"]
                os.chdir(here if os.access(here, os.X_OK) else "/")
    except OSError as error:
        why = translatable("lgpio cannot write a temporary file ({error})", error=str(error))
        raise HardwareError(why) from error
    if not hasattr(lgpio, "gpiochip_open"):
        # What pip picks for a Python that lgpio has no wheel for.
        raise HardwareError(
            translatable("the lgpio package is empty; remove it and install python3-lgpio")
        )


class Pi:
    """The real board. Nothing is opened until a driver asks for it."""

    def __init__(self, gpio_chip: int | None = None) -> None:
        self._gpio_chip = gpio_chip
        self._factory: Any = None
        self._lock = threading.Lock()

    def spi(self) -> SpiDevice:
        if not any(Path("/dev").glob("spidev*")):
            raise FileNotFoundError("/dev/spidev*")
        device: SpiDevice = _library("spidev", "python3-spidev").SpiDev()
        return device

    def i2c(self, bus: int) -> I2cBus:
        opened: I2cBus = _library("smbus2", "smbus2").SMBus(bus)
        return opened

    def pin_factory(self) -> Any:
        # Named outright: left to choose, gpiozero falls back to a worse one with only a warning.
        with self._lock:
            if self._factory is None:
                chip = find_header_chip() if self._gpio_chip is None else self._gpio_chip
                _load_lgpio()
                pins = _library("gpiozero.pins.lgpio", "python3-gpiozero")
                try:
                    self._factory = pins.LGPIOFactory(chip=chip)
                except Exception as error:  # lgpio's errors share no base but this one
                    why = translatable(
                        "gpiochip{chip} will not open ({error})", chip=chip, error=str(error)
                    )
                    raise HardwareError(why) from error
            return self._factory

    def close(self) -> None:
        if self._factory is not None:
            self._factory.close()
            self._factory = None
