"""Reading a whole UID by ISO 14443-3 type A. Nothing is ever written to a tag."""

from functools import reduce
from operator import xor

from hw.reader.chip import Chip, Garbled

_WAKE_UP = b"\x52"
_HALT = b"\x50\x00"
_CASCADE_LEVELS = (0x93, 0x95, 0x97)
_ANTICOLLISION, _SELECT = 0x20, 0x70
_CASCADE_TAG = 0x88
_MORE_LEVELS = 0x04


def with_crc(frame: bytes) -> bytes:
    """The frame followed by its CRC_A. Worked out here, it costs no SPI transfers."""
    crc = 0x6363
    for byte in frame:
        byte ^= crc & 0xFF
        byte = (byte ^ byte << 4) & 0xFF
        crc = crc >> 8 ^ byte << 8 ^ byte << 3 ^ byte >> 4
    return frame + crc.to_bytes(2, "little")


def read_uid(chip: Chip) -> str | None:
    """The UID of the tag in the field, or None. Raises `Collision` or `Garbled`.

    The tag is left awake, so that the tap can be reported before `put_to_sleep`.
    """
    if chip.exchange(_WAKE_UP, answer_bytes=2, last_bits=7) is None:
        return None
    uid = b""
    for level in _CASCADE_LEVELS:
        part = chip.exchange(bytes((level, _ANTICOLLISION)), answer_bytes=5)
        if part is None or reduce(xor, part):
            raise Garbled
        # Only the tag that owns these very bytes answers, so a misread UID ends here.
        answer = chip.exchange(with_crc(bytes((level, _SELECT)) + part), answer_bytes=3)
        if answer is None or answer != with_crc(answer[:1]):
            raise Garbled
        if not answer[0] & _MORE_LEVELS:
            return (uid + part[:4]).hex().upper()
        if part[0] != _CASCADE_TAG:
            raise Garbled
        uid += part[1:4]
    raise Garbled


def put_to_sleep(chip: Chip) -> None:
    """Ends the talk. A tag that is left awake would miss the next poll."""
    chip.send(with_crc(_HALT))
