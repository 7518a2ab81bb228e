"""A card, and the checks that every card passes."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2s
from typing import Literal

from device.common.messages import Joined, Message, Plural
from device.games.commands import check_options, choice, number, split_options, usage_error
from device.games.perexod.pieces import COLOUR_NAMES, COLOURS
from device.games.perexod.stock_faces import BY_WORDS
from device.games.perexod.vocabulary import Effect, needs_a_player, read_effect
from device.games.perexod.wording import wording
from device.games.refusal import Refusal
from device.games.text import clean_text, fold

MAX_TITLE = 40
MAX_TEXT = 400
MAX_EFFECTS = 3
LAST_DAY = 7
KINDS = {"chance": Message("Chance"), "event": Message("Event")}

Kind = Literal["chance", "event"]

_ENDS_THE_GAME = re.compile(
    r"\b(wins?|won|loses?|lost|forfeits?) (the|this) (whole )?game\b|\b(is|are) the winners?\b"
    r"|\b(instant(ly)?|immediate(ly)?) (wins?|loses?|loss|victory)\b"
    r"|\b(wins?|loses?)( at once| instantly| immediately| outright)?\s*([.!]|$)"
)
_NUMBERED = re.compile(r"Card ([0-9]+)")
_FIRST_PERSON = re.compile(r"\b(i|me|my|mine)\b")


@dataclass(frozen=True)
class Card:
    kind: Kind
    title: str
    text: str = ""
    day: int | None = None  # an Event's
    effects: tuple[str, ...] = ()  # in the syntax of the vocabulary

    def __post_init__(self) -> None:
        """Words that Tallymate wrote can be translated, whichever game or file they come from."""
        if face := BY_WORDS.get((self.title, self.text)):
            object.__setattr__(self, "title", face.title)
            object.__setattr__(self, "text", face.text)
        elif numbered := _NUMBERED.fullmatch(self.title):
            object.__setattr__(self, "title", Message("Card {number}", number=numbered[1]))

    @property
    def key(self) -> str:
        """What its title comes to in a command. Two cards may share it."""
        return key_of(self.title)

    @property
    def id(self) -> str:
        """Such as jackpot~5c1e07ab: the same for every copy, and different for any other card."""
        return _id_of(self)

    @property
    def is_numbered(self) -> bool:
        return bool(_NUMBERED.fullmatch(self.title))

    @property
    def is_only_a_number(self) -> bool:
        """Whether it stands for a real card whose words the device was never told."""
        return self.is_numbered and not (self.text or self.effects)

    @property
    def does(self) -> list[Effect]:
        return [read_effect(effect) for effect in self.effects]

    def uses(self, word: str) -> bool:
        return any(effect.uses(word) for effect in self.does)

    @property
    def heading(self) -> Message:
        return Message("Event, Day {day}", day=self.day) if self.day else KINDS[self.kind]

    def sentences(self, *, as_law: bool = False) -> list[str]:
        return [wording(effect, "law" if as_law else self.kind) for effect in self.effects]

    def summary(self, *, as_law: bool = False) -> Message:
        """The title and what it says, to end a line of the log."""
        if not (self.text or self.effects):
            return Message("“{title}”.", title=self.title)
        if self.text:
            says = self.text if self.text.endswith((".", "!", "?", "…")) else f"{self.text}."
        else:
            says = Joined(self.sentences(as_law=as_law))
        return Message("“{title}”: {says}", title=self.title, says=says)


@lru_cache(maxsize=1024)
def key_of(title: str) -> str:
    return fold(title).replace(" ", "-")


@lru_cache(maxsize=1024)
def _id_of(card: Card) -> str:
    face = json.dumps([card.kind, card.title, card.text, card.day, card.effects])
    return f"{card.key}~{blake2s(face.encode(), digest_size=4).hexdigest()}"


def split_effects(text: str) -> list[str]:
    return [effect for effect in re.split(r"[;\n]", text) if effect.strip()]


def make_card(kind: str, title: str, text: str, day: str, effects: Sequence[str]) -> Card:
    """A checked card from what someone typed. `day` may be empty."""
    is_event = choice(kind, Message("A card's kind"), list(KINDS)) == "event"
    title = clean_text(title, Message("A title"), MAX_TITLE)
    text = clean_text(text, Message("A card's text"), MAX_TEXT, may_be_empty=True)
    if day and not is_event:
        raise Refusal(
            "bad_day", Message("A Chance has no Day. Leave the Day out, or make it an Event.")
        )
    if day == str(LAST_DAY):
        raise Refusal("bad_day", Message("No Event happens on Day 7. Choose a Day from 1 to 6."))
    written_for = number(day, Message("An Event's Day"), 1, LAST_DAY - 1) if day else None
    if len(effects) > MAX_EFFECTS:
        raise Refusal(
            "too_many_effects",
            Plural(
                "A card may have {count} effect. Put the rest in its text.",
                "A card may have {count} effects. Put the rest in its text.",
                MAX_EFFECTS,
            ),
        )
    does = [read_effect(effect) for effect in effects]
    _check_prices(does)
    for effect in does:
        _check_effect(effect, is_event)
    spelt = tuple(effect.spelt for effect in does)
    return Card("event" if is_event else "chance", title, text, written_for, spelt)


def require_day(card: Card) -> Card:
    if card.kind == "event" and card.day is None:
        raise Refusal("bad_day", Message("An Event needs its Day. Give one from 1 to 6."))
    return card


def read_card(words: Sequence[str], usage: str) -> tuple[Card, str | None]:
    """`chance|event TITLE [OPTION...]`: the card, and the word for any card that it replaces."""
    plain, options = split_options(words[2:])
    if plain or len(words) < 2:
        raise usage_error(usage)
    check_options(options, ("day", "text", "effects", "replaces"))
    effects = split_effects(options.get("effects", ""))
    text, day = options.get("text", ""), options.get("day", "")
    return require_day(make_card(words[0], words[1], text, day, effects)), options.get("replaces")


def _check_prices(effects: Sequence[Effect]) -> None:
    for colour in COLOURS:
        changes = [e for e in effects if e.verb == "price" and e["what"] in {colour, "all"}]
        if abs(sum(int(effect["step"]) for effect in changes)) > 1:
            raise Refusal(
                "price_step",
                Message(
                    "A card moves a price by at most 1, and this moves {colour} further. "
                    "Take out one of its price effects.",
                    colour=COLOUR_NAMES[colour],
                ),
            )


def _check_effect(effect: Effect, is_event: bool) -> None:
    for slot, word in effect.answers.items():
        if is_event and needs_a_player(slot, word):
            raise Refusal(
                "no_player",
                Message(
                    "Nobody plays an Event, so it cannot use “{choice}”. "
                    "Pick something else, or make the card a Chance.",
                    choice=effect.label_of(slot),
                    hint=f"Change `{word}` in `{effect.spelt}`.",
                ),
            )
    if effect.verb == "swap" and (
        effect["who"] == effect["whom"] or effect.uses("all") or effect.uses("others")
    ):
        raise Refusal(
            "bad_swap",
            Message("A swap is between two players, such as the card's player and the target."),
        )


def doubts(card: Card, players: Iterable[str]) -> list[str]:
    """Warnings for an author whose words seem to end the game or name a person. No card may."""
    warnings: list[str] = []
    if any(_ENDS_THE_GAME.search(fold(part)) for part in (card.title, card.text)):
        warnings.append(
            Message("This seems to win or lose the game outright, which no card may do.")
        )
    words = f"{card.title} {card.text}"
    # A one-letter name would match the word "a".
    named = any(
        re.search(rf"(?<!\w){re.escape(fold(name))}(?!\w)", fold(words))
        for name in players
        if len(name) > 1
    )
    if named or _FIRST_PERSON.search(fold(card.text)):
        warnings.append(
            Message(
                "This seems to name a person. A card should pick players by their place in the "
                'game, such as "the richest".'
            )
        )
    return warnings
