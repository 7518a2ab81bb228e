"""One bot's mind. It knows only its seat's view, and answers with one of that view's offers."""

from dataclasses import dataclass
from math import ceil
from random import Random

from device.games.commands import line_of
from device.games.commotion.hands import FLIP
from device.games.protocol import View

_REACTION_MS = {"slow": 2400, "steady": 1400, "fast": 750}
_FLIP_SHARE = 0.6
_UNEVENNESS = 0.35
_BEFORE_ROLL_MS = 4000
_BEFORE_GO_MS = 4000
_BREATHER_MS = 16000  # before Go, if there are people who may want the replay
_PASSES = 4  # by the end of the one begun and three more, every Playmaker has come up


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

    def choose(self, view: View) -> Move | None:
        """None when there is nothing to do until someone else moves."""
        lines: dict[str, str] = {}
        for offer in view["offers"]:
            if all(isinstance(word, str) for word in offer["words"]):
                lines.setdefault(offer["verb"], line_of(*offer["words"]))
        if view["phase"] == "roll" and "roll" in lines:
            return Move(lines["roll"], _BEFORE_ROLL_MS)
        if view["phase"] == "ready" and _says_go(view):
            return Move(lines["go"], _BEFORE_GO_MS if _all_bots(view) else _BREATHER_MS)
        if view["phase"] != "playing":
            return None
        if line := lines.get("out") or lines.get("lay"):
            self._idle_flips = 0
            return Move(line, self._hesitation(1))
        if "flip" in lines and self._worth_flipping(view):
            self._idle_flips += 1
            return Move(lines["flip"], self._hesitation(_FLIP_SHARE))
        return None

    def _worth_flipping(self, view: View) -> bool:
        if view["piles"] != self._arena:
            self._arena, self._idle_flips = view["piles"], 0
        playmakers: int = view["you"]["face_down"] + view["you"]["face_up"]
        return self._idle_flips <= _PASSES * ceil(playmakers / FLIP)

    def _hesitation(self, share: float) -> int:
        unevenness = self._chance.uniform(-_UNEVENNESS, _UNEVENNESS)
        return round(self._reaction * share * (1 + unevenness))


def _all_bots(view: View) -> bool:
    return all(player["bot"] or player["left"] for player in view["players"])


def _says_go(view: View) -> bool:
    """The last caller does. Failing one, a bot leaves it to the people, if there are any."""
    starter = view["starter"]
    if starter is None and _all_bots(view):
        starter = next(player["name"] for player in view["players"] if not player["left"])
    return bool(starter == view["you"]["name"])
