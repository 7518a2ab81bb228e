"""How to play each game. Anyone may read it."""

from flask import Blueprint, abort, render_template

from device.games.catalog import GAMES
from device.games.how_to_play import players

blueprint = Blueprint("rules", __name__)


@blueprint.get("/rules")
def games() -> str:
    listed = [(game, players(game.seats)) for game in GAMES.values()]
    return render_template("rules/games.html", games=listed)


@blueprint.get("/rules/<name>")
def how_to_play(name: str) -> str:
    if name not in GAMES:
        abort(404)
    return render_template("rules/game.html", game=GAMES[name])
