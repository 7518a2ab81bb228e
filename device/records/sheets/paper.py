"""A game as a file gives it: by name, before anyone is matched with a known player."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from device.games.catalog import GAMES
from device.games.players import PlayerId
from device.games.protocol import AnyGame
from device.games.record import Cell, Ranking, Record, Row, merit
from device.games.refusal import Malformed, Refusal
from device.games.text import fold
from device.records.sheets import cells

PLAYERS = range(2, 31)  # more than any game seats at once, since people come and go


@dataclass
class Paper:
    row: int  # where it starts in the file
    kind: str | None = None  # a game's key
    title: str = ""
    ranking: Ranking | None = None
    at: float | None = None
    uuid: str | None = None
    players: list[str] = field(default_factory=list)
    points: dict[int, dict[str, int]] = field(default_factory=dict)  # by round, then by name
    unscored: set[int] = field(default_factory=set)  # rounds that the game ended before
    facts: dict[tuple[int, str], dict[str, int]] = field(default_factory=dict)
    marks: dict[str, set[str]] = field(default_factory=dict)  # "winner", "left" or "bot": names

    @property
    def totals(self) -> Counter[str]:
        totals: Counter[str] = Counter()
        for scores in self.points.values():
            totals.update(scores)
        return totals

    def record(self, ids: Mapping[str, PlayerId], rules: AnyGame) -> Record:
        """Unless the file names a winner, it is whoever stayed and has the best total."""
        totals: Counter[str] = Counter()
        rows = []
        for number, scores in sorted(self.points.items()):
            totals.update(scores)
            found = (
                Cell(ids[name], scores[name], totals[name], "", self.facts.get((number, name), {}))
                for name in self.players
                if name in scores
            )
            rows.append(Row(number, tuple(found), scored=number not in self.unscored))

        def marked(mark: str) -> tuple[PlayerId, ...]:
            return tuple(ids[name] for name in self.players if name in self.marks.get(mark, ()))

        stayed = [name for name in self.players if name not in self.marks.get("left", ())]
        best = max(
            (totals[name] for name in stayed), key=partial(merit, rules.ranking), default=None
        )
        return Record(
            players=tuple(ids[name] for name in self.players),
            totals=tuple(totals[name] for name in self.players),
            rows=tuple(rows),
            over=True,
            winners=marked("winner") or tuple(ids[name] for name in stayed if totals[name] == best),
            left=marked("left"),
            bots=marked("bot"),
            variant=rules.variant,
        )


def signature(rounds: Iterable[Mapping[str, int]]) -> str:
    """What two copies of a game share, whatever the order of columns or the case of names."""
    scores = [sorted((fold(name), points) for name, points in each.items()) for each in rounds]
    return hashlib.sha256(json.dumps(scores).encode()).hexdigest()


def kind_named_in(text: str) -> str | None:
    """A game's title names it, and so does a file name with its name in it."""
    found = [name for name, game in GAMES.items() if game.family is None and name in fold(text)]
    return found[0] if len(found) == 1 else None


@dataclass
class Reading:
    """One file's choices, and what was found wrong or worth a remark on the way through it."""

    dates: cells.DateOrder | None = None
    running: bool = False  # the cells hold totals so far, not each round's points
    problems: list[tuple[int, str]] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @contextmanager
    def row(self, number: int) -> Iterator[None]:
        """Note a refusal against its row and go on, so that one message lists every bad row."""
        try:
            yield
        except Refusal as refusal:
            self.problems.append((number, refusal.message))


def bad_row(why: str) -> Malformed:
    return Malformed("bad_row", why)
