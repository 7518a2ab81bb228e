"""What says which game a row is in: its own date and game cells, and captions above it."""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from device.common.messages import Message
from device.files.grids import Line
from device.games.bounds import Bounds
from device.games.protocol import AnyGame
from device.games.text import fold
from device.records.paper import Paper
from device.records.sheets.cells import is_blank
from device.records.sheets.dates import date, date_in, is_year, year_in
from device.records.sheets.plan import Plan
from device.records.sheets.reading import Reading
from device.records.sheets.words import could_be_title, count_in, meaning, says_lowest_wins

_OF_THE_FILE = re.compile("export|print|generat|creat|updat|saved|modif|download|erstellt|stand")


@dataclass(frozen=True, slots=True)
class Label:
    at: float | None = None
    day: int = 0
    year: int = 0  # where the sheet gives no more than that
    game: tuple[str, ...] = ()  # the cells that number or name it
    rules: AnyGame | None = None
    title: str = ""  # of a game that Tallymate does not know
    captions: int = 0  # how many have started a game so far


class Labels:
    """An empty cell means "as above", as it does under a merged one."""

    def __init__(self, reading: Reading, fallback: AnyGame | None) -> None:
        self._reading, self._fallback = reading, fallback
        # Nothing else says which game it is.
        self._wants_title = not (fallback or reading.title) or reading.is_pad
        self.now = Label()
        self.unknown: dict[int, str] = {}  # titles, by the id of each paper that has one

    def captions(self, lines: Sequence[Line], plan: Plan) -> None:
        """Above a header. The last block's title does not reach past another's."""
        titles = self._reading.titles
        # Where one block is headed by a game's name, the next block's heading is one too.
        is_open = self._wants_title or bool(self.now.rules and not self._reading.has_game)
        self._wants_title = is_open
        is_open &= not plan.having("title", "detail")
        is_open &= not any(titles.mentioned_in(" ".join(line.cells)) for line in lines)
        for line in lines:
            title = _title_in(line) if is_open else ""
            if not self.caption(line, title) and len(lines) == 1:
                self.now = replace(self.now, rules=None, title="")
            is_open &= not title

    def caption(self, line: Line, title: str = "") -> bool:
        """Take the date or the game that a row without scores gives, or else list it."""
        reading, before = self._reading, self.now
        cells = [cell for cell in line.cells if cell]
        text = " ".join(cells)
        reading.says_lowest |= says_lowest_wins(text)
        written = date_in(text)
        if len(cells) == 2 and meaning(cells[0]) == "date":
            written = cells[1]
        rest = fold(text).replace(fold(written), "") if written else text
        is_plain = not rest.strip(" ,:-") or meaning(rest) == "date"
        if written and (is_plain or not (reading.has_date or _OF_THE_FILE.search(rest))):
            found = len(reading.problems)
            with reading.row(line.number):
                self.now = self._dated(self.now, written)
                day = time.strftime("%Y-%m-%d", time.localtime(self.now.at))
                reading.remarks.append(
                    Message("Row {row} gives the date {date}.", row=line.number, date=day)
                )
            if len(reading.problems) > found and not is_plain:
                reading.doubt_row(*reading.problems.pop())
        lead, _, after = " ".join(rest.replace(":", " ").split()).partition(" ")
        named = after if meaning(lead) in ("game", "title") else rest
        if rules := reading.titles.exactly(named):
            self.now = replace(self.now, rules=rules, title="")
        elif len(cells) == 2 and named != rest and not written and not count_in(cells[1]):
            self.now = replace(self.now, rules=None, title=cells[1])
        elif title:
            self.now = replace(self.now, rules=None, title=title)
            reading.title_rows.append(line.number)
        count = count_in(rest.strip(" ,:-"))
        if is_year(text):
            self.now = replace(self.now, at=None, day=0, year=int(text))
            if reading.has_date:
                reading.leave_out(line)
        elif self.now == before and not (count and count.of == "game") and not (rules or title):
            reading.leave_out(line)
            return False
        self.now = replace(self.now, captions=before.captions + 1)
        return True

    def follow(self, row: Line, plan: Plan) -> Label:
        label = self.now
        if (at := plan.first("date")) is not None and not is_blank(row.at(at)):
            label = self._dated(label, row.at(at))
        columns = plan.having("game", "title")
        above = label.game if len(label.game) == len(columns) else ("",) * len(columns)
        game = tuple(fold(row.at(at)) or old for at, old in zip(columns, above, strict=True))
        if game != label.game and columns:
            label = replace(label, game=game)
            for at in columns:
                label = self.titled(label, row.at(at), is_title=plan.roles[at] == "title")
        if plan.period is not None and (year := year_in(row.at(plan.period))):
            label = replace(label, year=year)
        self.now = label
        return label

    def titled(self, label: Label, cell: str, *, is_title: bool) -> Label:
        if rules := cell and self._reading.titles.called(cell):
            return replace(label, rules=rules, title="")
        return replace(label, rules=None, title=cell) if cell and is_title else label

    def of_heading(self, label: Label, heading: str, *, is_title: bool) -> Label:
        """For a column that is a whole game."""
        if date_in(heading):
            return self._dated(label, heading)
        return self.titled(
            replace(label, year=year_in(heading) or label.year), heading, is_title=is_title
        )

    def paper(self, row: int, label: Label) -> Paper:
        paper = Paper(row, label.rules or self._fallback, label.at)
        if label.at is None and label.year and not self._reading.has_date:
            paper.at = datetime(label.year, 1, 1, 12).timestamp()
            remark = Message("A game with only a year was dated 1 January of that year.")
            self._reading.remarks.append(remark)
        if title := label.title or ("" if paper.rules else self._reading.title):
            paper.rules = self._reading.titles.ranked(title, "highest")
            self.unknown[id(paper)] = title
        return paper

    def rules_of(self, label: Label) -> AnyGame | None:
        return None if label.title else label.rules or self._fallback

    def bounds(self, plan: Plan) -> Bounds:
        """Of the game that the coming block is of, if it is of one."""
        rules = None if "title" in plan.roles else self.rules_of(self.now)
        return rules.bounds(len(plan.names)) if rules else Bounds()

    def _dated(self, label: Label, cell: str) -> Label:
        at = date(cell, self._reading.dates)
        return (
            label
            if at == label.at
            else replace(label, at=at, day=datetime.fromtimestamp(at).toordinal())
        )


def _title_in(line: Line) -> str:
    """The "Canasta" of "Canasta", "Game: Canasta" or "Canasta, 24 Dec 2019"."""
    text = " ".join(filter(None, line.cells))
    if written := date_in(text):
        text = re.sub(re.escape(written), "", text, flags=re.IGNORECASE)
        if date_in(text) or _OF_THE_FILE.search(fold(text)):
            return ""
    elif sum(map(bool, line.cells)) > 1:
        return ""
    lead, colon, after = text.partition(":")
    if colon and meaning(lead) not in ("game", "title"):
        return ""
    text = (after or lead).partition("(")[0].strip(" ,-–—")
    return text if could_be_title(text) and not text.startswith("#") else ""
