"""Rolling a virtual die, or recording a real one."""

from collections.abc import Sequence
from dataclasses import dataclass

from device.common.messages import Message
from device.games.commands import Command, choice
from device.games.context import Context
from device.games.players import Names, PlayerId
from device.games.protocol import Event
from device.games.refusal import Forbidden


@dataclass(frozen=True)
class Rolled(Event):
    kind = "rolled"

    key: str
    player: PlayerId | None
    face: int
    virtual: bool

    def describe(self, names: Names) -> str:
        if self.player is None:
            if self.virtual:
                return Message("The table rolled {face}.", face=self.face)
            return Message("The table rolled {face} on a real die.", face=self.face)
        name = names[self.player]
        if self.virtual:
            return Message("{name} rolled {face}.", name=name, face=self.face)
        return Message("{name} rolled {face} on a real die.", name=name, face=self.face)


def roll(
    command: Command, context: Context, *, key: str, player: PlayerId | None, faces: Sequence[int]
) -> Rolled:
    """Decide `roll [FACE]`. `key` names the occasion, such as "round 3", and fixes the face."""
    words = command.expect("roll [FACE]", 0, 1)
    if not words:
        return Rolled(key, player, context.chance("die", key).choice(faces), virtual=True)
    if key in context.rolled and not context.actor.keeper:
        raise Forbidden(
            "already_rolled",
            Message(
                "This roll was made and undone, so only a keeper can replace it. Roll it again."
            ),
        )
    face = choice(words[0], Message("The die's face"), [str(each) for each in sorted(set(faces))])
    return Rolled(key, player, int(face), virtual=False)
