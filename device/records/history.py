"""The list of games, and one game's sheet."""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from device.common.dates import date_and_time, date_of
from device.common.messages import Joined, Message, Plural
from device.games.catalog import GAMES
from device.games.players import Names, PlayerId
from device.games.protocol import AnyGame
from device.games.record import Cell, Record, Row, merit
from device.games.refusal import Refusal
from device.games.text import fold
from device.store.damage import SetAside
from device.store.games import StoredGame
from device.store.store import Store
from device.table.play import Play, replay

PAGE = 20
LARGEST_NUMBER = 2**62  # fits SQLite's integers

GameStatus = Literal["playing", "parked", "finished", "abandoned"]


def local_time(at: float, pattern: str = "%Y-%m-%d %H:%M:%S") -> str:
    return time.strftime(pattern, time.localtime(at))


@dataclass(frozen=True)
class Result:
    """One player's game. Level players share a rank."""

    player: PlayerId
    name: str
    total: int
    rank: int
    winner: bool
    left: bool
    bot: bool

    @property
    def marks(self) -> list[str]:
        return [mark for mark in ("winner", "bot", "left") if getattr(self, mark)]


def totals_of(results: Iterable[Result]) -> Message:
    return Joined(
        (Message("{name} {total}", name=each.name, total=each.total) for each in results), ", "
    )


@dataclass(frozen=True)
class GameSheet:
    """A game's public record, with today's names."""

    stored: StoredGame
    record: Record
    names: Names
    on_table: bool = False

    @property
    def number(self) -> int:
        return self.stored.id

    @property
    def rules(self) -> AnyGame:
        return self.stored.rules

    @property
    def status(self) -> GameStatus:
        if self.stored.status == "open":
            return "playing" if self.on_table else "parked"
        return "finished" if self.stored.status == "over" else "abandoned"

    @property
    def has_scores(self) -> bool:
        """Of some imported games, only the players and the winners are known."""
        return bool(self.record.rows) or not self.stored.imported

    @property
    def date(self) -> str:
        """A paper sheet has a day but no hour."""
        return (date_of if self.stored.imported else date_and_time)(self.stored.started_at)

    @property
    def outcome(self) -> Message:
        rounds = self.rules.rounds(self.record.rounds_played)
        if self.status == "playing":
            return Message("On the table, {rounds} played", rounds=rounds)
        if self.status == "parked":
            return Message("Parked, {rounds} played", rounds=rounds)
        if self.status == "abandoned":
            return Message("Abandoned, {rounds} played", rounds=rounds)
        if not self.has_scores:
            names = self.names.listing(self.record.winners)
            return (
                Plural("{names} won", "{names} won", len(self.record.winners), names=names)
                if names
                else Message("Nobody won")
            )
        if not self.record.winners:
            return Message("Nobody won after {rounds}", rounds=rounds)
        return Plural(
            "{names} won after {rounds}",
            "{names} won after {rounds}",
            len(self.record.winners),
            names=self.names.listing(self.record.winners),
            rounds=rounds,
        )

    @property
    def results(self) -> list[Result]:
        """In seat order. Winners rank first and those who left last, whatever their totals."""
        record, ranking = self.record, self.rules.ranking
        merits = {
            player: (player in record.winners, player not in record.left, merit(ranking, total))
            for player, total in zip(record.players, record.totals, strict=True)
        }
        return [
            Result(
                player,
                self.names[player],
                total=total,
                rank=1 + sum(other > merits[player] for other in merits.values()),
                winner=player in record.winners,
                left=player in record.left,
                bot=player in record.bots,
            )
            for player, total in zip(record.players, record.totals, strict=True)
        ]

    @property
    def ranking(self) -> list[Result]:
        return sorted(self.results, key=lambda result: result.rank)

    def cells_of(self, row: Row) -> list[Cell | None]:
        """In seat order, with None for whoever was not in the round."""
        cells = {cell.player: cell for cell in row.cells}
        return [cells.get(player) for player in self.record.players]

    def summary(self) -> dict[str, Any]:
        return {
            "game": self.number,
            "uuid": self.stored.uuid,
            "kind": self.rules.key,
            "title": self.rules.title,
            "wins": self.rules.ranking,
            "status": self.status,
            "imported": self.stored.imported,
            "started": local_time(self.stored.started_at),
            "updated": local_time(self.stored.updated_at),
            "rounds_played": self.record.rounds_played,
            "players": [_without_player(result) for result in self.results],
            "winners": self.names.of(self.record.winners),
        }

    def as_json(self) -> dict[str, Any]:
        names = self.names.by_id
        return {
            **self.summary(),
            "rules_version": self.stored.rules_version,
            "options": self.stored.options,
            "rounds": [
                {
                    "round": row.number,
                    "scores": [
                        {"player": names[cell.player], **_without_player(cell)}
                        for cell in row.cells
                    ],
                    "notes": list(row.notes),
                    "scored": row.scored,
                }
                for row in self.record.rows
            ],
            "rolls": [
                {"player": roll.player and names[roll.player], **_without_player(roll)}
                for roll in self.record.rolls
            ],
            "notes": list(self.record.notes),
        }


