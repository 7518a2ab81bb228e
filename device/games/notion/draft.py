"""A decision in the making."""

from dataclasses import dataclass, field

from device.games.context import Context
from device.games.notion.fold import apply
from device.games.notion.state import State
from device.games.players import Names, PlayerId
from device.games.protocol import Decision, Event
from device.games.refusal import Refusal


@dataclass
class Draft:
    """Collects events, with `state` kept after the last, so each step builds on the one before."""

    state: State
    context: Context
    events: list[Event] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def names(self) -> Names:
        return self.context.names

    def add(self, *events: Event) -> None:
        for event in events:
            self.events.append(event)
            self.state = apply(self.state, event)

    def decision(self) -> Decision:
        return Decision(tuple(self.events), tuple(self.warnings))

    def require_in_round(self, player: PlayerId) -> None:
        name = self.names[player]
        if player in self.state.left:
            raise Refusal("has_left", f"{name} has left the game. `join` brings them back.")
        if player not in self.state.round.players:
            raise Refusal("not_in_round", f"{name} joins from the next round.")
        if player in self.state.round.passed:
            raise Refusal("has_passed", f"{name} has passed, and is out until the next round.")
