"""Proposing a plan: first the columns that label the rows, then which way the sheet runs."""

from collections.abc import Sequence
from typing import Literal

from device.common.messages import Message
from device.files.grids import Line
from device.files.tables import heading
from device.games.text import fold, quoted
from device.records.paper import require_room
from device.records.sheets.arithmetic import WORTH_ASKING, spread
from device.records.sheets.blocks import has_scores, is_about_the_scores
from device.records.sheets.columns import Column
from device.records.sheets.dates import date_in
from device.records.sheets.details import is_detail
from device.records.sheets.plan import Plan, Role
from device.records.sheets.reading import Reading
from device.records.sheets.score_columns import sort_by_player, sort_by_round
from device.records.sheets.words import count_in, is_place, meaning, name_in, ordinal_in

_SMALL = 8  # where scores spread no wider, a player may well score 1, 2, 3


def propose(header: Line, rows: Sequence[Line], reading: Reading) -> Plan:
    """`rows` are those of every block with this header. Columns start as scores or as ignored."""
    rows = [row for row in rows if has_scores(row)]
    width = max(len(line.cells) for line in (header, *rows))
    rows = [row for row in rows if not is_about_the_scores(row)] or rows
    columns = [Column(at, header.at(at), rows) for at in range(width)]
    header = Line(header.number, tuple(column.heading for column in columns))
    plan = Plan(header, [_by_itself(column, reading) for column in columns], reading.columns)
    for at, role in enumerate(reading.columns[:width]):
        # "player" is a fair word for a column of one player's scores, too.
        is_scores = role == "player" and len(columns[at].numbers) == len(columns[at].filled)
        plan.roles[at] = "scores" if is_scores else role or plan.roles[at]
    require_room(scores=sum(len(columns[at].filled) for at in plan.having("scores")))
    doubts: list[tuple[int, str]] = []
    free = [column for column in columns if not plan.is_chosen(column.at)]
    _find_counters(plan, columns, free, reading, doubts)
    if "player" not in plan.chosen:
        _find_players(plan, columns, free, reading, doubts)
    if plan.direction == "players":
        _find_details(plan, free)
        for column in free:
            is_headed = is_place(column.heading) and any(map(count_in, column.filled[:5]))
            is_ordered = column.filled and all(map(ordinal_in, column.filled))
            if is_headed or (is_ordered and not column.means and not column.repeats):
                plan.roles[column.at] = "place"
    _take_places_as_results(plan, reading)
    for column in free if "date" in plan.roles else ():
        if column.has_periods and column.means == "aside" and plan.roles[column.at] == "game":
            plan.roles[column.at] = "ignored"
    for at in plan.having("game") if "uuid" not in map(heading, header.cells) else ():
        _tell_titles(plan, columns[at], reading, doubts)
    labels = plan.having("round", "game", "date")
    plan.period = next((at for at in labels if columns[at].has_periods), None)
    if (rounds := plan.first("round")) is not None:
        plan.numbers_rounds = any(map(count_in, columns[rounds].filled))
        column = columns[rounds]
        plan.says_rounds = "round" in (column.means, column.counted) or plan.is_chosen(rounds)
    sort = sort_by_player if plan.direction == "players" else sort_by_round
    doubts += sort(plan, columns, reading)
    for at, why in doubts:
        reading.doubt_column(plan, at, why)
    return plan


def _take_places_as_results(plan: Plan, reading: Reading) -> None:
    """Only beside a player's own score does a place merely show who won."""
    if plan.direction != "players" or "scores" not in plan.roles:
        for at in plan.having("place"):
            plan.roles[at], reading.places = "scores", True


def _by_itself(column: Column, reading: Reading) -> Role:
    if not column.filled:
        return "ignored"
    if column.has_periods and not column.has_dates:
        return "game"
    if column.has_dates or (column.means == "date" and column.numbers[:1] != [1]):
        return "date"
    if column.has_numbers and fold(column.heading) in reading.known_players:
        return "scores"
    if count_in(column.heading) and column.has_numbers:
        return "scores"
    match column.means:
        case "winner" if max(column.numbers, default=0) > 1:
            return "ignored"  # how many they have won
        case "round" | "game" | "title" | "winner":
            return column.means
        case "aside":
            return "ignored"
        case "player" if column.counts_up and column.counted != "player":
            pass  # the corner of "Player, Ann, Bo", over the rounds
        case "player":
            is_headcount = len(column.numbers) == len(column.filled)
            return "ignored" if is_headcount or count_in(column.heading) else "player"
    if column.counted in ("round", "game"):
        return "round" if column.counted == "round" else "game"
    if column.has_numbers:
        return "scores"
    is_titles = 2 * sum(bool(reading.titles.exactly(cell)) for cell in column.filled[:50])
    return "title" if is_titles >= len(column.filled[:50]) else "ignored"


