"""Where phones can reach this machine. Interfaces are listed; nothing is dialled to find out."""

import socket
from dataclasses import dataclass
from ipaddress import ip_address

import ifaddr

_EVERYWHERE = {"0.0.0.0", "::"}
# Bridges and tunnels that no phone at the table is on.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "tun", "utun", "tailscale", "wg", "zt")


@dataclass(frozen=True)
class Addresses:
    """Of a server that listens at `host` and `port`."""

    host: str
    port: int

    def for_phones(self) -> list[str]:
        """As they are now, the likeliest first. Empty while the machine is on no network."""
        if self.host not in _EVERYWHERE:
            return [self._url(self.host)]
        hosts = _own_addresses()
        name = socket.gethostname().partition(".")[0].lower()
        return [self._url(host) for host in ([*hosts, f"{name}.local"] if hosts else ())]

    def _url(self, host: str) -> str:
        port = "" if self.port == 80 else f":{self.port}"
        return f"http://[{host}]{port}" if ":" in host else f"http://{host}{port}"


def _own_addresses() -> list[str]:
    """IPv4 only, which fits the OLED's QR. Wi-Fi comes first, since a hotspot is on it."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    found = [
        (adapter.name.startswith(_VIRTUAL), ip.is_link_local, not adapter.name.startswith("wl"), ip)
        for adapter in adapters
        for ip in (ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str))
        if not ip.is_loopback
    ]
    return [str(each[-1]) for each in sorted(found)]
