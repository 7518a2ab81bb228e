"""Regions that any game's pages can use."""

from dataclasses import replace

from device.games.offers import Field, Offer, choices_of
from device.games.players import Names
from device.games.protocol import AnyGame
from device.games.record import Record
from device.games.standings import ROSTER_VERBS
from device.games.views import place_of
from device.table.snapshot import Snapshot
from device.tags.desk import TagsDesk
from web.live.looks import Look, Own
from web.live.paging import part_of
from web.live.regions import Data, Region


def _game(snapshot: Snapshot) -> AnyGame | None:
    play = snapshot.table_state.play
    return play.game if play else None


def _known_players(snapshot: Snapshot) -> tuple[str, ...]:
    return snapshot.table_state.lobby.known


def _score_sheet(snapshot: Snapshot) -> tuple[Record | None, Names]:
    return snapshot.record, snapshot.table_state.names


def _last_round(own: Own) -> int | None:
    return own.last_round


def _step_labels(snapshot: Snapshot) -> dict[str, str | None]:
    table_state = snapshot.table_state
    return {"undo": table_state.undo, "redo": table_state.redo}


def _is_signed_in(own: Own) -> bool:
    return own.viewer.signed_in


def _is_the_games(look: Look, offer: Offer) -> bool:
    game = look.pick(_game)
    return game is not None and offer.verb in game.verbs


def _moves(look: Look) -> Data:
    return {"offers": [offer for offer in look.unclaimed if _is_the_games(look, offer)]}


def _table(look: Look) -> Data:
    others = [offer for offer in look.unclaimed if not _is_the_games(look, offer)]
    roster = look.offers_of(*ROSTER_VERBS)
    return {
        "offers": [_with_known_players(look, offer) for offer in roster],
        "others": [offer for offer in others if offer.verb not in TagsDesk.verbs],
    }


def _with_known_players(look: Look, offer: Offer) -> Offer:
    """A latecomer is picked, not retyped. The rules know only those who are in their game."""
    seated = {each["name"] for each in look.view["seats"]}
    known = choices_of(name for name in look.pick(_known_players) if name not in seated)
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
    (record, names), game = look.pick(_score_sheet), look.pick(_game)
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
    record, _ = look.pick(_score_sheet)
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
    return {"moved": look.pick(_step_labels) if look.is_keeper else {}}


def _seats(look: Look) -> Data:
    players = look.view["players"]
    people = {player["name"]: seat for seat, player in enumerate(players) if not player.get("bot")}
    seats = (each for each in look.view["seats"] if each["name"] in people)
    return {"seats": [{**each, "seat": people[each["name"]]} for each in seats]}


def _seat(look: Look) -> Data:
    signed_in = look.pick_own(_is_signed_in)
    choosing = signed_in and not look.view["viewer"]["seat"]
    return {"signed_in": signed_in, **(_seats(look) if choosing else {"seats": []})}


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

STATUS = Region("status", "regions/status.html", _STATUS_KEYS)
BALLOT = Region("ballot", "regions/ballot.html", ("ballot",), ("vote", "hands", "close"), _ballot)
MOVES = Region("moves", "regions/moves.html", more=_moves)
STANDINGS = Region(
    "standings",
    "regions/standings.html",
    ("ranking", "target", "turn", "winners"),
    more=_standings,
)
SHEET = Region("sheet", "regions/sheet.html", ("round_name",), ("correct",), _sheet)
NO_SHEET = Region("no-sheet", "regions/no_sheet.html", more=_no_sheet)

# The frame puts these around a game's own.
FAULTS = Region("faults", "regions/faults.html", ("faults", "enrolment"))
SEAT = Region("seat", "regions/seat.html", ("viewer",), more=_seat)
LOBBY = Region("lobby", "regions/lobby.html", ("game",), ("new", "rematch"))
STEPS = Region("steps", "regions/steps.html", verbs=("undo", "redo"), more=_steps)
NEWS = Region("news", "regions/news.html", ("news",))
TABLE = Region("table", "regions/table.html", ("game",), tuple(ROSTER_VERBS), _table)

SEATS = Region("seats", "regions/seats.html", ("viewer",), ("release",), _seats)
