"""The races lost in Commotion's `screen` mode.

A lost race is a refusal, and a refusal stores nothing, so these live only in memory.
"""

from typing import TypedDict

from device.games.commands import Command
from device.games.commotion.events import Laid
from device.games.commotion.referee import LostRace, margin_in_words
from device.games.commotion.state import State
from device.games.players import PlayerId
from device.games.refusal import Refusal
from device.store.store import Store
from device.table.desks import Desk
from device.table.table_state import TableState
from device.table.work import Work

SHOWN = 5


class RaceView(TypedDict):
    winner: str
    loser: str
    card: str
    at: int
    margin: int  # milliseconds
    by: str  # the margin in words


class RacesDesk(Desk):
    """Adds `races` to the view between rounds: the last round's closest."""

    follows_moves = True

    def __init__(self) -> None:
        self._round: tuple[int, int] | None = None
        self._margins: dict[tuple[Laid, PlayerId], int] = {}

    def refused(self, work: Work, command: Command, refusal: Refusal) -> None:
        if not isinstance(refusal, LostRace):
            return
        round_ = (work.play.id, work.play.state.number)
        if round_ != self._round:
            self._round, self._margins = round_, {}
        self._margins.setdefault((refusal.first, refusal.loser), refusal.margin)

    def status(self, store: Store, table_state: TableState) -> dict[str, list[RaceView]]:
        play = table_state.play
        if play is None or not isinstance(state := play.state, State):
            return {}
        if state.round.stage != "ready" or self._round != (play.id, len(state.sheets)):
            return {"races": []}
        races: list[RaceView] = [
            {
                "winner": play.names[first.player],
                "loser": play.names[loser],
                "card": first.card,
                "at": first.elapsed,
                "margin": margin,
                "by": margin_in_words(margin),
            }
            for (first, loser), margin in sorted(self._margins.items(), key=lambda race: race[1])
            # A play may since have been undone, and a player merged into another.
            if first in state.last_plays and loser in state.seats
        ]
        return {"races": races[:SHOWN]}
