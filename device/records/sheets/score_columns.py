"""Proposing a plan: which of the columns of numbers hold scores, and whose."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from device.common.messages import Message
from device.games.players import clean_name
from device.games.text import fold, listing, quoted
from device.records.sheets.arithmetic import CONVINCING, WORTH_ASKING, Match, best_match
from device.records.sheets.columns import Column
from device.records.sheets.dates import are_months, are_years, date_in
from device.records.sheets.plan import Plan
from device.records.sheets.reading import Reading
from device.records.sheets.words import count_in, is_given, meaning, name_in, total_of

Doubts = list[tuple[int, str]]  # by column

_YEARS, _SERIAL_DATES = range(1990, 2100), range(36_526, 55_000)


def sort_by_round(plan: Plan, columns: Sequence[Column], reading: Reading) -> Doubts:
    """For a sheet with everyone's scores in each row."""
    if plan.direction == "pairs":
        if len(plan.having("player")) != len(plan.having("scores")):
            why = Message("Each column of names needs one column of scores. Say which they are.")
            reading.problems.append((plan.header.number, why))
        return []
    _doubt_second_table(plan, columns, reading)
    if plan.numbers_rounds:  # a row with no number may hold sums, which would spoil the pattern
        at = plan.having("round")[0]
        rows = [row for row in columns[0].rows if count_in(row.at(at))]
        if len(rows) < len(columns[0].rows):
            columns = [Column(each.at, each.heading, rows) for each in columns]
    for each in _free(plan, columns):
        if each.means == "total" and fold(each.heading) not in reading.known_players:
            plan.roles[each.at] = "total"
    doubts = [] if reading.places else [*_find_totals(plan, columns, reading)]
    plan.names = {at: name_in(plan.header.at(at)) for at in plan.having("scores")}
    for at in plan.having("total"):
        _check_total(plan, columns[at], columns, reading)
    doubts += _find_parts(plan, columns)
    doubts += _check_names(plan, columns, reading)
    return [*doubts, *_find_dates(plan, columns, reading)]


def _find_dates(
    plan: Plan, columns: Sequence[Column], reading: Reading
) -> Iterator[tuple[int, str]]:
    """Years, or a spreadsheet's counts of days, beside much smaller numbers."""
    for each in _free(plan, columns):
        is_year = len(each.numbers) > 1 and len({*each.numbers}) <= 1 + len(each.numbers) // 2
        spans = (_YEARS, _SERIAL_DATES) if is_year else (_SERIAL_DATES,)
        is_dates = each.numbers and any(all(n in span for n in each.numbers) for span in spans)
        others = (n for at in plan.names if at != each.at for n in columns[at].numbers)
        is_apart = is_dates and max(others, default=0) < min(each.numbers) // 2
        is_known = fold(each.heading) in reading.known_players
        if is_apart or (are_years(each.numbers) and not is_known):
            why = Message("{column} may hold dates, not scores.", column=plan.called(each.at))
            yield each.at, why


def _doubt_second_table(plan: Plan, columns: Sequence[Column], reading: Reading) -> None:
    """Two tables side by side have an empty column between them."""
    empty = [each.at for each in columns if not each.heading and not each.filled]
    scores = plan.having("scores")
    for four in zip(scores, scores[1:], scores[2:], scores[3:], strict=False):
        before, between, after = ([at for at in empty if x < at < y] for x, y in pairwise(four))
        if between and not (before or after or plan.is_chosen(four[2])):
            left, right = range(between[0]), range(between[0], len(columns))
            why = Message("{column} may start a second game.", column=plan.called(four[2]))
            advice = Message(
                "If so, import one side at a time, and leave the other out.",
                hint=f"Add {plan.leaving_out(*right)}, and then {plan.leaving_out(*left)}.",
            )
            reading.doubt(0, why, advice, "columns")


def _free(plan: Plan, columns: Sequence[Column]) -> list[Column]:
    return [columns[at] for at in plan.having("scores") if not plan.is_chosen(at)]


def _find_totals(
    plan: Plan, columns: Sequence[Column], reading: Reading
) -> Iterator[tuple[int, str]]:
    """From the right, since a difference is also what the others add up from."""
    headings = Counter(fold(each.heading) for each in _free(plan, columns))
    is_usual = len(plan.having("total")) + sum(_running_columns(plan, columns)) > 1
    for only_running in (True, False):
        for each in reversed(_free(plan, columns)):
            others = [columns[at] for at in plan.having("scores") if at != each.at]
            if len(others) < 2 or fold(each.heading) in reading.known_players:
                continue
            if (match := best_match(each, others, only_running=only_running)) is None:
                continue
            if len(match.sources) == 1 and not is_usual:  # to keep only one player's totals
                match = match._replace(odds=match.odds / len(others) ** 2)
            is_nameless = not each.heading or headings[fold(each.heading)] > 1
            if match.wrong and (len(match.wrong) * 2 > match.agreeing or match.odds < CONVINCING):
                continue
            if match.odds >= CONVINCING or (is_nameless and not match.wrong and match.odds > 1):
                plan.roles[each.at] = "total"
            elif match.odds >= WORTH_ASKING:
                plan.roles[each.at] = "total"
                yield (
                    each.at,
                    Message(
                        "{column} may be a player, or be worked out from {others}.",
                        column=plan.called(each.at),
                        others=_sources(plan, match),
                    ),
                )


