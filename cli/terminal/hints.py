"""Help and completion at the prompt, drawn from the offers in a view."""

from collections.abc import Iterable, Iterator, Sequence

from device.games.catalog import playable
from device.games.commands import quote
from device.games.offers import FieldJson, OfferJson
from device.games.text import fold
from device.table.views import ViewerView

Word = str | FieldJson  # a fixed word, or a blank

_CHOICES_SPELT = 5
_LABEL_WIDTH = 26


def usage(offer: OfferJson) -> str:
    """ "count Ann ARENA FEEDERS"."""
    return " ".join(
        quote(word) if isinstance(word, str) else _blank(word) for word in offer["words"]
    )


def possible_now(offers: Iterable[OfferJson]) -> list[str]:
    return [f"  {offer['label']:<{_LABEL_WIDTH}}  {usage(offer)}" for offer in offers]


def completions(
    view: ViewerView, verbs: Iterable[str], typed: Sequence[str], start: str
) -> list[str]:
    """The words that may follow those `typed` and begin with `start`, ready to insert."""
    if not typed or [*map(fold, typed)] == ["help"]:
        words = list(verbs)
    elif [*map(fold, typed)] == ["rules"]:
        words = list(playable())
    else:
        words = [word for offer in view["offers"] for word in _following(offer["words"], typed)]
        if not any(offer["verb"] == fold(typed[0]) for offer in view["offers"]):
            words = [player["name"] for player in view["players"]]
    wanted = fold(start.lstrip('"'))
    return [quote(word) for word in dict.fromkeys(words) if fold(word).startswith(wanted)]


def _blank(field: FieldJson) -> str:
    values = _values(field)
    shown = field["name"].upper()
    if field["kind"] == "choice" and 0 < len(values) <= _CHOICES_SPELT:
        shown = "|".join(map(quote, values))
    if field.get("keyed"):
        shown = f"{field['name']}={field.get('default', shown)}"
    elif _repeats(field):
        shown += "..."
    return f"[{shown}]" if field.get("optional") else shown


def _following(words: Sequence[Word], typed: Sequence[str]) -> Iterator[str]:
    keyed = [word for word in words if isinstance(word, dict) and word.get("keyed")]
    ordered = [word for word in words if word not in keyed]
    for given in (each for each in typed if "=" not in each):
        if not ordered or (isinstance(ordered[0], str) and fold(ordered[0]) != fold(given)):
            return
        if not _repeats(ordered[0]):
            ordered.pop(0)
    if ordered:
        choices = [ordered[0]] if isinstance(ordered[0], str) else _values(ordered[0])
        used = set(map(fold, typed)) if _repeats(ordered[0]) else set()
        yield from (choice for choice in choices if fold(choice) not in used)
    if not ordered or _repeats(ordered[0]):
        for field in keyed:
            yield from (f"{field['name']}={value}" for value in _values(field) or [""])


def _values(field: FieldJson) -> list[str]:
    return [choice["value"] for choice in field.get("choices", ())]


def _repeats(word: Word) -> bool:
    return isinstance(word, dict) and word["kind"] in {"many", "names"}
