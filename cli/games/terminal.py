"""What a game may add to the terminal. A game with none of this still plays there."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from device.table.views import ViewerView


@dataclass(frozen=True)
class GameTerminal:
    """Every command loads this, so heavy code is named as "module:function" and not imported."""

    commands: Mapping[str, str] = field(default_factory=dict)  # of `tallymate`, by name
    statistics: str | None = None  # from a store and names, its JSON fields and its lines
    # The game as text: notes beside the player in a seat, lines below the players, and what the
    # viewer's own seat holds, by name. A list there is shown an item to a line.
    player: Callable[["ViewerView", int], Iterable[str]] = lambda view, seat: ()
    table: Callable[["ViewerView"], Iterable[str]] = lambda view: ()
    own: Callable[["ViewerView"], Mapping[str, object]] = lambda view: {}
