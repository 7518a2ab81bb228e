"""All that Notion adds to the terminal."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from cli.games.terminal import GameTerminal

if TYPE_CHECKING:
    from device.games.notion.view_types import NotionPrivateView, NotionView
    from device.table.views import ViewerView


def _game(view: "ViewerView") -> "NotionView":
    return cast("NotionView", view)


def _player(view: "ViewerView", seat: int) -> Iterator[str]:
    player = _game(view)["players"][seat]
    if player["passed"]:
        yield "passed"
    if player["cards"] is not None:
        yield f"cards {player['cards']}"


def _table(view: "ViewerView") -> Iterator[str]:
    if clues := [card for play in _game(view)["chain"] for card in play["cards"]]:
        yield f"Clues: {' + '.join(clues)}"
    yield from (f"Check: {doubt}" for doubt in _game(view)["doubts"])


def _own(view: "ViewerView") -> dict[str, object]:
    return {"rack": ", ".join(cast("NotionPrivateView", view["you"])["rack"])}


TERMINAL = GameTerminal(
    commands={"clues": "cli.games.notion.clues:clues"}, player=_player, table=_table, own=_own
)
