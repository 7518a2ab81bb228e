"""Reading blocks that have everyone's scores in each row."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, islice

from device.common.messages import Message
from device.files.grids import Line
from device.games.bounds import Bounds
from device.games.players import clean_name
from device.games.refusal import Malformed
from device.games.text import fold
from device.records.paper import Paper, require_room
from device.records.sheets import cells
from device.records.sheets.arithmetic import CONVINCING, WORTH_ASKING, spread
from device.records.sheets.blocks import Block, has_scores, is_rule, is_total
from device.records.sheets.finals import are_finals, may_be_finals
from device.records.sheets.gaps import settle_gaps
from device.records.sheets.labels import Label, Labels
from device.records.sheets.odd_games import doubt_solos, doubt_summary, remark_on_midnight
from device.records.sheets.plan import Plan
from device.records.sheets.reading import Reading, bad_row, not_a_round
from device.records.sheets.strangers import doubt_strangers
from device.records.sheets.winners import placed_first
from device.records.sheets.words import Count, count_in, is_place, is_summary, meaning, total_of

Scores = dict[str, int]

_PARTS = 6  # how many subtotals back a total may reach


@dataclass(slots=True)
class _Game:
    paper: Paper
    label: Label
    plan: Plan
    sums: Counter[str]
    last: int = 0  # the round's number, as written
    shift: int = 0  # to add to it, where the numbers run on from the game before
    is_summed: bool = False  # its last row was its totals
    is_part: bool = False  # its last row was a total that may be of only a part
    unconfirmed: int = 0  # the row that went on after such a total, until one covers it all
    parts: list[Scores] = field(default_factory=list)  # the sums at each row of totals
    lines: set[str] = field(default_factory=set)  # the words beside its rows, such as "sixes"
    rows: list[int] = field(default_factory=list)  # where its rounds are
    named: dict[int, str] = field(default_factory=dict)  # the winners that its rows name

    @property
    def winner(self) -> str:
        """If the sheet names one for the game, and not for each round."""
        return next(iter(self.named.values())) if len(self.named) == 1 else ""

    @property
    def is_joined_by_date_alone(self) -> bool:
        is_labelled = self.plan.having("round", "game") or self.paper.is_checked
        return len(self.rows) > 1 and "date" in self.plan.roles and not is_labelled

    def mark_part(self) -> None:
        self.parts = [*self.parts[-_PARTS:], {**self.sums}]

    def is_last_part(self, scores: Scores) -> bool:
        """Whether they are the sums of two or more rounds since the last subtotal."""
        if not self.parts or scores == next(reversed(self.paper.points.values())):
            return False
        since = {name: total - self.parts[-1].get(name, 0) for name, total in self.sums.items()}
        return scores == since and sum(map(bool, since.values())) > 1


class ByRound:
    def __init__(self, reading: Reading, labels: Labels) -> None:
        self._reading, self._labels = reading, labels
        self._games: list[_Game] = []
        self._all: Counter[str] = Counter()  # over the block's games, for a grand total
        self._restarts = False
        self._has_stray_gaps = False
        self._lacks_a_round = False  # one was refused, so the block's totals cannot be checked
        self._gaps: list[int] = []  # the rows where only a gap started a game
        self._starts: set[int] = set()  # the rows after a gap between two whole games
        self._nights: list[tuple[int, int]] = []  # where only a date ended a game, and the days
        self._unchecked = 0  # the first of the block's games that no grand total has covered

    def read(self, block: Block, plan: Plan) -> None:
        reading, gaps, rows = self._reading, block.after_gaps(self._reading.skipped), block.rows
        self._all.clear()
        self._lacks_a_round = False
        self._unchecked = len(self._games)
        if plan.numbers_rounds:
            at = plan.having("round")[0]
            counts = (count.number for row in rows if (count := count_in(row.at(at))))
            self._restarts = sum(number == 1 for number in counts) > 1
        elif gaps and reading.split is None and plan.direction == "rounds":
            bounds = Bounds() if reading.running else self._labels.bounds(plan)
            spacing, self._starts = settle_gaps(rows, gaps, plan, bounds)
            gaps -= spacing
            self._has_stray_gaps = block.are_stray(gaps)
        is_first = True
        for place, row in enumerate(rows):
            with reading.row(row.number):
                following = rows[place + 1 : place + 3]
                if self._is_aside(row, plan, following):
                    continue
                if following and (following[0].number in gaps or not has_scores(following[0])):
                    following = []
                try:
                    self._add(row, plan, following, is_first=is_first, after_gap=row.number in gaps)
                except Malformed:
                    self._lacks_a_round = True
                    raise
                is_first = False

    def papers(self) -> list[tuple[Paper, str]]:
        """Each with the winner that the sheet names."""
        if self._reading.split is None and not self._reading.running:
            self._games = [each for game in self._games for each in self._apart(game)]
        self._doubt_ends()
        by_plan: dict[int, list[_Game]] = {}
        for game in self._games:
            by_plan.setdefault(id(game.plan), []).append(game)
        for games in by_plan.values():
            papers, labels = [each.paper for each in games], [each.label.game for each in games]
            doubt_strangers(games[0].plan, papers, self._reading)
            doubt_summary(papers, [*map("".join, labels)], self._reading)
            doubt_solos(papers, self._reading)
        return [(game.paper, game.winner) for game in self._games]

    def _is_aside(self, row: Line, plan: Plan, following: Sequence[Line]) -> bool:
        """Deal with a row that is not a round."""
        scores = [row.at(at) for at in plan.having("scores")]
        margin = [
            cell
            for at, cell in enumerate(row.cells[: len(plan.roles)])
            if cell and plan.roles[at] not in ("scores", "total", "player", "winner")
            if plan.roles[at] != "ignored" or "scores" not in plan.roles[:at]
        ]
        if margin and self._names_winner(row, plan, margin[0]):
            return True
        if not any(map(cells.is_number, scores)) or not has_scores(row):
            if is_rule(row) or (all(map(cells.is_blank, scores)) and self._is_unplayed(row, plan)):
                return True
            is_labelled = self._round(row, plan) or (margin and plan.roles[0] in ("date", "game"))
            is_filled = sum(not cells.is_blank(cell) for cell in scores) > 1
            if not is_filled or row.cells[0].startswith("#") or any(map(is_summary, margin)):
                self._labels.caption(row)
                return True
            if not is_labelled and margin:
                self._reading.leave_out(row)
                return True
        if label := next((cell for cell in margin if meaning(cell) == "total"), ""):
            self._check_totals(label, self._scores(row, plan), following)
            return True
        if any(map(is_summary, margin[:1])) and not self._round(row, plan):
            if self._games:  # golf's "Out" is where the sum of "In" starts
                self._games[-1].mark_part()
            self._reading.leave_out(row)
            return True
        return False

    def _names_winner(self, row: Line, plan: Plan, label: str) -> bool:
        """A row of places, or the winner's name or mark, under a game and not under several."""
        if not self._games or not (is_place(label) or meaning(label) == "winner"):
            return False
        game = self._games[-1]
        under = {name: row.at(at) for at, name in plan.names.items() if row.at(at)}
        if is_place(label):
            winner = placed_first(under)
        elif len(under) == 1 and fold(*under.values()) in ("x", "*", "yes", "✓"):
            winner = next(iter(under))
        else:
            winner = ", ".join(cell for cell in under.values() if cell in game.sums)
        if not winner or not (
            game.sums == self._all or (game.paper.is_checked and len(game.paper.points) > 1)
        ):
            return False
        game.named = {row.number: winner}
        return True

    def _is_unplayed(self, row: Line, plan: Plan) -> bool:
        count = self._round(row, plan)
        return count is not None and count.of != "game" and count.number < 1000

    def _round(self, row: Line, plan: Plan) -> Count | None:
        return count_in(row.at(plan.having("round")[0])) if plan.numbers_rounds else None

    def _scores(self, row: Line, plan: Plan) -> Scores:
        names = plan.names
        if plan.direction == "pairs":
            pairs = zip(plan.having("scores"), plan.having("player"), strict=False)
            names = {at: clean_name(row.at(who)) for at, who in pairs if row.at(at) or row.at(who)}
            if len({*map(fold, names.values())}) < len(names):
                raise bad_row(Message("The row has the same player twice. Rename one."))
        return {
            name: cells.score(row.at(at), name)
            for at, name in names.items()
            if not cells.is_blank(row.at(at))
        }

    def _check_totals(self, label: str, stated: Scores, following: Sequence[Line]) -> None:
        if not self._games:
            if self._lacks_a_round:
                return
            raise bad_row(Message("These totals have no rounds above them. Call the row round 1."))
        game = self._games[-1]
        scope, earlier = total_of(label), game.parts
        game.is_summed, game.is_part = scope == "game", scope == "either"
        game.mark_part()
        game.paper.is_checked = True
        self._doubt_unsummed(game, stated)
        if _agree(stated, game.sums) or self._lacks_a_round:
            game.unconfirmed = 0
            return
        if _agree(stated, self._all):
            self._mark_all_checked()
            return
        if scope != "game" or any(map(is_total, following[:1])):
            for start, end in combinations([{}, *earlier, game.sums], 2):
                if all(n == end.get(name, 0) - start.get(name, 0) for name, n in stated.items()):
                    return
        is_grand = len(game.paper.points) == 1 and len(self._games) > 1
        sums = self._all if is_grand else game.sums
        name = next(name for name, total in stated.items() if total != sums[name])
        raise bad_row(
            Message(
                "{name}'s total is {total}, but the rounds add up to {sum}. "
                "Mend it, or say that each row holds the totals so far.",
                name=name,
                total=stated[name],
                sum=sums[name],
                hint="Add `--running-totals` to say so.",
            )
        )

    def _doubt_unsummed(self, game: _Game, stated: Scores) -> None:
        """Nobody adds up the minutes or the bids."""
        for at, name in game.plan.names.items() if game.is_summed and len(stated) > 1 else ():
            is_left = name not in stated and all(name in row for row in game.paper.points.values())
            if is_left and fold(name) not in self._reading.known_players:
                why = Message(
                    "{column} has no total, so it may not be a player.", column=game.plan.called(at)
                )
                self._reading.doubt_column(game.plan, at, why)

    def _mark_all_checked(self) -> None:
        for game in self._games[self._unchecked :]:
            game.paper.is_checked = True
        self._unchecked = len(self._games)

    def _add(
        self, row: Line, plan: Plan, following: Sequence[Line], *, is_first: bool, after_gap: bool
    ) -> None:
        scores, game = self._scores(row, plan), self._games[-1] if self._games else None
        numbered = self._round(row, plan)
        if game and not is_first and not numbered and self._is_sums(row, scores, game, following):
            game.paper.is_checked, game.unconfirmed = True, 0
            game.mark_part()
            self._reading.remarks.append(
                Message("Row {row} adds up those above, so it was taken as totals.", row=row.number)
            )
            return
        if plan.numbers_rounds and not numbered and (cell := row.at(plan.having("round")[0])):
            raise not_a_round(cell)
        label = self._labels.follow(row, plan)
        number = numbered.number if numbered else None
        if game is None or self._ends(game, row, plan, label, number, is_first, after_gap):
            runs_on = game is not None and number == game.last + 1 and number != 1
            shift = 1 - number if number is not None and (runs_on or number == 0) else 0
            game = _Game(self._labels.paper(row.number, label), label, plan, Counter(), 0, shift)
            self._games.append(game)
        elif plan.numbers_rounds and number is None:
            raise bad_row(
                Message("The row has no round, and is not the sum of those above. Label it.")
            )
        number = game.last + 1 if number is None else number
        if number + game.shift in game.paper.points or number + game.shift < 1:
            raise bad_row(
                Message(
                    "Round {number} is there twice. Remove one, or number them afresh.",
                    number=number,
                )
            )
        if self._reading.running:
            scores = {name: total - game.sums[name] for name, total in scores.items()}
        game.paper.points[number + game.shift] = scores
        game.last, game.is_summed, game.is_part = number, False, False
        if not numbered and (line := _line(row, plan)):
            game.lines.add(line)
        game.sums.update(scores)
        self._all.update(scores)
        require_room(games=len(self._games), in_a_game=len(game.paper.points) * len(game.sums))
        seated = plan.names.values() or game.sums
        game.paper.players = [name for name in seated if name in game.sums]
        game.rows.append(row.number)
        if (at := plan.first("winner")) is not None and row.at(at):
            game.named[row.number] = row.at(at)

    def _is_sums(self, row: Line, scores: Scores, game: _Game, following: Sequence[Line]) -> bool:
        """Whether a row with no round's number holds totals, whatever is written beside it."""
        plan, reading, rounds = game.plan, self._reading, len(game.paper.points)
        if plan.direction == "pairs" or reading.split == "rows":
            return False
        labels = [row.at(at) for at in plan.having("date", "game", "title") if row.at(at)]
        is_dated = any(any(map(str.isdigit, cell)) for cell in labels)
        is_sums = scores == {**game.sums}
        if not (is_sums or is_dated or following) and scores == {**self._all}:
            self._mark_all_checked()
            return True
        if not is_sums and (plan.numbers_rounds or game.lines) and game.is_last_part(scores):
            return True
        if plan.numbers_rounds:
            return is_sums and (rounds > 1 or not is_dated)
        if rounds < 2 or reading.running or game.is_summed:
            return False
        agreeing = sum(game.sums[name] == total != 0 for name, total in scores.items())
        if 2 * agreeing < len(scores) and not is_sums:
            return False
        recent = [
            n for each in islice(reversed(game.paper.points.values()), 20) for n in each.values()
        ]
        odds = spread([*recent, *scores.values()]) ** agreeing
        is_last = not following or (
            is_dated
            and any(
                following[0].at(at) not in ("", row.at(at)) for at in plan.having("date", "game")
            )
        )
        if not is_sums:
            # One number may well be its column's sum, in a row that is like any other.
            is_usual = agreeing == 1 and max(map(abs, scores.values())) <= max(map(abs, recent))
            if (
                is_last
                and not is_usual
                and odds >= (WORTH_ASKING if is_dated or len(self._games) > 3 else 30)
            ):
                why = Message("This may be a round, or totals with a mistake in them.")
                reading.doubt_row(row.number, why)
            return False
        if odds < CONVINCING and (is_dated or not is_last):
            if odds >= WORTH_ASKING or is_last:
                reading.doubt_row(row.number, Message("This may be a round, or the totals so far."))
            return False
        game.is_summed = not self._carries_on(scores, following, plan)
        return True

    def _carries_on(self, sums: Scores, following: Sequence[Line], plan: Plan) -> bool:
        """On paper, people write a round, then the sum, then a round, then the sum."""
        return len(following) == 2 and all(
            sums.get(name, 0) + (cells.value_of(following[0].at(at)) or 0)
            == cells.value_of(following[1].at(at))
            for at, name in plan.names.items()
        )

    def _ends(
        self,
        game: _Game,
        row: Line,
        plan: Plan,
        label: Label,
        number: int | None,
        is_first: bool,
        after_gap: bool,
    ) -> bool:
        """Whether this row starts another game."""
        split, before = self._reading.split, game.label
        runs_on = number == game.last + 1
        if split == "rows" or plan is not game.plan or label.game != before.game:
            return True
        if label.day != before.day:
            is_numbered = self._restarts or "game" in plan.roles
            if runs_on and not is_numbered and plan.numbers_rounds:
                self._nights.append((row.number, label.day - before.day))
            return not (runs_on and is_numbered)
        if label.captions != before.captions or is_first:
            return not runs_on or label.rules is not before.rules
        if plan.numbers_rounds:
            is_again = (
                number is not None and number <= 1 and number + game.shift in game.paper.points
            )
            return is_again or (number == 1 and game.shift < 0) or (after_gap and split == "gaps")
        if plan.direction == "pairs":
            return True
        if game.is_summed or game.is_part:
            return self._ends_at_total(game, row, after_gap)
        if after_gap and split is None and "game" not in plan.roles:
            if game.lines and _line(row, plan) not in ("", *game.lines):
                game.unconfirmed = game.unconfirmed or row.number
                return False
            if row.number in self._starts:
                return True
            if self._has_stray_gaps:
                self._reading.went_on(row.number)
                return False
            self._gaps.append(row.number)
            return True
        return after_gap and split == "gaps"

    def _ends_at_total(self, game: _Game, row: Line, after_gap: bool) -> bool:
        """A card goes on to new lines after a subtotal, and the next card repeats the old ones."""
        line, split = _line(row, game.plan), self._reading.split
        if line in game.lines or (game.is_summed and not (line and game.lines)):
            return True
        if split is not None:
            return split == "gaps" and (after_gap or game.is_summed)
        if not (game.is_part and line and "game" not in game.plan.roles and not after_gap):
            game.unconfirmed = game.unconfirmed or row.number
        return False

    def _apart(self, game: _Game) -> Iterator[_Game]:
        """One game for each of its rows, if the rules show that they are not rounds."""
        paper = game.paper
        if (
            len(game.rows) < 2
            or game.plan.says_rounds
            or not are_finals(paper.rounds, paper.bounds)
        ):
            yield game
        else:
            for row, scores in zip(game.rows, paper.points.values(), strict=True):
                alone = replace(paper, row=row, players=[*scores], points={1: scores}, marks={})
                winner = game.named.get(row, "")
                yield _Game(alone, game.label, game.plan, Counter(), named={row: winner})
            self._reading.remarks.append(
                Message("Each row with a winning total was taken as a game of its own.")
            )

    def _doubt_ends(self) -> None:
        reading, games = self._reading, self._games
        for row in self._gaps:
            reading.doubt_split(row, Message("The empty row above may or may not end a game."))
        remark_on_midnight(self._nights, reading)
        for game in games:
            if game.unconfirmed:
                why = Message("This row may start another game, or only a part of the same one.")
                reading.doubt_split(game.unconfirmed, why)
        if reading.split is None and (suspect := self._of_several_games()):
            why = Message("This row and the next may be rounds of one game, or two games.")
            reading.doubt_split(suspect.paper.row, why)
        elif reading.split is None and any(game.is_joined_by_date_alone for game in games):
            reading.remarks.append(
                Message(
                    "Rows with the same date were taken as rounds of one game.",
                    hint="`--split rows` makes each a game.",
                )
            )

    def _of_several_games(self) -> _Game | None:
        """One whose rows may each be a game."""
        loose = [game for game in self._games if "round" not in game.plan.roles]
        several = [game for game in loose if len(game.paper.points) > 1 and not game.is_summed]
        for game in several:
            is_odd = 2 * len(several) < len(loose) and "game" not in game.plan.roles
            if is_odd or game.plan.by_period or (len(game.named) > 1 and "date" in game.plan.roles):
                return game
        by_rules: dict[int, list[_Game]] = {}
        for game in self._games if not self._reading.running else ():
            if not (game.plan.says_rounds or game.paper.is_checked or game.lines):
                by_rules.setdefault(id(game.paper.rules), []).append(game)
        for games in by_rules.values():
            if may_be_finals([each.paper.rounds for each in games], games[0].paper.bounds):
                return next(each for each in games if len(each.rows) > 1)
        return None


def _agree(stated: Scores, sums: Counter[str]) -> bool:
    return all(total == sums[name] for name, total in stated.items())


def _line(row: Line, plan: Plan) -> str:
    """The words before a row's scores."""
    for at, role in enumerate(plan.roles):
        if role == "scores":
            break
        is_label = role == "round" or (role == "ignored" and not meaning(plan.header.at(at)))
        if is_label and row.at(at):
            return fold(row.at(at))
    return ""
