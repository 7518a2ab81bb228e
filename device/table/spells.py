"""Telling one spell of a seat's secrets from the next, such as two rounds' hands or two votes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from device.games.players import PlayerId
from device.games.protocol import AnyGame


@dataclass(frozen=True)
class Spells:
    """Spells are counted and not dated, since a deal that is undone and made again is the same."""

    holding: frozenset[PlayerId] = frozenset()
    ended: Mapping[PlayerId, int] = field(default_factory=dict)

    def number_of(self, seat: PlayerId) -> int:
        return self.ended.get(seat, 0)

    def after(self, game: AnyGame, state: Any) -> "Spells":
        """Leaving ends no spell, since a player who comes back may get the same cards."""
        seated = game.seated(state)
        holding = {seat for seat in seated if game.holds_secrets(state, seat)}
        holding |= self.holding.difference(seated)
        if holding == self.holding:
            return self
        ended = {seat: self.number_of(seat) + 1 for seat in self.holding - holding}
        return Spells(frozenset(holding), {**self.ended, **ended})