def _find_counters(
    plan: Plan,
    columns: Sequence[Column],
    free: Sequence[Column],
    reading: Reading,
    doubts: list[tuple[int, str]],
) -> None:
    """A column that counts 1, 2, 3 numbers rounds or games, whatever it is called."""
    for column in free:
        others = [columns[at] for at in plan.having("scores") if at != column.at]
        if plan.roles[column.at] not in ("scores", "ignored") or not others:
            continue
        is_named = column.heading.isalpha() and not column.means
        if reading.places and is_named and max(column.numbers, default=0) <= len(others) + 1:
            continue  # someone may well come first, second and third in turn
        if column.at and (date_in(column.heading) or reading.titles.exactly(column.heading)):
            continue  # it is a game
        if column.heading and any(_numbers_rows(columns[at], plan) for at in range(column.at)):
            continue
        has_names = any(
            each.filled and not each.has_numbers and plan.roles[each.at] in ("ignored", "player")
            for each in columns
        )
        if len(others) < 2 and column.at and column.has_numbers and not has_names:
            continue  # it is one of two players
        verdict = _counts(column, others, has_names=has_names, is_dated="date" in plan.roles)
        is_known = fold(column.heading) in reading.known_players
        if is_known and (verdict == "perhaps" or column.at > others[0].at):
            continue
        if verdict == "perhaps" or (verdict and is_known):
            why = Message(
                "{column} counts up from 1, so it may number the rounds or be a player.",
                column=plan.called(column.at),
            )
            doubts.append((column.at, why))
        if verdict:
            plan.roles[column.at] = _counts_what(plan, column, columns)


def _numbers_rows(column: Column, plan: Plan) -> bool:
    role = plan.roles[column.at]
    is_each_a_game = role == "game" and len({*column.filled}) == len(column.rows)
    return (role == "round" and not column.repeats) or is_each_a_game


def _counts(
    column: Column, others: Sequence[Column], *, has_names: bool, is_dated: bool
) -> Literal["surely", "perhaps", None]:
    """The longer the run, and the less it is like the other numbers, the less it is a player's."""
    is_first = all(column.at < other.at for other in others)
    if is_first and fold(column.heading).strip(".#№ ") in ("", "no", "nr", "n°", "id"):
        is_label = column.counts and (not column.heading or max(column.counts) == 1)
        return "surely" if column.counts_up or is_label else None
    if not column.counts_up or column.means not in ("", "player") or count_in(column.heading):
        return None
    if name_in(column.heading) != column.heading and column.means != "player":
        return None  # "Ann's points"
    length, is_steady = len(column.counts), not column.repeats and not column.restarts
    if not column.has_numbers or (is_steady and length >= 5):
        return "surely"
    if len(others) < 2 and not has_names:
        return None
    chance = spread([n for other in others for n in other.numbers[:50]])
    is_wide = chance > _SMALL
    if is_first and is_wide:
        # A date labels the rows already, so beside one it is as likely to be a player.
        is_unlikely = not is_dated and length > 1 and chance**length >= 2 * WORTH_ASKING
        return "surely" if is_unlikely else "perhaps"
    is_long = length >= (2 if is_first else 3)
    return "perhaps" if is_long and is_steady and (is_first or is_wide) else None


def _counts_what(plan: Plan, column: Column, columns: Sequence[Column]) -> Role:
    """Of two counters, the one that starts again is inside the other."""
    if "round" in plan.roles:
        return "game" if column.repeats or len(column.filled) < len(column.rows) else "ignored"
    inner = any(each.counts_up and each.restarts for each in columns if each is not column)
    is_sparse = 2 * len(column.filled) <= len(column.rows) and max(column.counts) > 1
    is_outer = inner or ((column.repeats or is_sparse) and "game" not in plan.roles)
    return "game" if is_outer and not column.restarts else "round"


def _find_players(
    plan: Plan,
    columns: Sequence[Column],
    free: Sequence[Column],
    reading: Reading,
    doubts: list[tuple[int, str]],
) -> None:
    """If a column holds the names, then the headings over the numbers are not names."""
    numeric = [columns[at] for at in plan.having("scores")]
    texts = [
        each
        for each in free
        if each.filled and not each.has_numbers and each.means not in ("aside", "total")
        if plan.roles[each.at] in ("ignored", "player", "winner") or _heads_names(each, numeric)
    ]
    if (paired := _paired(texts, numeric)) is not None:
        for each in paired:
            plan.roles[each.at] = "player"
        return
    if named := plan.having("player"):
        # "Team" beside "Player", or "Name" as a note beside the players' own columns.
        best = max(
            named, key=lambda at: (len({*columns[at].filled}), fold(plan.header.at(at)) != "team")
        )
        for at in named:
            plan.roles[at] = "player" if at == best else "ignored"
        return
    headings = {fold(each.heading) for each in numeric}
    texts = [
        each
        for each in texts
        if numeric and each.at < numeric[-1].at and each.means != "winner"
        if len(each.filled) == len(each.rows) and not headings & {*map(fold, each.filled)}
    ]
    if not texts or len(headings & {*reading.known_players}) >= 2:
        return
    names = max(reversed(texts), key=lambda each: _likeness(each, reading))
    if _are_not_names(numeric, reading) or _likeness(names, reading)[0] >= 2:
        plan.roles[names.at] = "player"
        rivals = [each for each in texts if _likeness(each, reading) == _likeness(names, reading)]
        if len(rivals) > 1:
            why = Message(
                "The names may be in {column} or in {other}.",
                column=plan.called(names.at),
                other=plan.called(rivals[0].at),
            )
            doubts.append((names.at, why))
    elif _tells_rows_apart(plan, names):
        why = Message(
            "{column} holds {cell}, which may be a player or a label for the row.",
            column=plan.called(names.at),
            cell=quoted(names.filled[0]),
        )
        doubts.append((names.at, why))


