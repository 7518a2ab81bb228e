"""All that Perexod adds to the device."""

from typing import TYPE_CHECKING

from device.addons.addon import Addon
from device.addons.perexod.cards_desk import CardsDesk
from device.addons.perexod.cards_file import import_cards

if TYPE_CHECKING:
    from device.panel.faces.face import Face


def _face() -> "Face":
    from device.addons.perexod.face import PerexodFace

    return PerexodFace()


ADDON = Addon(desks=(CardsDesk,), importers={"cards": import_cards}, face=_face)
