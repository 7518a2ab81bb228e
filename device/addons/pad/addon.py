"""All that score pads add to the device."""

from typing import TYPE_CHECKING

from device.addons.addon import Addon

if TYPE_CHECKING:
    from device.panel.faces.face import Face


def _face() -> "Face":
    from device.addons.pad.face import PadFace

    return PadFace()


ADDON = Addon(face=_face)
