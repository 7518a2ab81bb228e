"""The `mfrc522` package, unmodified, without the RPi.GPIO and spidev that it imports.

RPi.GPIO refuses to load off a Pi and cannot drive a Pi 5, so gpiozero owns the reset pin instead.
The SPI device is handed in, which lets it be a Pi's or an emulated one.
"""

import importlib
import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType, SimpleNamespace
from typing import Any

from hw.board import SpiDevice


def _nothing(*_arguments: object) -> None:
    return None


def _import_package() -> Any:
    gpio = ModuleType("RPi.GPIO")
    vars(gpio).update(dict.fromkeys(("getmode", "setmode", "setup", "output", "cleanup"), _nothing))
    vars(gpio)["OUT"] = 0
    package = ModuleType("RPi")
    vars(package)["GPIO"] = gpio
    stand_ins = {"RPi": package, "RPi.GPIO": gpio, "spidev": ModuleType("spidev")}
    displaced = {name: sys.modules[name] for name in stand_ins if name in sys.modules}
    sys.modules.update(stand_ins)
    try:
        return importlib.import_module("mfrc522.MFRC522")
    finally:
        for name in stand_ins:
            del sys.modules[name]
        sys.modules.update(displaced)


_module = _import_package()
_constructing = threading.Lock()

MFRC522: Any = _module.MFRC522


@contextmanager
def wired_to(spi: SpiDevice) -> Iterator[None]:
    """An `MFRC522` that is constructed inside this block talks through `spi`."""
    with _constructing:
        _module.spidev = SimpleNamespace(SpiDev=lambda: spi)
        try:
            yield
        finally:
            # Each constructor adds a handler to the package's logger.
            logging.getLogger("mfrc522Logger").handlers.clear()
