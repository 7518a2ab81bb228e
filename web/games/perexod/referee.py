"""Disputes, rulings and overrides: how a table settles what its cards leave open."""

from device.games.offers import Field, Offer, choices_of
from device.games.perexod.pieces import COLOURS
from web.live.regions import Data, Look, Region

RULINGS = ("adjust", "price")
_LOGGED = "Override the rules? The log will say so."


def _pieces(side: str, label: str) -> list[str | Field]:
    words: list[str | Field] = []
    for colour in COLOURS:
        words += [Field(f"{side}_{colour}", f"{label} {colour}", "number", default=0), colour]
    return words


def _overrides(look: Look) -> Data:
    """What a rule refuses is never on offer, so these blanks have no limits."""
    view = look.view
    if not look.viewer.actor.keeper or view["phase"] in {"opening", "over"}:
        return {"overrides": []}
    names = choices_of(each["name"] for each in view["seats"])
    who, other = Field("name", "Who?", "choice", names), Field("other", "With", "choice", names)
    colour = Field("colour", "To buy", "choice", choices_of(COLOURS))
    command = Field("command", "The command, such as: propose bank-closed", "text", minimum=1)
    moves: dict[str, tuple[str | Field, ...]] = {
        "Allow a bank deal": ("bank", who, *_pieces("give", "Pay"), "for", colour),
        "Allow a trade": (
            *("trade", who, *_pieces("give", "Give")),
            *("for", *_pieces("get", "Get"), "with", other),
        ),
        "Allow another move": (command,),
    }
    overrides = (
        Offer(label, ("override", *move), confirm=_LOGGED) for label, move in moves.items()
    )
    return {"overrides": list(overrides)}


REFEREE = Region(
    "referee", "perexod/referee.html", verbs=("amend", "void", "roll", *RULINGS), more=_overrides
)
