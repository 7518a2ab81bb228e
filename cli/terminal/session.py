"""One visit to the terminal: a keeper, who may also take seats as phones do."""

from contextlib import suppress
from typing import Any

from cli.access.link import Link
from device.games.commands import line_of, parse
from device.games.protocol import Verb
from device.games.refusal import Refusal, TallymateError
from device.games.text import fold
from device.table.snapshot import refusal_json
from device.table.views import ViewerView

OWN_VERBS = {
    "sit": Verb("sit NAME", "Take a free seat, to see and play its hidden cards."),
    "stand": Verb("stand", "Be the keeper again. Your seats stay yours until you quit."),
}


class Session:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._seats: dict[str, str] = {}  # tokens, by folded name
        self._token: str | None = None

    def send(self, line: str) -> dict[str, Any]:
        try:
            command = parse(line)
            if command.verb == "sit":
                self._token = self._seat(*command.expect(OWN_VERBS["sit"].usage, 1))
            elif command.verb == "stand":
                command.expect(OWN_VERBS["stand"].usage, 0)
                self._token = None
        except Refusal as refusal:
            return refusal_json(refusal, hints=True)
        return self._link.send("show" if command.verb in OWN_VERBS else line, self._token)

    def look(self) -> ViewerView:
        """A seat that has been released leaves the keeper at the terminal."""
        if self._token is not None and self._name_in(self._token) is None:
            self._token = None
        view: ViewerView = self._link.send("show", self._token).get("view", {})
        return view

    def leave(self) -> None:
        """Free the seats, since their tokens end with this process."""
        with suppress(TallymateError):
            for token in self._seats.values():
                if (name := self._name_in(token)) is not None:
                    self._link.send(line_of("release", name))

    def _seat(self, name: str) -> str:
        token = self._seats.get(fold(name))
        if token is None or self._name_in(token) is None:
            token = self._seats[fold(name)] = self._link.take_seat(name)
        return token

    def _name_in(self, token: str) -> str | None:
        reply = self._link.send("show", token)
        name: str | None = reply["view"]["viewer"]["seat"] if reply["ok"] else None
        return name
