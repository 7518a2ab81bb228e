"""The commands of every pad."""

from dataclasses import replace

from device.games.protocol import Verb
from device.games.standings import ROSTER_VERBS

VERBS = {
    "enter": Verb(
        "enter NAME VALUE..., or enter NAME BOX VALUE",
        "Enter a player's numbers, in the order of the pad's columns, or as column=VALUE.",
        target="turn",
        players=(0,),
    ),
    "out": Verb("out NAME", "Say who ended the round.", target="round", players=(0,), race=True),
    "score": Verb("score", "Close the round, once everything is in.", target="round", preview=True),
    "correct": Verb(
        "correct ROUND NAME VALUE... [NAME VALUE...] [out=NAME], or correct BOX NAME VALUE",
        "Mend a scored round, or a filled box.",
        keeper=True,
        players=(1, "out"),
    ),
    "finish": Verb(
        "finish", "End the game on the totals as they stand.", keeper=True, target="turn"
    ),
    **ROSTER_VERBS,
    "join": replace(ROSTER_VERBS["join"], usage="join NAME [zero|lowest|highest]"),
}
