"""Rolling a virtual die, or recording a real one."""

from collections.abc import Sequence
from dataclasses import dataclass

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
        who = "The table" if self.player is None else names[self.player]
        return f"{who} rolled {self.face}{'' if self.virtual else ' on a real die'}."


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
            "This roll was made and undone, so only a keeper can replace it. Roll it again.",
        )
    face = choice(words[0], "The die's face", [str(each) for each in sorted(set(faces))])
    return Rolled(key, player, int(face), virtual=False)
