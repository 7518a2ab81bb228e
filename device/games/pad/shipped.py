"""The pads that come with Tallymate. Their words can be translated, unlike a family's own."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from device.common.messages import from_stored
from device.games.pad.files import kept_pad, shipped_files
from device.games.pad.pads import Column, Pad


class _ShippedColumn(Column):
    """Never equal to a family's copy of it, so that no cache hands one the other's label."""


def words_of(pad: Pad) -> Iterator[str]:
    yield from filter(None, (pad.title, pad.about, *pad.scoring))
    yield from (each.label for each in pad.columns)
    yield from (each.label for each in pad.bonuses)
    yield from (each.message for each in pad.checks)


@cache
def _messages(key: str) -> dict[str, str]:
    return {each: from_stored({"key": each}) for each in words_of(kept_pad(shipped_files()[key]))}


def with_messages(pad: Pad) -> Pad:
    """A shipped pad, with a Message for each of its words that nobody has replaced."""
    if pad.key not in shipped_files():
        return pad

    def say(text: str) -> str:
        return _messages(pad.key).get(text, text)

    return replace(
        pad,
        title=say(pad.title),
        about=say(pad.about),
        scoring=tuple(map(say, pad.scoring)),
        columns=tuple(
            _ShippedColumn(**{**vars(each), "label": say(each.label)}) for each in pad.columns
        ),
        bonuses=tuple(replace(each, label=say(each.label)) for each in pad.bonuses),
        checks=tuple(replace(each, message=say(each.message)) for each in pad.checks),
    )
