"""Statistics, and the list of known players."""

from flask import Blueprint, abort, render_template, request

from device.common.messages import Message
from device.games.offers import Field, Offer, choices_of
from device.games.players import MAX_NAME
from web.games.catalog import SITES
from web.routes.reading import read_store
from web.routes.reports import reports

blueprint = Blueprint("people", __name__)


@blueprint.get("/stats")
def stats() -> str:
    player = request.args.get("player")
    with read_store() as store:
        if player is not None:
            player = store.players.people()[store.players.find(player) or abort(404)].name
        games = reports().statistics(store, player)
        extras = {
            name: site.statistics(store, player) for name, site in SITES.items() if site.statistics
        }
    return render_template("records/stats.html", games=games, player=player, extras=extras)


@blueprint.get("/players")
def players() -> str:
    with read_store() as store:
        played = store.players.games_played()
    known = choices_of(played)
    who = Field("player", Message("Who?"), "choice", known)
    rename = (
        "rename",
        who,
        Field("name", Message("New name"), "text", minimum=1, maximum=MAX_NAME),
    )
    merge = (
        "merge",
        Field("player", Message("The name to drop"), "choice", known),
        Field("into", Message("The name to keep"), "choice", known),
    )
    return render_template(
        "records/players.html",
        played=played,
        rename=Offer(Message("Rename a player"), rename),
        merge=Offer(
            Message("Merge two players"),
            merge,
            confirm=Message(
                "Merge {player} into {into}? They cannot be parted again.",
                player=Message("the first player"),
                into=Message("the second"),
            ),
        ),
    )
