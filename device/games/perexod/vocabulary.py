"""What a card can do, as data. The parser, the previews and the designer all read these forms.

Cards are stored with their effects in this syntax, so words may be added but never taken away.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from device.common.messages import Joined, Message, Term
from device.games.commands import number
from device.games.perexod.pieces import COLOUR_NAMES
from device.games.refusal import Refusal, suggestion
from device.games.text import fold, listing, quoted


@dataclass(frozen=True)
class Slot:
    """A blank in an effect: one of `words` (each with its label), or a number in `numbers`."""

    name: str
    label: Message
    words: Mapping[str, Message] = field(default_factory=dict)
    numbers: range = range(0)

    def read(self, word: str) -> str:
        if word in self.words:
            return word
        if self.numbers and word.lstrip("+-").isdigit():
            return str(number(word, self.label, self.numbers[0], self.numbers[-1]))
        if self.name == "step":
            raise Refusal(
                "price_step", Message("A card moves a price by at most 1.", hint="Write +1 or -1.")
            )
        allowed = list(self.words)
        if self.numbers:
            least, most = self.numbers[0], self.numbers[-1]
            allowed.insert(0, Message("a number from {least} to {most}", least=least, most=most))
        raise Refusal(
            "bad_effect",
            Message(
                "{what} must be {choices}, not {word}.",
                what=self.label,
                choices=listing(allowed, "or"),
                word=quoted(word),
            ),
        )


@dataclass(frozen=True)
class Form:
    verb: str
    label: Message
    parts: tuple[Slot | str, ...]

    @property
    def slots(self) -> list[Slot]:
        return [part for part in self.parts if isinstance(part, Slot)]

    @property
    def usage(self) -> str:
        parts = (part if isinstance(part, str) else part.name.upper() for part in self.parts)
        return " ".join((self.verb, *parts))


_PEOPLE = {
    "all": Message("everyone"),
    "target": Message("the target"),
    "player": Message("the card's player"),
    "others": Message("everyone else"),
    "richest": Message("the richest"),
    "poorest": Message("the poorest"),
    **{
        f"most-{colour}": Message("whoever has most {colour}", colour=name)
        for colour, name in COLOUR_NAMES.items()
    },
    **{
        f"least-{colour}": Message("whoever has least {colour}", colour=name)
        for colour, name in COLOUR_NAMES.items()
    },
}
_PLAYERS_NEIGHBOURS = {
    "left": Message("the player's left neighbour"),
    "right": Message("the player's right neighbour"),
}
_OWN_NEIGHBOURS = {
    "left": Message("their left neighbour"),
    "right": Message("their right neighbour"),
}
_ONE_COLOUR = {
    **COLOUR_NAMES,
    "chosen": Message("a chosen colour"),
    "cheapest": Message("the cheapest colour"),
    "dearest": Message("the dearest colour"),
}
_DIE = {"die": Message("a die roll")}

WHO = Slot("who", Message("Who"), {**_PEOPLE, **_PLAYERS_NEIGHBOURS})
WHOM = Slot("whom", Message("The other side"), {**_OWN_NEIGHBOURS, **_PEOPLE})
WHAT = Slot("what", Message("What"), {**_ONE_COLOUR, "all": Message("each colour")})
_AMOUNT = Slot(
    "amount",
    Message("How many"),
    {
        "all": Term("how many", "all"),
        "half": Message("half"),
        "held": Message("as many as held"),
        **_DIE,
    },
    range(1, 100),
)
# Translators: The colour that pieces are changed into.
_INTO = Slot("colour", Message("Into"), _ONE_COLOUR)
# Translators: "hands" are hands of cards.
_GOODS = Slot("goods", WHAT.label, {"resources": Message("resources"), "hands": Message("hands")})
_WAY = Slot(
    "way",
    Message("Which way"),
    {"left": Message("to the next seat"), "right": Message("to the seat before")},
)
# Translators: How far a price moves.
_STEP = Slot("step", Message("By"), {"+1": Message("up 1"), "-1": Message("down 1")})
_BAN = Slot(
    "ban",
    # Translators: It heads a list of things to forbid, such as "use the bank".
    Message("May not"),
    {
        "bank": Message("use the bank"),
        "trades": Message("trade with players"),
        "chances": Message("play Chances"),
        "proposals": Message("propose Laws"),
        "cards": Message("add new cards"),
    },
)
_LIMIT = Slot("value", Message("The limit"), {}, range(100))
# Translators: How many cards are drawn in each turn.
_DRAWS = Slot("value", Message("Draws"), {}, range(4))
_DIRECTION = Slot(
    "value",
    Message("Turns go"),
    {"anticlockwise": Message("anticlockwise"), "clockwise": Message("clockwise")},
)
_LAW = Slot(
    "law",
    Message("Which"),
    {
        "newest": Message("the newest Law"),
        "oldest": Message("the oldest Law"),
        "all": Message("every Law"),
    },
)

FORMS = {
    form.verb: form
    for form in (
        Form("gain", Message("Gain from the bank"), (WHO, _AMOUNT, WHAT)),
        Form("lose", Message("Lose to the bank"), (WHO, _AMOUNT, WHAT)),
        Form("transfer", Message("Give to a player"), (WHO, _AMOUNT, WHAT, "to", WHOM)),
        Form("convert", Message("Change colour"), (WHO, _AMOUNT, WHAT, "into", _INTO)),
        Form("swap", Message("Swap"), (_GOODS, WHO, "with", WHOM)),
        Form("rotate", Message("Pass round the table"), (_GOODS, _WAY)),
        Form("price", Message("Move a price"), (WHAT, _STEP)),
        Form("forbid", Message("Forbid something"), (WHO, _BAN)),
        Form("set limit", Message("Set the deal limit"), (_LIMIT,)),
        Form("set draws", Message("Set the draws a turn"), (_DRAWS,)),
        Form("set direction", Message("Set the direction"), (_DIRECTION,)),
        Form(
            "draw", Message("Draw cards"), (WHO, Slot("amount", _AMOUNT.label, _DIE, range(1, 7)))
        ),
        Form("discard", Message("Discard cards"), (WHO, _AMOUNT)),
        Form("skip", Message("Skip a turn"), (WHO,)),
        Form("repeal", Message("Repeal a Law"), (_LAW,)),
    )
}

# These mean nothing without someone who plays the card, so an Event cannot use them.
_OF_A_CHANCE = frozenset({"player", "target", "others", "chosen"})


def needs_a_player(slot: str, word: str) -> bool:
    if slot == "whom" and word == "others":
        return False
    return word in _OF_A_CHANCE or (slot == "who" and word in _PLAYERS_NEIGHBOURS)


@dataclass(frozen=True)
class Effect:
    verb: str
    answers: Mapping[str, str]

    def __getitem__(self, slot: str) -> str:
        return self.answers[slot]

    def uses(self, word: str) -> bool:
        return word in self.answers.values()

    def label_of(self, slot: str) -> Message:
        """The word in that slot, as the designer shows it."""
        return next(each for each in FORMS[self.verb].slots if each.name == slot).words[self[slot]]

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
        unknown = Message("No effect starts with {word}.", word=quoted(verb))
        known = Message(
            "The effects are {verbs}. Put anything else in the card's text.", verbs=listing(FORMS)
        )
        raise Refusal("bad_effect", Joined([unknown, suggestion(verb, FORMS), known]))
    pairs = list(zip(form.parts, words, strict=False))
    if len(words) != len(form.parts) or any(isinstance(p, str) and p != w for p, w in pairs):
        hint = f"Write it as: {form.usage}."
        raise Refusal(
            "bad_effect",
            Message(
                "The effect {effect} has a word missing, extra or out of place.",
                effect=quoted(text),
                hint=hint,
            ),
        )
    return Effect(verb, {p.name: p.read(word) for p, word in pairs if isinstance(p, Slot)})
