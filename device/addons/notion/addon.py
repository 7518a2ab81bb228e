"""All that Notion adds to the device."""

from typing import TYPE_CHECKING

from device.addons.addon import Addon
from device.addons.notion.clues import CluesDesk, import_clues

if TYPE_CHECKING:
    from device.panel.faces.face import Face


def _face() -> "Face":
    from device.addons.notion.face import NotionFace

    return NotionFace()


ADDON = Addon(desks=(CluesDesk,), importers={"clues": import_clues}, face=_face)
