"""Reading blocks that have one player in each row."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice, takewhile

from device.common.messages import Message
from device.files.grids import Line
from device.files.tables import heading
from device.games.players import clean_name
from device.games.text import fold, listing, quoted
from device.records.paper import MOST_PLAYERS, Paper, require_room
from device.records.sheets import cells, details
from device.records.sheets.arithmetic import CONVINCING, WORTH_ASKING, spread
from device.records.sheets.blocks import Block, has_scores, is_rule
from device.records.sheets.dates import are_months, are_years, date_in
from device.records.sheets.labels import Label, Labels
from device.records.sheets.plan import Plan
from device.records.sheets.reading import Reading, bad_row, not_a_round
from device.records.sheets.running import steps_of
from device.records.sheets.winners import placed_first
from device.records.sheets.words import could_be_title, count_in, is_summary, meaning

# Of a column's last number to those above it: their sum, or the difference of two.
_RELATIONS: tuple[Callable[[list[int]], bool], ...] = (
    lambda column: column[-1] == sum(column[:-1]),
    lambda column: column[-1] in (column[0] - column[1], column[1] - column[0]),
)


@dataclass(slots=True)
class _Group:
    """The rows of one game, or of several if each column is a game."""

    plan: Plan
    label: Label
    block: int
    rows: dict[tuple[int, str], Line] = field(default_factory=dict)  # by round and name
    is_closed: bool = False
    follows: "_Group | None" = None  # with only an empty row between them

    @property
    def first(self) -> tuple[int, str]:
        return next(iter(self.rows))

    @property
    def last(self) -> tuple[int, str]:
        return next(reversed(self.rows))


class ByPlayer:
    def __init__(self, reading: Reading, labels: Labels) -> None:
        self._reading, self._labels = reading, labels
        self._groups: list[_Group] = []
        self._open: dict[object, _Group] = {}
        self._last: _Group | None = None
        self._names: dict[str, str] = {}  # by how a cell spells it
        self._spellings: dict[str, str] = {}
        self._seats: dict[tuple[int, str], tuple[int, str]] = {}  # shared, to save memory
        self._has_stray_gaps = False
        self._kept_names = {"max", "min", *reading.known_players}

    def read(self, block: Block, plan: Plan) -> None:
        gaps, who = block.after_gaps(self._reading.skipped), plan.having("player")[0]
        self._has_stray_gaps = block.are_stray(gaps)
        uuid = next(
            (at for at in plan.having("detail") if heading(plan.header.at(at)) == "uuid"), -1
        )
        margin = [*plan.having("round", "date", "game"), *([] if uuid >= 0 else [who, 0])]
        scores = plan.having("scores")
        taken: list[Line] = []
        for row in block.rows:
            with self._reading.row(row.number):
                words = [row.at(at) for at in margin if not self._is_known(row.at(at))]
                is_blank = all(cells.is_blank(row.at(at)) for at in scores)
                is_named = row.at(who) and sum(map(bool, row.cells)) > 1 and not is_blank
                if is_rule(row):
                    continue
                if not (has_scores(row) or is_named) or any(map(is_summary, words)):
                    self._labels.caption(row)
                elif is_blank:
                    self._reading.leave_out(row)
                elif any(meaning(cell) == "total" for cell in words):
                    is_at_foot = row.number >= block.rows[-1].number - MOST_PLAYERS
                    self._check_sums(row, plan, taken if is_at_foot else [])
                else:
                    identity = row.at(uuid) if uuid >= 0 else ""
                    self._add(row, plan, identity, block.header.number, row.number in gaps)
                    taken.append(row)

    def papers(self) -> Iterator[tuple[Paper, str]]:
        self._open.clear()
        self._last = None
        self._groups = [group for group in self._groups if not self._joins(group)]
        self._groups.reverse()
        count = 0
        while self._groups:  # a long file's rows go as its papers come
            group = self._groups.pop()
            self._drop_sums(group)
            for columns, label in self._games_across(group):
                with self._reading.row(group.rows[group.first].number):
                    paper, winner = self._paper(group, columns, label)
                    if paper.players:
                        require_room(games=(count := count + 1))
                        yield paper, winner

    def _joins(self, group: _Group) -> bool:
        """Add it to the rows above its gap, if the rules make a whole game only of both."""
        above, group.follows = group.follows, None
        if above is None:
            return False
        both = above.rows | group.rows
        if above.rows and len(both) == len(above.rows) + len(group.rows):
            apart = [self._is_whole(group, each.rows) for each in (above, group)]
            if not all(apart) and self._is_whole(group, both):
                above.rows, group.rows = both, {}
                return True
        why = Message("The empty row above may or may not end a game.")
        self._reading.doubt_split(group.rows[group.first].number, why)
        return False

    def _is_whole(self, group: _Group, rows: Mapping[tuple[int, str], Line]) -> bool:
        rules = self._labels.rules_of(group.label)
        if rules is None or len(rows) not in rules.seats or self._reading.running:
            return False
        columns = (
            {name: cells.value_of(row.at(at)) for (_, name), row in rows.items()}
            for at in group.plan.having("scores")
        )
        rounds = [{name: n for name, n in each.items() if n is not None} for each in columns]
        return rules.bounds(len(rows)).is_whole([*filter(None, rounds)])

    def _is_known(self, cell: str) -> bool:
        """Max is a name here, whatever it means beside a row of figures."""
        return cell.casefold() in self._kept_names

    def _check_sums(self, row: Line, plan: Plan, block: list[Line]) -> None:
        """A sum of everyone's scores, or one player's own with "Total" for its round."""
        who, group = plan.having("player")[0], self._last
        is_own = bool(row.at(who)) and meaning(row.at(who)) != "total"

        def spans() -> Iterator[list[Line]]:
            if group and is_own:
                name = self._names.get(row.at(who))
                yield [line for (_, whose), line in group.rows.items() if whose == name]
            elif group:
                number = group.last[0]
                in_round = takewhile(lambda key: key[0] == number, reversed(group.rows))
                yield [group.rows[key] for key in in_round]
                yield list(group.rows.values())
            yield [line for line in block if not is_own or line.at(who) == row.at(who)]

        if not any(_sums_up(row, span, plan) for span in spans()):
            why = Message("This total is not the sum of the rows above it.")
            self._reading.doubt_row(row.number, why)
        if group and not is_own and "round" not in plan.roles:
            group.is_closed = True
        self._reading.leave_out(row)

    def _add(self, row: Line, plan: Plan, uuid: str, block: int, after_gap: bool) -> None:
        if not (cell := row.at(plan.having("player")[0])):
            if not (self._last and plan.numbers_rounds):
                raise bad_row(Message("The player is blank. Give every row a name."))
            cell = self._last.last[1]  # as under a merged cell
        if (name := self._names.get(cell)) is None:
            name = self._names[cell] = self._spellings.setdefault(fold(cell), clean_name(cell))
        label, number = self._labels.follow(row, plan), self._round(row, plan)
        is_numbered = "game" in plan.roles and plan.numbers_rounds
        key = uuid or (id(plan), label.game, 0 if is_numbered else label.day, label.captions)
        group = self._open.get(key)
        if group and group.plan is not plan:
            group = None
        above = None
        if group and not uuid and self._ends(group, row, label, number, name, block, after_gap):
            is_open = not group.is_closed and (number, name) not in group.rows
            is_bare = after_gap and self._reading.split is None and not plan.numbers_rounds
            above, group = group if is_open and is_bare else None, None
        if group is None:
            group = self._open[key] = _Group(plan, label, block, follows=above)
            self._groups.append(group)
        while "round" not in plan.roles and (number, name) in group.rows and not uuid:
            number = max(number, group.last[0] - 1) + 1
        if (number, name) in group.rows:
            raise bad_row(
                Message(
                    "{name} is in round {number} twice. "
                    "Remove one, or tell them apart with {columns} columns.",
                    name=name,
                    number=number,
                    columns=listing(map(quoted, ("game", "round"))),
                )
            )
        group.rows[self._seats.setdefault((number, name), (number, name))] = row
        require_room(games=len(self._groups), in_a_game=len(group.rows))
        self._last = group

    def _round(self, row: Line, plan: Plan) -> int:
        if (at := plan.first("round")) is None:
            return 1
        if not row.at(at) and self._last:
            return self._last.last[0]
        if (count := count_in(row.at(at))) is None or count.number < 1:
            raise not_a_round(row.at(at))
        return count.number

    def _ends(
        self,
        group: _Group,
        row: Line,
        label: Label,
        number: int,
        name: str,
        block: int,
        after_gap: bool,
    ) -> bool:
        """Whether this row starts another game, though its date and game cells are the same."""
        plan, split, is_again = group.plan, self._reading.split, (number, name) in group.rows
        if "game" in plan.roles:
            if not is_again or label.day != group.label.day or block != group.block:
                return is_again
            if plan.numbers_rounds:
                return False
        is_apart = block != group.block or (after_gap and split != "blocks")
        if plan.numbers_rounds:
            by_rounds = [each for each, _ in islice(group.rows, 2)] == [group.first[0]] * 2
            starts_over = number == 1 and group.last[0] > 1 and (by_rounds or is_again)
            return starts_over or (is_apart and is_again)
        is_stray = len(group.rows) < 2 or (self._has_stray_gaps and not group.is_closed)
        if after_gap and split is None and not is_again and is_stray:
            self._reading.went_on(row.number)
            return False
        if is_apart or group.is_closed:
            return True
        is_one_score = len(plan.having("scores")) == 1
        if is_again and split is None and (is_one_score or name != group.first[1]):
            why = Message("{name} is here again, for another round or another game.", name=name)
            self._reading.doubt_split(row.number, why)
        return is_again and (split in (None, "rows") or not is_one_score)

    def _drop_sums(self, group: _Group) -> None:
        """A last row that is worked out from the others is not a player, whatever it is called."""
        (*above, last), name = group.rows.values(), group.last[1]
        plan = group.plan
        if len(above) < 2 or "detail" in plan.roles or fold(name) in self._reading.known_players:
            return
        if sum(name == other for _, other in group.rows) > 1:
            return
        columns = [
            [cells.value_of(row.at(at)) or 0 for row in group.rows.values()]
            for at in plan.having("scores")
        ]
        if not any(all(map(each, columns)) for each in _RELATIONS[: 1 if len(above) > 2 else None]):
            return
        telling = sum(sum(map(bool, column)) > 2 for column in columns)
        odds = spread([value for column in columns for value in column]) ** telling
        if odds >= WORTH_ASKING // 2:
            why = Message(
                "{name} may be a player, or be worked out from the rows above.", name=quoted(name)
            )
            if odds < CONVINCING:
                self._reading.doubt_row(last.number, why)
            else:
                self._reading.leave_out(group.rows.pop(group.last))

    def _games_across(self, group: _Group) -> Iterator[tuple[list[int], Label]]:
        """A column under a date, a title or "Game 2" is a game of its own."""
        games: dict[str, list[int]] = {}
        tops = {at: group.plan.header.at(at) for at in group.plan.having("scores")}
        are_games = (
            meaning(group.plan.header.at(group.plan.having("player")[0])) == "game"
            or are_years([*map(cells.value_of, tops.values())])
            or are_months(tops.values())
            or self._reading.split == "rows"
        )
        # Beside titles that Tallymate knows, another word is a title too.
        has_titles = any(map(self._reading.titles.exactly, tops.values()))
        titles = {top for top in tops.values() if has_titles and could_be_title(top)}
        for at, top in tops.items():
            count = count_in(top)
            is_named = date_in(top) or top in titles or self._reading.titles.exactly(top)
            is_game = are_games or is_named or (count and count.of == "game")
            games.setdefault(top if is_game else "", []).append(at)
        for top, columns in games.items():
            counts = {count: at for at in columns if (count := count_in(group.plan.header.at(at)))}
            if len(counts) == len(columns) and len({each.word for each in counts}) == 1:
                columns = [counts[each] for each in sorted(counts)]
            with self._reading.row(group.plan.header.number):
                label = group.label
                if top:
                    label = self._labels.of_heading(label, top, is_title=top in titles)
                yield columns, label

    def _paper(self, group: _Group, columns: list[int], label: Label) -> tuple[Paper, str]:
        plan, reading = group.plan, self._reading
        paper = self._labels.paper(group.rows[group.first].number, label)
        named = {heading(plan.header.at(at)): at for at in plan.having("detail")}
        won = plan.first("winner")
        seats: dict[str, int] = {}
        winner = ""
        for (number, name), row in group.rows.items():
            with reading.row(row.number):
                found = {word: row.at(at) for word, at in named.items()}
                if won is not None and fold(row.at(won)) in self._spellings:
                    winner = row.at(won)
                elif won is not None:
                    found["winner"] = row.at(won)
                if not seats:
                    details.read_head(paper, found, reading.titles)
                for place, at in enumerate(columns, (number - 1) * len(columns) + 1):
                    if not cells.is_blank(row.at(at)):
                        paper.points.setdefault(place, {})[name] = cells.score(row.at(at), name)
                        seats[name] = cells.value_of(found.get("seat", "")) or 0
                        if found:
                            details.read_row(paper, found, place, name)
        paper.players = sorted(seats, key=seats.__getitem__)
        paper.is_checked = bool(paper.uuid) or "total" in plan.roles
        if len(columns) == len(plan.having("scores")):  # else the places are over several games
            winner = winner or _placed_first(group)
        if paper.uuid and won is not None:
            paper.marks.setdefault("winner", ())  # in an export, no mark means that nobody won
        if reading.running:
            paper.points = dict(zip(sorted(paper.points), steps_of(paper.rounds), strict=True))
        if not reading.problems:
            self._check_totals(group, paper)
            details.drop_unscored(paper, is_stated="scored" in named)
        return paper, winner

    def _check_totals(self, group: _Group, paper: Paper) -> None:
        """A total is the one so far or the final one. Anything else means a lost or edited row."""
        if "total" not in group.plan.roles:
            return
        plan, final, wrong = group.plan, paper.totals, set()
        so_far: Counter[str] = Counter()
        scores = plan.having("scores")
        for (_, name), row in sorted(group.rows.items()):
            values = {at: cells.value_of(row.at(at)) or 0 for at in scores}
            so_far[name] += sum(values.values())
            for at in plan.having("total"):
                if cells.is_blank(row.at(at)) or name in wrong:
                    continue
                total = cells.score(row.at(at), name)
                if total not in (so_far[name], final[name], *_subtotals(values, at, plan)):
                    wrong.add(name)
                    why = Message(
                        "{name}'s total is {total}, but the points add up to {sum}. "
                        "Mend one, or leave out {column}.",
                        name=name,
                        total=total,
                        sum=so_far[name],
                        column=plan.called(at),
                        hint="In `--columns`, its role is then `ignored`.",
                    )
                    self._reading.problems.append((row.number, why))


def _subtotals(values: dict[int, int], at: int, plan: Plan) -> Iterator[int]:
    """What a column may hold that has scores or another total to its right."""
    if min(values) < at < plan.having("scores", "total")[-1]:
        for start in (-1, *(each for each in plan.having("total") if each < at)):
            part = [value for column, value in values.items() if start < column < at]
            yield from (sum(part), sum(part[1:])) if start >= 0 else (sum(part),)  # bar a bonus


def _placed_first(group: _Group) -> str:
    """Places that change from round to round are not the game's."""
    if (at := group.plan.first("place")) is None:
        return ""
    places = {(name, row.at(at)) for (_, name), row in group.rows.items() if row.at(at)}
    return placed_first(dict(places)) if len(dict(places)) == len(places) else ""


def _sums_up(row: Line, above: list[Line], plan: Plan) -> bool:
    return all(
        cells.is_blank(row.at(at))
        or cells.value_of(row.at(at)) == sum(cells.value_of(each.at(at)) or 0 for each in above)
        for at in plan.having("scores")
    )
