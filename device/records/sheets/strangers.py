"""A column of numbers that is unlike the players', as minutes, a table's number or a stake is."""

from collections.abc import Iterator, Sequence
from math import comb, gcd, prod
from statistics import median

from device.common.messages import Message
from device.games.text import fold, listing
from device.records.sheets.arithmetic import CONVINCING, spread
from device.records.sheets.columns import Column
from device.records.sheets.plan import Plan
from device.records.sheets.reading import Reading

Cells = Sequence[int | None]

_SAMPLE = 30
_WORTH_ASKING = 200  # tests/bench/doubts.py shows what this line costs
_APART = 2.5  # one player seldom scores so many times as much as another, row after row
_SUSPECT = 10


def find_strangers(
    plan: Plan, columns: Sequence[Column], reading: Reading
) -> Iterator[tuple[int, str]]:
    known = {at for at, name in plan.names.items() if fold(name) in reading.known_players}
    new = [at for at in plan.names if at not in known and not plan.is_chosen(at)]
    if len(known) > 1 and new:
        names = listing(map(plan.called, new))
        reading.remarks.append(
            Message("New to this table, and taken as players: {names}.", names=names)
        )
    # A row that repeats another is no new evidence.
    rows = dict.fromkeys(zip(*(columns[at].values[:_SAMPLE] for at in plan.names), strict=True))
    sample = dict(zip(plan.names, zip(*rows, strict=True), strict=False))
    # Such columns stand before or after the players', and are never empty, nought or negative.
    for at in {*new} & {*[*plan.names][:1], *[*plan.names][-1:]} if len(plan.names) > 2 else ():
        own, others = sample.get(at, ()), [each for each in plan.names if each != at]
        if len(own) < 2 or not all(number and number > 0 for number in own):
            continue
        odds = prod(_signs(_numbers(own), [sample[each] for each in others]))
        odds *= _SUSPECT if known >= {*others} else 1
        odds *= _SUSPECT if _stands_apart(at, others) else 1
        if odds >= _WORTH_ASKING:
            yield (
                at,
                Message(
                    "The numbers under {column} are unlike the others, so it may not be a player.",
                    column=plan.called(at),
                ),
            )


def _stands_apart(at: int, others: Sequence[int]) -> bool:
    return others[-1] - others[0] < len(others) and at not in (others[0] - 1, others[-1] + 1)


def _numbers(cells: Cells) -> list[int]:
    return [each for each in cells if each is not None]


def _signs(own: Sequence[int], others: Sequence[Cells]) -> Iterator[float]:
    """Each is the odds against a player's scores differing so from everyone else's."""
    theirs = [number for each in others for number in _numbers(each)]
    if not (sizes := [abs(number) for number in theirs if number]):
        return
    ratio = max(median(own) / median(sizes), median(sizes) / median(own))
    low, high = min(own), max(own)
    among = sum(size <= high if median(own) < median(sizes) else size >= low for size in sizes)
    if ratio >= _APART and 4 * among <= len(sizes):
        orders = comb(len(own) + len(sizes), len(own)) / comb(len(own) + among, len(own))
        yield orders * ratio / _SUSPECT
    unit = gcd(*theirs)
    if gcd(*own) % 5 == 0 and 2 * sum(size % 5 == 0 for size in sizes) < len(sizes):
        yield 5 ** len({*own})
    if unit % 5 == 0 and any(number % 5 for number in own):
        yield 5 ** min(len({*sizes}), 6) / _SUSPECT
    if 2 * len({*own}) < min(len({*_numbers(each)}) for each in others):
        yield 3 ** (len(own) - len({*own}))
    # The players share out the same number in every row, or win it from each other.
    rows = zip(*others, strict=True)
    if len({sum(filter(None, row)) for row in rows}) == 1:
        yield min((spread(theirs) / unit) ** (len(own) - 1) / _SUSPECT, CONVINCING)