def _running_columns(plan: Plan, columns: Sequence[Column]) -> Iterator[bool]:
    scores = [columns[at] for at in plan.having("scores")]
    for each in scores:
        match = best_match(
            each, [other for other in scores if other is not each], only_running=True
        )
        yield match is not None and match.odds > 1


def _sources(plan: Plan, match: Match) -> str:
    return listing(plan.called(each.at) for each in match.sources[:6])


def _check_total(plan: Plan, total: Column, columns: Sequence[Column], reading: Reading) -> None:
    match = best_match(total, [columns[at] for at in plan.having("scores")])
    if match is None:
        return
    for row, found, worked_out in match.wrong[:3]:
        why = Message(
            "{column} has {found}, but {others} would make it {sum}.",
            column=plan.called(total.at),
            found=found,
            others=_sources(plan, match),
            sum=worked_out,
        )
        hint = "In `--columns`, its role is then `ignored`."
        reading.doubt(row, why, Message("Mend it, or leave that column out.", hint=hint), "columns")
    source = match.sources[0]
    is_repeated = plan.header.cells.count(source.heading) > 1
    if len(match.sources) == 1 and (not plan.names[source.at] or is_repeated):
        plan.names[source.at] = name_in(total.heading)  # as in "Ann, +/-"


def _find_parts(plan: Plan, columns: Sequence[Column]) -> Iterator[tuple[int, str]]:
    """Headings that pair each name with each word: "Ann bid, Ann won, Bo bid, Bo won"."""
    parts = {
        each.at: fold(each.heading).replace("_", " ").partition(" ")[::2]
        for each in columns
        if each.has_numbers and plan.roles[each.at] in ("scores", "ignored")
    }
    firsts, rests = (Counter(each[end] for each in parts.values()) for end in (0, 1))
    shared = [
        at
        for at, (first, rest) in parts.items()
        if plan.names.get(at) == plan.header.at(at)
        and first
        and rest
        and min(firsts[first], rests[rest]) > 1
    ]
    if len({parts[at][0] for at in shared}) == len(shared):
        plan.names |= {at: plan.names[at].replace("_", " ").split()[0] for at in shared}
    if shared := [at for at in shared if not plan.is_chosen(at)]:
        why = Message(
            "{columns} look like parts of players' scores, not like players.",
            columns=listing(map(plan.called, shared[:6])),
        )
        yield shared[0], why


def _check_names(plan: Plan, columns: Sequence[Column], reading: Reading) -> Doubts:
    doubts: Doubts = []
    seen = set()
    counts = [count_in(name) for name in plan.names.values()]
    # "Catan 1, Catan 2" is a series of something. Vi and X are numerals only among others.
    is_series = all(counts) and len({count.word for count in counts if count}) == 1
    for (at, name), count in zip(plan.names.items(), counts, strict=True):
        problem = None
        if not name and plan.header.at(at):
            problem = Message(
                "The file has a column of points, but none called {column}. Add one, "
                "or say which column holds the names.",
                column=quoted("player"),
                hint="`--columns` gives each column's role.",
            )
        elif not name:
            problem = Message(
                "Column {number} has scores, but no name above it.",
                number=at + 1,
                hint=f"{plan.leaving_out(at)} leaves it out.",
            )
        elif fold(name) in seen:
            problem = Message(
                "Two columns are called {name}. Rename one, or leave one out.", name=quoted(name)
            )
        elif fold(name) not in reading.known_players and (
            date_in(name)
            or is_given(name)
            or (count and count.of in ("round", "game"))
            or (count and not count.word and (is_series or not name.isalpha()))
            or (count and is_series and len(count.word) > 3 and count.of != "player")
        ):
            doubts.append((at, Message("{column} may not be a player.", column=plan.called(at))))
        seen.add(fold(name))
        with reading.row(plan.header.number):
            plan.names[at] = clean_name(name) if name else "?"
        if problem:
            reading.problems.append(
                (_first_row(columns[at]) if not name else plan.header.number, problem)
            )
    return doubts


def _first_row(column: Column) -> int:
    return next((row.number for row in column.rows if row.at(column.at)), 0)


