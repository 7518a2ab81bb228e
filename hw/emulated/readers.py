"""A hand at each kind of reader. Its methods return once the driver has passed the tap on."""

import threading
from collections.abc import Iterable

from hw.emulated.spi import READER_FAULTS, SpiReader
from hw.emulated.tag import Tag
from hw.emulated.usb import UsbDevice, UsbPorts
from hw.settings import ReaderSettings, UsbSettings

_PATIENCE_SECONDS = 10.0


class WiredReader:
    kind = "rc522"
    faults: tuple[str, ...] = READER_FAULTS

    def __init__(self, board: SpiReader, settings: ReaderSettings) -> None:
        self.board = board
        self.place = settings.spi_place
        self._settings = settings
        self._hand = threading.RLock()
        self._last_tag: str | None = None
        self._lifted_at_poll = 0

    @property
    def tags(self) -> list[str]:
        return [tag.uid for tag in self.board.chip.tags]

    @property
    def fault(self) -> str:
        return self.board.fault

    def inject(self, fault: str) -> None:
        self.board.inject(fault)

    def lay(self, uids: Iterable[str], *, wait: bool = True) -> None:
        with self._hand:
            before = self.tags
            self.board.lay(list(uids))
            if before:
                self._lifted_at_poll = self.board.chip.polls
            if len(self.tags) == 1:
                self._last_tag = self.tags[0]
            if wait:
                self.wait_for_polls()

    def tap(self, uid: str) -> None:
        with self._hand:
            if self.tags:
                self.lay([], wait=False)
            if uid.upper() == self._last_tag:
                away = self.board.chip.polls - self._lifted_at_poll
                self.wait_for_polls(self._settings.gone_polls - away)
            self.lay([uid])
            self.lay([], wait=False)

    def wait_for_polls(self, count: int = 1) -> bool:
        board = self.board
        with board.changed:
            # A poll is over when the next one starts.
            target = board.chip.polls + count + 1
            board.changed.wait_for(
                lambda: (
                    board.chip.polls >= target
                    or not board.is_open
                    or board.fault in ("unplugged", "garbage")
                ),
                _PATIENCE_SECONDS + count * self._settings.idle_poll_ms / 1000,
            )
            return board.chip.polls >= target


class TypingReader:
    """It types each tag's whole UID, in hex, as the tag arrives."""

    kind = "usb"
    faults: tuple[str, ...] = ("none", "unplugged")

    def __init__(self, device: UsbDevice, ports: UsbPorts, settings: UsbSettings) -> None:
        self.device = device
        self.place = device.port
        self.tags: list[str] = []
        self._ports = ports
        self._settings = settings
        self._hand = threading.RLock()

    @property
    def fault(self) -> str:
        return "none" if self.device.is_plugged_in else "unplugged"

    def inject(self, fault: str) -> None:
        (self._ports.plug_in if fault == "none" else self._ports.unplug)(self.device)
        self._ports.wait_until_noticed()

    def lay(self, uids: Iterable[str], *, wait: bool = True) -> None:
        with self._hand:
            before, self.tags = self.tags, [Tag(uid).uid for uid in uids]
            for uid in self.tags:
                if uid not in before:
                    self.device.type(f"{uid}\n")

    def tap(self, uid: str) -> None:
        with self._hand:
            self.tags = []
            self.device.pause(self._settings.repeat_ms / 1000)
            self.lay([uid])
            self.tags = []


EmulatedReader = WiredReader | TypingReader
