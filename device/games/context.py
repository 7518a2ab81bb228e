"""All that the rules may know beyond their state: who asks, when, and what chance says."""

import hashlib
import hmac
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from device.games.players import Actor, Names, PlayerId
from device.games.refusal import Forbidden


@dataclass(frozen=True)
class Context:
    actor: Actor
    names: Names
    now: int  # milliseconds on the table's clock, which never jumps back
    seed: bytes
    rolled: frozenset[str]  # keys of the virtual rolls made so far, undone ones included
    shelf: Callable[[str], Mapping[str, Any]]  # what the table keeps of a kind, such as "clues"
    rules_version: int = 1  # the `Game.rules_version` that this game began under

    def chance(self, *key: str | int) -> Random:
        """The same stream for the same purpose and round, so that undo cannot farm it."""
        purpose = "/".join(map(str, key)).encode()
        return Random(hmac.digest(self.seed, purpose, hashlib.sha256))

    def require_keeper(self, what: str) -> None:
        """`what` follows "can": "correct a round"."""
        if not self.actor.keeper:
            raise keeper_only(what)

    def require_acting_for(self, player: PlayerId) -> None:
        if not self.actor.may_act_for(player):
            name = self.names[player]
            raise Forbidden("not_yours", f"Only {name} or a keeper can do that for {name}.")

    def require_seat(self, player: PlayerId) -> None:
        """For hidden cards. Call it before looking at them, so that a refusal tells nothing."""
        if self.actor.seat != player:
            name = self.names[player]
            raise Forbidden(
                "not_yours", f"That takes hidden cards, so only {name}'s seat can do it."
            )


def keeper_only(what: str) -> Forbidden:
    return Forbidden("keeper_only", f"Only a keeper can {what}. Ask one, or use the keeper code.")
