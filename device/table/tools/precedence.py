"""Which comes first, the game or a poll.

In `Snapshot.public`, `ballot` is only ever the game's own, so that no game's pages or screens can
take a poll for theirs. A viewer's view has `open_ballot` in that field.
"""

from collections.abc import Mapping
from typing import Any

from device.games.views import BallotView
from device.table.views import PublicView


def open_ballot(view: PublicView) -> BallotView | None:
    """The one that `vote` goes to."""
    poll = view["poll"]
    return view["ballot"] or (poll["ballot"] if poll and not poll["result"] else None)


def is_racing(view: Mapping[str, Any]) -> bool:
    """While a round's clock runs, badges, seat buttons and the OLED stay with the game."""
    timer = view.get("timer")
    return timer is not None and timer["until"] is None
