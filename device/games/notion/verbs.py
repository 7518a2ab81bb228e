"""The game's commands."""

from device.games import ballots
from device.games.protocol import Verb
from device.games.standings import ROSTER_VERBS

VERBS = {
    "play": Verb(
        "play NAME [CARD...]",
        "Take a turn. In screen mode, name the cards.",
        target="turn",
        players=(0,),
    ),
    "pass": Verb("pass NAME", "Sit out the rest of the round.", target="turn", players=(0,)),
    "roll": Verb("roll [FACE]", "Roll the die, or record a real one.", target="turn"),
    "challenge": Verb(
        "challenge NAME [DEFENDER]",
        "Challenge the newest play. In tally mode, say whose.",
        target="play",
        players=(0, 1),
        race=True,
    ),
    "answer": Verb('answer "TEXT"', "Write down the defender's answer.", target="challenge"),
    "accept": Verb("accept", "The challenger accepts the answer.", target="challenge"),
    "concede": Verb("concede", "The defender gives up.", target="challenge"),
    "dispute": Verb("dispute", "Put the answer to a vote.", target="challenge"),
    **ballots.VERBS,
    "cards": Verb(
        "cards NAME N", "In tally mode: how many cards a player laid.", target="round", players=(0,)
    ),
    "score": Verb("score", "In tally mode: confirm the round.", target="round", preview=True),
    "correct": Verb(
        "correct ROUND NAME CARDS, or correct ROUND verdict good|bad|none [CHALLENGER DEFENDER]",
        "Mend a scored round.",
        keeper=True,
        players=(1, 3, 4),
    ),
    **ROSTER_VERBS,
}
