"""Regions that any game's pages can use."""

from dataclasses import replace

from device.games.offers import Field, Offer, choices_of
from device.games.standings import ROSTER_VERBS
from device.games.views import place_of
from device.tags.desk import TagsDesk
from web.live.paging import part_of
from web.live.regions import Data, Look, Region


def _is_the_games(look: Look, offer: Offer) -> bool:
    play = look.snapshot.table_state.play
    return play is not None and offer.verb in play.game.verbs


def _moves(look: Look) -> Data:
    return {"offers": [offer for offer in look.unclaimed if _is_the_games(look, offer)]}


def _table(look: Look) -> Data:
    others = [offer for offer in look.unclaimed if not _is_the_games(look, offer)]
    roster = [offer for offer in look.offers if offer.verb in ROSTER_VERBS]
    return {
        "offers": [_with_known_players(look, offer) for offer in roster],
        "others": [offer for offer in others if offer.verb not in TagsDesk.verbs],
    }


def _with_known_players(look: Look, offer: Offer) -> Offer:
    """A latecomer is picked, not retyped. The rules know only those who are in their game."""
    seated = {each["name"] for each in look.view["seats"]}
    known = choices_of(name for name in look.snapshot.table_state.lobby.known if name not in seated)
    words = (
        replace(word, choices=known) if isinstance(word, Field) and word.kind == "text" else word
        for word in offer.words
    )
    return replace(offer, words=tuple(words))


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
    record, play = look.snapshot.record, look.snapshot.table_state.play
    correction, others = _corrections([each for each in look.offers if each.verb == "correct"])
    return {
        "part": part_of(record.rows if record else (), look.last_round),
        "players": record.players if record else (),
        "names": look.snapshot.table_state.names,
        "nouns": play and play.game.round_nouns,
        "correction": correction,
        "others": others,
    }


def _no_sheet(look: Look) -> Data:
    record = look.snapshot.record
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


def _steps(look: Look) -> Data:
    """What undo would take back, and what redo would restore."""
    table_state = look.snapshot.table_state
    moved = {"undo": table_state.undo, "redo": table_state.redo}
    return {"moved": moved if look.viewer.actor.keeper else {}}


def _seats(look: Look) -> Data:
    players = look.view["players"]
    people = {player["name"]: seat for seat, player in enumerate(players) if not player.get("bot")}
    seats = (each for each in look.view["seats"] if each["name"] in people)
    return {"seats": [{**each, "seat": people[each["name"]]} for each in seats]}


def _seat(look: Look) -> Data:
    choosing = look.viewer.signed_in and not look.view["you"]
    return {"signed_in": look.viewer.signed_in, **(_seats(look) if choosing else {"seats": []})}


_STATUS_KEYS = (
    "short_title",
    "round_name",
    "round",
    "headline",
    "die",
    "die_effect",
    "timer",
    "over",
)

STATUS = Region("status", "regions/status.html", _STATUS_KEYS, public=True)
BALLOT = Region("ballot", "regions/ballot.html", ("ballot",), ("vote", "hands", "close"), _ballot)
MOVES = Region("moves", "regions/moves.html", more=_moves)
STANDINGS = Region(
    "standings",
    "regions/standings.html",
    ("ranking", "target", "turn", "winners"),
    more=_standings,
    public=True,
)
SHEET = Region("sheet", "regions/sheet.html", ("round_name",), ("correct",), _sheet)
NO_SHEET = Region("no-sheet", "regions/no_sheet.html", more=_no_sheet, public=True)

# The frame puts these around a game's own.
FAULTS = Region("faults", "regions/faults.html", ("faults", "enrolment"), public=True)
SEAT = Region("seat", "regions/seat.html", ("viewer",), more=_seat)
LOBBY = Region("lobby", "regions/lobby.html", ("game",), ("new", "rematch"))
STEPS = Region("steps", "regions/steps.html", verbs=("undo", "redo"), more=_steps)
NEWS = Region("news", "regions/news.html", ("news",), public=True)
TABLE = Region("table", "regions/table.html", ("game",), tuple(ROSTER_VERBS), _table)

SEATS = Region("seats", "regions/seats.html", ("viewer",), ("release",), _seats)
