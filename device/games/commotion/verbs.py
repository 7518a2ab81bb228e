"""Commotion's commands, and the checks that several of them share."""

from dataclasses import replace

from device.common.messages import Joined, Message
from device.games.commotion.settings import MODES, Mode
from device.games.commotion.state import Phase, State
from device.games.context import Context
from device.games.players import Names, PlayerId
from device.games.protocol import Verb
from device.games.refusal import Refusal
from device.games.standings import ROSTER_VERBS
from device.games.text import listing

VERBS = {
    "roll": Verb("roll [FACE]", "Roll the bonus die, or record a real one.", target="round"),
    "go": Verb("go", "Start the round, or carry on after `stop`.", target="round"),
    "stop": Verb("stop", "Freeze play before anyone is named.", target="round"),
    "out": Verb(
        "out NAME", "End the round with a caller.", target="round", players=(0,), race=True
    ),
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
        "place DECK [CARD] [id=UID] [gap=yes] [player=NAME]",
        "Put a real card in the Arena, as its tag does.",
        keeper=True,
        target="round",
        players=("player",),
    ),
    "deck": Verb(
        "deck NAME DECK", "Say which deck a player has this round.", target="round", players=(0,)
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
    if state.phase not in allowed:
        raise Refusal(*_awaited(state, context.names))


def _awaited(state: State, names: Names) -> tuple[str, Message]:
    """An error code and its sentence."""
    number, caller = state.number, state.round.caller
    if state.phase == "over":
        return "game_over", Message(
            "The game is over. Start a new one, or correct a round.",
            hint="Type `new` or `correct`.",
        )
    if state.roller is not None:
        return "roll_first", Message(
            "{name} must roll the bonus die first.", name=names[state.roller], hint="Type `roll`."
        )
    if state.phase == "counting":
        ended = (
            Message("The round has ended.")
            if caller is None
            else Message("{name} has called Out.", name=names[caller])
        )
        advice = Message("Enter the counts, then score.", hint="Type `count`, then `score`.")
        return "round_ended", Joined([ended, advice])
    if state.phase == "stopped":
        return "stopped", Message(
            "Play is stopped. Say who is Out, or carry on.", hint="Type `out NAME` or `go`."
        )
    if state.phase == "ready" and state.settings.follows_play:
        return "not_started", Message(
            "Round {number} has not started. Say Go first.", number=number, hint="Type `go`."
        )
    return "not_ended", Message(
        "Round {number} has not ended. Say who is Out, or that nobody is.",
        number=number,
        hint="Type `out NAME` or `stall`.",
    )


def require_mode(state: State, verb: str, *modes: Mode) -> None:
    """`verb` is for the terminal's hint."""
    mode = state.settings.mode
    if mode not in modes:
        labels = listing((Message('"{mode}"', mode=MODES[each]) for each in modes), "or")
        options = " or ".join(f"mode={each}" for each in modes)
        hint = f"It has mode={mode}, and {verb} needs {options}."
        raise Refusal(
            "wrong_mode",
            Message(
                'This game is set to "{mode}", and that needs {modes}.',
                mode=MODES[mode],
                modes=labels,
                hint=hint,
            ),
        )


def acting_player(state: State, word: str, context: Context) -> PlayerId:
    """The player of this round whom `word` names, if the actor may act for them."""
    player = context.names.find(word, state.seats)
    context.require_acting_for(player)
    if player in state.round.players:
        return player
    name = context.names[player]
    if player in state.left:
        raise Refusal("not_in_round", Message("{name} has left the game.", name=name))
    raise Refusal("not_in_round", Message("{name} joins from the next round.", name=name))
