"""A player's numbers, as they are typed and as they are shown."""

from collections.abc import Sequence

from device.common.messages import Joined, Message, minus
from device.games.commands import usage_error
from device.games.pad import arithmetic
from device.games.pad.pads import Column, Entry, Pad
from device.games.refusal import Malformed, Refusal, suggestion
from device.games.text import listing, quoted


def read_entry(pad: Pad, words: Sequence[str], round_: int, players: int, *, is_out: bool) -> Entry:
    """Every column in order, or some of them as column=VALUE."""
    if words and all("=" in word for word in words):
        pairs = [(column_called(pad, word.rpartition("=")[0]), word) for word in words]
        pairs = [(column, word.rpartition("=")[2]) for column, word in pairs]
        if len({column for column, _ in pairs}) < len(pairs):
            raise Malformed("repeated_option", Message("A column is given twice. Give it once."))
    else:
        is_all = len(words) == len(pad.columns)
        columns = pad.columns if is_all else arithmetic.needed(pad, is_out=is_out)
        if not words or len(words) != len(columns):
            raise usage_error(
                " ".join(["enter NAME", *(each.name.upper() for each in pad.columns)])
            )
        pairs = list(zip(columns, words, strict=True))
    return {each.name: arithmetic.read_value(word, each, round_, players) for each, word in pairs}


def column_called(pad: Pad, word: str) -> Column:
    if (column := pad.column(word)) is None:
        names = [each.name for each in pad.columns]
        unknown = Message(
            "This pad has nothing called {name}.",
            name=quoted(word),
            hint=f"It has {listing(names)}.",
        )
        raise Refusal("bad_choice", Joined([unknown, suggestion(word, names)]))
    return column


def shown(pad: Pad, entry: Entry, *, is_out: bool = False) -> str:
    """ "Played 20, Left 3". A pad's only number needs no label."""
    parts = [
        minus(entry[each.name])
        if len(pad.columns) == 1
        else Message("{label} {number}", label=each.label, number=entry[each.name])
        for each in pad.columns
        if each.name in entry
    ]
    # Translators: beside the numbers of the player who ended the round.
    return Joined([*parts, Message("out") if is_out else None], ", ")
