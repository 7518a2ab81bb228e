"""Takes each USB keyboard as it is plugged in, and hands back those that are real keyboards."""

import errno
import re
import select
import socket
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from dataclasses import dataclass

from hw.errors import HardwareError
from hw.events import InputEvent, Scanned, Typed
from hw.part import FaultCallback, Part
from hw.sentences import translatable
from hw.settings import HardwareSettings
from hw.usb import codes
from hw.usb.ports import InputDevice, Ports
from hw.usb.readers import CUT_SHORT, UsbReader, UsbReaders
from hw.usb.typist import Chord, Heard, Number, Typist

Node = tuple[str, int]

# These are known before their first tap. Any other reader is known by how it types.
# A "Smart Card Reader Keyboard" is a keyboard.
_READER_NAMES = re.compile(r"rfid|nfc|(?<!card )reader", re.IGNORECASE)


@dataclass
class _Taken:
    device: InputDevice
    place: str
    typist: Typist
    reader: UsbReader | None = None
    heard_at: float = 0.0

    @property
    def due(self) -> float:
        patience = self.typist.patience
        return float("inf") if patience is None else self.heard_at + patience


class UsbKeys(Part):
    """Every USB reader and number pad, on one thread. Its own fault is about all of them.

    A device is grabbed before it is known, or a reader's first number would reach the console.
    What a real keyboard types until it is known is passed on as it is handed back.
    """

    name = "usb"

    def __init__(
        self,
        settings: HardwareSettings,
        ports: Ports,
        on_input: Callable[[InputEvent], None],
        on_fault: FaultCallback,
    ) -> None:
        super().__init__(on_fault)
        self.readers = UsbReaders(settings, on_fault)
        self._settings = settings.usb
        self._ports = ports
        self._on_input = on_input
        self._taken: dict[Node, _Taken] = {}
        self._left_alone: set[Node] = set()
        self._next_look = 0.0

    @property
    def others(self) -> list[str]:
        """The names of the devices that are listened to as number pads."""
        return [each.device.name for each in list(self._taken.values()) if each.reader is None]

    def start(self) -> None:
        self._bell, self._rope = socket.socketpair()
        super().start()

    def _wake(self) -> None:
        if self._thread.is_alive():
            self._rope.close()

    def _step(self) -> None:
        if time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + self._settings.check_ms / 1000
            self._look()
        due = min([self._next_look, *(each.due for each in self._taken.values())])
        devices: list[socket.socket | InputDevice] = [
            self._bell,
            *(each.device for each in self._taken.values()),
        ]
        ready, _, _ = select.select(devices, [], [], max(0, due - time.monotonic()))
        now = time.monotonic()
        for node, taken in list(self._taken.items()):
            if taken.device in ready:
                self._read(node, taken)
            elif now >= taken.due:
                self._act(taken, taken.typist.end_run())
            if taken.typist.is_keyboard and node in self._taken:
                self._hand_back(node, taken)

    def _look(self) -> None:
        nodes, fault = self._ports.nodes(), None
        self._left_alone &= nodes
        for node in self._taken.keys() - nodes:
            self._let_go(node)
        for node in nodes - self._left_alone - self._taken.keys():
            try:
                self._take(node)
            except (HardwareError, OSError) as error:
                fault = _no_usb(error) or fault
        # In the order of their ports, which outlasts a restart as the paths' order does not.
        for taken in sorted(self._taken.values(), key=lambda each: each.place):
            if taken.typist.is_reader:
                self._reader_of(taken)
        self.readers.stop_missing()
        self._report(fault)

    def _take(self, node: Node) -> None:
        with ExitStack() as unless_taken:
            device = self._ports.open(node[0])
            unless_taken.callback(device.close)
            place = device.phys.partition("/")[0].lower()
            if not _types_numbers(device) or self.readers.is_switched_off(place):
                self._left_alone.add(node)
            # Grabbed with a key down, the console would never see that key come up.
            elif not device.active_keys():
                device.grab()
                is_reader = bool(_READER_NAMES.search(device.name)) or self.readers.expects(place)
                typist = Typist(self._settings, is_reader=is_reader)
                self._taken[node] = _Taken(device, place, typist)
                unless_taken.pop_all()

    def _read(self, node: Node, taken: _Taken) -> None:
        try:
            with suppress(BlockingIOError):
                for event in taken.device.read():
                    self._act(taken, taken.typist.hear(event))
        except OSError:
            self._let_go(node)
        taken.heard_at = time.monotonic()

    def _act(self, taken: _Taken, all_heard: Iterable[Heard]) -> None:
        for heard in all_heard:
            if isinstance(heard, Typed):
                self._on_input(heard)
            elif isinstance(heard, Number):
                reader = self._reader_of(taken)
                self.readers.report(reader, None)
                self._on_input(Scanned(heard.text, reader.name))
            else:
                self.readers.report(self._reader_of(taken), CUT_SHORT)

    def _reader_of(self, taken: _Taken) -> UsbReader:
        if taken.reader is None:
            taken.reader = self.readers.plug_in(taken.place, taken.device.name)
        return taken.reader

    def _hand_back(self, node: Node, taken: _Taken) -> None:
        self._left_alone.add(node)
        try:
            with suppress(OSError):  # it was pulled out
                taken.device.ungrab()
                _type_again(taken.device, taken.typist.unused)
        finally:
            self._let_go(node)

    def _let_go(self, node: Node) -> None:
        taken = self._taken.pop(node)
        taken.device.close()
        if taken.reader is not None:
            self.readers.unplug(taken.reader)

    def _release(self) -> None:
        for taken in self._taken.values():
            taken.device.close()
        self._bell.close()
        self._rope.close()


def _type_again(device: InputDevice, chords: Iterable[Chord]) -> None:
    """The kernel passes on what is written to a device as its own, but presses no key twice."""
    moves = [(code, codes.UP) for code in device.active_keys()]
    for chord in chords:
        moves += [(code, codes.DOWN) for code in chord] + [(code, codes.UP) for code in chord[::-1]]
    for code, value in moves:
        device.write(codes.EV_KEY, code, value)
        device.write(codes.EV_SYN, codes.SYN_REPORT, 0)


def _types_numbers(device: InputDevice) -> bool:
    keys = {codes.KEYS.get(code) for code in device.capabilities().get(codes.EV_KEY, ())}
    return device.info.bustype == codes.BUS_USB and keys.issuperset("0123456789\n")


def _no_usb(error: HardwareError | OSError) -> str | None:
    if isinstance(error, HardwareError):
        why = error.sentence
    elif error.errno in (errno.ENOENT, errno.ENODEV):  # it was pulled out again
        return None
    elif isinstance(error, PermissionError):
        why = translatable("this user is not in the {group} group", group="input")
    elif error.errno == errno.EBUSY:
        why = translatable("another program has taken it")
    else:
        why = error.strerror or str(error)
    return translatable("A USB reader or number pad cannot be used: {why}.", why=why)
