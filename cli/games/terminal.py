"""What a game may add to the terminal. A game with none of this still plays there."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class GameTerminal:
    """Code is named as "module:function", and is imported only by the command that uses it."""

    commands: Mapping[str, str] = field(default_factory=dict)  # of `tallymate`, by name
    statistics: str | None = None  # from a store and names, its JSON fields and its lines
