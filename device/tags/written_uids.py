"""UIDs as they turn up in files: pasted from sketches, serial monitors and other programs."""

import re
from collections.abc import Sequence
from functools import reduce
from operator import xor

from device.common.messages import Message
from device.games.refusal import Malformed
from device.games.text import quoted
from device.tags.uids import parse_uid

_LABEL = re.compile(r"^(?:(?:card|tag) +)?(?:uid|id|nuid)(?: tag)? *[:=] *", re.IGNORECASE)
_BYTES = re.compile(r"[0-9]{1,3}(?:[ ,;]+[0-9]{1,3}){3,9}")
_SIZES = (4, 5, 7, 10)  # five is four and their check byte
_CASCADE = "88"
_CHOOSE = "--uid-format chooses it."


def uid_in_file(cell: str, uid_format: str) -> str:
    text = _LABEL.sub("", cell).strip("{}[]()<>; ")
    if _BYTES.fullmatch(text) and len(parts := re.split("[ ,;]+", text)) in _SIZES:
        text, uid_format = _from_bytes(cell, parts, uid_format), "hex"
    digits = re.sub(r"0X|[\s:,-]", "", text.upper())
    if uid_format == "hex" and re.fullmatch("[0-9A-F]{10}", digits):
        is_checked = not reduce(xor, bytes.fromhex(digits))
        # Ten plain digits are far more often a decimal number, whatever their last two are.
        if is_checked and not (text.isdigit() and text == cell):
            text = digits[:8]
        elif not digits.isdigit():
            raise _bad(
                Message(
                    "The UID {uid} has five bytes, and the last is not the check byte of the "
                    "others. Check it against the tag.",
                    uid=quoted(cell),
                )
            )
        else:
            raise _bad(
                Message(
                    "The UID {uid} looks like a decimal number. If it is, choose that UID format.",
                    uid=quoted(cell),
                    hint="Add `--uid-format decimal`, or `decimal-reversed` for a USB reader's.",
                )
            )
    uid = parse_uid(text or cell, uid_format)
    if len(uid) == 8 and uid.startswith(_CASCADE):
        raise _bad(
            Message(
                "The UID {uid} is only the start of a 7-byte UID. Enrol that tag on the reader.",
                uid=quoted(cell),
            )
        )
    return uid


def may_be_decimal(cells: Sequence[str]) -> list[str]:
    """A remark, if no UID has a letter in it. Of hex UIDs, one in forty has none."""
    if not cells or not all(cell.isdigit() for cell in cells):
        return []
    return [
        Message(
            "The UIDs were read as hex, but have no letters and may be decimal. "
            "If a tag is not known, import them again in that UID format.",
            hint=_CHOOSE,
        )
    ]


def _from_bytes(cell: str, parts: Sequence[str], uid_format: str) -> str:
    """Hex bytes have two digits, and programs that list bytes with commas write decimal."""
    is_decimal = uid_format != "hex" or any(len(part) == 3 for part in parts)
    if not is_decimal and "," in cell:
        raise _bad(
            Message(
                "The UID {uid} may be decimal bytes or hex. "
                "Choose the decimal UID format, or write hex with colons.",
                uid=quoted(cell),
                hint=_CHOOSE,
            )
        )
    if is_decimal and max(map(int, parts)) > 255:
        raise _bad(Message("The UID {uid} has a byte over 255. Check it.", uid=quoted(cell)))
    return ":".join(f"{int(part):02X}" if is_decimal else part.zfill(2) for part in parts)


def _bad(why: str) -> Malformed:
    return Malformed("bad_uid", why)
