"""Which language a request asks for, and the one that templates are being rendered in."""

from contextvars import ContextVar
from functools import lru_cache

from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from device.common.languages import languages, wording_in
from device.common.wording import ENGLISH, Wording

COOKIE = "tallymate-language"

_LONGEST_HEADER = 400  # far more than a browser sends

rendering_in: ContextVar[Wording] = ContextVar("rendering_in", default=ENGLISH)


def asked_for(chosen: str | None, accept_language: str | None) -> Wording | None:
    """None leaves it to the table."""
    if chosen is not None and chosen in languages():
        return wording_in(chosen)
    return _preferred(accept_language[:_LONGEST_HEADER]) if accept_language else None


@lru_cache(maxsize=32)
def _preferred(header: str) -> Wording | None:
    """Werkzeug's `best_match` would take English from "de-CH, en;q=0.5", for being exact."""
    known = {code.lower().replace("_", "-"): code for code in languages()}
    wanted = sorted(parse_accept_header(header, LanguageAccept), key=lambda each: -each[1])
    for tag in (tag.lower().replace("_", "-") for tag, quality in wanted if quality):
        if code := known.get(tag) or known.get(tag.partition("-")[0]):
            return wording_in(code)
    return None
