"""An ISO 14443-3 type A tag, as far as selecting and halting it."""

from enum import Enum, auto
from functools import reduce
from operator import xor

_REQA, _WUPA = b"\x26", b"\x52"
_LEVELS = (0x93, 0x95, 0x97)
_ATQA = {4: b"\x04\x00", 7: b"\x44\x00", 10: b"\x84\x00"}
_CASCADE_TAG = b"\x88"
_SAK_MORE, _SAK_CLASSIC, _SAK_NTAG = b"\x04", b"\x08", b"\x00"


def crc(data: bytes, preset: int = 0x6363) -> bytes:
    """CRC_A bit by bit, low byte first. The driver has its own, so each checks the other."""
    value = preset
    for byte in data:
        value ^= byte
        for _ in range(8):
            value = value >> 1 ^ (0x8408 if value & 1 else 0)
    return value.to_bytes(2, "little")


def _checked(data: bytes) -> bytes:
    return data + crc(data)


_HLTA = _checked(b"\x50\x00")


class State(Enum):
    IDLE = auto()
    READY = auto()
    ACTIVE = auto()
    HALT = auto()


class Tag:
    """A MIFARE Classic (4-byte UID), an NTAG (7 bytes) or a tag with a 10-byte UID."""

    def __init__(self, uid: str) -> None:
        try:
            rest = bytes.fromhex(uid)
            self._atqa = _ATQA[len(rest)]
        except (ValueError, KeyError):
            raise ValueError(
                f"{uid[:40]!r} is not a UID: give 8, 14 or 20 hex digits, such as 04A1B2C3D4E580."
            ) from None
        self.uid = rest.hex().upper()
        self._sak = _SAK_CLASSIC if len(rest) == 4 else _SAK_NTAG
        parts = []
        while len(rest) > 4:
            parts.append(_CASCADE_TAG + rest[:3])
            rest = rest[3:]
        self._parts = [part + bytes([reduce(xor, part)]) for part in (*parts, rest)]
        self._level = 0
        self.state = self._woken_from = State.IDLE

    def lose_power(self) -> None:
        self.state = self._woken_from = State.IDLE

    def answer(self, frame: bytes, last_bits: int) -> bytes | None:
        """What the tag sends back, if anything. `last_bits` is 0 for a whole last byte."""
        if self.state in (State.IDLE, State.HALT):
            wakes = frame == _WUPA or (frame == _REQA and self.state is State.IDLE)
            if not wakes or last_bits != 7:
                return None
            self._woken_from, self.state, self._level = self.state, State.READY, 0
            return self._atqa
        if self.state is State.READY and not last_bits:
            level, part = _LEVELS[self._level], self._parts[self._level]
            if frame == bytes((level, 0x20)):
                return part
            if frame == _checked(bytes((level, 0x70)) + part):
                return self._selected()
        halted = self.state is State.ACTIVE and frame == _HLTA and not last_bits
        self.state = State.HALT if halted else self._woken_from
        return None

    def _selected(self) -> bytes:
        if self._level + 1 < len(self._parts):
            self._level += 1
            return _checked(_SAK_MORE)
        self.state = State.ACTIVE
        return _checked(self._sak)