def sort_by_player(plan: Plan, columns: Sequence[Column], reading: Reading) -> Doubts:
    """For a sheet with one player in each row: its scores are rounds, games, or one total."""
    doubts = [*_check_counters(plan, columns)]
    who = plan.having("player")[0]
    if (
        who > 1
        and not columns[who - 1].filled
        and not columns[who - 1].heading
        and min(plan.having("scores"), default=who) < who
    ):
        doubts.append((who, Message("{column} may start a second table.", column=plan.called(who))))
    free = _free(plan, columns)
    totals = [each for each in free if each.means == "total"]
    rest = [each for each in free if each.means != "total"]
    series = [each for each in rest if _heads_a_round(each, rest, reading)]
    points = [each for each in rest if "points" in map(meaning, each.heading.split() or [""])]
    if any(plan.is_chosen(at) for at in plan.having("scores")):
        scores = series
    elif (
        series
        and not any(_heads_a_game(each, reading) for each in series)
        and any(_adds_up(total, rest) for total in totals)
    ):
        scores = rest  # the total shows that a bonus counts too
    elif series or len(points) == 1 or (len(rest) == 1 and "round" in plan.roles):
        scores = series or points or rest
    else:
        # With no rounds there is one score, and any other numbers are its parts.
        sums = [each for each in (*rest, *totals) if _adds_up(each, rest)]
        if len(totals) == 1 and total_of(totals[0].heading) == "game":
            sums = totals
        scores = sums[-1:] or [each for each in totals if total_of(each.heading) == "game"][-1:]
        if scores:
            totals = [each for each in totals if each.values == scores[0].values]
            if scores[0] in totals and {*_agreements(scores[0], rest)} == {True, False}:
                scores = rest  # so that the row which does not add up is named
        if not scores and len(scores := rest) > 1:
            why = Message(
                "{columns} may be rounds to add up, or only one of them may be the score.",
                columns=listing(plan.called(each.at) for each in rest[:6]),
            )
            doubts.append((rest[0].at, why))
    if len(scores) == 1 and scores[0].heading and not (series or points or scores[0].means):
        reading.remarks.append(
            Message(
                "The numbers under {column} were taken as scores.", column=plan.called(scores[0].at)
            )
        )
    for each in free:
        if each in scores:
            continue
        is_total = each in totals or (len(scores) > 1 and _adds_up(each, scores))
        plan.roles[each.at] = "total" if is_total else "ignored"
        if series and not is_total and not any(_adds_up(total, series) for total in totals):
            why = Message("{column} may count towards the total.", column=plan.called(each.at))
            if all(_heads_a_game(other, reading) for other in series):
                why = Message("{column} may be another game.", column=plan.called(each.at))
            doubts.append((each.at, why))
    if "scores" not in plan.roles and "total" in plan.roles:
        plan.roles[plan.having("total")[-1]] = "scores"
    return doubts


def _check_counters(plan: Plan, columns: Sequence[Column]) -> Iterator[tuple[int, str]]:
    """Beside names, 1, 2, 3 is a list's numbering, and 1, 1, 2, 2 may be rounds or games."""
    unknown = [
        each
        for each in (columns[at] for at in plan.having("round", "game"))
        if each.means not in ("round", "game") and not each.counted and not plan.is_chosen(each.at)
        if not each.has_periods
    ]
    names = columns[plan.having("player")[0]].filled
    for each in unknown:
        if len(each.counts) == len(each.rows) and not each.repeats and names[:1] != names[1:2]:
            plan.roles[each.at] = "ignored"
        elif len(plan.having("round", "game")) == 1 and not each.restarts:
            why = Message("{column} may number rounds or games.", column=plan.called(each.at))
            yield each.at, why


def _heads_a_round(column: Column, among: Sequence[Column], reading: Reading) -> bool:
    if _heads_a_game(column, reading) or are_months([each.heading for each in among]):
        return True
    if (count := count_in(column.heading)) is None:
        return False
    alike = [
        other.number
        for each in among
        if (other := count_in(each.heading)) and other.word == count.word
    ]
    # "3 of a kind" and "4 of a kind" are not a series, which starts at 1.
    return count.of == "round" or not count.word or (len(alike) > 1 and min(alike) <= 1)


def _heads_a_game(column: Column, reading: Reading) -> bool:
    count = count_in(column.heading)
    is_numbered = count and count.of == "game"
    return bool(is_numbered or date_in(column.heading) or reading.titles.exactly(column.heading))


def _adds_up(total: Column, parts: Sequence[Column]) -> bool:
    return sum(each is not total for each in parts) > 1 and all(_agreements(total, parts))


def _agreements(total: Column, parts: Sequence[Column]) -> Iterator[bool]:
    others = [each.values for each in parts if each is not total]
    for found, *cells in zip(total.values, *others, strict=True) if len(others) > 1 else ():
        if found is not None:
            yield found == sum(filter(None, cells))
