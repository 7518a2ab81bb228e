"""How many Feeders to deal each player in Commotion, so that unequal players score alike."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from statistics import fmean

from device.common.messages import Joined
from device.games.commotion import GAME
from device.games.commotion.scoring import FEEDER_COST
from device.games.commotion.settings import FEEDERS
from device.games.players import PlayerId
from device.games.record import Record
from device.store.store import Store
from device.table.play import Play

RECENT_ROUNDS = 12
LEAST_ROUNDS = 3
FEWEST, MOST = 5, 25
_RECENT_GAMES = 6
# This runs on the table's writer thread, so its cost must not grow with the history.
_GAMES_SEARCHED = 100
# A Feeder costs 2 when it is left over, and also puts off calling Out. Found by simulation.
_POINTS_A_FEEDER = 2.5


def leads(records: Iterable[Record], player: set[PlayerId]) -> Iterator[float]:
    """How far a player (by any of their ids) outplayed the table in each round, newest first.

    A card laid is worth a point, and a Feeder used is two points not lost. Unlike the score, their
    sum does not depend on the die or on how many Feeders were dealt.
    """
    for record in records:
        for row in reversed(record.rows):
            earned = {
                cell.player: facts["arena"] + FEEDER_COST * (facts["dealt"] - facts["feeders"])
                for cell in row.cells
                if {"arena", "dealt", "feeders"} <= (facts := cell.facts).keys()
            }
            for each in player & earned.keys():
                yield earned[each] - fmean(earned.values())


def feeders_for(rounds: Mapping[str, Iterable[float]]) -> dict[str, int]:
    """From each player's `leads`. Empty unless two have played enough; the others get 13."""
    recent = {name: list(islice(each, RECENT_ROUNDS)) for name, each in rounds.items()}
    form = {name: fmean(each) for name, each in recent.items() if len(each) >= LEAST_ROUNDS}
    if len(form) < 2:
        return {}
    middle = fmean(form.values())
    extra = {name: round((lead - middle) / _POINTS_A_FEEDER) for name, lead in form.items()}
    return {name: max(FEWEST, min(MOST, FEEDERS + extra.get(name, 0))) for name in rounds}


def suggest(store: Store, names: Sequence[str], live: Play | None = None) -> dict[str, int]:
    """Feeders for these players at one table. `live` is the game on the table, if one is."""
    rounds = {}
    for name in names:
        ids = store.players.ids_of(name)
        rounds[name] = leads(_recent_records(store, ids, live), ids)
    return feeders_for(rounds)


def last_table(store: Store, live: Play | None = None) -> list[str]:
    """The people who sat down to Commotion last, and stayed."""
    for stored in store.games.recent(GAME.name, among=_GAMES_SEARCHED):
        record = live.record if live and live.id == stored.id else stored.record
        people = [each for each in record.players if each not in (*record.bots, *record.left)]
        if len(people) >= 2:
            return stored.names.of(people)
    return []


def spelt(feeders: Mapping[str, int]) -> str:
    """Such as "Ann 15, Bo 11"."""
    return Joined((Joined([name, str(count)]) for name, count in feeders.items()), ", ")


def _recent_records(store: Store, ids: set[PlayerId], live: Play | None) -> Iterator[Record]:
    """Games against bots are practice, and say little about who is quicker at the table."""
    recent = partial(store.games.recent_without_bots, among=_GAMES_SEARCHED, limit=_RECENT_GAMES)
    numbers = [number for player in ids for number in recent(GAME.name, player)]
    for number in sorted(numbers, reverse=True):
        if live is not None and live.id == number:
            yield live.record
        else:
            yield from (stored.record for stored in store.games.select("id = ?", number))