def _without_player(item: object) -> Mapping[str, Any]:
    """Ids mean nothing outside the store."""
    return {key: value for key, value in vars(item).items() if key != "player"}


@dataclass(frozen=True)
class Page:
    games: list[GameSheet]
    older: int | None  # the `before` of the next page


def page(
    store: Store,
    *,
    before: int | None = None,
    size: int = PAGE,
    live: Play | None = None,
    game: str | None = None,
    player: str | None = None,
) -> Page:
    """Newest first, by date. `game` is a key or a title, and `player` a name.

    `live`, the game as a running table holds it, saves replaying it.
    """
    numbers = store.games.by_date(
        before=before,
        limit=size + 1,
        kinds=_kinds_called(store, game) if game else None,
        players=store.players.ids_of(player) if player else None,
    )
    games = []
    for number in numbers[:size]:
        with suppress(SetAside):
            games.append(sheet_of(store, find(store, number), live))
    return Page(games, numbers[size - 1] if len(numbers) > size else None)


def titles(store: Store) -> list[str]:
    """Of the games in the history, each once."""
    found = {fold(rules.title): rules.title for rules in _kinds(store).values()}
    return [found[each] for each in sorted(found)]


def _kinds(store: Store) -> dict[tuple[str, str], AnyGame]:
    kinds = {}
    for game, variant in store.games.kinds():
        with suppress(KeyError, ValueError):  # a damaged game is named where it is listed
            kinds[game, variant] = GAMES[game].as_defined(variant)
    return kinds


def _kinds_called(store: Store, word: str) -> list[tuple[str, str]]:
    return [
        kind
        for kind, rules in _kinds(store).items()
        if fold(word) in map(fold, (rules.key, rules.title, rules.short_title))
    ]


def find(store: Store, number: int) -> StoredGame:
    stored = store.games.get(number) if 0 < number < LARGEST_NUMBER else None
    if stored is None:
        raise Refusal(
            "unknown_game",
            Message("There is no game {number}. The history lists them.", number=number),
        )
    return stored


def sheet_of(store: Store, stored: StoredGame, live: Play | None = None) -> GameSheet:
    """The stored record of the game on the table may lag, so that one's is from its journal."""
    if store.meta.get("current") != stored.id:
        return GameSheet(stored, stored.record, stored.names)
    play = live if live is not None and live.id == stored.id else replay(store, stored)
    return GameSheet(stored, play.record, play.names, on_table=True)


def on_the_table(store: Store) -> Play | None:
    """For a reader with no table to ask. None too if it is set aside."""
    with suppress(SetAside):
        if (stored := store.games.get(store.meta.get("current"))) is not None:
            return replay(store, stored)
    return None


def finished(store: Store) -> Iterator[GameSheet]:
    """Oldest first. A finished game's stored record never lags."""
    return (GameSheet(each, each.record, each.names) for each in store.games.finished())
