"""The course of a round: the roll, Go, and the call that ends it."""

from device.common.messages import Message
from device.games import dice
from device.games.commands import Command
from device.games.commotion import referee
from device.games.commotion.decks import note_tags
from device.games.commotion.events import Ended, Penalised, Started, Stopped
from device.games.commotion.scoring import FACES, PENALTY_FACE
from device.games.commotion.state import State
from device.games.commotion.verbs import VERBS, acting_player, require_phase
from device.games.context import Context
from device.games.players import PlayerId
from device.games.protocol import Decision
from device.games.refusal import Refusal


def roll(state: State, command: Command, context: Context) -> Decision:
    roller = state.roller
    if roller is None:
        raise Refusal("no_roll", _why_no_roll(state))
    context.require_acting_for(roller)
    rolled = dice.roll(command, context, key=f"round {state.number}", player=roller, faces=FACES)
    if rolled.face == PENALTY_FACE:
        return Decision((rolled, Penalised(roller, state.figures.penalty)))
    return Decision((rolled,))


def _why_no_roll(state: State) -> str:
    if state.phase == "over":
        return Message("There is nothing to roll: the game is over.")
    if not state.settings.bonus:
        return Message(
            "There is nothing to roll: this game has no bonus die.", hint="It has `bonus=off`."
        )
    if state.round.roll:
        return Message(
            "There is nothing to roll: this round's die is {face}.", face=state.round.roll.face
        )
    if not state.sheets:
        return Message("There is nothing to roll: the die is first rolled after round 1.")
    return Message("There is nothing to roll: only the last round's caller rolls, before Go.")


def go(state: State, command: Command, context: Context) -> Decision:
    command.expect(VERBS["go"].usage, 0)
    if state.phase == "playing":
        raise Refusal(
            "already_started", Message("Round {number} has already started.", number=state.number)
        )
    require_phase(state, context, "ready", "stopped")
    until = state.round.until
    elapsed = None if until is None else state.round.elapsed(until)
    if state.settings.on_screen:
        return Decision(referee.start(state, context, elapsed))
    return Decision((Started(context.now, elapsed), *note_tags(state, context)))


def stop(state: State, command: Command, context: Context) -> Decision:
    command.expect(VERBS["stop"].usage, 0)
    _require_in_play(state, context)
    if state.phase == "stopped":
        require_phase(state, context, "playing")
    return Decision((Stopped(context.now),))


def out(state: State, command: Command, context: Context) -> Decision:
    (name,) = command.expect(VERBS["out"].usage, 1)
    return _end(state, acting_player(state, name, context), context)


def stall(state: State, command: Command, context: Context) -> Decision:
    command.expect(VERBS["stall"].usage, 0)
    return _end(state, None, context)


def _require_in_play(state: State, context: Context) -> None:
    """With real cards and no reader, people start without telling the device."""
    if state.phase != "ready" or state.settings.follows_play:
        require_phase(state, context, "playing", "stopped")


def _end(state: State, caller: PlayerId | None, context: Context) -> Decision:
    _require_in_play(state, context)
    if state.settings.on_screen:
        return Decision(referee.call(state, caller, context))
    return Decision((Ended(caller, context.now), *note_tags(state, context)))
