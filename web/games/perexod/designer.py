"""The card designer: its form, built from the vocabulary, and its live preview."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from flask import Blueprint, Response, render_template
from pydantic import BaseModel

from device.common.messages import Message
from device.games.offers import Field, Offer, choices_of
from device.games.perexod.cards import (
    KINDS,
    LAST_DAY,
    MAX_EFFECTS,
    doubts,
    make_card,
    split_effects,
)
from device.games.perexod.view_types import perexod_view
from device.games.perexod.views import card_view
from device.games.perexod.vocabulary import FORMS, Effect, Form, Slot, needs_a_player
from device.games.refusal import Refusal
from web.live.looks import Look
from web.live.regions import Data, Region
from web.server.access import current_wording, require_signed_in
from web.server.bodies import read_json
from web.server.context import context
from web.server.errors import json_response

blueprint = Blueprint("designer", __name__)

# The template has its own labels for these.
_BLANKS = (
    Field("kind", "", "choice"),
    Field("title", "", "text"),
    *(
        Field(name, "", "text", optional=True, keyed=True)
        for name in ("day", "text", "effects", "replaces")
    ),
)


class Draft(BaseModel):
    kind: str
    title: str = ""
    text: str = ""
    day: str = ""
    effects: str = ""


@blueprint.post("/api/cards/preview")
def preview() -> Response:
    """The card as it would look and read. Nothing is stored."""
    require_signed_in()
    draft = read_json(Draft)
    title = draft.title.strip() or current_wording()(Message("Untitled"))
    card = make_card(draft.kind, title, draft.text, draft.day, split_effects(draft.effects))
    names = [seat["name"] for seat in context().table.snapshot.public["seats"]]
    html = render_template(
        "perexod/preview.html", card=card_view(card), warnings=doubts(card, names)
    )
    return json_response({"ok": True, "html": html})


def _all_labels() -> Iterator[str]:
    for form in FORMS.values():
        yield form.label
        for slot in form.slots:
            yield from (slot.label, *slot.words.values())


# The script's vocabulary holds these names, and the page gives it the words for each.
_NAME_OF = {label: f"effect{at}" for at, label in enumerate(dict.fromkeys(_all_labels()))}
_LABELS = {name: label for label, name in _NAME_OF.items()}


def _part(part: Slot | str) -> object:
    if isinstance(part, str):
        return part
    return {
        "label": _NAME_OF[part.label],
        "words": [(word, _NAME_OF[label]) for word, label in part.words.items()],
        "numbers": [part.numbers.start, part.numbers.stop],
        "chanceOnly": [word for word in part.words if needs_a_player(part.name, word)],
    }


def _starting_answers(form: Form, kind: str) -> tuple[str, ...]:
    """The first that the rules accept, so that a new effect never starts as a refusal."""
    options = ([*map(str, slot.numbers[:1]), *slot.words] for slot in form.slots)
    for answers in product(*options):
        names = (slot.name for slot in form.slots)
        effect = Effect(form.verb, dict(zip(names, answers, strict=True)))
        with suppress(Refusal):
            make_card(kind, form.verb, "", "", [effect.spelt])
            return answers
    return ()


_VOCABULARY = json.dumps(
    {
        verb: {
            "label": _NAME_OF[form.label],
            "parts": [_part(part) for part in form.parts],
            "starts": {kind: _starting_answers(form, kind) for kind in KINDS},
        }
        for verb, form in FORMS.items()
    },
    separators=(",", ":"),
)


def designer(
    label: str, lead: tuple[str | Field, ...], *, owner: str = "", then: str | None = None
) -> Data:
    """What designer.html needs. `lead` starts the command, and a draft is kept for its `owner`."""
    return {
        "write": Offer(label, (*lead, *_BLANKS)),
        "authors": [word for word in lead if isinstance(word, Field)],
        "owner": owner,
        "then": then,
        "today": 1,
        "kinds": KINDS,
        "days": range(1, LAST_DAY),
        "most_effects": MAX_EFFECTS,
        "vocabulary": _VOCABULARY,
        "effect_labels": _LABELS,
    }


def copies_cards(look: Look) -> bool:
    """A keeper without a seat types in the real cards that others show."""
    view = perexod_view(look.view)
    is_seatless = look.is_keeper and not look.view["viewer"]["seat"]
    return is_seatless and view["cards"] == "paper" and not view["over"]


def _designer(look: Look) -> Data:
    view = perexod_view(look.view)
    data: Data = {"write": None}
    if own := next((offer.player for offer in look.offers_of("write")), None):
        data = designer(Message("Write a card"), ("write", own), owner=own)
    elif copies_cards(look):
        names = choices_of(seat["name"] for seat in look.view["seats"])
        author = Field(
            "author", Message("Whose card is it?"), "choice", names, default=names[0].value
        )
        data = designer(Message("Type in a real card"), ("write", author))
    return {**data, "today": min(view["round"], LAST_DAY - 1), "offers": []}


DESIGNER = Region("writing", "perexod/designer.html", verbs=("write",), more=_designer)
