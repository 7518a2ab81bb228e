"""How many streams may be open, in all and from one address."""

import threading
from ipaddress import ip_address

MAX_STREAMS = 64
MAX_STREAMS_AN_ADDRESS = 12


class Places:
    """A place is taken before its stream opens, so a burst cannot slip past the limits."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._addresses: list[str] = []

    def take(self, address: str) -> bool:
        most = MAX_STREAMS if is_loopback(address) else MAX_STREAMS_AN_ADDRESS
        with self._lock:
            if len(self._addresses) >= MAX_STREAMS or self._addresses.count(address) >= most:
                return False
            self._addresses.append(address)
            return True

    def give_back(self, address: str) -> None:
        with self._lock:
            self._addresses.remove(address)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
