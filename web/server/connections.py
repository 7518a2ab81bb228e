"""The listening socket, which makes room for a newcomer however many others say nothing."""

import socket
from collections import Counter
from contextlib import suppress
from typing import Any

MAX_CONNECTIONS = 400  # well within the 1,024 files that a process may have open

Peer = tuple[str, int]


class Connections(socket.socket):
    """Only the event loop may use it."""

    def __init__(self, listening: socket.socket) -> None:
        super().__init__(fileno=listening.detach())
        self._links: dict[Peer, socket.socket] = {}  # whoever asked longest ago comes first
        self._served: list[Peer] = []
        self._is_hanging_up = False

    @property
    def is_serving(self) -> bool:
        return bool(self._served)

    def accept(self) -> tuple[socket.socket, Any]:
        if len(self._links) >= MAX_CONNECTIONS:
            self._links = {peer: link for peer, link in self._links.items() if link.fileno() >= 0}
        if len(self._links) >= MAX_CONNECTIONS:
            _hang_up(self._links.pop(self._least_needed()))
            raise BlockingIOError  # the loop comes back, after giving the others a turn
        link, address = super().accept()
        self._links.pop(address[:2], None)
        self._links[address[:2]] = link
        if self._is_hanging_up:
            _hang_up(link)
        return link, address

    def begin_serving(self, peer: Peer) -> None:
        """A connection whose request has all arrived is the last to make room."""
        if peer in self._links:
            self._links[peer] = self._links.pop(peer)
        self._served.append(peer)

    def end_serving(self, peer: Peer) -> None:
        self._served.remove(peer)

    def hang_up(self) -> None:
        """On everyone, now and from now on."""
        self._is_hanging_up = True
        for link in self._links.values():
            _hang_up(link)

    def _least_needed(self) -> Peer:
        """The longest silent, at the address that has the most connections."""
        ((crowded, _),) = Counter(host for host, _ in self._links).most_common(1)
        its_own = (peer for peer in self._links if peer[0] == crowded)
        return min(its_own, key=set(self._served).__contains__)


def _hang_up(link: socket.socket) -> None:
    """The server sees the connection end, and closes it."""
    with suppress(OSError):
        link.shutdown(socket.SHUT_RDWR)
