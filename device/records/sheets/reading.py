"""One sheet's reading: what the person chose, and what was left out or is in doubt."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from device.common.messages import Joined, Message, Plural
from device.files.grids import Line
from device.files.remarks import Remarks
from device.files.tables import in_row, left_out
from device.games.record import Ranking
from device.games.refusal import Malformed, Refusal, TooLarge
from device.games.text import quoted
from device.records.sheets.dates import DateOrder, UnknownOrder
from device.records.sheets.plan import Plan, Role
from device.records.titles import Titles

Split = Literal["rows", "gaps", "blocks"]
SPLITS: dict[Split, str] = {
    "rows": Message("Each row is a game of its own"),
    "gaps": Message("At an empty row, a new date or a new header"),
    "blocks": Message("Only at a new date or a new header"),
}

_SHOWN = 8
_MOST_PROBLEMS = 1000  # past this the plan is plainly wrong, and reading on would only take time
_OTHER_ROLES = "With `scores` in place of `ignored`, it counts. Or try player, round, game or date."
_IF_RIGHT = "If the reading is right, add `--as-shown`; `--dry-run` shows it."


@dataclass
class Reading:
    titles: Titles
    known_players: Collection[str] = ()  # folded

    columns: list[Role | None] = field(default_factory=list)  # None is Tallymate's to work out
    dates: DateOrder | None = None
    split: Split | None = None
    wins: Ranking | None = None  # in a game that Tallymate does not know
    wins_each: list[Ranking | None] = field(default_factory=list)  # or for `unranked`, in turn
    running: bool = False  # the cells hold totals so far, not each round's points
    places: bool = False  # or who came first, second and third
    title: str = ""  # of a game that Tallymate does not know, for rows that name none
    as_shown: bool = False  # the person has seen the doubts, and the reading is right
    skipped: set[int] = field(default_factory=set)  # rows
    has_game: bool = False  # they have said which game it is
    has_date: bool = False
    has_running: bool = False
    has_places: bool = False
    is_pad: bool = False  # the game that they chose is the plain score pad

    plans: list[Plan] = field(default_factory=list)
    problems: list[tuple[int, str]] = field(default_factory=list)  # by row, or 0
    doubts: list[tuple[int, str]] = field(default_factory=list)
    asked: set[str] = field(default_factory=set)  # the options that would settle the doubts
    unordered: set[str] = field(default_factory=set)  # problems that the order of dates settles
    says_lowest: bool = False  # a line of the sheet has "lowest wins" or the like
    unranked: list[str] = field(default_factory=list)  # titles that do not show who wins
    title_rows: list[int] = field(default_factory=list)  # lines that were only guessed to be titles
    remarks: Remarks = field(default_factory=Remarks)

    @contextmanager
    def row(self, number: int) -> Iterator[None]:
        """Note a refusal against its row and go on, so that one message lists every bad row."""
        try:
            yield
        except TooLarge:
            raise
        except Refusal as refusal:
            self.problems.append((number, refusal.message))
            if isinstance(refusal, UnknownOrder):
                self.unordered.add(refusal.message)
                self.asked.add("dates")
        if len(self.problems) + len(self.doubts) > _MOST_PROBLEMS:
            self.require_certainty()

    def leave_out(self, line: Line) -> None:
        self.remarks.append(left_out(*line))

    def went_on(self, row: int) -> None:
        self.remarks.append(
            Message(
                "The empty row above row {row} was not taken as the end of a game.",
                row=row,
                hint="`--split gaps` makes it one.",
            )
        )

    def doubt(self, row: int, why: str, advice: str, option: str) -> None:
        """The reading goes on with its best guess, which is stored only if the person agrees."""
        if not self.as_shown and len(self.doubts) <= _MOST_PROBLEMS:
            self.doubts.append((row, Joined([why, advice])))
            self.asked.add(option)

    def doubt_row(self, row: int, why: str) -> None:
        hint = f"`--skip-rows {row}` leaves it out."
        self.doubt(row, why, Message("Mend the row, or leave it out.", hint=hint), "skip_rows")

    def doubt_column(self, plan: Plan, column: int, why: str) -> None:
        if not plan.is_chosen(column):
            hint = f"{plan.leaving_out(column)} leaves it out. {_OTHER_ROLES}"
            self.doubt(0, why, Message("Say what the column holds.", hint=hint), "columns")

    def doubt_split(self, row: int, why: str) -> None:
        hint = "Add `--split rows`, `--split gaps` or `--split blocks`."
        self.doubt(row, why, Message("Say where a game ends.", hint=hint), "split")

    def require_certainty(self) -> None:
        """Doubts about columns come first, since a wrong role makes many rows look wrong."""
        once = dict.fromkeys([*self.problems, *self.doubts])
        if not (found := sorted(once, key=lambda each: each[0])):
            return
        repeats = {*[each for each in found if each[1] in self.unordered][1:]}
        found = [each for each in found if each not in repeats]
        lines = [in_row(row, why) if row else why for row, why in found[:_SHOWN]]
        if (more := len(found) - len(lines)) > 0:
            lines.append(Plural("And {count} more problem.", "And {count} more problems.", more))
        hint = "`--dry-run` shows how the file was read." if self.problems else _IF_RIGHT
        lines.append(Message("Nothing was imported.", hint=hint))
        raise Malformed("bad_rows" if self.problems else "in_doubt", Joined(lines, "\n"))


def not_a_round(cell: str) -> Malformed:
    hint = "`--skip-rows` leaves a row out."
    why = Message("{cell} is not a round. Number the rounds 1, 2, 3.", cell=quoted(cell), hint=hint)
    return bad_row(why)


def bad_row(why: str) -> Malformed:
    return Malformed("bad_row", why)
