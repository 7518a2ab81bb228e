"""A decision in the making, and the rulings that any move can set off."""

from device.games.context import Context
from device.games.deciding import Deciding
from device.games.pad import folding
from device.games.pad.events import Ended, Reopened
from device.games.pad.state import State
from device.games.players import PlayerId
from device.games.record import merit


class Move(Deciding[State]):
    def __init__(self, state: State, context: Context) -> None:
        super().__init__(state, context, folding.apply)
        self.pad = state.pad

    def end_if_due(self) -> None:
        """After a round is finished or corrected. A correction can also reopen the game."""
        state = self.state
        if state.was_finished or _is_played_out(state):
            if (winners := leaders(state)) != state.winners:
                self.emit(Ended(winners, state.was_finished))
        elif state.over:
            self.emit(Reopened())


def leaders(state: State) -> tuple[PlayerId, ...]:
    """A latecomer who has not scored yet cannot win."""
    scorers = [each for each in state.seated if state.lines_of(each)] or state.seated
    merits = {each: merit(state.pad.wins, state.totals[each]) for each in scorers}
    return tuple(each for each in merits if merits[each] == max(merits.values()))


def _is_played_out(state: State) -> bool:
    if state.pad.style == "boxes":
        return state.played >= len(state.pad.required)
    if state.most_rounds is not None and state.played >= state.most_rounds:
        return True
    return state.target is not None and any(
        _finished_total(state, each) >= state.target for each in state.seated
    )


def _finished_total(state: State, player: PlayerId) -> int:
    """Without the round in play, so that everyone gets as many turns."""
    rest = state.rounds[state.played :]
    return state.totals[player] - sum(
        (each.lines[player].points if player in each.lines else 0) + each.starts.get(player, 0)
        for each in rest
    )
