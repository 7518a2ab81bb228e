"""All that Commotion adds to the device."""

from typing import TYPE_CHECKING

from device.addons.addon import Addon
from device.addons.commotion.bot_runner import Bots
from device.addons.commotion.bots_desk import BotsDesk
from device.addons.commotion.handicap_desk import HandicapDesk
from device.addons.commotion.races import RacesDesk

if TYPE_CHECKING:
    from device.panel.faces.face import Face


def _face() -> "Face":
    from device.addons.commotion.face import CommotionFace

    return CommotionFace()


ADDON = Addon(desks=(BotsDesk, RacesDesk, HandicapDesk), helpers=(Bots,), face=_face)
