"""Grammatical forms, which a translation can offer and ask for. English has none.

    der Reichste|dat=dem Reichsten      offers the form "dat"
    {who} gibt {whom:dat} {pieces}.     asks for it

A name, or a translation that lacks the form, stays as it is.
"""

import re
from functools import lru_cache

Blanks = tuple[tuple[str, str, str], ...]  # each with the parameter that fills it, and its form

_OFFERED = re.compile(r"\|([a-z]{2,})=")
_BLANK = re.compile(r"(?<!\{)\{(\w+)(?::([a-z]{2,})\})?")


def in_form(translation: str, form: str) -> tuple[str, Blanks]:
    """The template to fill. Its blanks are listed only if the translation has to do with forms."""
    if "|" not in translation and ":" not in translation:
        return translation, ()
    return _in_form(translation, form)


def offered(translation: str) -> dict[str, str]:
    """Each template by its form. The usual one is under the empty string."""
    usual, *others = _OFFERED.split(translation)
    return {"": usual, **dict(zip(others[::2], others[1::2], strict=True))}


@lru_cache(maxsize=512)
def _in_form(translation: str, form: str) -> tuple[str, Blanks]:
    templates = offered(translation)
    template = templates.get(form, templates[""])
    found = _BLANK.findall(template)
    if not any(asked for _, asked in found):
        return template, ()
    for name, asked in found:
        template = template.replace(f"{{{name}:{asked}}}", f"{{{name}_{asked}}}")
    return template, tuple(
        (f"{name}_{asked}" if asked else name, name, asked) for name, asked in found
    )
