"""The tag behind the number that a USB reader typed. No reader says which form it uses."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from operator import xor

from device.common.messages import Joined, Message
from device.games.refusal import Malformed, Refusal
from device.games.text import listing, quoted
from device.store.store import Store
from device.tags.meanings import describe
from device.tags.uids import CASCADE, SIZES, parse_uid
from device.tags.written_uids import uid_in_file

_MOST_NAMED = 3


def uid_for(store: Store, typed: str) -> str:
    """An enrolled tag's UID, or else the one that the tag would be enrolled under."""
    text = re.sub("[ :-]", "", typed.upper())
    as_hex = [*_as_in_a_file(typed, "hex"), *_as_hex(text)]
    readings = [*as_hex, *_as_decimal(text), *_as_in_a_file(typed, "decimal")]
    if not readings:
        raise Refusal(
            "bad_uid",
            Message("The reader typed {text}, which is not a tag's number.", text=quoted(typed)),
        )
    tags = store.tags.matching(each for raw in readings for each in _patterns(raw))
    # No tool that a tag file comes from writes hex backwards, but some readers do.
    tags = tags or store.tags.matching(each for raw in as_hex for each in _patterns(raw[::-1]))
    if len(tags) > 1:
        named = [describe(tag) for tag in tags[:_MOST_NAMED]]
        if len(tags) > _MOST_NAMED:
            named.append(Message("another"))
        could_be = Message("{number} could be {tags}.", number=text, tags=listing(named, "or"))
        advice = Message("This reader cannot tell them apart. Use another reader, or another tag.")
        raise Refusal("ambiguous_tag", Joined([could_be, advice]))
    return tags[0].uid if tags else readings[0].hex().upper()


def _as_in_a_file(typed: str, uid_format: str) -> Iterator[bytes]:
    """With a label, or as a list of bytes, whose separators matter."""
    with suppress(Malformed):
        yield bytes.fromhex(uid_in_file(typed, uid_format))


def _as_hex(text: str) -> Iterator[bytes]:
    with suppress(Malformed):
        yield bytes.fromhex(parse_uid(text))


def _as_decimal(text: str) -> Iterator[bytes]:
    """The usual form first. Zeros at a UID's end or start leave no trace in a number."""
    if not re.fullmatch("[0-9]{1,25}", text):
        return
    value = int(text)
    for size in SIZES:
        if value < 256**size:
            yield value.to_bytes(size, "little")
            yield value.to_bytes(size, "big")
    if value < 256**5 and not reduce(xor, checked := value.to_bytes(5)):
        yield checked[:4]


def _patterns(raw: bytes) -> Iterator[str]:
    """Four bytes may be either end of a longer UID, or the first part that its tag sends."""
    digits = raw.hex().upper()
    yield digits
    if len(raw) == SIZES[0]:
        yield from (f"{digits}*", f"*{digits}")
        if raw[0] == CASCADE:
            yield f"{digits[2:]}????????*"
