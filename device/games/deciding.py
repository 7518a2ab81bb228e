"""A decision in the making, for rules whose one command can set off a chain of events."""

from collections.abc import Callable
from typing import Generic

from device.games.context import Context
from device.games.protocol import Decision, Event, State


class Deciding(Generic[State]):
    """Collects events, with `state` kept after the last, so each step builds on the one before."""

    def __init__(
        self, state: State, context: Context, apply: Callable[[State, Event], State]
    ) -> None:
        self.state = state
        self.context = context
        self.names = context.names
        self.events: list[Event] = []
        self.warnings: list[str] = []
        self.notes: list[str] = []
        self._apply = apply

    def emit(self, *events: Event) -> None:
        for event in events:
            self.events.append(event)
            self.state = self._apply(self.state, event)

    def decision(self) -> Decision:
        return Decision(tuple(self.events), tuple(dict.fromkeys(self.warnings)), tuple(self.notes))
