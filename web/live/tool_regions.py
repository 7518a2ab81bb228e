"""The table's tools: the drawer that starts one, and the tray that shows what came of it."""

from device.common.messages import Message
from device.games import ballots
from device.games.offers import Field, Offer, choices_of
from device.table.snapshot import Snapshot
from device.table.tools import choosing, countdown, dice, polling
from device.table.tools.views import ChosenView, PollView
from web.live.looks import Look
from web.live.regions import Data, Region

_CHOICES_ASKED = 6


def _announced(snapshot: Snapshot) -> tuple[PollView | None, ChosenView | None]:
    """An open poll, or else the latest result. A result gives up its room at the next move."""
    poll, chosen = snapshot.public["poll"], snapshot.public["chosen"]
    if poll is None and chosen is None:
        return None, None
    table_state = snapshot.table_state
    moved = max(table_state.opened, table_state.play.last_seq if table_state.play else 0)
    drawn = chosen["seq"] if chosen else 0
    if poll and poll["result"]:
        if poll["result"]["seq"] > max(moved, drawn):
            return poll, None
        poll = None
    return poll, chosen if drawn > moved else None


def _may_act(look: Look) -> bool:
    return look.is_keeper or look.view["viewer"]["seat"] is not None


def _results(look: Look) -> Data:
    poll, chosen = look.pick(_announced)
    is_waiting = bool(poll and not poll["result"] and look.view["ballot"])
    return {"poll": poll, "chosen": chosen, "is_waiting": is_waiting}


def _tray(look: Look) -> Data:
    """It reads a seat's own part only while a poll is open, so that moves cost it nothing."""
    results = _results(look)
    is_open = results["poll"] and not results["poll"]["result"] and not results["is_waiting"]
    you = look.view["you"] if is_open else None
    return {
        **results,
        "may_act": _may_act(look),
        "offers": look.offers_of(*ballots.VERBS) if is_open else [],
        "me": you and you["name"],
        "own_vote": you and you.get("vote"),
    }


def _last_spec(snapshot: Snapshot) -> str | None:
    return last["spec"] if (last := snapshot.public["dice"]) else None


def _has_countdown(snapshot: Snapshot) -> bool:
    return snapshot.public["countdown"] is not None


def _is_voting(snapshot: Snapshot) -> bool:
    return bool(snapshot.public["ballot"] or snapshot.table_state.open_poll)


def _people(snapshot: Snapshot) -> tuple[tuple[str, ...], tuple[str, ...]]:
    lobby = snapshot.table_state.lobby
    return lobby.known, lobby.last_players


def _choose(look: Look) -> Offer:
    label = Message("Who starts?")
    if look.view["game"]:
        return Offer(label, ("choose",))
    known, last = look.pick(_people)
    who = Field(
        "names", Message("Who is here?"), "names", choices_of(known), 2, choosing.MOST_NAMES, last
    )
    return Offer(label, ("choose", who))


_SPEC = Field("spec", Message("Dice, such as 3d8 or 2d6+1"), "text", minimum=1, maximum=20)
_SECONDS = Field("seconds", Message("Seconds"), "number", (), 1, countdown.MOST_SECONDS, 45)
_QUESTION = Field("question", Message("The question"), "text", (), 1, polling.MAX_QUESTION)
_CHOICES = tuple(
    Field(
        f"choice{at}",
        Message("Choice {number}", number=at),
        "text",
        maximum=polling.MAX_CHOICE,
        optional=True,
    )
    for at in range(1, _CHOICES_ASKED + 1)
)
_STARTERS = {
    "other_dice": Offer(Message("Roll"), ("dice", _SPEC)),
    "other_time": Offer(Message("Start"), ("timer", _SECONDS)),
    "ask": Offer(Message("Ask the players"), ("poll", _QUESTION, *_CHOICES)),
    "usual_dice": dice.USUAL,
    "usual_times": [(each, countdown.as_clock(each)) for each in countdown.USUAL_SECONDS],
}


def _tools(look: Look) -> Data:
    if not _may_act(look):
        return {"may_act": False}
    return {
        **_STARTERS,
        "may_act": True,
        "last_spec": look.pick(_last_spec),
        "has_countdown": look.pick(_has_countdown),
        "is_voting": look.pick(_is_voting),
        "choose": _choose(look),
    }


_SHOWN = ("dice", "countdown")

TOOLS = Region("tool-box", "tools/drawer.html", ("game",), more=_tools)
TRAY = Region("tray", "tools/tray.html", _SHOWN, tuple(ballots.VERBS), _tray)
TOOLS_ON_SCREEN = Region("tool-results", "tools/screen.html", _SHOWN, more=_results)
