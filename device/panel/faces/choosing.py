"""Which face is at home."""

from device.panel.faces.ballot import BallotFace
from device.panel.faces.enrolment import EnrolmentFace
from device.panel.faces.face import Face
from device.panel.faces.lobby import LobbyFace
from device.panel.faces.winner import WinnerFace
from device.panel.ui import Ui


def game_face(ui: Ui) -> Face:
    """A game with no face of its own is played from its offers alone."""
    return ui.faces.get(ui.view["engine"] or "", Face())


def home_face(ui: Ui) -> Face:
    view = ui.view
    if view["enrolment"]:
        return EnrolmentFace()
    if view["game"] is None:
        return LobbyFace()
    if view["over"]:
        return WinnerFace()
    return BallotFace() if view["ballot"] else game_face(ui)
