"""Disputes, rulings and overrides: how a table settles what its cards leave open."""

from collections.abc import Callable

from device.common.messages import Message
from device.games.offers import Choice, Field, Offer, choices_of
from device.games.perexod.pieces import COLOUR_NAMES
from device.games.perexod.view_types import perexod_view
from web.live.looks import Look
from web.live.regions import Data, Region

_Move = tuple[str, tuple[str | Field, ...]]  # a label and words

RULINGS = ("adjust", "price")
_CONFIRM = Message("Override the rules? The log will say so.")


def _pieces(side: str, label: Callable[[str], str]) -> list[str | Field]:
    words: list[str | Field] = []
    for colour, name in COLOUR_NAMES.items():
        words += [Field(f"{side}_{colour}", label(name), "number", default=0), colour]
    return words


_PAYING = _pieces("give", lambda colour: Message("Pay {colour}", colour=colour))
_GIVING = _pieces("give", lambda colour: Message("Give {colour}", colour=colour))
_GETTING = _pieces("get", lambda colour: Message("Get {colour}", colour=colour))
_TO_BUY = Field(
    "colour", Message("To buy"), "choice", tuple(Choice(*each) for each in COLOUR_NAMES.items())
)
_CARD = Field("card", Message("The card's title"), "text", minimum=1)


def _overrides(look: Look) -> Data:
    """The game offers only legal moves, so these forms are made here, with no limits."""
    view = look.view
    if not look.is_keeper or view["phase"] in {"opening", "over"}:
        return {"overrides": []}
    names = choices_of(each["name"] for each in view["seats"])
    who, other = (
        Field("name", Message("Who?"), "choice", names),
        Field("other", Message("With"), "choice", names),
    )
    target = Field("target", Message("On whom?"), "choice", (*names, Choice("all", Message("all"))))
    if perexod_view(view)["cards"] == "paper":
        by_mode: _Move = (Message("Allow an Event"), ("event", _CARD))
    else:
        by_mode = (Message("Allow a card into the stack"), ("add", who, "any"))
    moves = (
        (Message("Allow a bank deal"), ("bank", who, *_PAYING, "for", _TO_BUY)),
        (Message("Allow a trade"), ("trade", who, *_GIVING, "for", *_GETTING, "with", other)),
        (Message("Allow a proposal"), ("propose", _CARD)),
        (Message("Allow a Chance"), ("chance", who, _CARD, "on", target)),
        by_mode,
    )
    overrides = [Offer(label, ("override", *move), confirm=_CONFIRM) for label, move in moves]
    return {"overrides": overrides}


REFEREE = Region(
    "referee", "perexod/referee.html", verbs=("amend", "void", "roll", *RULINGS), more=_overrides
)
