"""The kernel's input devices, through python-evdev."""

import importlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

from hw.errors import HardwareError
from hw.sentences import translatable


class KernelEvent(Protocol):
    @property
    def type(self) -> int: ...

    @property
    def code(self) -> int: ...

    @property
    def value(self) -> int: ...

    def timestamp(self) -> float: ...


class InputDevice(Protocol):
    """The part of `evdev.InputDevice` that the driver uses. Closing it ends the grab."""

    name: str
    phys: str
    info: Any  # bustype, vendor and product

    def capabilities(self) -> Mapping[int, list[Any]]: ...

    def active_keys(self) -> list[int]: ...

    def grab(self) -> None: ...

    def ungrab(self) -> None: ...

    def write(self, etype: int, code: int, value: int, /) -> None: ...

    def fileno(self) -> int: ...

    def read(self) -> Iterable[KernelEvent]: ...

    def close(self) -> None: ...


class Ports(Protocol):
    def nodes(self) -> set[tuple[str, int]]:
        """Each device's path and inode: the next device may be given the same path."""

    def open(self, path: str) -> InputDevice:
        """Raises `HardwareError` or `OSError` when it cannot."""


class KernelPorts:
    def __init__(self, folder: Path = Path("/dev/input")) -> None:
        self._folder = folder

    def nodes(self) -> set[tuple[str, int]]:
        # evdev's own list leaves out what this user may not open, which the doctor must hear of.
        found = set()
        for path in self._folder.glob("event*"):
            with suppress(FileNotFoundError):
                found.add((str(path), path.stat().st_ino))
        return found

    def open(self, path: str) -> InputDevice:
        try:
            evdev = importlib.import_module("evdev")
        except ImportError as error:
            missing = translatable("{package} is not installed", package="python3-evdev")
            raise HardwareError(missing) from error
        device: InputDevice = evdev.InputDevice(path)
        return device
