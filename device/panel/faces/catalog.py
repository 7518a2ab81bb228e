"""Which face is at home."""

from device.games.protocol import View
from device.panel.faces.ballot import BallotFace
from device.panel.faces.commotion import CommotionFace
from device.panel.faces.enrolment import EnrolmentFace
from device.panel.faces.face import Face
from device.panel.faces.lobby import LobbyFace
from device.panel.faces.notion import NotionFace
from device.panel.faces.perexod import PerexodFace
from device.panel.faces.winner import WinnerFace

# A game that is not listed is played from its offers alone.
FACES: dict[str, Face] = {
    "commotion": CommotionFace(),
    "notion": NotionFace(),
    "perexod": PerexodFace(),
}


def game_face(view: View) -> Face:
    return FACES.get(view["game"], Face())


def home_face(view: View) -> Face:
    if view["enrolment"]:
        return EnrolmentFace()
    if view["game"] is None:
        return LobbyFace()
    if view["over"]:
        return WinnerFace()
    return BallotFace() if view["ballot"] else game_face(view)
