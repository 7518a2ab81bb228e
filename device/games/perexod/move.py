"""One command being decided: the events so far, and the state that they lead to."""

from collections.abc import Iterable
from dataclasses import replace

from device.common.messages import Joined, Message
from device.games.commands import Command, line_of
from device.games.context import Context
from device.games.deciding import Deciding
from device.games.perexod.events import Overridden
from device.games.perexod.folding import apply
from device.games.perexod.permissions import Breach
from device.games.perexod.state import State
from device.games.perexod.verbs import AGAIN
from device.games.players import PlayerId
from device.games.protocol import Decision
from device.games.refusal import Refusal


class Move(Deciding[State]):
    def __init__(
        self, state: State, command: Command, context: Context, *, overriding: bool = False
    ) -> None:
        super().__init__(state, context, apply)
        self.command = command
        self._overriding = overriding
        self._waived: list[str] = []

    def obey(self, breaches: Iterable[Breach]) -> None:
        """Refuse for the first rule broken, unless a keeper is overriding them."""
        for breach in breaches:
            if not self._overriding:
                remedy = line_of("override", self.command.verb, *self.command.words)
                raise Refusal(breach.code, Joined([breach.rule, breach.advice]), remedy=remedy)
            self._waived.append(breach.rule)

    def query_repeat(self, doubt: Message, if_meant: Message) -> None:
        """Refuse what looks like one card entered twice. Anyone may send it with `again`.

        A script cannot answer a question, so the terminal is only warned.
        """
        if self.context.actor.source == "terminal":
            self.warnings.append(Joined([doubt, Message("If that was a slip, undo it.")]))
        elif not self._overriding:
            raise Refusal(
                "already_entered", Joined([doubt, if_meant]), remedy=f"{self.command.line} {AGAIN}"
            )

    def player(self, word: str) -> PlayerId:
        """Someone who is in play now."""
        player = self.names.find(word, self.state.seated)
        if player not in self.state.active:
            raise Refusal(
                "not_in_yet",
                Message("{name} plays from the next morning.", name=self.names[player]),
            )
        return player

    def acting(self, word: str) -> PlayerId:
        player = self.player(word)
        self.context.require_acting_for(player)
        return player

    def require_begun(self) -> None:
        if self.state.phase == "opening":
            waiting = [p for p in self.state.active if p not in self.state.holdings]
            raise Refusal(
                "not_begun",
                Message(
                    "The game starts when all have a basket. Waiting for {names}.",
                    names=self.names.listing(waiting),
                    hint="Type `take NAME PIECES`.",
                ),
            )

    def require_no_ballot(self) -> None:
        if self.state.ballot:
            raise Refusal(
                "ballot_open",
                Message(
                    "A ballot is open. Finish the vote, or close it, first.",
                    hint="`close` counts the votes so far.",
                ),
            )

    def require_paper(self, on_screen: Message) -> None:
        """`on_screen` says what happens instead when the cards are on the phones."""
        if self.state.on_screen:
            only = Message("That is for games with real cards.", hint="They have cards=paper.")
            raise Refusal("wrong_mode", Joined([only, on_screen]))

    def decision(self) -> Decision:
        decided = super().decision()
        waived = [Overridden(tuple(self._waived))] if self._waived else []
        return replace(decided, events=(*waived, *decided.events))
