"""All that score pads add to the device."""

from typing import TYPE_CHECKING

from device.addons.addon import Addon
from device.addons.pad.desk import PadsDesk
from device.addons.pad.keeping import import_pad

if TYPE_CHECKING:
    from device.panel.faces.face import Face


def _face() -> "Face":
    from device.addons.pad.face import PadFace

    return PadFace()


ADDON = Addon(desks=(PadsDesk,), importers={"pads": import_pad}, face=_face)
