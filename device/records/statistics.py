"""What the finished games add up to, for each game and each person. Bots are left out."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import permutations
from typing import Any

from device.common.figures import percent
from device.common.messages import Message, Plural
from device.games.catalog import GAMES
from device.games.players import PlayerId
from device.games.protocol import AnyGame
from device.games.record import START, Cell, Ranking, Rate, merit
from device.records.history import GameSheet, finished
from device.store.players import Person
from device.store.store import Store


@dataclass(frozen=True)
class Share:
    count: int
    of: int

    @property
    def percent(self) -> str:
        return percent(self.count / self.of)

    def __str__(self) -> str:
        return f"{self.count}/{self.of} {self.percent:>4}" if self.of else "–"

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "rate": round(self.count / self.of, 3) if self.of else None}


@dataclass(frozen=True)
class BestRound:
    points: int
    game: int
    round: int


@dataclass
class Meetings:
    """How often a player finished ahead of another, level with them, or behind."""

    ahead: int = 0
    level: int = 0
    behind: int = 0

    def __str__(self) -> str:
        return f"{self.ahead}–{self.behind}" + (f" ({self.level} level)" if self.level else "")


@dataclass
class PlayerFigures:
    name: str
    games: int = 0
    wins: int = 0
    totals: int = 0
    unscored: int = 0  # imported games of which only the winner is known
    rounds: int = 0
    points: int = 0
    best: BestRound | None = None
    facts: Counter[str] = field(default_factory=Counter)
    recorded: Counter[str] = field(default_factory=Counter)  # rounds that have each fact
    against: defaultdict[str, Meetings] = field(default_factory=lambda: defaultdict(Meetings))
    faces: Counter[int] = field(default_factory=Counter)

    @property
    def won(self) -> Share:
        return Share(self.wins, self.games)

    @property
    def average_total(self) -> float | None:
        """None if no game has scores."""
        scored = self.games - self.unscored
        return round(self.totals / scored, 1) if scored else None

    @property
    def average_round(self) -> float | None:
        return round(self.points / self.rounds, 1) if self.rounds else None

    def share(self, rate: Rate) -> Share:
        chances = self.facts[rate.out_of] if rate.out_of else self.recorded[rate.fact]
        return Share(self.facts[rate.fact], chances)

    def add_round(self, cell: Cell, game: int, number: int, ranking: Ranking) -> None:
        points = cell.points - cell.facts.get(START, 0)
        self.rounds += 1
        self.points += points
        self.facts.update(cell.facts)
        self.recorded.update(cell.facts.keys())
        if self.best is None or merit(ranking, points) > merit(ranking, self.best.points):
            self.best = BestRound(points, game, number)

    def as_json(self, rates: Iterable[Rate]) -> dict[str, Any]:
        return {
            "name": self.name,
            "games": self.games,
            "wins": self.wins,
            "average_total": self.average_total,
            "rounds": self.rounds,
            "average_round": self.average_round,
            "best_round": self.best and vars(self.best),
            **{rate.key: self.share(rate).as_json() for rate in rates},
            "head_to_head": {name: vars(met) for name, met in self.against.items()},
            "rolls": _by_face(self.faces),
        }


@dataclass
class GameFigures:
    rules: AnyGame
    games: int = 0
    rounds: int = 0
    people: dict[PlayerId, PlayerFigures] = field(default_factory=dict)
    virtual: Counter[int] = field(default_factory=Counter)
    real: Counter[int] = field(default_factory=Counter)

    @property
    def players(self) -> list[PlayerFigures]:
        """Most wins first."""
        return sorted(self.people.values(), key=lambda each: (-each.wins, each.games, each.name))

    @property
    def rates(self) -> list[Rate]:
        """Those that mean something in this game."""
        people = self.people.values()
        return [
            rate for rate in self.rules.rates if any(each.recorded[rate.fact] for each in people)
        ]

    @property
    def extent(self) -> str:
        return Plural(
            "{count} game, {rounds}",
            "{count} games, {rounds}",
            self.games,
            rounds=self.rules.rounds(self.rounds),
        )

    @property
    def faces(self) -> list[int]:
        return sorted({*self.virtual, *self.real})

    @property
    def die_record(self) -> list[tuple[str, Counter[int]]]:
        """How often each face came up: by the kind of die, then by who rolled."""
        dice = [(Message("Virtual die"), self.virtual), (Message("Real die"), self.real)]
        rollers = [(each.name, each.faces) for each in self.players]
        return [(name, faces) for name, faces in (*dice, *rollers) if faces]

    def add(self, sheet: GameSheet, people: Mapping[PlayerId, Person]) -> None:
        results = [result for result in sheet.results if not result.bot]
        seated = {
            each.player: self.people.setdefault(people[each.player].id, PlayerFigures(each.name))
            for each in results
        }
        self.games += 1
        self.rounds += sheet.record.rounds_played
        for result in results:
            figures = seated[result.player]
            figures.games += 1
            figures.wins += result.winner
            figures.totals += result.total
            figures.unscored += not sheet.has_scores
        for one, other in permutations(results, 2):
            met = seated[one.player].against[other.name]
            met.ahead += one.rank < other.rank
            met.level += one.rank == other.rank
            met.behind += one.rank > other.rank
        self._add_rounds(sheet, seated)
        for roll in sheet.record.rolls:
            (self.virtual if roll.virtual else self.real)[roll.face] += 1
            if roll.player in seated:
                seated[roll.player].faces[roll.face] += 1

    def _add_rounds(self, sheet: GameSheet, seated: Mapping[PlayerId, PlayerFigures]) -> None:
        # Among cells with facts, one without holds only a penalty or a latecomer's start.
        rows = sheet.record.rows if not _holds_only_totals(sheet) else ()
        has_facts = any(cell.facts for row in rows for cell in row.cells)
        for row in rows:
            for cell in row.cells:
                if cell.player in seated and (cell.facts or not has_facts):
                    seated[cell.player].add_round(
                        cell, sheet.number, row.number, self.rules.ranking
                    )

    def as_json(self) -> dict[str, Any]:
        rates = self.rates
        return {
            "kind": self.rules.key,
            "title": self.rules.title,
            "wins": self.rules.ranking,
            "games": self.games,
            "rounds": self.rounds,
            "players": [each.as_json(rates) for each in self.players],
            "die": {"virtual": _by_face(self.virtual), "real": _by_face(self.real)},
        }


def statistics(store: Store, only: Collection[str] = ()) -> list[GameFigures]:
    """For each game that people have finished. `only` keeps these names, and their games."""
    people = store.players.people()
    figures: dict[tuple[str, Ranking], GameFigures] = {}
    for sheet in finished(store):
        if any(not each.bot and (not only or each.name in only) for each in sheet.results):
            rules = sheet.rules
            game = figures.setdefault((rules.series, rules.ranking), GameFigures(rules))
            game.rules = rules  # its latest title
            game.add(sheet, people)
    for game in figures.values() if only else ():
        game.people = {key: each for key, each in game.people.items() if each.name in only}
    order = list(GAMES)
    return sorted(figures.values(), key=lambda each: (order.index(each.rules.name), -each.games))


def _by_face(faces: Counter[int]) -> dict[str, int]:
    return {str(face): faces[face] for face in sorted(faces)}


def _holds_only_totals(sheet: GameSheet) -> bool:
    """Whether an import's one round is a whole game's totals, being more than a round can give."""
    record = sheet.record
    is_lone = sheet.stored.imported and len(record.rows) == 1
    return is_lone and not sheet.rules.bounds(len(record.players)).allows(record.totals)
