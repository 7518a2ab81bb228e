"""A tag's UID, as other tools and spreadsheets spell it."""

import re
from functools import reduce
from operator import xor

from device.common.messages import Joined, Message, Plural
from device.games.refusal import Malformed, Refusal
from device.games.text import quoted

FORMATS = {
    "hex": Message("Hex: E0:02:07:55"),
    "decimal": Message("Decimal, as Phoniebox: 3758229333"),
    "decimal-reversed": Message("Reversed, as USB readers: 1426522848"),
    "mfrc522": Message("As SimpleMFRC522: 962106709424"),
}

SIZES = (4, 7, 10)  # bytes
CASCADE = 0x88  # starts the first part of a longer UID
_SCIENTIFIC = re.compile(r"\d+[.,]\d+E[+-]?\d+|\d+E\+\d+")
_AS_TEXT = Message("Format the column as text, and enter the UID again.")
_OTHER_FORMAT = Message("Try another UID format.", hint="--uid-format chooses it.")


def parse_uid(text: str, uid_format: str = "hex") -> str:
    """Upper-case hex in chip order."""
    # Spreadsheet users keep a UID as text by writing '0401 or ="0401".
    bare = text.strip().lstrip("'=").strip('"').upper()
    if _SCIENTIFIC.fullmatch(bare):
        raise _bad(
            Message(
                "The UID {uid} was rounded by a spreadsheet, and its digits are lost.",
                uid=quoted(text),
            ),
            _AS_TEXT,
        )
    return _from_hex(text, bare) if uid_format == "hex" else _from_decimal(text, bare, uid_format)


def require_fixed(uid: str) -> None:
    if len(uid) == 8 and uid.startswith("08"):
        raise Refusal(
            "random_uid",
            Message(
                "{uid} is a random UID: phones and bank cards make a new one at every tap. "
                "Use a sticker or a key fob.",
                uid=uid,
            ),
        )


def _from_hex(text: str, bare: str) -> str:
    groups = [group.removeprefix("0X") for group in re.split(r"[\s:,-]+", bare) if group]
    if len(groups) in SIZES and all(0 < len(group) <= 2 for group in groups):
        groups = [group.zfill(2) for group in groups]
    uid = "".join(groups)
    if not re.fullmatch("[0-9A-F]+", uid):
        raise _bad(
            Message(
                "The UID {uid} is not hex. "
                "Write it with 0 to 9 and A to F, such as 04A1B2C3D4E580.",
                uid=quoted(text),
            )
        )
    if len(uid) in {2 * size for size in SIZES}:
        return uid
    advice = [Message("Check it against the tag.")]
    if len(uid) in {2 * size - 1 for size in SIZES} or (uid.isdigit() and len(uid) < 14):
        advice = [Message("A spreadsheet may have dropped a leading zero."), _AS_TEXT]
    if uid.isdigit():
        hint = "Import it with --uid-format."
        advice.append(Message("If it is a decimal number, choose that UID format.", hint=hint))
    length = Plural(
        "The UID {uid} has {count} digit, not 8, 14 or 20.",
        "The UID {uid} has {count} digits, not 8, 14 or 20.",
        len(uid),
        uid=quoted(text),
    )
    raise _bad(length, *advice)


def _from_decimal(text: str, bare: str, uid_format: str) -> str:
    digits = re.fullmatch(r"([0-9]{1,25})(?:[.,]0{1,2})?", bare)
    if digits is None:
        raise _bad(
            Message(
                "The UID {uid} is not a plain decimal number. For hex, choose that UID format.",
                uid=quoted(text),
                hint="For hex, leave out --uid-format.",
            )
        )
    value = int(digits[1])
    sizes = (5,) if uid_format == "mfrc522" else SIZES
    size = next((size for size in sizes if value < 256**size), None)
    if size is None:
        raise _bad(
            Message("The UID {uid} is too large for a UID in this format.", uid=quoted(text)),
            _OTHER_FORMAT,
        )
    raw = value.to_bytes(size, "little" if uid_format == "decimal-reversed" else "big")
    if uid_format == "mfrc522":
        if reduce(xor, raw):
            raise _bad(
                Message("The UID {uid} fails SimpleMFRC522's check byte.", uid=quoted(text)),
                _OTHER_FORMAT,
            )
        if raw[0] == CASCADE:
            raise _bad(
                Message(
                    "The UID {uid} is only the start of a longer UID. "
                    "Enrol that tag on the reader.",
                    uid=quoted(text),
                )
            )
        raw = raw[:4]
    return raw.hex().upper()


def _bad(*sentences: str) -> Malformed:
    return Malformed("bad_uid", Joined(sentences))
