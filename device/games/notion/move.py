"""One command while the rules decide it: the events so far, and the state after them."""

from device.common.messages import Message
from device.games.context import Context
from device.games.deciding import Deciding
from device.games.notion.folding import apply
from device.games.notion.state import State
from device.games.players import PlayerId
from device.games.refusal import Refusal


class Move(Deciding[State]):
    def __init__(self, state: State, context: Context) -> None:
        super().__init__(state, context, apply)

    def require_in_round(self, player: PlayerId) -> None:
        name = self.names[player]
        if player in self.state.left:
            raise Refusal(
                "has_left",
                Message("{name} has left the game.", name=name, hint="`join` brings them back."),
            )
        if player not in self.state.round.players:
            raise Refusal("not_in_round", Message("{name} joins from the next round.", name=name))
        if player in self.state.round.passed:
            raise Refusal(
                "has_passed",
                Message("{name} has passed, and is out until the next round.", name=name),
            )
