"""Filters that every template can use."""

import json
from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from typing import Any, cast

import flask.templating
import segno
from jinja2 import Environment
from markupsafe import Markup, escape

from device.common.figures import decimal
from device.common.messages import Joined, Message, Plural, Term, minus
from device.common.wording import Wording
from device.games.how_to_play import players
from device.games.offers import Field, Offer
from device.games.text import listing
from device.tags.kinds import DECK_GAME
from web.server.bodies import MAX_UPLOAD_BYTES
from web.server.languages import rendering_in

_PIECES_REMEMBERED = 1024


def words(offer: Offer) -> str:
    """An offer's words, for `data-words`: forms.js fills each blank from the input of its name."""
    spelt = [word if isinstance(word, str) else _blank(word) for word in offer.words]
    return json.dumps(spelt, ensure_ascii=False, separators=(",", ":"))


def _blank(field: Field) -> dict[str, object]:
    flags = {"keyed": field.keyed, "optional": field.optional}
    return {"name": field.name, **{flag: 1 for flag, is_set in flags.items() if is_set}}


def _question(offer: Offer) -> str:
    """For `data-question`: the question with {name} for each answer, and the answers' labels."""
    blanks, wording = offer.named_blanks, rendering_in.get()
    text = offer.question({blank.name: f"{{{blank.name}}}" for blank in blanks}) or ""
    labels = {
        blank.name: {
            each.value: label
            for each in blank.choices
            if (label := wording(each.label)) != each.value
        }
        for blank in blanks
    }
    return json.dumps({"text": wording(text), "labels": labels}, ensure_ascii=False)


def _only(offer: Offer) -> str:
    """For `data-only`: each choice that depends on a number, and the spans in which it holds."""
    rules = [
        {
            "name": blank.name,
            "value": each.value,
            "blank": each.when.blank,
            "spans": [[span[0], span[-1]] for span in each.when.spans],
        }
        for blank in offer.fields
        for each in blank.choices
        if each.when
    ]
    return json.dumps(rules, ensure_ascii=False) if rules else ""


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else minus(number)


def sentences(text: str) -> list[str]:
    """Those that a log line was joined from."""
    if isinstance(text, Joined) and text.template == " ":
        return [each for part in text.parameters.values() for each in sentences(cast(str, part))]
    return [text]


def _qr(text: str, title: str) -> Markup:
    code, title = segno.make(text, micro=False), rendering_in.get()(title)
    drawn = code.svg_inline(omitsize=True, border=3, light="#fff", title=title, svgclass="qr")
    return Markup(drawn.replace("<svg ", '<svg role="img" ', 1))


def _remembering() -> Callable[..., Markup]:
    @lru_cache(_PIECES_REMEMBERED, typed=True)
    def call(
        wording: Wording, of: Hashable, macro: Callable[..., Markup], *arguments: Hashable
    ) -> Markup:
        return macro(*arguments)

    return lambda *arguments, of=None: call(rendering_in.get(), of, *arguments)


def _worded(value: object) -> object:
    """Any Message that a template prints is worded here. Markup in a parameter stays markup."""
    return rendering_in.get().isolated(value, _fill) if isinstance(value, Message) else value


def _worded_json(value: object, **options: Any) -> str:
    return json.dumps(rendering_in.get().throughout(value), **options)


def _fill(template: str, parameters: dict[str, Any]) -> Markup:
    """`Markup.format_map` does the same, in several times as long."""
    safe = {
        name: escape(each) if isinstance(each, str) else each for name, each in parameters.items()
    }
    return Markup(_escaped(template).format_map(safe))


@lru_cache(_PIECES_REMEMBERED)
def _escaped(template: str) -> str:
    return str(escape(template))


class Templates(flask.templating.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict. Going through Jinja's ChainMap is half the cost of a small template."""
        return {**self.globals, **(d or {})}


def equip(templates: Environment) -> None:
    templates.finalize = _worded
    templates.policies["json.dumps_function"] = _worded_json
    templates.globals.update(Message=Message, Plural=Plural, Term=Term, Joined=Joined)
    # For a list in which one item changes at a time. The macro must be an imported one.
    templates.globals["remembered"] = _remembering()
    templates.globals["deck_game"] = DECK_GAME.name  # its card.html draws the cards that have tags
    templates.globals["largest_upload"] = MAX_UPLOAD_BYTES
    templates.filters.update(words=words, minus=minus, signed=signed, decimal=decimal, qr=_qr)
    templates.filters.update(listing=listing, sentences=sentences, players=players)
    templates.filters.update(question=_question, only=_only)
