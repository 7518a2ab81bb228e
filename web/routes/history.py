"""The list of games, and each game's sheet, chart and log."""

from collections.abc import Iterator

from flask import Blueprint, Response, abort, render_template, request
from markupsafe import Markup

from device.common.messages import Joined, Message
from device.games.offers import Offer
from device.records import history, story
from device.records.bgstats import play_file
from device.records.chart import chart
from device.records.exports import FORMATS
from device.store.games import StoredGame
from device.store.store import Store
from web.live.paging import asked_for, part_of
from web.routes.reading import read_store
from web.server.access import current_actor, current_wording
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
    game, player = (request.args.get(each, "")[:100] or None for each in ("game", "player"))
    with read_store() as store:
        live = table.snapshot.table_state.play
        page = history.page(store, before=_before(), live=live, game=game, player=player)
        titles, names = history.titles(store), list(store.players.games_played())
    return render_template(
        "records/history.html",
        page=page,
        titles=titles,
        names=names,
        filters={"game": game, "player": player},
        is_first=_before() is None,
        deletions=[
            _deletion(number, Message("Delete game {number}", number=number))
            for number in store.damage.games
        ],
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
        chart=Markup(chart(sheet, current_wording()) or ""),
        log=log,
        options=Joined(_options(sheet), ", "),
        resume=_resume(sheet),
        delete=_deletion(number, Message("Delete this game")),
    )


@blueprint.get("/<int:number>/bgstats")
def bgstats(number: int) -> Response:
    with read_store() as store:
        stored = _stored(store, number)
        if stored.status != "over":
            abort(404)
        sheet = history.GameSheet(stored, stored.record, stored.names)
        text = "".join(play_file([sheet], store.players.people(), current_actor().seat))
    headers = {"Content-Disposition": f'attachment; filename="tallymate-game-{number}.bgsplay"'}
    return Response(text, mimetype=FORMATS["bgstats"].media_type, headers=headers)


@blueprint.get("/<int:number>/log")
def log(number: int) -> str:
    with read_store() as store:
        _stored(store, number)
        page = story.latest(store, number, before=_before())
    return render_template("records/log.html", number=number, log=page)


def _options(sheet: history.GameSheet) -> Iterator[Message]:
    """Each as the New game page labels it."""
    fields = {field.name: field for field in sheet.rules.setup}
    for key, value in sheet.stored.options.items():
        option, _, player = key.partition(".")
        if field := fields.get(option):
            option = field.label
            value = next((each.label for each in field.choices if each.value == value), value)
        if player:
            yield Message("{option} for {name} ({value})", option=option, name=player, value=value)
        elif value:
            yield Message("{option} ({value})", option=option, value=value)


def _deletion(number: int, label: str) -> Offer:
    return Offer(
        label,
        ("delete", str(number), "confirm"),
        confirm=Message("Delete game {number} for good? It cannot be brought back.", number=number),
    )


def _resume(sheet: history.GameSheet) -> Offer | None:
    if sheet.on_table or sheet.stored.imported:
        return None
    play = context().table.snapshot.table_state.play
    return Offer(
        Message("Bring it back to correct it")
        if sheet.status == "finished"
        else Message("Resume this game"),
        ("resume", str(sheet.number)),
        primary=sheet.status == "parked",
        confirm=Message("Park the game of {title} that is on the table?", title=play.game.title)
        if play and not play.over
        else None,
    )
