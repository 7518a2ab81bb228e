"""Commotion's commands, and the checks that several of them share."""

from dataclasses import replace

from device.games.commotion.state import Phase, State
from device.games.context import Context
from device.games.players import PlayerId
from device.games.protocol import Verb
from device.games.refusal import Refusal
from device.games.standings import ROSTER_VERBS

VERBS = {
    "roll": Verb("roll [FACE]", "Roll the bonus die, or record a real one.", target="round"),
    "go": Verb("go", "Start the round, or carry on after `stop`.", target="round"),
    "stop": Verb("stop", "Freeze play before anyone is named.", target="round"),
    "out": Verb("out NAME", "End the round with a caller.", target="round", players=(0,)),
    "stall": Verb("stall", "End the round with no caller.", target="round"),
    "count": Verb(
        "count NAME ARENA FEEDERS [front=N]",
        "Enter a player's count, replacing any earlier one.",
        target="round",
        preview=True,
        players=(0,),
    ),
    "feeders": Verb(
        "feeders NAME N [front=N]",
        "Enter a player's Feeders, where taps gave the Arena count.",
        target="round",
        preview=True,
        players=(0,),
    ),
    "score": Verb("score", "Confirm the round.", target="round", preview=True),
    "correct": Verb(
        "correct ROUND [NAME ARENA FEEDERS] [caller=NAME|nobody]",
        "Mend a count or the caller of a scored round.",
        keeper=True,
        preview=True,
        players=(1, "caller"),
    ),
    "place": Verb(
        "place DECK [CARD] [id=UID] [gap=yes]",
        "Put a real card in the Arena, as its tag does.",
        keeper=True,
        target="round",
    ),
    "deck": Verb(
        "deck NAME DECK", "Say which deck a player has, before Go.", target="round", players=(0,)
    ),
    "lay": Verb(
        "lay NAME CARD [slot=N]",
        "Play a front card or the top Playmaker.",
        target="round",
        players=(0,),
    ),
    "flip": Verb("flip NAME", "Turn the next three Playmakers.", target="round", players=(0,)),
    "handicap": Verb(
        "handicap NAME N", "Deal a player N Feeders from now on.", keeper=True, players=(0,)
    ),
    **ROSTER_VERBS,
    "join": replace(ROSTER_VERBS["join"], usage="join NAME [zero|lowest] [bot=SPEED]"),
}


def require_phase(state: State, context: Context, *allowed: Phase) -> None:
    """Refuse anything else by saying what the game is waiting for."""
    if state.phase in allowed:
        return
    names, caller = context.names, state.round.caller
    if state.phase == "over":
        raise Refusal("game_over", "The game is over. Start a new one, or `correct` a round.")
    if state.roller is not None:
        raise Refusal("roll_first", f"{names[state.roller]} must `roll` the bonus die first.")
    if state.phase == "counting":
        how = "The round has ended" if caller is None else f"{names[caller]} has called Out"
        raise Refusal("round_ended", f"{how}. Enter the counts, then `score`.")
    if state.phase == "stopped":
        raise Refusal("stopped", "Play is stopped. Say who is `out`, or `go` to carry on.")
    if state.phase == "ready" and state.settings.follows_play:
        raise Refusal("not_started", f"Round {state.number} has not started. Say `go` first.")
    raise Refusal("not_ended", f"Round {state.number} has not ended. Say `out NAME` or `stall`.")


def require_mode(state: State, verb: str, *modes: str) -> None:
    if state.settings.mode not in modes:
        wanted = " or ".join(f"mode={mode}" for mode in modes)
        raise Refusal(
            "wrong_mode", f"This game has mode={state.settings.mode}, and {verb} needs {wanted}."
        )


def acting_player(state: State, word: str, context: Context) -> PlayerId:
    """The player of this round whom `word` names, if the actor may act for them."""
    player = context.names.find(word, state.seats)
    context.require_acting_for(player)
    if player not in state.round.players:
        why = "has left the game" if player in state.left else "joins from the next round"
        raise Refusal("not_in_round", f"{context.names[player]} {why}.")
    return player
