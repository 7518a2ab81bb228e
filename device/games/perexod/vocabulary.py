"""What a card can do, as data. The parser, the previews and the designer all read these forms.

Cards are stored with their effects in this syntax, so words may be added but never taken away.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from device.games.commands import number
from device.games.perexod.pieces import COLOURS
from device.games.refusal import Refusal, near_match
from device.games.text import fold, listing, quoted


@dataclass(frozen=True)
class Slot:
    """A blank in an effect: one of `words` (each with its label), or a number in `numbers`."""

    name: str
    label: str
    words: Mapping[str, str] = field(default_factory=dict)
    numbers: range = range(0)

    def read(self, word: str) -> str:
        if word in self.words:
            return word
        if self.numbers and word.lstrip("+-").isdigit():
            return str(number(word, self.label, self.numbers[0], self.numbers[-1]))
        if self.name == "step":
            raise Refusal("price_step", "A card moves a price by at most 1. Write +1 or -1.")
        numbers = [f"a number from {self.numbers[0]} to {self.numbers[-1]}"] if self.numbers else []
        raise Refusal(
            "bad_effect",
            f"{self.label} must be {listing([*numbers, *self.words], 'or')}, not {quoted(word)}.",
        )


@dataclass(frozen=True)
class Form:
    verb: str
    label: str
    parts: tuple[Slot | str, ...]

    @property
    def slots(self) -> list[Slot]:
        return [part for part in self.parts if isinstance(part, Slot)]

    @property
    def usage(self) -> str:
        parts = (part if isinstance(part, str) else part.name.upper() for part in self.parts)
        return " ".join((self.verb, *parts))


_PEOPLE = {
    "all": "everyone",
    "target": "the target",
    "player": "the card's player",
    "others": "everyone else",
    "richest": "the richest",
    "poorest": "the poorest",
    **{f"{end}-{c}": f"whoever has {end} {c}" for end in ("most", "least") for c in COLOURS},
}
_COLOURS = {colour: colour for colour in COLOURS}
_ONE_COLOUR = {
    **_COLOURS,
    "chosen": "a chosen colour",
    "cheapest": "the cheapest colour",
    "dearest": "the dearest colour",
}
_SIDES = ("left", "right")

WHO = Slot("who", "Who", {**_PEOPLE, **{s: f"the player's {s} neighbour" for s in _SIDES}})
WHOM = Slot("whom", "The other side", {**{s: f"their {s} neighbour" for s in _SIDES}, **_PEOPLE})
WHAT = Slot("what", "What", {**_ONE_COLOUR, "all": "each colour"})
AMOUNT = Slot(
    "amount",
    "How many",
    {"all": "all", "half": "half", "held": "as many as held", "die": "a die roll"},
    range(1, 100),
)
GOODS = Slot("goods", "What", {"resources": "resources", "hands": "hands"})
BANS = {
    "bank": "use the bank",
    "trades": "trade with players",
    "chances": "play Chances",
    "proposals": "propose Laws",
    "cards": "add new cards",
}
_WAY = Slot("way", "Which way", {"left": "to the next seat", "right": "to the seat before"})
_DIRECTIONS = {"anticlockwise": "anticlockwise", "clockwise": "clockwise"}
_LAWS = {"newest": "the newest Law", "oldest": "the oldest Law", "all": "every Law"}

FORMS = {
    form.verb: form
    for form in (
        Form("gain", "Gain from the bank", (WHO, AMOUNT, WHAT)),
        Form("lose", "Lose to the bank", (WHO, AMOUNT, WHAT)),
        Form("transfer", "Give to a player", (WHO, AMOUNT, WHAT, "to", WHOM)),
        Form(
            "convert",
            "Change colour",
            (WHO, AMOUNT, WHAT, "into", Slot("colour", "Into", _ONE_COLOUR)),
        ),
        Form("swap", "Swap", (GOODS, WHO, "with", WHOM)),
        Form("rotate", "Pass round the table", (GOODS, _WAY)),
        Form("price", "Move a price", (WHAT, Slot("step", "By", {"+1": "up 1", "-1": "down 1"}))),
        Form("forbid", "Forbid something", (WHO, Slot("ban", "May not", BANS))),
        Form("set limit", "Set the deal limit", (Slot("value", "The limit", {}, range(100)),)),
        Form("set draws", "Set the draws a turn", (Slot("value", "Draws", {}, range(4)),)),
        Form("set direction", "Set the direction", (Slot("value", "Turns go", _DIRECTIONS),)),
        Form(
            "draw",
            "Draw cards",
            (WHO, Slot("amount", "How many", {"die": "a die roll"}, range(1, 7))),
        ),
        Form("discard", "Discard cards", (WHO, AMOUNT)),
        Form("skip", "Skip a turn", (WHO,)),
        Form("repeal", "Repeal a Law", (Slot("law", "Which", _LAWS),)),
    )
}

# These mean nothing without someone who plays the card, so an Event cannot use them.
_OF_A_CHANCE = frozenset({"player", "target", "others", "chosen"})


def needs_a_player(slot: str, word: str) -> bool:
    if slot == "whom" and word == "others":
        return False
    return word in _OF_A_CHANCE or (slot == "who" and word in _SIDES)


@dataclass(frozen=True)
class Effect:
    verb: str
    answers: Mapping[str, str]

    def __getitem__(self, slot: str) -> str:
        return self.answers[slot]

    def uses(self, word: str) -> bool:
        return word in self.answers.values()

    @property
    def spelt(self) -> str:
        parts = FORMS[self.verb].parts
        return " ".join((self.verb, *(p if isinstance(p, str) else self[p.name] for p in parts)))


@lru_cache(maxsize=1024)
def read_effect(text: str) -> Effect:
    words = fold(text).replace("−", "-").split()
    length = 2 if words[:1] == ["set"] else 1
    verb, words = " ".join(words[:length]), words[length:]
    form = FORMS.get(verb)
    if form is None:
        raise Refusal(
            "bad_effect",
            f"No effect starts with {quoted(verb)}.{near_match(verb, FORMS)} The effects are "
            f"{listing(FORMS)}. Put anything else in the card's text.",
        )
    pairs = list(zip(form.parts, words, strict=False))
    if len(words) != len(form.parts) or any(isinstance(p, str) and p != w for p, w in pairs):
        raise Refusal("bad_effect", f"Write the effect {quoted(text)} as: {form.usage}.")
    return Effect(verb, {p.name: p.read(word) for p, word in pairs if isinstance(p, Slot)})
