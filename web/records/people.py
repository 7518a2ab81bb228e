"""Statistics, the suggested handicap, and the list of known players."""

from flask import Blueprint, Response, abort, render_template, request

from device.games.commotion import GAME as COMMOTION
from device.games.commotion.settings import SEATS
from device.games.offers import Field, Offer, choices_of
from device.games.players import MAX_NAME
from device.records import handicap
from web.context import context
from web.errors import json_response
from web.records.reading import read_store
from web.records.reports import reports

blueprint = Blueprint("people", __name__)


@blueprint.get("/stats")
def stats() -> str:
    table, player = context().table, request.args.get("player")
    live = table.snapshot.sitting.play
    with read_store() as store:
        if player is not None:
            player = store.players.people()[store.players.find(player) or abort(404)].name
        games = reports().statistics(store, player)
        feeders = handicap.suggest(store, handicap.last_table(store, live), live)
    return render_template(
        "records/stats.html",
        games=games,
        player=player,
        handicaps={COMMOTION.name: feeders if player in {None, *feeders} else {}},
    )


@blueprint.get("/api/handicap")
def suggested_feeders() -> Response:
    table = context().table
    names = request.args.getlist("player")[: SEATS[-1]]
    with table.reading() as store:
        return json_response(
            {"feeders": handicap.suggest(store, names, table.snapshot.sitting.play)}
        )


@blueprint.get("/players")
def players() -> str:
    with read_store() as store:
        played = store.players.games_played()
    known = choices_of(played)
    who = Field("player", "Who?", "choice", known)
    rename = ("rename", who, Field("name", "New name", "text", minimum=1, maximum=MAX_NAME))
    merge = (
        "merge",
        Field("player", "The name to drop", "choice", known),
        Field("into", "The name to keep", "choice", known),
    )
    return render_template(
        "records/players.html",
        played=played,
        rename=Offer("Rename a player", rename),
        merge=Offer(
            "Merge two players", merge, confirm="Make them one? They cannot be parted again."
        ),
    )
