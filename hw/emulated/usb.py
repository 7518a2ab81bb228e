"""USB keyboards of every sort, standing in for `evdev.InputDevice` and /dev/input."""

import errno
import socket
import threading
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from types import SimpleNamespace

from hw.usb import codes
from hw.usb.ports import InputDevice

_EV_MSC, _MSC_SCAN = 0x04, 0x04
_WHOLE_KEYBOARD = range(1, 128)
_PATIENCE_SECONDS = 10.0


@dataclass(frozen=True)
class KernelEvent:
    type: int
    code: int
    value: int
    at: float

    def timestamp(self) -> float:
        return self.at


@dataclass(frozen=True)
class Model:
    """`key_seconds` is how long a key is down, and then up."""

    name: str
    keys: dict[int, str]
    key_seconds: float
    claims: Iterable[int] = _WHOLE_KEYBOARD
    bus: int = codes.BUS_USB


# Real ones go by these names. The pad's does not say what it is, and all claim every key.
READER = Model("Sycreader USB Reader", codes.MAIN_KEYS, 0.008)
NUMBER_PAD = Model("HID 04d9:1203", codes.KEYPAD_KEYS, 0.1)
KEYBOARD = Model("USB Keyboard", codes.MAIN_KEYS, 0.1)


class UsbDevice:
    """`console` is what it has typed while no program had grabbed it.

    Typing takes no time: the events are stamped as if it had, on a clock that runs ahead.
    """

    def __init__(self, model: Model, port: str) -> None:
        self.model = model
        self.port = port
        self.console = ""
        self.held_keys: list[int] = []
        self.is_plugged_in = False
        self.grabbed_by: _Handle | None = None
        self.changed = threading.Condition()
        self._ahead = 0.0

    def pause(self, seconds: float) -> None:
        self._ahead += seconds

    def type(self, keys: str) -> None:
        """Returns once they have been acted on. Raises `ValueError` for a key that it lacks."""
        known = {key: code for code, key in self.model.keys.items()}
        if lacking := [key for key in keys if key.upper() not in known]:
            raise ValueError(f"That device has no key {lacking[0]!r}.")
        with self.changed:
            if self.is_plugged_in and self.grabbed_by is None:
                self.console += keys
            self.send(event for key in keys for event in self.stroke(known[key.upper()]))

    def stroke(self, code: int) -> list[tuple[int, int, int]]:
        return [(codes.EV_KEY, code, codes.DOWN), (codes.EV_KEY, code, codes.UP)]

    def send(self, events: Iterable[tuple[int, int, int]]) -> None:
        """Each type, code and value goes in a report of its own, as the kernel frames them."""
        with self.changed:
            if (handle := self.grabbed_by) is None or not self.is_plugged_in:
                return
            now = time.monotonic()
            for event in events:
                self._ahead += self.model.key_seconds
                report = ((_EV_MSC, _MSC_SCAN, 0x70000), event, (codes.EV_SYN, 0, 0))
                handle.waiting += [KernelEvent(*each, now + self._ahead) for each in report]
            handle.ring()
            self.changed.wait_for(
                lambda: not handle.waiting or self.grabbed_by is not handle, _PATIENCE_SECONDS
            )


class _Handle:
    """An open device node."""

    def __init__(self, device: UsbDevice) -> None:
        self.name, self.phys = device.model.name, f"{device.port}/input0"
        self.info = SimpleNamespace(bustype=device.model.bus)
        self.waiting: list[KernelEvent] = []
        self.is_dead = False
        self._device = device
        self._bell, self._rope = socket.socketpair()
        self._bell.setblocking(False)

    def ring(self) -> None:
        self._rope.send(b"!")

    def capabilities(self) -> dict[int, list[int]]:
        return {codes.EV_KEY: list(self._device.model.claims)}

    def active_keys(self) -> list[int]:
        return list(self._device.held_keys)

    def grab(self) -> None:
        with self._device.changed:
            if self._device.grabbed_by is not None:
                raise OSError(errno.EBUSY, "Device or resource busy")
            self._device.grabbed_by = self
            self._device.changed.notify_all()

    def ungrab(self) -> None:
        with self._device.changed:
            self._device.grabbed_by = None
            self._device.changed.notify_all()

    def write(self, etype: int, code: int, value: int, /) -> None:
        """As in the kernel's input.c: an event counts only if it changes its key's state."""
        device, held = self._device, self._device.held_keys
        if etype != codes.EV_KEY or (code in held) == (value == codes.DOWN):
            return
        (held.append if value == codes.DOWN else held.remove)(code)
        if value == codes.DOWN and device.grabbed_by is None:
            key = codes.KEYS.get(code, "")
            device.console += key if set(held) & set(codes.SHIFTS) else key.lower()

    def fileno(self) -> int:
        return self._bell.fileno()

    def read(self) -> Iterator[KernelEvent]:
        with self._device.changed:
            if self.is_dead:
                raise OSError(errno.ENODEV, "No such device")
            self._bell.recv(4096)
            events = list(self.waiting)
        yield from events
        with self._device.changed:
            del self.waiting[: len(events)]
            self._device.changed.notify_all()

    def close(self) -> None:
        with self._device.changed:
            if self._device.grabbed_by is self:
                self._device.grabbed_by = None
            self._bell.close()
            self._rope.close()
            self._device.changed.notify_all()


class UsbPorts:
    """As the kernel does, it gives a new device the lowest free path."""

    def __init__(self) -> None:
        self._nodes: dict[str, tuple[int, UsbDevice]] = {}
        self._inodes = count(1)
        self._looks = 0
        self._looked = threading.Condition()

    def nodes(self) -> set[tuple[str, int]]:
        with self._looked:
            self._looks += 1
            self._looked.notify_all()
            return {(path, inode) for path, (inode, _) in self._nodes.items()}

    def open(self, path: str) -> InputDevice:
        if (node := self._nodes.get(path)) is None:
            raise FileNotFoundError(errno.ENOENT, "No such file or directory", path)
        return _Handle(node[1])

    def plug_in(self, device: UsbDevice) -> UsbDevice:
        with self._looked:
            if not device.is_plugged_in:
                paths = (f"/dev/input/event{number}" for number in count())
                path = next(each for each in paths if each not in self._nodes)
                self._nodes[path], device.is_plugged_in = (next(self._inodes), device), True
        return device

    def unplug(self, device: UsbDevice) -> None:
        with self._looked, device.changed:
            self._nodes = {path: each for path, each in self._nodes.items() if each[1] != device}
            if (handle := device.grabbed_by) is not None:
                handle.is_dead = True
                handle.ring()
            device.is_plugged_in, device.grabbed_by = False, None

    def wait_until_noticed(self) -> None:
        """A look at the ports is over when the next one starts. No wait if nothing looks."""
        with self._looked:
            if before := self._looks:
                self._looked.wait_for(lambda: self._looks > before + 1, _PATIENCE_SECONDS)
