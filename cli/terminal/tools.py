"""The table's tools, as lines of the text view."""

from collections.abc import Iterator

from device.table.tools.countdown import as_clock
from device.table.views import ViewerView


def tool_lines(view: ViewerView) -> Iterator[str]:
    if poll := view["poll"]:
        question = poll["ballot"]["question"]
        if poll["result"]:
            yield f"Poll: {question} {poll['result']['summary']}"
        elif view["ballot"] != poll["ballot"]:
            yield f"Poll, waiting for the ballot: {question}"
    if dice := view["dice"]:
        faces = enumerate(dice["faces"], 1)
        shown = " ".join(f"[{face}]" if at in dice["kept"] else str(face) for at, face in faces)
        yield f"Dice {dice['spec']}: {shown}, total {dice['total']}"
    if chosen := view["chosen"]:
        yield f"Chosen to start: {chosen['name']}"
    if countdown := view["countdown"]:
        yield f"Countdown: set to {as_clock(countdown['seconds'])}"
