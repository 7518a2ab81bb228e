"""What a game's usual rules say of its score sheet."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

Rows = Sequence[Mapping[str, int]]  # each round's points, by name


@dataclass(frozen=True)
class Bounds:
    """Tables have house rules, so an import takes these as evidence, and not as limits."""

    points: range | None = None  # what one round can give one player
    target: int | None = None  # the total that ends the game
    rounds: int | None = None  # or so many of these do

    def allows(self, points: Iterable[int]) -> bool:
        return self.points is None or all(each in self.points for each in points)

    def length(self, rows: Rows) -> int | None:
        """How many of these rounds it takes to end the game. None if it goes on after them."""
        totals: Counter[str] = Counter()
        for count, row in enumerate(rows, 1):
            totals.update(row)
            if count == self.rounds or self.is_reached(totals):
                return count
        return None

    def is_whole(self, rows: Rows) -> bool:
        """Whether the game ends with the last of these rounds, and not before."""
        return self.length(rows) == len(rows)

    def is_reached(self, totals: Mapping[str, int]) -> bool:
        return self.target is not None and max(totals.values(), default=0) >= self.target

    def are_final(self, totals: Mapping[str, int]) -> bool:
        """Whether someone has reached the target, and by no more than the last round could give."""
        if self.target is None or not self.is_reached(totals):
            return False
        most = self.points[-1] if self.points else self.target
        return max(totals.values()) < self.target + min(most, self.target)
