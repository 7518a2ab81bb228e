"""Template filters for menus of cards."""

from dataclasses import replace

from flask import Blueprint

from device.games.offers import Field

blueprint = Blueprint("perexod", __name__)

_UNTITLED = {"new", "tapped"}


@blueprint.app_template_filter("perexod_by_title")
def by_title(field: Field) -> Field:
    """The buttons list the likeliest cards first. On a phone, a title is looked up."""
    untitled = [each for each in field.choices if each.value.partition(":")[0] in _UNTITLED]
    titled = [each for each in field.choices if each not in untitled]
    titled.sort(key=lambda each: each.label.casefold())
    return replace(field, choices=(*untitled, *titled)) if untitled else field
