"""What a newcomer is told to do next."""

from device.common.messages import Message
from device.games.perexod.cards import LAST_DAY
from device.games.perexod.view_types import perexod_view
from web.live.frame_regions import Call, hint_region, turn_or_vote
from web.live.looks import Look
from web.live.regions import Data, Region

_FEWEST_STARTS = Message("After the Events, the fewest pieces starts.")
_LEAST_STARTS = Message("After the Events, the lowest value starts.")
_TIED_ON_PIECES = Message("The fewest pieces starts the Day, and they are tied.")
_TIED_ON_VALUE = Message("The lowest value starts the Day, and they are tied.")


def _hint(look: Look) -> str:
    view = perexod_view(look.view)
    by_pieces = view["weight"] == "pieces"
    if ballot := view["ballot"]:
        if ballot["needed"] is None:
            return _TIED_ON_PIECES if by_pieces else _TIED_ON_VALUE
        total = sum(each["weight"] for each in ballot["voters"])
        if by_pieces:
            return Message(
                "Each piece is a vote. It needs {needed} of {total}.",
                needed=ballot["needed"],
                total=total,
            )
        return Message("It needs {needed} of {total} votes.", needed=ballot["needed"], total=total)
    if offer := view["offer"]:
        return Message("Nothing moves unless {name} accepts.", name=offer["to"])
    if view["phase"] == "opening":
        return Message("The most valuable pieces after Day 7 win.")
    if view["round"] == LAST_DAY:
        return Message("The last Day: the most valuable pieces win.")
    if view["phase"] == "morning":
        return _FEWEST_STARTS if by_pieces else _LEAST_STARTS
    if view["turn"] == look.view["viewer"]["seat"] or look.is_keeper:
        return Message("Swap pieces or play a Chance, then end your turn.")
    return Message("Anyone may play a Chance at any moment.")


def _call(look: Look) -> Call | None:
    offer = perexod_view(look.view)["offer"]
    is_asked = offer is not None and offer["to"] == look.view["viewer"]["seat"]
    return Call("turn", "offer") if is_asked else turn_or_vote(look)


def _steps(look: Look) -> Data:
    """A turn's steps are for whoever can take them, until something else has the stage."""
    view = perexod_view(look.view)
    is_busy = view["ballot"] or view["offer"] or view["revealed"] or view["verdict"]
    is_addressed = view["turn"] is None or bool(look.offers_of("end"))
    return {"is_addressed": is_addressed and not is_busy, "is_last_day": view["round"] == LAST_DAY}


HINT = hint_region(_hint, _call)
STEPS = Region(
    "steps",
    "perexod/steps.html",
    ("cards", "phase", "round", "ready_stack", "needs_cards", "skipped"),
    more=_steps,
)
