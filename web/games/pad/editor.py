"""The pad editor. The table draws the whole form again from what was typed, with its preview."""

from dataclasses import replace

from flask import Blueprint, Response, abort, render_template, request
from pydantic import BaseModel

from device.addons.pad.keeping import keep, own_files
from device.common.messages import Message, Plural
from device.games.pad import formulas, vetting
from device.games.pad.files import PLAIN, kept_pad, shipped_files
from device.games.pad.shipped import with_messages
from device.table.work import Work
from web.games.pad.draft import Draft
from web.games.pad.drafting import drafted
from web.games.pad.preview import preview_of
from web.server.access import current_wording, require_keeper
from web.server.bodies import read_json
from web.server.context import context
from web.server.errors import json_response

blueprint = Blueprint("pad_editor", __name__)

_LIMITS = {
    "title": vetting.LONGEST_TITLE,
    "about": vetting.LONGEST_ABOUT,
    "label": vetting.LONGEST_LABEL,
    "line": vetting.LONGEST_LINE,
    "formula": formulas.LONGEST,
    "columns": vetting.MOST_COLUMNS,
    "boxes": vetting.MOST_BOXES,
    "rows": vetting.MOST_OF_A_LIST,
}


class Typed(BaseModel):
    fields: dict[str, str]


@blueprint.get("/pads/editor")
def page() -> str:
    """`?edit=KEY` changes an own pad, and `?from=KEY` starts a new one from any."""
    require_keeper()
    with context().table.reading() as store:
        own = own_files(store)
    edited = request.args.get("edit")
    text = own.get(edited) if edited else {**shipped_files(), **own}.get(_source())
    if text is None:
        abort(404)
    # A copy of a shipped pad starts in this phone's language, and is the family's own from then on.
    pad = current_wording().throughout(with_messages(kept_pad(text)))
    if edited:
        draft = Draft(Draft.of(pad), editing="on")
    elif pad.any_game:
        draft = Draft.of(replace(pad, title="", about="", scoring=(), examples=()))
    else:
        title = current_wording()(Message("Our {title}", title=pad.title))
        draft = Draft.of(replace(pad, title=title))
    return _render("pad/editor.html", draft)


@blueprint.post("/api/pads/preview")
def preview() -> Response:
    """Nothing is stored."""
    require_keeper()
    return json_response({"ok": True, "html": _render("pad/editor_form.html", _typed())})


@blueprint.post("/api/pads")
def save() -> Response:
    actor, draft, table = require_keeper(), _typed(), context().table
    with table.reading() as store:
        drafted(draft, store)  # so that the writer is not held up by a bad one

    def take(work: Work) -> tuple[str, int]:
        made = drafted(draft, work.store)
        keep(work, made.pad, made.text)
        return made.pad.key, made.examples_lost

    key, lost = table.take_in(take, actor)
    warning = Plural(
        "{count} worked example no longer holds, and was left out.",
        "{count} worked examples no longer hold, and were left out.",
        lost,
    )
    warnings = [current_wording()(warning)] if lost else []
    return json_response({"ok": True, "key": key, "warnings": warnings})


def _source() -> str:
    return request.args.get("from", PLAIN)


def _typed() -> Draft:
    draft = Draft(read_json(Typed).fields)
    draft.fill_new_rows(current_wording())
    draft.follow_labels()
    return draft


def _render(template: str, draft: Draft) -> str:
    with context().table.reading() as store:
        shown = preview_of(draft, store)
    return render_template(template, draft=draft, preview=shown, limits=_LIMITS)
