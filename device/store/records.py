"""A game's record as it is stored: a copy of what its journal comes to, for lists and exports.

Notes and options name players, and names change. So they are stored with each player's id between
two control characters, which no name or note can hold, and are spelt as they are read.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

from device.games.players import Names, PlayerId
from device.games.protocol import AnyGame
from device.games.record import Ranking, Record, merit
from device.store.codec import decode_events, dumps, from_json, to_json
from device.store.journal import Journal

_MARKED_PLAYER = re.compile(r"\\u0002(\d+)\\u0003")  # as JSON spells it


@dataclass(frozen=True)
class Summary:
    record_json: str
    options_json: str
    updated_at: float

    @classmethod
    def of(cls, record: Record, options: Mapping[str, str], at: float) -> "Summary":
        return cls(dumps(to_json(record)), dumps(options), at)

    @classmethod
    def of_state(
        cls, game: AnyGame, state: Any, players: Iterable[PlayerId], at: float
    ) -> "Summary":
        marks = Names({player: f"\x02{player}\x03" for player in players})
        return cls.of(game.record(state, marks), game.options(state, marks), at)

    def record(self, names: Names) -> Record:
        return from_json(Record, _spelt(self.record_json, names))

    def options(self, names: Names) -> dict[str, str]:
        return dict(_spelt(self.options_json, names))


def _spelt(text: str, names: Names) -> Any:
    return json.loads(_MARKED_PLAYER.sub(lambda mark: dumps(names[int(mark[1])])[1:-1], text))


def rebuilt(journal: Journal, game_id: int, game: AnyGame, moves: int, names: Names) -> Summary:
    course = journal.course(game_id, moves)
    in_force, state = set(course.applied), game.blank
    for entry in journal.of_game(game_id):
        if entry.seq in in_force:
            state = reduce(game.apply, decode_events(game, entry.body), state)
    last = journal.get(max(course.applied[-1], course.last_step))
    return Summary.of_state(game, state, names.by_id, last.at)


def adds_up(record: Record) -> bool:
    """Whether points, running totals and final totals agree, so that no one digit has changed."""
    totals: Counter[PlayerId] = Counter()
    for cell in (cell for row in record.rows for cell in row.cells):
        totals[cell.player] += cell.points
        if totals[cell.player] != cell.total:
            return False
    named = {*totals, *record.winners, *record.left, *record.bots}
    final = tuple(totals[player] for player in record.players)
    return final == record.totals and named <= set(record.players)


def has_best_total(record: Record, ranking: Ranking) -> bool:
    """Whether it has winners, and nobody who stayed did better than they."""
    totals = dict(zip(record.players, record.totals, strict=True))
    best = max(
        (merit(ranking, totals[each]) for each in totals if each not in record.left), default=0
    )
    return bool(record.winners) and all(
        merit(ranking, totals[each]) >= best for each in record.winners
    )
