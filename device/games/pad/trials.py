"""Trying a pad on numbers, for its worked examples and for whoever is writing it."""

from device.common.messages import Message
from device.games.commands import number
from device.games.pad import arithmetic
from device.games.pad.pads import MOST_PLAYERS, MOST_ROUNDS, Entry, Example, Pad
from device.games.refusal import Refusal
from device.games.text import quoted


def points_of(pad: Pad, trial: Example) -> list[int]:
    """Each player's, or the Refusal that a game would give."""
    players = len(trial.values)
    if not 1 <= players <= MOST_PLAYERS:
        raise Refusal("player_count", Message("Give 1 to {most} players.", most=MOST_PLAYERS))
    number(str(trial.round), Message("The round"), 1, MOST_ROUNDS)
    if not pad.asks_out and trial.out is not None:
        raise Refusal("bad_choice", Message("This pad does not ask who is out."))
    if pad.asks_out and trial.out not in range(1, players + 1):
        raise Refusal("nobody_out", Message("Say who is out."))
    out = trial.out - 1 if trial.out else None
    entries = [_read(pad, each, trial.round, players) for each in trial.values]
    if pad.style == "boxes":
        for card in entries:
            arithmetic.check_card(pad, card)
        return [arithmetic.card_points(pad, card) for card in entries]
    for seat, entry in enumerate(entries):
        for column in arithmetic.needed(pad, is_out=seat == out):
            if column.name not in entry:
                raise Refusal("missing_counts", Message("{label} is missing.", label=column.label))
    whole = [arithmetic.counted(pad, each, is_out=at == out) for at, each in enumerate(entries)]
    return arithmetic.round_points(pad, whole, trial.round, out)


def _read(pad: Pad, given: Entry, round_: int, players: int) -> Entry:
    entry = {}
    for name, value in given.items():
        if (column := pad.column(name)) is None:
            raise Refusal("bad_choice", Message("There is no column {name}.", name=quoted(name)))
        if column.name in entry:
            raise Refusal("bad_choice", Message("{label} is given twice.", label=column.label))
        entry[column.name] = arithmetic.read_value(str(value), column, round_, players)
    return entry
