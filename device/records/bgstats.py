"""Finished games as a play file for the BG Stats app, laid out as its own exports are."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from uuid import UUID, uuid5

from device.files.streams import json_items
from device.games.players import PlayerId
from device.games.record import Ranking
from device.games.text import fold
from device.records.history import GameSheet, Result, local_time
from device.store.players import Person

# Games and the location keep their uuid from one file to the next, so the app can match them.
NAMESPACE = UUID("5d1c0f0e-7a11-4c59-9d3e-54414c594d38")
# A play's `scoringSetting`. 0 leaves it to the game, and 4 and 5 are for co-operative plays.
RANKINGS: dict[int, Ranking] = {1: "highest", 2: "lowest", 4: "highest", 5: "lowest"}
_LOCATION = "Tallymate table"
_LONGEST_GAME_MINUTES = 12 * 60

Json = dict[str, Any]
_Kind = tuple[str, str]  # a title, and which total wins


def play_file(
    sheets: Iterable[GameSheet], people: Mapping[PlayerId, Person], me: PlayerId | None = None
) -> Iterator[str]:
    """The plays come first, since the other lists are known only once all have been read."""
    lists = _Lists(people)
    yield '{"about": "A play file for Board Game Stats, written by Tallymate.", "plays": ['
    yield from json_items(map(lists.play_of, sheets))
    rest = lists.as_json(people[me].id if me and me in people else 0)
    yield f"], {json.dumps(rest).removeprefix('{')}\n"


class _Lists:
    """The players and games that the plays refer to."""

    def __init__(self, people: Mapping[PlayerId, Person]) -> None:
        self._people = people
        self._players: dict[PlayerId, Json] = {}
        self._games: dict[_Kind, Json] = {}
        self._has_played: set[tuple[_Kind, PlayerId]] = set()
        self._humans: set[PlayerId] = set()
        self._latest = ""

    def play_of(self, sheet: GameSheet) -> Json:
        date, rules = local_time(sheet.stored.updated_at), sheet.rules
        kind = fold(rules.title), rules.ranking
        self._latest = max(self._latest, date)
        number = self._games[kind]["id"] if kind in self._games else len(self._games) + 1
        self._games[kind] = {
            **_named(number, rules.title, date, "" if rules.ranking == "highest" else " lowest"),
            "bggId": 0,
            "highestWins": rules.ranking == "highest",
            "noPoints": False,
            "cooperative": False,
            "usesTeams": False,
        }
        scores = []
        for seat, result in enumerate(sheet.results, 1):
            person = self._people[result.player]
            only_a_bot = result.bot and person.id not in self._humans
            self._humans |= set() if result.bot else {person.id}
            self._players[person.id] = {
                **_named(person.id, person.name, date),
                "uuid": person.uuid,
                "isAnonymous": False,
                "metaData": json.dumps({"isNpc": int(only_a_bot)}, separators=(",", ":")),
            }
            is_new = (kind, person.id) not in self._has_played
            score = _score(result, person, seat, new=is_new)
            scores.append(score if sheet.has_scores else {**score, "score": None})
            self._has_played.add((kind, person.id))
        return _play(sheet, number, scores)

    def as_json(self, me: PlayerId) -> Json:
        return {
            "players": list(self._players.values()),
            "locations": [_named(1, _LOCATION, self._latest)] if self._latest else [],
            "games": list(self._games.values()),
            "userInfo": {"meRefId": me if me in self._players else 0},
        }


def _named(number: int, name: str, date: str, told_apart_by: str = "") -> Json:
    uuid = str(uuid5(NAMESPACE, name + told_apart_by))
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
        "durationMin": minutes if 0 <= minutes <= _LONGEST_GAME_MINUTES else 0,
        "rounds": sheet.record.rounds_played,
        "gameRefId": game,
        "locationRefId": 1,
        "usesTeams": False,
        "ignored": False,
        "manualWinner": True,
        "scoringSetting": 1 if sheet.rules.ranking == "highest" else 2,
        "bggId": 0,
        "rating": 0,
        "nemestatsId": 0,
        "expansionPlays": [],
        "playerScores": scores,
    }
