"""Finished games as a play file for the BG Stats app, laid out as its own exports are."""

from collections.abc import Iterable, Mapping
from typing import Any
from uuid import UUID, uuid5

from device.games.catalog import GAMES
from device.games.players import PlayerId
from device.records.history import GameSheet, Result, local_time
from device.store.players import Person

# Games and the location keep their uuid from one file to the next, so the app can match them.
_NAMESPACE = UUID("5d1c0f0e-7a11-4c59-9d3e-54414c594d38")
_LOCATION = "Tallymate table"
_LONGEST_SITTING_MIN = 12 * 60

Json = dict[str, Any]


def play_file(sheets: Iterable[GameSheet], people: Mapping[PlayerId, Person]) -> Json:
    players: dict[PlayerId, Json] = {}
    games: dict[str, Json] = {}
    plays, has_played = [], set()
    for sheet in sheets:
        date, kind = local_time(sheet.stored.updated_at), sheet.stored.game
        games[kind] = {
            **_named(1 + list(GAMES).index(kind), sheet.rules.title, date),
            "bggId": 0,
            "highestWins": True,
            "noPoints": False,
            "cooperative": False,
            "usesTeams": False,
        }
        scores = []
        for seat, result in enumerate(sheet.results, 1):
            person = people[result.player]
            players[person.id] = {
                **_named(person.id, person.name, date),
                "uuid": person.uuid,
                "isAnonymous": result.bot,
            }
            scores.append(_score(result, person, seat, new=(kind, person.id) not in has_played))
            has_played.add((kind, person.id))
        plays.append(_play(sheet, games[kind]["id"], scores))
    latest = max((play["modificationDate"] for play in plays), default=None)
    return {
        "about": "A play file for Board Game Stats, written by Tallymate.",
        "players": list(players.values()),
        "locations": [_named(1, _LOCATION, latest)] if latest else [],
        "games": list(games.values()),
        "plays": plays,
        "userInfo": {"meRefId": next(iter(players), 0)},
    }


def _named(number: int, name: str, date: str) -> Json:
    uuid = str(uuid5(_NAMESPACE, name))
    return {"uuid": uuid, "id": number, "name": name, "modificationDate": date}


def _score(result: Result, person: Person, seat: int, *, new: bool) -> Json:
    return {
        "playerRefId": person.id,
        "score": str(result.total),
        "winner": result.winner,
        "rank": result.rank,
        "seatOrder": seat,
        "startPlayer": False,
        "newPlayer": new,
    }


def _play(sheet: GameSheet, game: int, scores: list[Json]) -> Json:
    stored = sheet.stored
    # Zero is "not known": the game was parked overnight, or the clock jumped.
    minutes = round((stored.updated_at - stored.started_at) / 60)
    return {
        "uuid": stored.uuid,
        "playDate": local_time(stored.started_at),
        "entryDate": local_time(stored.updated_at),
        "modificationDate": local_time(stored.updated_at),
        "durationMin": minutes if 0 <= minutes <= _LONGEST_SITTING_MIN else 0,
        "rounds": sheet.record.rounds_played,
        "gameRefId": game,
        "locationRefId": 1,
        "usesTeams": False,
        "ignored": False,
        "manualWinner": True,
        "playerScores": scores,
    }
