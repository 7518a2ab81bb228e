"""Coming and going in the middle of a game."""

from device.common.messages import Message
from device.games.commands import Command
from device.games.pad.events import Came, Left
from device.games.pad.move import Move
from device.games.refusal import Refusal
from device.games.standings import latecomer, leaver
from device.games.text import fold


def join(move: Move, command: Command) -> None:
    state = move.state
    on_highest = [*map(fold, command.words[1:])] == ["highest"]
    asked = Command(command.verb, command.words[:1]) if on_highest else command
    late = latecomer(asked, move.context, state.seated, move.pad.seats)
    totals = [state.totals[each] for each in state.seated]
    level = max(totals) if on_highest else min(totals) if late.on_lowest else None
    start = 0 if level is None else level - state.totals.get(late.player, 0)
    if move.pad.style != "boxes":
        is_under_way = bool(state.entries) or state.out is not None
        move.emit(Came(late.player, state.number + is_under_way, start))
    elif level is None:
        move.emit(Came(late.player, 1, 0))
    else:
        raise Refusal(
            "bad_choice", Message("On this pad, a latecomer starts on zero and fills every box.")
        )


def leave(move: Move, command: Command) -> None:
    state = move.state
    move.emit(
        Left(leaver(command, move.context, state.seated, move.pad.seats, playing=state.playing))
    )
    if move.state.played > state.played:
        move.end_if_due()
