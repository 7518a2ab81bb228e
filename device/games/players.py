"""Who is who. Rules and events know players by id, so a name can change without rewriting them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from device.common.messages import Joined, Message
from device.games.commands import is_option
from device.games.refusal import Refusal, suggestion
from device.games.text import clean_text, fold, listing, quoted

PlayerId = int
Source = Literal["panel", "terminal", "phone", "seat button", "tag", "bot", "device"]

MAX_NAME = 24
_COMMAND_WORDS = {"all", "nobody", "nothing", "?"}


@dataclass(frozen=True)
class Actor:
    """Whoever gives a command or looks at a view. With neither role, a spectator."""

    source: Source
    keeper: bool = False
    seat: PlayerId | None = None

    @property
    def may_act(self) -> bool:
        return self.keeper or self.seat is not None

    def may_act_for(self, player: PlayerId) -> bool:
        return self.keeper or self.seat == player


PANEL = Actor("panel", keeper=True)
TERMINAL = Actor("terminal", keeper=True)
DEVICE = Actor("device", keeper=True)
SPECTATOR = Actor("phone")


@dataclass(frozen=True)
class Names:
    """Today's name for everyone who has had a seat in a game."""

    by_id: Mapping[PlayerId, str]

    def __getitem__(self, player: PlayerId) -> str:
        return self.by_id[player]

    def of(self, players: Iterable[PlayerId]) -> list[str]:
        return [self.by_id[player] for player in players]

    def listing(self, players: Iterable[PlayerId]) -> str:
        return listing(self.of(players))

    @cached_property
    def _folded(self) -> Mapping[PlayerId, str]:
        return {player: fold(name) for player, name in self.by_id.items()}

    def find(self, word: str, among: Iterable[PlayerId] | None = None) -> PlayerId:
        """The player whom `word` names, whatever its case."""
        players = list(self.by_id if among is None else among)
        wanted = fold(word)
        for player in players:
            if self._folded[player] == wanted:
                return player
        sentences = [
            Message("Nobody called {name} is playing.", name=quoted(word)),
            suggestion(word, self.of(players)),
            Message("The players are {names}.", names=self.listing(players)),
        ]
        raise Refusal("unknown_player", Joined(sentences))


def clean_name(word: str) -> str:
    name = clean_text(word, Message("A name"), MAX_NAME)
    if fold(name) in _COMMAND_WORDS or is_option(name):
        raise Refusal(
            "bad_name",
            Message(
                "{name} would be read as part of a command. Choose another name.", name=quoted(name)
            ),
        )
    return name
