"""An effect in plain words."""

from device.games.perexod.pieces import COLOURS
from device.games.perexod.vocabulary import FORMS, Effect
from device.games.text import plural

_SENTENCES = {
    "gain": "{who} gains {pieces} from the bank",
    "lose": "{who} loses {pieces} to the bank",
    "transfer": "{who} gives {pieces} to {whom}",
    "convert": "{who} turns {pieces} into {colour}, one for one",
    "swap": "{who} swaps {goods} with {whom}",
    "rotate": "all {goods} move {way}",
    "price": "the price of {what} goes {step} {price_span}",
    "forbid": "{who} may not {ban} {span}",
    "set limit": "the deal limit is {value} {span}",
    "set draws": "the number of cards drawn each turn is {value} {span}",
    "set direction": "turns go {value} {span}",
    "draw": "{who} draws {cards}",
    "discard": "{who} discards {cards}, picked blind",
    "skip": "{who} misses their next turn",
    "repeal": "{law} is repealed",
}
_LASTING = ("price", "forbid", "set")
_EVERYONE_ELSE = {"all", "others"}
_ONE_PLAYER = {"player", "target", "left", "right"}
_OTHER_LAWS = {
    "newest": "the newest other Law",
    "oldest": "the oldest other Law",
    "all": "every other Law",
}


def _quantity(amount: str, noun: str, suffix: str = "") -> str:
    many = f"{noun}s{suffix}"
    if amount.isdigit():
        return plural(int(amount), noun) + suffix
    return {
        "all": f"all their {many}",
        "half": f"half their {many} (rounded down)",
        "held": f"as many {many} as they hold",
        "half held": f"half as many {many} as they hold (rounded down)",
        "die": f"as many {many} as a die shows",
    }[amount]


def _transfer(effect: Effect) -> str:
    """Every taker is owed the whole amount, so only a whole holding is shared among them."""
    shared = effect["amount"] in {"all", "held"}
    if effect["whom"] in _ONE_PLAYER:
        return _SENTENCES["transfer"]
    if effect["whom"] not in _EVERYONE_ELSE:
        if shared:
            return "{who} gives {pieces} to {whom} (shared, in a tie)"
        return "{who} gives {pieces} to {whom} (to each, in a tie)"
    if shared:
        return "{who} shares {pieces} among the other players"
    return "{who} gives {pieces} to each of the other players"


def _sentence(effect: Effect) -> str:
    if effect.verb == "transfer":
        return _transfer(effect)
    if effect.verb == "forbid" and effect["who"] == "all":
        return "nobody may {ban} {span}"
    return _SENTENCES[effect.verb]


def wording(effect: Effect, kind: str) -> str:
    """`kind` is "chance", "event" or "law", which decides how long things last."""
    labels = {
        slot.name: slot.words.get(effect[slot.name], effect[slot.name])
        for slot in FORMS[effect.verb].slots
    }
    labels["span"] = {"chance": "for the rest of the Day", "event": "for the Day"}.get(kind, "")
    labels["price_span"] = {"chance": "for good", "law": "while this Law stands"}.get(
        kind, labels["span"]
    )
    if amount := effect.answers.get("amount"):
        if effect.verb == "gain":  # what is held is the measure, and not what is gained
            amount = {"all": "held", "half": "half held"}.get(amount, amount)
        labels["cards"] = _quantity(amount, "card")
        if (what := effect.answers.get("what")) in COLOURS:
            labels["pieces"] = _quantity(amount, f"{what} piece")
        elif what:
            labels["pieces"] = _quantity(amount, "piece", f" of {labels['what']}")
    if kind == "law" and effect.verb == "repeal":
        labels["law"] = _OTHER_LAWS[effect["law"]]
    said = _sentence(effect).format_map(labels).strip()
    if kind == "law" and not effect.verb.startswith(_LASTING):
        return f"Each morning, {said}."
    return f"{said[0].upper()}{said[1:]}."
