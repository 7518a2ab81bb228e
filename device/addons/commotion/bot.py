"""How one bot picks a move: from the offers in its seat's view, which is all that it knows."""

from dataclasses import dataclass
from math import ceil
from random import Random

from device.addons.commotion.views import (
    CommotionViewerView,
    OwnView,
)
from device.games.commands import line_of
from device.games.commotion.hands import FLIP

_REACTION_MS = {"slow": 2400, "steady": 1400, "fast": 750}
_FLIP_SHARE = 0.6
_UNEVENNESS = 0.35
_BEFORE_ROLL_MS = 4000
_BEFORE_GO_MS = 4000
_TIME_FOR_REPLAY_MS = 16000  # before Go, if there are people who may want the replay
_PASSES = 4  # through the Playmakers: after so many, each has been on top


@dataclass(frozen=True)
class Move:
    line: str
    delay: int  # milliseconds of thought before it is sent


class Bot:
    def __init__(self, speed: str, chance: Random) -> None:
        self._reaction = _REACTION_MS[speed]
        self._chance = chance
        self._arena: object = None
        self._idle_flips = 0

    def choose(self, view: CommotionViewerView) -> Move | None:
        """None when there is nothing to do until someone else moves."""
        if (you := view["you"]) is None:
            return None
        lines: dict[str, str] = {}
        for offer in view["offers"]:
            if all(isinstance(word, str) for word in offer["words"]):
                lines.setdefault(offer["verb"], line_of(*map(str, offer["words"])))
        if view["phase"] == "roll" and "roll" in lines:
            return Move(lines["roll"], _BEFORE_ROLL_MS)
        if view["phase"] == "ready" and _says_go(view, you["name"]):
            return Move(lines["go"], _BEFORE_GO_MS if _all_bots(view) else _TIME_FOR_REPLAY_MS)
        if view["phase"] != "playing":
            return None
        if line := lines.get("out") or lines.get("lay"):
            self._idle_flips = 0
            return Move(line, self._hesitation(1))
        if "flip" in lines and self._worth_flipping(view, you):
            self._idle_flips += 1
            return Move(lines["flip"], self._hesitation(_FLIP_SHARE))
        return None

    def _worth_flipping(self, view: CommotionViewerView, you: OwnView) -> bool:
        if view["piles"] != self._arena:
            self._arena, self._idle_flips = view["piles"], 0
        playmakers = you["face_down"] + you["face_up"]
        return self._idle_flips <= _PASSES * ceil(playmakers / FLIP)

    def _hesitation(self, share: float) -> int:
        unevenness = self._chance.uniform(-_UNEVENNESS, _UNEVENNESS)
        return round(self._reaction * share * (1 + unevenness))


def _all_bots(view: CommotionViewerView) -> bool:
    return all(player["bot"] or player["left"] for player in view["players"])


def _says_go(view: CommotionViewerView, name: str) -> bool:
    """The last caller does. With no caller, a bot leaves it to the people, if there are any."""
    starter = view["starter"]
    if starter is None and _all_bots(view):
        starter = next(player["name"] for player in view["players"] if not player["left"])
    return starter == name
