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


def _quantity(amount: str, noun: str, suffix: str = "") -> str:
    many = f"{noun}s{suffix}"
    if amount.isdigit():
        return plural(int(amount), noun) + suffix
    return {
        "all": f"all their {many}",
        "half": f"half their {many} (rounded down)",
        "held": f"as many {many} as they hold",
        "die": f"as many {many} as a die shows",
    }[amount]


def wording(effect: Effect, kind: str) -> str:
    """`kind` is "chance", "event" or "law", which decides how long things last."""
    labels = {
        slot.name: slot.words.get(effect[slot.name], effect[slot.name])
        for slot in FORMS[effect.verb].slots
    }
    labels["span"] = {"chance": "for the rest of the Day", "event": "for the Day"}.get(kind, "")
    labels["price_span"] = "for good" if kind == "chance" else labels["span"]
    sentence = _SENTENCES[effect.verb]
    if amount := effect.answers.get("amount"):
        # Gaining "all" of what one holds is gaining as many again.
        amount = "held" if (effect.verb, amount) == ("gain", "all") else amount
        labels["cards"] = _quantity(amount, "card")
        if (what := effect.answers.get("what")) in COLOURS:
            labels["pieces"] = _quantity(amount, f"{what} piece")
        elif what:
            labels["pieces"] = _quantity(amount, "piece", f" of {labels['what']}")
    if effect.verb == "forbid" and effect["who"] == "all":
        sentence = "nobody may {ban} {span}"
    said = sentence.format_map(labels).strip()
    return f"{said[0].upper()}{said[1:]}."
