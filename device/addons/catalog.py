"""What each game adds to the device."""

from typing import TYPE_CHECKING

from device.addons.addon import Addon
from device.addons.commotion.addon import ADDON as COMMOTION
from device.addons.notion.addon import ADDON as NOTION
from device.addons.pad.addon import ADDON as PAD
from device.addons.perexod.addon import ADDON as PEREXOD

if TYPE_CHECKING:
    from device.panel.faces.face import Face

ADDONS: dict[str, Addon] = {
    "commotion": COMMOTION,
    "notion": NOTION,
    "perexod": PEREXOD,
    "pad": PAD,
}


def faces() -> dict[str, "Face"]:
    return {name: addon.face() for name, addon in ADDONS.items() if addon.face}
