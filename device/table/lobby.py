"""What a table offers between games: known players, house options and parked games."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice

from device.common.dates import day_and_month, time_of
from device.common.messages import Joined, Message
from device.common.wording import Wording
from device.games.catalog import playable
from device.games.offers import Choice, Field, Offer, choices_of
from device.games.protocol import AnyGame
from device.store.games import StoredGame
from device.store.store import Store
from device.table.language import table_wording

_KNOWN_SHOWN = 40
_PARKED_SHOWN = 12
_TITLES_REMEMBERED = 10
_RECENT = "recent titles"
_DEFAULT_NAMES = tuple(Message("Player {number}", number=number) for number in range(1, 13))


def default_names(wording: Wording) -> tuple[str, ...]:
    """For seats left unnamed. Once given, they are names like any other."""
    return tuple(str(wording(name)) for name in _DEFAULT_NAMES)


@dataclass(frozen=True)
class Lobby:
    known: tuple[str, ...]  # those who played last come first
    last_players: tuple[str, ...]
    house: Mapping[str, Mapping[str, str]]  # by game: the options it was last started with
    parked: tuple[Choice, ...]
    has_played: bool
    recent: tuple[AnyGame, ...]  # the titles played last, the latest first
    by_key: Mapping[str, AnyGame]  # all that `new` can start

    @classmethod
    def load(cls, store: Store, current: int | None) -> "Lobby":
        unfinished = store.games.select("status = 'open' AND id IS NOT ?", current)
        parked = [_parked(game) for game in islice(unfinished, _PARKED_SHOWN)]
        last_players = _last_people(store)
        known = store.players.recent(_KNOWN_SHOWN)
        by_key = playable(store.shelf.of)
        return cls(
            known=(*(name for name in last_players or () if name not in known), *known),
            last_players=last_players or (),
            house=store.meta.get("house options", {}),
            parked=tuple(parked),
            has_played=last_players is not None,
            recent=tuple(
                by_key[each["key"]].with_options(each["preset"])
                for each in store.meta.get(_RECENT, [])
                if each["key"] in by_key
            ),
            by_key=by_key,
        )

    @property
    def games(self) -> list[AnyGame]:
        """As every picker lists them."""
        recent = {each.series for each in self.recent}
        return [*self.recent, *(each for each in self.by_key.values() if each.series not in recent)]

    @property
    def families(self) -> dict[str | None, list[AnyGame]]:
        """All of the games, by their heading. Those with rules of their own have none."""
        families: dict[str | None, list[AnyGame]] = {}
        for game in self.by_key.values():
            families.setdefault(game.family, []).append(game)
        return families

    @property
    def shortlist(self) -> list[AnyGame]:
        """What a picker shows before anyone opens a family."""
        return [each for each in self.games if each in self.recent or each.family is None]

    def setup(self, game: AnyGame, *, has_deck: bool = False) -> Offer:
        """`new`, filled in as this table last played. A typed `new` keeps the game's defaults.

        `has_deck` is whether any deck has tags. Until one has, nothing that needs them is offered.
        """
        players = Field(
            "players",
            Message("Players, clockwise"),
            "names",
            choices_of(self.known),
            minimum=game.seats[0],
            maximum=game.seats[-1],
            default=self.last_players[: game.seats[-1]],
        )
        house = self.house.get(game.series, {})
        options = [
            _remembered(option if has_deck else _without_decks(option), house)
            for option in game.setup
            if not option.per_player and (has_deck or not option.needs_deck)
        ]
        return Offer(game.title, ("new", game.key, players, *options, *game.preset_words))


def remember_title(store: Store, game: AnyGame) -> None:
    latest = {"series": game.series, "key": game.key, "preset": dict(game.preset)}
    others = [each for each in store.meta.get(_RECENT, []) if each["series"] != game.series]
    store.meta.put(_RECENT, [latest, *others][:_TITLES_REMEMBERED])


def _parked(game: StoredGame) -> Choice:
    """When it was last played, and how it stood. An OLED row has room for little more than when."""
    record, title, at = game.record, game.rules.short_title, game.updated_at
    totals = zip(game.names.of(record.players), record.totals, strict=True)
    scores = Joined(
        (Message("{name} {total}", name=name, total=total) for name, total in totals), ", "
    )
    day, clock = day_and_month(at), time_of(at)
    label = Message(
        "{title}, {day} {year} at {time}, after {rounds}: {scores}",
        title=title,
        day=day,
        year=time.localtime(at).tm_year,
        time=clock,
        rounds=game.rules.rounds(record.rounds_played),
        scores=scores,
    )
    short = Message(
        "{day} {time} {title}: {scores}", day=day, time=clock, title=title, scores=scores
    )
    return Choice(str(game.id), label, short)


def _last_people(store: Store) -> tuple[str, ...] | None:
    """Those who stayed to the end of the latest game that people played here, if there is one.

    An abandoned game is often started again, so its typed names are offered until the next.
    """
    for game in store.games.select("fingerprint IS NULL"):
        record = game.record
        people = [each for each in record.players if each not in record.bots + record.left]
        if people:
            names, is_dropped = game.names.of(people), game.status == "abandoned"
            unnamed = default_names(table_wording(store)) if is_dropped else ()
            return tuple(name for name in names if name not in unnamed)
    return None


def _without_decks(option: Field) -> Field:
    return replace(option, choices=tuple(each for each in option.choices if not each.needs_deck))


def _remembered(option: Field, house: Mapping[str, str]) -> Field:
    option, value = replace(option, keyed=True, optional=True), house.get(option.name)
    if option.kind == "number":
        is_number = value is not None and value.removeprefix("-").isdecimal()
        return replace(option, default=int(value)) if value and is_number else option
    # Any other option with no default, such as who opens, belongs to one evening.
    is_withheld = option.kind == "choice" and all(each.value != value for each in option.choices)
    if option.default is None or value is None or is_withheld:
        return option
    return replace(option, default=value)
