"""The list of games, and each game's sheet, chart and log."""

from flask import Blueprint, abort, render_template, request
from markupsafe import Markup

from device.games.offers import Offer
from device.records import history, story
from device.records.chart import chart
from device.store.games import StoredGame
from device.store.store import Store
from web.live.paging import asked_for, part_of
from web.routes.reading import read_store
from web.server.context import context

blueprint = Blueprint("history", __name__, url_prefix="/history")

_LOG_GLIMPSE = 12


def _before() -> int | None:
    before = request.args.get("before", type=int)
    return before if before is not None and 0 < before < history.LARGEST_NUMBER else None


def _stored(store: Store, number: int) -> StoredGame:
    return (number < history.LARGEST_NUMBER and store.games.get(number)) or abort(404)


@blueprint.get("")
def games() -> str:
    table = context().table
    with read_store() as store:
        page = history.page(store, before=_before(), live=table.snapshot.table_state.play)
    return render_template(
        "records/history.html",
        page=page,
        is_first=_before() is None,
        deletions=[_deletion(number, f"Delete game {number}") for number in store.damage.games],
    )


@blueprint.get("/<int:number>")
def game(number: int) -> str:
    last_round, last_note = asked_for("round"), asked_for("note")
    table = context().table
    with read_store() as store:
        sheet = history.sheet_of(store, _stored(store, number), table.snapshot.table_state.play)
        log = story.latest(store, number, size=_LOG_GLIMPSE)
    return render_template(
        "records/game.html",
        game=sheet,
        rounds=part_of(sheet.record.rows, last_round),
        notes=part_of(sheet.record.notes, last_note),
        chart=Markup(chart(sheet) or ""),
        log=log,
        resume=_resume(sheet),
        delete=_deletion(number, "Delete this game"),
    )


@blueprint.get("/<int:number>/log")
def log(number: int) -> str:
    with read_store() as store:
        _stored(store, number)
        page = story.latest(store, number, before=_before())
    return render_template("records/log.html", number=number, log=page)


def _deletion(number: int, label: str) -> Offer:
    return Offer(
        label,
        ("delete", str(number), "confirm"),
        confirm=f"Delete game {number} for good? It cannot be brought back.",
    )


def _resume(sheet: history.GameSheet) -> Offer | None:
    if sheet.on_table or sheet.stored.imported:
        return None
    play = context().table.snapshot.table_state.play
    return Offer(
        "Bring it back to correct it" if sheet.status == "finished" else "Resume this game",
        ("resume", str(sheet.number)),
        primary=sheet.status == "parked",
        confirm="Park the game that is on the table?" if play and not play.over else None,
    )
