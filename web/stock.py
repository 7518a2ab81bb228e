"""Regions that any game's pages can use."""

from device.games.offers import Offer
from device.tags.desk import TagsDesk
from web.regions import Data, Look, Region


def _is_the_games(look: Look, offer: Offer) -> bool:
    play = look.snapshot.sitting.play
    return play is not None and offer.verb in play.game.verbs


def _moves(look: Look) -> Data:
    return {"offers": [offer for offer in look.unclaimed if _is_the_games(look, offer)]}


def _table(look: Look) -> Data:
    others = [offer for offer in look.unclaimed if not _is_the_games(look, offer)]
    return {"others": [offer for offer in others if offer.verb not in TagsDesk.verbs]}


def _standings(look: Look) -> Data:
    """Best first. Equal scores share a place, and those who left come last."""
    players = look.view["players"]
    scores = [player["score"] for player in players if not player["left"]]
    rows = [
        {
            "seat": seat,
            "name": player["name"],
            "score": player["score"],
            "left": player["left"],
            "waiting": player.get("waiting", False),
            "bot": player.get("bot"),
            "place": 1 + sum(score > player["score"] for score in scores),
        }
        for seat, player in enumerate(players)
    ]
    return {"rows": sorted(rows, key=lambda row: (row["left"], row["place"]))}


def _sheet(look: Look) -> Data:
    record, names = look.snapshot.record, look.snapshot.sitting.names
    return {
        "rows": record.rows if record else (),
        "players": record.players if record else (),
        "names": names,
    }


def _ballot(look: Look) -> Data:
    you = look.view["you"] if look.view["ballot"] else None
    return {"me": you and you["name"], "own_vote": you and you.get("vote")}


def _seat(look: Look) -> Data:
    if not look.viewer.signed_in or look.view["you"]:
        return {"signed_in": look.viewer.signed_in, "seats": []}
    players = look.view["players"]
    order = {player["name"]: seat for seat, player in enumerate(players) if not player.get("bot")}
    seats = [
        {**each, "seat": order[each["name"]]}
        for each in look.view["seats"]
        if each["name"] in order
    ]
    return {"signed_in": True, "seats": seats}


_STATUS_KEYS = ("title", "round_name", "round", "headline", "die", "die_effect", "timer", "over")

STATUS = Region("status", "regions/status.html", _STATUS_KEYS)
BALLOT = Region("ballot", "regions/ballot.html", ("ballot",), ("vote", "hands", "close"), _ballot)
MOVES = Region("moves", "regions/moves.html", more=_moves)
STANDINGS = Region(
    "standings", "regions/standings.html", ("target", "turn", "winners"), more=_standings
)
SHEET = Region("sheet", "regions/sheet.html", ("round_name",), more=_sheet)

# The frame puts these around a game's own.
FAULTS = Region("faults", "regions/faults.html", ("faults",))
SEAT = Region("seat", "regions/seat.html", ("viewer",), more=_seat)
LOBBY = Region("lobby", "regions/lobby.html", ("game",), ("new", "rematch"))
STEPS = Region("steps", "regions/steps.html", verbs=("undo", "redo"))
NEWS = Region("news", "regions/news.html", ("news",))
TABLE = Region("table", "regions/table.html", verbs=("join", "leave"), more=_table)
