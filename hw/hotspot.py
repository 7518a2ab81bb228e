"""The Wi-Fi network that the Pi serves after `install.sh --hotspot` or `--hotspot-fallback`."""

import os
from dataclasses import dataclass, field
from pathlib import Path

import ifaddr
from segno.helpers import make_wifi_data

HOTSPOT_FILE = Path("/etc/tallymate/hotspot")
# The Pi's own address on it, which the installer sets.
ADDRESS = "10.42.0.1"


@dataclass(frozen=True)
class Hotspot:
    name: str
    password: str = field(repr=False)

    @property
    def qr_text(self) -> str:
        """What a QR code says to make a phone join the network."""
        return make_wifi_data(ssid=self.name, password=self.password, security="WPA")


def current_hotspot() -> Hotspot | None:
    """Reads the installer's file: the name on one line, the password on the next.

    A hotspot that is only a fallback counts only while it is up.
    """
    path = Path(os.environ.get("TALLYMATE_HOTSPOT") or HOTSPOT_FILE)
    try:
        name, password = path.read_text(encoding="utf-8").splitlines()
        if Path(f"{path}.fallback").exists() and not _is_up():
            return None
    except (OSError, ValueError):
        return None
    return Hotspot(name, password)


def _is_up() -> bool:
    return any(each.ip == ADDRESS for adapter in ifaddr.get_adapters() for each in adapter.ips)
