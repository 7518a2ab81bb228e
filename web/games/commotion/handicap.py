"""The suggested Feeders handicap, for the New game page and beside the statistics."""

from flask import Blueprint, Response, request

from device.addons.commotion import handicap
from device.games.commotion.settings import SEATS
from device.store.store import Store
from web.server.context import context
from web.server.errors import json_response

blueprint = Blueprint("handicap", __name__)


@blueprint.get("/api/handicap")
def suggested_feeders() -> Response:
    table = context().table
    names = request.args.getlist("player")[: SEATS[-1]]
    with table.reading() as store:
        feeders = handicap.suggest(store, names, table.snapshot.table_state.play)
    return json_response({"feeders": feeders})


def for_the_last_table(store: Store, player: str | None) -> dict[str, int]:
    live = context().table.snapshot.table_state.play
    feeders = handicap.suggest(store, handicap.last_table(store, live), live)
    return feeders if player in {None, *feeders} else {}
