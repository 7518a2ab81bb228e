"""What a pad makes of the numbers entered: which are allowed, and the points that they earn."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from device.common.messages import Message
from device.games.bounds import Bounds
from device.games.commands import number
from device.games.pad.formulas import BadFormula, Formula, Values
from device.games.pad.pads import MOST_POINTS, Column, Entry, Pad, variable, worked_out
from device.games.refusal import Refusal
from device.games.text import listing

_LISTED = 7


class Allowed(NamedTuple):
    """The numbers that a column takes in one round."""

    span: range
    or_zero: bool

    @property
    def least(self) -> int:
        return min(self.span.start, 0) if self.or_zero else self.span.start

    @property
    def most(self) -> int:
        return max(self.span[-1], 0) if self.or_zero else self.span[-1]

    def listed(self, at_most: int) -> list[int] | None:
        """All of them, if there are so few."""
        every = sorted({*self.span[: at_most + 1], *([0] if self.or_zero else [])})
        return every if len(every) <= at_most else None


def allowed(column: Column, round_: int, players: int) -> Allowed:
    try:
        most = min(worked_out(column.most, round=round_, players=players), MOST_POINTS)
    except BadFormula:  # in this round alone, which must not stop the game
        most = MOST_POINTS
    return Allowed(range(column.least, max(most, column.least) + 1, column.step), column.or_zero)


def bounds(pad: Pad, players: int) -> Bounds:
    """The points are known only where they are the sum of columns with fixed limits."""
    if pad.style == "boxes":
        return Bounds()
    points, rounds = None, None
    if not pad.points and all(isinstance(each.most, int) for each in pad.columns):
        limits = [allowed(each, 1, players) for each in pad.columns]
        points = range(sum(each.least for each in limits), sum(each.most for each in limits) + 1)
    with suppress(BadFormula):
        rounds = worked_out(pad.rounds or 0, players=players) or None
    return Bounds(points, pad.target, rounds)


def read_value(word: str, column: Column, round_: int, players: int) -> int:
    takes = allowed(column, round_, players)
    value = number(word, column.label, takes.least, takes.most)
    if value in takes.span or (takes.or_zero and not value):
        return value
    if few := takes.listed(_LISTED):
        choices = listing(map(str, few), "or")
    else:
        least, most = takes.span.start, takes.span[-1]
        choices = Message("from {least} to {most}", least=least, most=most)
        if column.step > 1:
            choices = Message(
                "from {least} to {most} in steps of {step}",
                least=least,
                most=most,
                step=column.step,
            )
        if takes.or_zero:
            choices = Message("0, or {others}", others=choices)
    message = Message(
        "{what} must be {choices}, not {given}.", what=column.label, choices=choices, given=value
    )
    raise Refusal("out_of_range", message)


def needed(pad: Pad, *, is_out: bool) -> list[Column]:
    return [each for each in pad.columns if not (is_out and each.unless_out)]


def is_whole(pad: Pad, entry: Entry, *, is_out: bool) -> bool:
    return all(each.name in entry for each in needed(pad, is_out=is_out))


def counted(pad: Pad, entry: Entry, *, is_out: bool) -> Entry:
    """Without what a player who is out has no need to enter."""
    return {each.name: entry[each.name] for each in needed(pad, is_out=is_out)}


def round_points(pad: Pad, entries: Sequence[Entry], round_: int, out: int | None) -> list[int]:
    """For each player, once every entry is whole. `out` is a place in `entries`."""
    everyone = [_variables(pad, each) for each in entries]
    points = []
    for seat, own in enumerate(everyone):
        values: dict[str, int | tuple[int, ...]] = {
            **own,
            "round": round_,
            "players": len(entries),
            "out": int(seat == out),
        }
        for name in own:
            column = tuple(each[name] for each in everyone)
            values[f"all_{name}"] = column
            values[f"others_{name}"] = column[:seat] + column[seat + 1 :]
        _run_checks(pad, values)
        points.append(pad.formula(pad.points)(values) if pad.points else sum(own.values()))
    return points


def own_points(pad: Pad, entry: Entry, round_: int, players: int) -> int | None:
    """One player's, unless they depend on the others or on who is out. It checks what it can."""
    own = _variables(pad, entry)
    values = {**own, "round": round_, "players": players}
    _run_checks(pad, values)
    if not pad.points:
        return sum(own.values())
    points = pad.formula(pad.points)
    return points(values) if _is_known(points, values) else None


def box_points(pad: Pad, card: Entry) -> dict[str, int]:
    """What each filled box is worth. An empty box is 0 to a formula."""
    values = _variables(pad, card)
    return {
        each.name: pad.formula(each.points)(values) if each.points else card[each.name]
        for each in pad.columns
        if each.name in card
    }


def bonuses(pad: Pad, card: Entry) -> Iterator[tuple[str, int]]:
    values = _variables(pad, card)
    return ((each.label, pad.formula(each.points)(values)) for each in pad.bonuses)


def card_points(pad: Pad, card: Entry) -> int:
    if not card:
        return 0
    return sum(box_points(pad, card).values()) + sum(points for _, points in bonuses(pad, card))


def check_card(pad: Pad, card: Entry) -> None:
    _run_checks(pad, _variables(pad, card))


def _variables(pad: Pad, entry: Entry) -> dict[str, int]:
    return {variable(each.name): entry.get(each.name, 0) for each in pad.columns}


def _is_known(formula: Formula, values: Values) -> bool:
    return formula.names <= values.keys()


def _run_checks(pad: Pad, values: Values) -> None:
    for check in pad.checks:
        holds = pad.formula(check.holds)
        if _is_known(holds, values) and not holds(values):
            raise Refusal("does_not_add_up", check.message)
