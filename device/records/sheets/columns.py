"""What a column holds, whatever its heading says."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from device.files.grids import Line
from device.records.sheets.cells import is_blank, is_number, value_of
from device.records.sheets.dates import are_months, are_years, date_in
from device.records.sheets.words import count_in, is_period, meaning

_SAMPLE = 200
_STARTS_AS_A_NUMBER = re.compile(r"\W{0,2}\d+(?![^\W\d]{2})")
_CLOCK = re.compile(r"\d\d?:[0-5]\d")


class Column:
    def __init__(self, at: int, heading: str, rows: Sequence[Line]) -> None:
        self.at, self.heading, self.rows = at, heading, rows
        self.means = meaning(heading)

    @cached_property
    def filled(self) -> list[str]:
        return [cell for row in self.rows if (cell := row.at(self.at)) and not is_blank(cell)]

    @cached_property
    def values(self) -> list[int | None]:
        return [value_of(row.at(self.at)) for row in self.rows]

    @cached_property
    def numbers(self) -> list[int]:
        return [value for value in self.values if value is not None]

    @cached_property
    def has_dates(self) -> bool:
        sample = self.filled[:_SAMPLE]
        return 2 * sum(bool(date_in(cell)) for cell in sample) > len(sample)

    @cached_property
    def has_periods(self) -> bool:
        """Years or months, which tell games apart without giving their dates."""
        cells = {*self.filled[:_SAMPLE]}
        if is_period(self.heading):
            return len(cells) > 1
        if self.means not in ("", "round", "game"):
            return False
        is_months = are_months(cells)
        if is_months or len(cells) < 2:
            return is_months
        counts = [count_in(cell) for cell in self.filled[:_SAMPLE] if meaning(cell) != "total"]
        is_label = self.means or not self.heading or not self.has_numbers  # as "Xmas 2018" is
        return bool(is_label) and are_years([count and count.number for count in counts])

    @cached_property
    def has_numbers(self) -> bool:
        """One is enough: the other cells are then mistakes to be named, not notes."""
        if len(self.filled) > 1 and all(map(_CLOCK.match, self.filled)):
            return False
        if any(map(is_number, self.filled)):
            return True
        # "12 pts?" is a score to be mended, but "3 of a kind" among words is a label.
        return (
            2 * sum(map(bool, map(_STARTS_AS_A_NUMBER.match, self.filled))) >= len(self.filled) > 0
        )

    @cached_property
    def counts(self) -> list[int]:
        """Its numbers if it is all "1", "R2", "3rd" and so on, bar a label or two such as "Sum"."""
        found = [count for cell in self.filled if (count := count_in(cell))]
        is_alike = len({count.word for count in found}) == 1 and min(self.numbers, default=0) >= 0
        is_most = len(found) == len(self.filled) or len(found) >= max(2, 0.6 * len(self.filled))
        return [count.number for count in found] if is_alike and is_most else []

    @cached_property
    def counted(self) -> str:
        """The meaning of the word that its cells have beside their numbers."""
        found = next(filter(None, map(count_in, self.filled[:3])), None)
        return found.of if found and self.counts else ""

    @cached_property
    def counts_up(self) -> bool:
        """1, 2, 3, perhaps with repeats, perhaps starting again. Or a long run, up or down."""
        counts = self.counts
        steps = {after - before for before, after in pairwise(counts)}
        if len(counts) >= 4 and (self.at == 0 or min(counts) <= 1) and steps in ({1}, {-1}):
            return True
        is_in_order = all(after in (1, before, before + 1) for before, after in pairwise(counts))
        return counts[:1] == [1] and is_in_order and (1 in steps or len(counts) == 1)

    @cached_property
    def repeats(self) -> bool:
        return any(before == after != 1 for before, after in pairwise(self.counts)) or (
            self.counts[:2] == [1, 1]
            and self.counts.count(1) == self.counts.index(max(self.counts))
        )

    @property
    def restarts(self) -> bool:
        return any(after < before for before, after in pairwise(self.counts))
