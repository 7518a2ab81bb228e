"""All that Commotion adds to the terminal."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from cli.games.terminal import GameTerminal

if TYPE_CHECKING:
    from device.games.commotion.view_types import CommotionView, HandView
    from device.table.views import ViewerView


def _game(view: "ViewerView") -> "CommotionView":
    return cast("CommotionView", view)


def _player(view: "ViewerView", seat: int) -> Iterator[str]:
    player = _game(view)["players"][seat]
    amounts = {"deck": player["deck"], "Arena": player["arena"], "Feeders": player["feeders"]}
    yield from (f"{what} {amount}" for what, amount in amounts.items() if amount is not None)
    if front := player.get("front"):
        yield f"front: {', '.join(front)}"


def _table(view: "ViewerView") -> Iterator[str]:
    if arena := _game(view)["arena"]:
        yield f"Arena: {', '.join(arena)}"
    yield from _game(view)["before_go"]
    yield from (f"Check: {doubt}" for doubt in _game(view)["doubts"])


def _own(view: "ViewerView") -> dict[str, object]:
    if _game(view)["mode"] != "screen":
        return {}
    you = cast("HandView", view["you"])
    return {
        "front": ", ".join(you["front"]),
        "slots": ", ".join(card or "-" for card in you["slots"]),
        "playmaker": you["playmaker"],
        "face down": you["face_down"],
        "face up": you["face_up"],
        "feeders": you["feeders"],
    }


TERMINAL = GameTerminal(
    statistics="cli.games.commotion.handicap:beside_statistics",
    player=_player,
    table=_table,
    own=_own,
)
