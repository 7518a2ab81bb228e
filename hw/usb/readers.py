"""The USB readers that are listed in the settings or have been plugged in."""

import time
from dataclasses import dataclass

from hw.part import FaultCallback
from hw.sentences import translatable
from hw.settings import HardwareSettings, ListedReader, reader_name

ABSENT = translatable(
    "No USB reader was found. Plug it in, and tap a tag on it.", cause="not plugged in"
)
UNPLUGGED = translatable("The USB reader is unplugged.", cause="not plugged in")
CUT_SHORT = translatable("The reader did not finish its number with Enter. Tap the tag again.")

# One that the settings do not list may have been put away on purpose.
MISSED_FOR_SECONDS = 60.0


@dataclass
class UsbReader:
    """`place` is the port that it was last in, and `model` is what it calls itself."""

    name: str
    settings: ListedReader
    is_listed: bool
    place: str | None = None
    model: str = ""
    is_plugged_in: bool = False
    has_worked: bool = False
    fault: str | None = None
    unplugged_at: float = 0.0

    @property
    def is_put_away(self) -> bool:
        return not (self.is_listed or self.is_plugged_in or self.fault)


class UsbReaders:
    """Only the driver's thread changes it. `all` is replaced whole, so any thread may read it."""

    def __init__(self, settings: HardwareSettings, on_fault: FaultCallback) -> None:
        listed = {name: each for name, each in settings.named_readers.items() if each.kind == "usb"}
        self.all = tuple(
            UsbReader(name, each, True, each.port, fault=ABSENT)
            for name, each in listed.items()
            if each.enabled and settings.usb.enabled
        )
        self._switched_off = {each.port for each in listed.values() if not each.enabled}
        self._numbered = len(settings.named_readers)
        self._on_fault = on_fault

    def is_switched_off(self, place: str) -> bool:
        return place in self._switched_off

    def expects(self, place: str) -> bool:
        return any(each.settings.port == place for each in self.all)

    def plug_in(self, place: str, model: str) -> UsbReader:
        """It is the reader that was in this port, else one that is missing, else a new one."""
        missing = [each for each in self.all if not each.is_plugged_in]
        own = [each for each in missing if each.place == place]
        reader = next(iter(own or [each for each in missing if not each.settings.port]), None)
        if reader is None:
            self._numbered += 1
            reader = UsbReader(reader_name(self._numbered), ListedReader(kind="usb"), False)
            self.all = (*self.all, reader)
        reader.place, reader.model = place, model
        reader.is_plugged_in = reader.has_worked = True
        self.report(reader, None)
        return reader

    def unplug(self, reader: UsbReader) -> None:
        reader.is_plugged_in, reader.unplugged_at = False, time.monotonic()
        self.report(reader, UNPLUGGED)

    def stop_missing(self) -> None:
        for reader in self.all:
            away = time.monotonic() - reader.unplugged_at
            if not (reader.is_listed or reader.is_plugged_in) and away >= MISSED_FOR_SECONDS:
                self.report(reader, None)

    def report(self, reader: UsbReader, fault: str | None) -> None:
        if fault != reader.fault:
            reader.fault = fault
            self._on_fault(reader.name, fault)
