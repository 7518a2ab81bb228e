"""A column of numbers that is unlike the players', as minutes, a table's number or a stake is."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from math import inf, lgamma, log

from device.common.messages import Message
from device.games.bounds import Rows
from device.games.text import fold, listing
from device.records.paper import Paper
from device.records.sheets import hats
from device.records.sheets.arithmetic import CONVINCING, spread
from device.records.sheets.plan import Plan
from device.records.sheets.reading import Reading

_SAMPLE = 30  # rows
# The log of the odds against a player. tests/bench/doubts.py shows what each line costs.
_WORTH_ASKING, _WORTH_SAYING = log(30), log(2)
_SUSPECT = log(4)
# How many times the others' scores a player gets, and how often that is so.
_SKILLS = ((1, 0.6), (1.4, 0.1), (0.7, 0.1), (2, 0.09), (0.5, 0.09), (3, 0.002), (0.33, 0.002))
_ANY_SIZE = log(5)  # its usual size is anything from 1 to e to the 5
_FIVES: hats.Fives = ((0, 0.4), (0.7, 0.3), (1, 0.3))
_VARIETIES = (0.3, 2, 1000)  # from one number throughout to a new one in each row


def doubt_strangers(plan: Plan, papers: Sequence[Paper], reading: Reading) -> None:
    known = [at for at, name in plan.names.items() if fold(name) in reading.known_players]
    new = [at for at in plan.names if at not in known and not plan.is_chosen(at)]
    if len(known) > 1 and new:
        names = listing(map(plan.called, new))
        reading.remarks.append(
            Message("New to this table, and taken as players: {names}.", names=names)
        )
    if len(plan.names) < 3 or reading.problems or "columns" in reading.asked:
        return
    for at in new:
        others = [each for each in plan.names if each != at]
        # Such columns stand before or after the players'.
        beside = known if len(known) > 1 else others
        if beside[0] < at < beside[-1]:
            continue
        hints = (
            beside is known,
            _stands_apart(at, others),
            _is_spelt_apart(plan, at, others),
        )
        is_summed = papers[0].is_checked  # with the players, as minutes seldom are
        odds = _odds(plan.names[at], papers[:_SAMPLE], is_running=reading.running)
        odds = max(odds, _odds_across_games(plan.names[at], papers[:_SAMPLE]))
        odds += _SUSPECT * (sum(hints) - is_summed)
        if odds >= _WORTH_ASKING:
            why = Message(
                "The numbers under {column} are unlike the others, so it may not be a player.",
                column=plan.called(at),
            )
            reading.doubt_column(plan, at, why)
        elif odds >= _WORTH_SAYING and beside is not known:  # else it is listed as new
            reading.remarks.append(
                Message(
                    "The numbers under {column} stand out, but it was taken as a player.",
                    column=plan.called(at),
                    hint="`--columns` can leave it out.",
                )
            )


def _stands_apart(at: int, others: Sequence[int]) -> bool:
    is_together = others[-1] - others[0] < len(others)
    return is_together and at not in (others[0] - 1, others[-1] + 1)


def _is_spelt_apart(plan: Plan, at: int, others: Sequence[int]) -> bool:
    """As "Game length" and "mins" are beside Ann and Bo."""
    styles = {each: (name.isalpha(), name.istitle()) for each, name in plan.names.items()}
    return styles[at] not in {styles[each] for each in others}


def _odds(name: str, papers: Sequence[Paper], *, is_running: bool) -> float:
    """The log of the odds against these being a player's scores."""
    games = [(paper.rounds[:_SAMPLE], paper) for paper in papers]
    rows = [row for rounds, _ in games for row in rounds][:_SAMPLE]
    own = [row[name] for row in rows if name in row]
    written = [*islice(_running(name, papers), len(own))] if is_running else own
    rest = _without(name, rows)
    theirs = [number for row in rest for number in row.values()]
    # Such columns are seldom empty, and never nought or negative.
    if not theirs or 2 * len(own) <= len(rows) or min(written) <= 0:
        return -inf
    if len({tuple(row.values()) for row in rows}) < 2:
        return -inf  # one row shows nothing, however often it is repeated
    odds = _as_given(written) - _as_a_player(own, theirs)
    for rounds, paper in games[:3]:
        odds += hats.by_the_rules(_without(name, rounds), paper.bounds)
        odds -= hats.by_the_rules(rounds, paper.bounds)
    # The players share out the same number in every row, or win it from each other.
    if len({sum(row.values()) for row in rest}) == 1:
        chance = log(spread(theirs))
        odds += min(chance * (len(rows) - 1), 2 * log(CONVINCING)) - 2 * _SUSPECT
    return odds


def _odds_across_games(name: str, papers: Sequence[Paper]) -> float:
    """A player's score is as large as that game's other scores are. Minutes keep their own size."""
    totals = [paper.totals for paper in papers if name in paper.players and len(paper.players) > 2]
    if len({paper.rules for paper in papers}) < 2 or len(totals) < 2:
        return -inf
    if min(min(each.values()) for each in totals) <= 0:
        return -inf
    own = [log(each[name]) for each in totals]
    theirs = [[*map(log, row.values())] for row in _without(name, totals)]
    among, count = sum(map(hats.scatter, theirs)), sum(len(row) - 1 for row in theirs)
    everyone = sum(hats.scatter([*row, mine]) for row, mine in zip(theirs, own, strict=True))
    as_a_player = hats.of_strays(everyone, count + len(own)) - hats.of_strays(among, count)
    as_a_player -= sum(log(1 + 1 / len(row)) for row in theirs) / 2
    as_given = hats.of_strays(hats.scatter(own), len(own) - 1) - log(len(own)) / 2 - _ANY_SIZE
    return as_given - as_a_player


def _without(name: str, rows: Rows) -> Rows:
    return [{who: number for who, number in row.items() if who != name} for row in rows]


def _running(name: str, papers: Sequence[Paper]) -> Iterator[int]:
    for paper in papers:
        yield from accumulate(row[name] for row in paper.rounds if name in row)


def _as_a_player(own: Sequence[int], theirs: Sequence[int]) -> float:
    """From the others' hat, but perhaps a better or a worse player."""
    amounts = hats.either(
        log(often) + hats.of_amounts([*theirs, *(n / skill for n in own)]) - len(own) * log(skill)
        for skill, often in _SKILLS
    )
    fives = hats.of_fives([*own, *theirs]) - hats.of_fives(theirs)
    return amounts - hats.of_amounts(theirs) + fives


def _as_given(numbers: Sequence[int]) -> float:
    """From a hat of its own, which often holds round numbers, and often only a few."""
    seen = Counter(numbers)
    repeats = hats.either(
        len(seen) * log(variety) + lgamma(variety) - lgamma(variety + len(numbers))
        for variety in _VARIETIES
    )
    repeats += sum(map(lgamma, seen.values())) - log(len(_VARIETIES))
    return repeats + hats.of_sizes([*seen]) + hats.of_fives([*seen], _FIVES)
