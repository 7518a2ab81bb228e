"""A game as a file gives it: by name, before anyone is matched with a known player."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial

from device.common.figures import thousands
from device.common.messages import Message
from device.games.bounds import Bounds
from device.games.players import PlayerId
from device.games.protocol import AnyGame
from device.games.record import Cell, Record, Roll, Row, merit
from device.games.refusal import TooLarge
from device.games.text import fold

MOST_PLAYERS = 30  # more than any game seats at once, since people come and go
MOST_GAMES = 25_000
MOST_SCORES = 400_000
MOST_SCORES_IN_A_GAME = 20_000


def require_room(*, games: int = 0, scores: int = 0, in_a_game: int = 0) -> None:
    """These keep an import within a small Pi's memory."""
    if games > MOST_GAMES:
        why = Message("A file may have {most} games. Split it.", most=thousands(MOST_GAMES))
    elif scores > MOST_SCORES:
        why = Message("A file may have {most} scores. Split it.", most=thousands(MOST_SCORES))
    elif in_a_game > MOST_SCORES_IN_A_GAME:
        why = Message(
            "A game may have {most} scores. Mark where each game ends.",
            most=thousands(MOST_SCORES_IN_A_GAME),
        )
    else:
        return
    raise TooLarge("too_large", why)


@dataclass(frozen=True, slots=True)
class Extras:
    """What only Tallymate's JSON holds."""

    options: dict[str, str]
    ended_at: float
    workings: dict[tuple[int, str], str]  # by round and name
    round_notes: dict[int, tuple[str, ...]]
    rolls: tuple[tuple[str | None, int, bool], ...]  # who, the face, and whether it was virtual
    notes: tuple[str, ...]


_NO_EXTRAS = Extras({}, 0, {}, {}, (), ())


@dataclass(slots=True)
class Paper:
    row: int  # where it starts in the file
    rules: AnyGame | None = None
    at: float | None = None
    uuid: str | None = None
    players: list[str] = field(default_factory=list)
    points: dict[int, dict[str, int]] = field(default_factory=dict)  # by round, then by name
    unscored: frozenset[int] = frozenset()  # rounds that the game ended before
    facts: dict[tuple[int, str], dict[str, int]] = field(default_factory=dict)
    marks: dict[str, tuple[str, ...]] = field(default_factory=dict)  # "winner", "left", "bot"
    is_checked: bool = False  # against totals that the file states
    extras: Extras = _NO_EXTRAS

    @property
    def totals(self) -> Counter[str]:
        totals: Counter[str] = Counter()
        for scores in self.points.values():
            totals.update(scores)
        return totals

    @property
    def rounds(self) -> list[dict[str, int]]:
        return [self.points[number] for number in sorted(self.points)]

    @property
    def bounds(self) -> Bounds:
        return self.rules.bounds(len(self.players)) if self.rules else Bounds()

    def winners(self, rules: AnyGame) -> tuple[str, ...]:
        """Unless the file says, it is whoever stayed and has the best total."""
        if "winner" in self.marks:
            return tuple(name for name in self.players if name in self.marks["winner"])
        totals = self.totals
        stayed = [name for name in self.players if name not in self.marks.get("left", ())]
        best = max(
            (totals[name] for name in stayed), key=partial(merit, rules.ranking), default=None
        )
        return tuple(name for name in stayed if totals[name] == best)

    def record(self, ids: Mapping[str, PlayerId], rules: AnyGame) -> Record:
        totals: Counter[str] = Counter()
        rows, extras = [], self.extras
        for number, scores in sorted(self.points.items()):
            totals.update(scores)
            found = (
                Cell(
                    ids[name],
                    scores[name],
                    totals[name],
                    extras.workings.get((number, name), ""),
                    self.facts.get((number, name), {}),
                )
                for name in self.players
                if name in scores
            )
            notes = extras.round_notes.get(number, ())
            rows.append(Row(number, tuple(found), notes, scored=number not in self.unscored))

        def marked(mark: str) -> tuple[PlayerId, ...]:
            return tuple(ids[name] for name in self.players if name in self.marks.get(mark, ()))

        return Record(
            players=tuple(ids[name] for name in self.players),
            totals=tuple(totals[name] for name in self.players),
            rows=tuple(rows),
            over=True,
            winners=tuple(ids[name] for name in self.winners(rules)),
            left=marked("left"),
            bots=marked("bot"),
            rolls=tuple(
                Roll(ids.get(who or ""), face, virtual) for who, face, virtual in extras.rolls
            ),
            notes=extras.notes,
            variant=rules.variant,
        )


def signature(rounds: Iterable[Mapping[str, int]]) -> str:
    """What two copies of a game share, whatever the order of columns or the case of names."""
    scores = [sorted((fold(name), points) for name, points in each.items()) for each in rounds]
    return hashlib.sha256(json.dumps(scores).encode()).hexdigest()
