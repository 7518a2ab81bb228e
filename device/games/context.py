"""All that the rules may know beyond their state: who asks, when, and what chance says."""

import hashlib
import hmac
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from device.common.messages import Joined, Message
from device.games.players import Actor, Names, PlayerId
from device.games.refusal import Forbidden

Shelf = Callable[[str], Mapping[str, Any]]  # what the table keeps between games, by kind


@dataclass(frozen=True)
class Context:
    actor: Actor
    names: Names
    now: int  # milliseconds on the table's clock, which never jumps back
    seed: bytes
    rolled: frozenset[str]  # keys of the virtual rolls made so far, undone ones included
    shelf: Shelf
    rules_version: int = 1  # the `Game.rules_version` that this game began under
    language: Callable[[], str] = lambda: "en"  # the table's, for what is dealt to all alike

    def chance(self, *key: str | int) -> Random:
        """The same key gives the same numbers, so that undoing and trying again changes nothing."""
        purpose = "/".join(map(str, key)).encode()
        return Random(hmac.digest(self.seed, purpose, hashlib.sha256))

    def require_keeper(self, what: str) -> None:
        """`what` is as for `keeper_only`."""
        if not self.actor.keeper:
            raise keeper_only(what)

    def require_acting_for(self, player: PlayerId) -> None:
        if not self.actor.may_act_for(player):
            raise Forbidden(
                "not_yours",
                Message("Only {name} or a keeper can do that for {name}.", name=self.names[player]),
            )

    def require_seat(self, player: PlayerId) -> None:
        """For hidden cards. Call it before looking at them, so that a refusal tells nothing."""
        if self.actor.seat != player:
            raise Forbidden(
                "not_yours",
                Message(
                    "That takes hidden cards, so only {name}'s seat can do it.",
                    name=self.names[player],
                ),
            )


def keeper_only(what: str) -> Forbidden:
    """A Message is the whole first sentence. Plain text follows "can": "correct a round"."""
    if not isinstance(what, Message):
        what = Message("Only a keeper can {do_this}.", do_this=what)
    return Forbidden("keeper_only", Joined([what, Message("Ask one, or use the keeper code.")]))
