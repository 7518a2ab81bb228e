"""The Wi-Fi network that the Pi serves after `install.sh --hotspot`."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from segno.helpers import make_wifi_data

HOTSPOT_FILE = Path("/etc/tallymate/hotspot")


@dataclass(frozen=True)
class Hotspot:
    name: str
    password: str = field(repr=False)

    @property
    def qr_text(self) -> str:
        """What a QR code says to make a phone join the network."""
        return make_wifi_data(ssid=self.name, password=self.password, security="WPA")


def current_hotspot() -> Hotspot | None:
    """Reads the installer's file: the name on one line, the password on the next."""
    path = Path(os.environ.get("TALLYMATE_HOTSPOT") or HOTSPOT_FILE)
    try:
        name, password = path.read_text(encoding="utf-8").splitlines()
    except (OSError, ValueError):
        return None
    return Hotspot(name, password)
