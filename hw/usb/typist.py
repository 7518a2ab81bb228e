"""Tells a reader, a number pad and a keyboard apart by how each types.

All three claim to be whole keyboards. But only a reader types a long number and Enter without a
pause, and only a keyboard has letters at a hand's pace that are in no tag's number.
"""

from collections import deque
from dataclasses import dataclass

from hw.events import Typed
from hw.settings import UsbSettings
from hw.usb import codes
from hw.usb.ports import KernelEvent

_PAD_KEYS = frozenset("0123456789+-*/.\n\b")
_NUMBER_KEYS = frozenset("0123456789ABCDEFX:-, ")
_SHORTEST_NUMBER = 6  # more than a pad's "000" key, or fingers that land together
_SHORTEST_SLOW_NUMBER = 8  # more than any score has
_SLOW_PAUSE_SECONDS = 0.3
_LONGEST_NUMBER = 64
_READER_PAUSE_SECONDS = 1.0


@dataclass(frozen=True)
class Number:
    """What a reader typed before Enter."""

    text: str


class CutShort:
    """A reader's number lacks its Enter, or some of its keys. It could be another tag's."""


Heard = Typed | Number | CutShort
Chord = tuple[int, ...]  # a key's code, after that of Shift if it was down


class Typist:
    """One device's keys. It goes by the kernel's times, so a busy Pi changes nothing.

    Once it `is_keyboard`, `unused` is what was typed for the console.
    """

    def __init__(self, settings: UsbSettings, *, is_reader: bool) -> None:
        self.is_reader = is_reader
        self.is_keyboard = False
        self.unused: deque[Chord] = deque(maxlen=_LONGEST_NUMBER)
        self._settings = settings
        self._is_pad = False  # so its digits need not wait to be told from a slow reader's
        self._run = ""  # keys that came faster than a hand's
        self._line = ""  # earlier runs, which may be the start of a slow reader's number
        self._typed_at = 0.0
        self._alt = False
        self._shift: Chord = ()
        self._lost_keys = False
        self._last_number = "", 0.0

    @property
    def patience(self) -> float | None:
        """The seconds of silence after which to call `end_run`, while keys are held back."""
        if not self._run:
            return _SLOW_PAUSE_SECONDS if self._line else None
        return _READER_PAUSE_SECONDS if self.is_reader else self._settings.burst_ms / 1000

    def hear(self, event: KernelEvent) -> list[Heard]:
        now, heard = event.timestamp(), []
        while self.patience and abs(now - self._typed_at) > self.patience:
            heard += self.end_run()
        if (event.type, event.code) == (codes.EV_SYN, codes.SYN_DROPPED):
            self._lost_keys, self._alt, self._shift = True, False, ()
        elif event.type != codes.EV_KEY:
            pass
        elif event.code in codes.ALTS:
            # Some pads spell "=" and brackets as Alt and a code, whose digits are not meant.
            self._alt = event.value != codes.UP
        elif event.code in codes.SHIFTS:
            self._shift = () if event.value == codes.UP else (event.code,)
        elif event.value == codes.DOWN and event.code in codes.KEYS and not self._alt:
            self.unused.append((*self._shift, event.code))
            self._is_pad |= event.code not in codes.MAIN_KEYS
            heard += [] if self.is_keyboard else self._key(codes.KEYS[event.code], now)
        return heard

    def end_run(self) -> list[Heard]:
        run = self._run
        if run and not self.is_reader and self._may_be_in_a_number(run):
            self._line, self._run = (self._line + run)[: _LONGEST_NUMBER + 1], ""
            return []
        keys, lost = self._take_keys()
        if self.is_reader:
            return [CutShort()] if keys else []
        if lost or len(run or keys) >= _SHORTEST_NUMBER:
            self.unused.clear()  # part of a number, or a hand laid on the keys
            return []
        return self._by_hand(keys)

    def _may_be_in_a_number(self, run: str) -> bool:
        is_a_pads = self._is_pad and not self._line and _PAD_KEYS.issuperset(run)
        return _NUMBER_KEYS.issuperset(run) and not is_a_pads

    def _by_hand(self, keys: str) -> list[Heard]:
        if _PAD_KEYS.issuperset(keys):
            self._is_pad = True
            self.unused.clear()
            return [Typed(key) for key in keys]
        # Hex letters prove nothing, and a reader that was let go would type on the console.
        self.is_keyboard = not (_PAD_KEYS | _NUMBER_KEYS).issuperset(keys)
        if keys.endswith("\n") and not self.is_keyboard:
            self.unused.clear()
        return []

    def _key(self, key: str, now: float) -> list[Heard]:
        self._typed_at = now
        if key == "\n" and (
            self.is_reader
            or len(self._run) >= _SHORTEST_NUMBER
            or len(self._line + self._run) >= _SHORTEST_SLOW_NUMBER
        ):
            self.is_reader = True
            return self._number(now)
        if len(self._run) <= _LONGEST_NUMBER:
            self._run += key
        return self.end_run() if key == "\n" else []

    def _number(self, now: float) -> list[Heard]:
        text, lost = self._take_keys()
        if lost or len(text) > _LONGEST_NUMBER:
            return [CutShort()]
        if not text:
            return []
        (last, at), self._last_number = self._last_number, (text, now)
        is_repeat = text == last and abs(now - at) < self._settings.repeat_ms / 1000
        return [] if is_repeat else [Number(text)]

    def _take_keys(self) -> tuple[str, bool]:
        taken = self._line + self._run, self._lost_keys
        self._line, self._run, self._lost_keys = "", "", False
        return taken