def _find_details(plan: Plan, free: Sequence[Column]) -> None:
    """Words such as "cards" and "wins" have Tallymate's meaning only beside its own "points"."""
    headings = {heading(each) for each in plan.header.cells}
    if not ("player" in headings and headings & {"points", "score"}):
        return
    for column in free:
        name = heading(column.heading)
        if is_detail(name) and (name not in ("title", "wins") or "kind" in headings):
            plan.roles[column.at] = "detail"


def _heads_names(column: Column, numeric: Sequence[Column]) -> bool:
    """In "Round, 1, 2, 3" the corner names the other headings, and the players are under it."""
    return (
        column.means in ("round", "game", "date")
        and not column.has_periods
        and (
            not column.has_dates
            and not column.counts
            and all(
                count_in(each.heading) or date_in(each.heading) or each.means for each in numeric
            )
            and any(each.means != "points" for each in numeric)
            and not any(each.means == "player" for each in numeric)
        )
    )


def _paired(texts: Sequence[Column], numeric: Sequence[Column]) -> Sequence[Column] | None:
    """The names of "Player 1, Score 1, Player 2, Score 2" or "Winner, Score, Loser, Score"."""
    stems = {_stem(each.heading) for each in numeric}
    is_scores = all("points" in map(meaning, each.heading.split()) for each in numeric)
    if len(numeric) < 2 or not (is_scores or len(stems) == 1):
        return None
    beside = [each for each in texts if any(each.at + 1 == other.at for other in numeric)]
    alike = [
        each for each in texts if [_stem(t.heading) for t in texts].count(_stem(each.heading)) > 1
    ]
    named = [
        each
        for score in numeric
        for each in texts
        if each.heading and fold(each.heading) == fold(name_in(score.heading))
    ]
    return next((each for each in (beside, alike, named) if len(each) == len(numeric)), None)


def _stem(text: str) -> str:
    return count.word if (count := count_in(text)) else fold(text)


def _likeness(column: Column, reading: Reading) -> tuple[int, int]:
    names = {*map(fold, column.filled)}
    return sum(name in reading.known_players for name in names), len(names)


def _are_not_names(numeric: Sequence[Column], reading: Reading) -> bool:
    counts = [count for each in numeric if (count := count_in(each.heading))]
    is_series = len(counts) > 1 and len({each.word for each in counts}) == 1
    is_numbered = any(each.of in ("round", "game", "points") or not each.word for each in counts)
    unexplained = [
        each
        for each in numeric
        if each.means not in ("points", "total")
        if not date_in(each.heading) and not reading.titles.exactly(each.heading)
    ]
    return (is_series and counts[0].of != "player") or is_numbered or len(unexplained) < 2


def _tells_rows_apart(plan: Plan, column: Column) -> bool:
    labels = plan.having("round", "game", "title", "date")
    keys = [tuple(row.at(at) for at in labels) for row in column.rows]
    return len({*keys}) < len({*zip(keys, column.filled, strict=True)}) >= 0.8 * len(keys)


def _tell_titles(
    plan: Plan, column: Column, reading: Reading, doubts: list[tuple[int, str]]
) -> None:
    """A column called "Game" may number the games, give their titles or only tell them apart."""
    if column.has_periods:
        return
    words = [cell for cell in dict.fromkeys(column.filled) if len(cell) > 2 and not _numbers(cell)]
    has_known = any(map(reading.titles.called, words))
    is_open = reading.has_game and not has_known
    if not words or (column.counts_up and not has_known) or (is_open and plan.is_chosen(column.at)):
        return
    plan.roles[column.at] = "title"
    if is_open:
        why = Message(
            "{cell} in {column} may be the title of another game, or only a label.",
            cell=quoted(words[0]),
            column=plan.called(column.at),
        )
        doubts.append((column.at, why))


def _numbers(cell: str) -> bool:
    count = count_in(cell)
    return bool(date_in(cell) or (count and (count.of or not count.word)))
