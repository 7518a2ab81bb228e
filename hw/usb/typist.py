"""Tells a reader, a number pad and a keyboard apart by how each types.

All three claim to be whole keyboards. But only a reader types a run of keys faster than a hand can,
and only a keyboard has letters that are typed at a hand's pace.
"""

from dataclasses import dataclass

from hw.events import Typed
from hw.settings import UsbSettings
from hw.usb import codes
from hw.usb.ports import KernelEvent

_PAD_KEYS = frozenset("0123456789+-*/.\n\b")
_SHORTEST_NUMBER = 6  # more than a pad's "000" key, or fingers that land together
_LONGEST_NUMBER = 64
_READER_PAUSE_SECONDS = 1.0


@dataclass(frozen=True)
class Number:
    """What a reader typed before Enter."""

    text: str


class CutShort:
    """A reader's number lacks its Enter, or some of its keys. It could be another tag's."""


class IsKeyboard:
    """Somebody is typing words."""


Heard = Typed | Number | CutShort | IsKeyboard


class Typist:
    """One device's keys. It goes by the kernel's times, so a busy Pi changes nothing."""

    def __init__(self, settings: UsbSettings, *, is_reader: bool) -> None:
        self.is_reader = is_reader
        self._settings = settings
        self._run = ""
        self._typed_at = 0.0
        self._alt = False
        self._lost_keys = False
        self._last_number = "", 0.0

    @property
    def patience(self) -> float | None:
        """The seconds of silence after which to call `end_run`, while a run is open."""
        if not self._run:
            return None
        return _READER_PAUSE_SECONDS if self.is_reader else self._settings.burst_ms / 1000

    def hear(self, event: KernelEvent) -> list[Heard]:
        now, patience = event.timestamp(), self.patience
        heard = self.end_run() if patience and abs(now - self._typed_at) > patience else []
        if (event.type, event.code) == (codes.EV_SYN, codes.SYN_DROPPED):
            self._lost_keys, self._alt = True, False
        elif event.type == codes.EV_KEY and event.code in codes.ALTS:
            # Some pads spell "=" and brackets as Alt and a code, whose digits are not meant.
            self._alt = event.value != codes.UP
        elif (event.type, event.value) == (codes.EV_KEY, codes.DOWN) and not self._alt:
            heard += self._key(codes.KEYS.get(event.code, ""), now)
        return heard

    def end_run(self) -> list[Heard]:
        run, lost = self._take_run()
        if self.is_reader:
            return [CutShort()] if run else []
        if lost or len(run) >= _SHORTEST_NUMBER:  # part of a number, or a hand laid on the keys
            return []
        if _PAD_KEYS.issuperset(run):
            return [Typed(key) for key in run]
        return [IsKeyboard()]

    def _key(self, key: str, now: float) -> list[Heard]:
        if not key:
            return []
        self._typed_at = now
        if key == "\n" and (self.is_reader or len(self._run) >= _SHORTEST_NUMBER):
            self.is_reader = True
            return self._number(now)
        if len(self._run) <= _LONGEST_NUMBER:
            self._run += key
        return self.end_run() if key == "\n" else []

    def _number(self, now: float) -> list[Heard]:
        text, lost = self._take_run()
        if lost or len(text) > _LONGEST_NUMBER:
            return [CutShort()]
        if not text:
            return []
        (last, at), self._last_number = self._last_number, (text, now)
        is_repeat = text == last and abs(now - at) < self._settings.repeat_ms / 1000
        return [] if is_repeat else [Number(text)]

    def _take_run(self) -> tuple[str, bool]:
        taken, self._run, self._lost_keys = (self._run, self._lost_keys), "", False
        return taken
