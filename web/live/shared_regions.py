"""Regions that any game's stage and sheet can use."""

from dataclasses import replace

from device.games.offers import Offer
from device.games.players import Names
from device.games.protocol import AnyGame
from device.games.record import Record
from device.games.views import place_of
from device.table.snapshot import Snapshot
from web.live.looks import Look, Own
from web.live.paging import part_of
from web.live.regions import Data, Region


def _game(snapshot: Snapshot) -> AnyGame | None:
    play = snapshot.table_state.play
    return play.game if play else None


def score_sheet(snapshot: Snapshot) -> tuple[Record | None, Names]:
    return snapshot.record, snapshot.table_state.names


def _last_round(own: Own) -> int | None:
    return own.last_round


def is_the_games(look: Look, offer: Offer) -> bool:
    game = look.pick(_game)
    return game is not None and offer.verb in game.verbs


def _moves(look: Look) -> Data:
    return {"offers": [offer for offer in look.unclaimed if is_the_games(look, offer)]}


def _standings(look: Look) -> Data:
    """Best first. Equal scores share a place, and those who left come last."""
    players = look.view["players"]
    rows = [
        {
            "seat": seat,
            "name": player["name"],
            "score": player["score"],
            "left": player["left"],
            "waiting": player.get("waiting", False),
            "bot": player.get("bot"),
            "place": place_of(player, players, look.view["ranking"]),
        }
        for seat, player in enumerate(players)
    ]
    return {"rows": sorted(rows, key=lambda row: (row["left"], row["place"]))}


def _sheet(look: Look) -> Data:
    (record, names), game = look.pick(score_sheet), look.pick(_game)
    correction, others = _corrections(look.offers_of("correct"))
    return {
        "part": part_of(record.rows if record else (), look.pick_own(_last_round)),
        "players": record.players if record else (),
        "names": names,
        "nouns": game and game.round_nouns,
        "correction": correction,
        "others": others,
    }


def _no_sheet(look: Look) -> Data:
    record, _ = look.pick(score_sheet)
    return {"empty": not (record and record.rows)}


def _corrections(offers: list[Offer]) -> tuple[Offer | None, list[Offer]]:
    """The offer that corrects a cell, and the rest.

    Its blanks start with `round` and `name`, and the others are named as a cell's facts. An offer
    of only a round and options is merged into it, since they may have to change with the cell.
    """
    cell, options, others = None, [], []
    for offer in offers:
        blanks = [blank.name for blank in offer.fields]
        if blanks[:2] == ["round", "name"]:
            cell = offer
        elif blanks[:1] == ["round"] and all(blank.keyed for blank in offer.fields[1:]):
            options += [replace(blank, optional=True) for blank in offer.fields[1:]]
        else:
            others.append(offer)
    return (replace(cell, words=(*cell.words, *options)), others) if cell else (None, offers)


def _ballot(look: Look) -> Data:
    you = look.view["you"] if look.view["ballot"] else None
    return {"me": you and you["name"], "own_vote": you and you.get("vote")}


BALLOT = Region("ballot", "regions/ballot.html", ("ballot",), ("vote", "hands", "close"), _ballot)
MOVES = Region("moves", "regions/moves.html", more=_moves)
STANDINGS = Region(
    "standings",
    "regions/standings.html",
    ("ranking", "target", "turn", "winners"),
    more=_standings,
)
SHEET = Region("sheet", "regions/sheet.html", ("engine", "round_name"), ("correct",), _sheet)
NO_SHEET = Region("no-sheet", "regions/no_sheet.html", more=_no_sheet)
