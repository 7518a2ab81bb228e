"""All that the score pads add to the device."""

from device.addons.addon import Addon
from device.addons.pad.desk import PadsDesk
from device.addons.pad.keeping import import_pad

ADDON = Addon(desks=(PadsDesk,), importers={"pads": import_pad})
