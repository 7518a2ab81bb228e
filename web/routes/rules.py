"""How to play each game. Anyone may read it."""

from flask import Blueprint, abort, render_template, request

from device.games.how_to_play import players
from device.games.protocol import AnyGame
from web.server.context import context

blueprint = Blueprint("rules", __name__)


def game_asked_for(key: str) -> AnyGame:
    """The query may hold its `preset`."""
    game = context().table.snapshot.table_state.lobby.by_key.get(key) or abort(404)
    return game.with_options(request.args.to_dict())


@blueprint.get("/rules")
def games() -> str:
    lobby = context().table.snapshot.table_state.lobby
    listed = [(game, players(game.seats)) for game in lobby.shortlist]
    return render_template("rules/games.html", games=listed, lobby=lobby)


@blueprint.get("/rules/<name>")
def how_to_play(name: str) -> str:
    return render_template("rules/game.html", game=game_asked_for(name))
