"""Downloads, and the form that imports a score sheet."""

import time

from flask import Blueprint, Response, abort, render_template

from device.games.catalog import GAMES
from device.games.offers import Choice, Field
from device.records.exports import FORMATS
from device.store.portable import portable_backup
from web.access import require_keeper
from web.context import context
from web.records.reports import reports

blueprint = Blueprint("data", __name__, url_prefix="/data")


@blueprint.get("")
def data() -> str:
    with context().table.reading() as store:
        counts = store.games.count_by_status()
    finished = counts.get("over", 0)
    games = tuple(Choice(name, name.title()) for name in GAMES)
    return render_template(
        "records/data.html",
        finished=finished,
        unfinished=sum(counts.values()) - finished,
        which_game=Field(
            "game", "Which game, if the file does not say", "choice", games, optional=True
        ),
    )


@blueprint.get("/export/<name>")
def export(name: str) -> Response:
    chosen = FORMATS.get(name) or abort(404)
    with reports().in_turn(), context().table.reading() as store:
        return _download(chosen.write(store).encode(), chosen.file_name, chosen.media_type)


@blueprint.get("/backup")
def backup() -> Response:
    require_keeper()
    name = time.strftime("tallymate-%Y-%m-%d.sqlite3")
    with reports().in_turn():
        return _download(portable_backup(context().table.folder), name, "application/vnd.sqlite3")


def _download(content: bytes, file_name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{file_name}"'}
    return Response(content, mimetype=media_type, headers=headers)
