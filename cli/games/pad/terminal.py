"""All that score pads add to the terminal."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from cli.games.terminal import GameTerminal

if TYPE_CHECKING:
    from device.games.pad.view_types import PadView
    from device.table.views import ViewerView


def _player(view: "ViewerView", seat: int) -> Iterator[str]:
    pad = cast("PadView", view)
    player = pad["players"][seat]
    if player["team"]:
        yield f"team {player['team']}"
    yield from (role for role in ("dealer", "out") if pad.get(role) == player["name"])
    yield from (f"{name} {value}" for name, value in player["values"].items())
    if player["points"] is not None:
        yield f"{player['points']:+} to come"


def _table(view: "ViewerView") -> Iterator[str]:
    pad = cast("PadView", view)
    if view["ranking"] == "lowest" and not view["over"]:
        yield "The lowest total wins."
    yield from (f"Check: {doubt}" for doubt in pad["doubts"])


TERMINAL = GameTerminal(commands={"pads": "cli.games.pad.pads:pads"}, player=_player, table=_table)
