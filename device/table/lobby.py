"""What a table offers between games: known players, house options and parked games."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice

from device.common.messages import Message
from device.games.offers import Choice, Field, Offer, choices_of
from device.games.protocol import AnyGame
from device.store.store import Store

_KNOWN_SHOWN = 40
_PARKED_SHOWN = 12
DEFAULT_NAMES = tuple(f"Player {number}" for number in range(1, 11))  # for seats left unnamed


@dataclass(frozen=True)
class Lobby:
    known: tuple[str, ...]  # those who played last come first
    last_players: tuple[str, ...]
    house: Mapping[str, Mapping[str, str]]  # by game: the options it was last started with
    parked: tuple[Choice, ...]
    has_played: bool

    @classmethod
    def load(cls, store: Store, current: int | None) -> "Lobby":
        parked = []
        unfinished = store.games.select("status = 'open' AND id IS NOT ?", current)
        for game in islice(unfinished, _PARKED_SHOWN):
            record, rules = game.record, game.rules
            who = game.names.listing(record.players)
            label = Message(
                "{title}: {players}, {rounds} played",
                title=rules.short_title,
                players=who,
                rounds=rules.rounds(record.rounds_played),
            )
            parked.append(Choice(str(game.id), label))
        last_players = _last_people(store)
        known = store.players.recent(_KNOWN_SHOWN)
        return cls(
            known=(*(name for name in last_players or () if name not in known), *known),
            last_players=last_players or (),
            house=store.meta.get("house options", {}),
            parked=tuple(parked),
            has_played=last_players is not None,
        )

    def setup(self, game: AnyGame) -> Offer:
        """`new`, filled in as this table last played. A typed `new` keeps the game's defaults."""
        players = Field(
            "players",
            Message("Players, clockwise"),
            "names",
            choices_of(self.known),
            minimum=game.seats[0],
            maximum=game.seats[-1],
            default=self.last_players[: game.seats[-1]],
        )
        house = self.house.get(game.name, {})
        options = [_remembered(option, house) for option in game.setup if not option.per_player]
        return Offer(game.title, ("new", game.name, players, *options))


def _last_people(store: Store) -> tuple[str, ...] | None:
    """Those who stayed to the end of the latest game that people played here, if there is one.

    An abandoned game is often started again, so its typed names are offered until the next.
    """
    for game in store.games.select("fingerprint IS NULL"):
        record = game.record
        people = [each for each in record.players if each not in record.bots + record.left]
        if people:
            names, is_dropped = game.names.of(people), game.status == "abandoned"
            return tuple(name for name in names if not (is_dropped and name in DEFAULT_NAMES))
    return None


def _remembered(option: Field, house: Mapping[str, str]) -> Field:
    # An option with no default, such as who opens, belongs to one evening.
    if option.default is None or option.name not in house:
        return replace(option, keyed=True, optional=True)
    value = house[option.name]
    default = int(value) if option.kind == "number" else value
    return replace(option, keyed=True, optional=True, default=default)
