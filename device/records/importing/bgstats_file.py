"""An export or a play file from the BG Stats app. Each play becomes a game of one round."""

import re
from collections.abc import Mapping
from itertools import count
from typing import Any
from uuid import UUID, uuid5

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

from device.common.messages import Message, Plural
from device.files.remarks import Remarks
from device.games.players import MAX_NAME, clean_name
from device.games.record import Ranking
from device.games.refusal import Malformed, Refusal
from device.games.text import fold, quoted
from device.records.bgstats import NAMESPACE, RANKINGS
from device.records.importing.shapes import shaped
from device.records.paper import MOST_PLAYERS, Paper
from device.records.sheets.cells import LARGEST
from device.records.sheets.dates import date
from device.records.titles import Titles, shortened

# The app keeps a score as it was typed on its keypad: "12+30-4", or "3*7+".
_SUM = re.compile(r"[-+]?[0-9]{1,9}(?:[-+*][0-9]{1,9}){0,200}")
_TERM = re.compile(r"([-+]?)([0-9*]+)")
_SIGNS = str.maketrans("−×x", "-**", " ")


class _Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)


class _Player(_Part):
    id: int
    name: str
    is_anonymous: bool = False
    meta_data: Any = None


class _Game(_Part):
    id: int
    name: str
    highest_wins: bool = True
    no_points: bool = False


class _Score(_Part):
    player_ref_id: int
    score: str | None = None
    winner: bool = False
    seat_order: int | None = None
    anonymous_name: str | None = None


class _Play(_Part):
    uuid: str
    play_date: str
    game_ref_id: int
    ignored: bool = False
    scoring_setting: int | None = None
    player_scores: list[_Score] = []


def read(file: Mapping[str, list[Any]], titles: Titles, remarks: Remarks) -> list[Paper]:
    """A play that cannot be kept as it is, such as one with half points, is left out and listed."""
    players = [shaped(_Player, each, f"players.{at}") for at, each in enumerate(file["players"])]
    listed = [shaped(_Game, each, f"games.{at}") for at, each in enumerate(file["games"])]
    games, people = {each.id: each for each in listed}, _People(players, remarks)
    papers, plays = [], file["plays"]
    for at in range(len(plays)):
        play, plays[at] = shaped(_Play, plays[at], f"plays.{at}"), None
        game = games.get(play.game_ref_id)
        try:
            papers.append(_paper(at + 1, play, game, people, titles))
        except Refusal as refusal:
            remarks.append(
                Message(
                    "Left out the play of {title} on {date}. {problem}",
                    title=quoted(game.name if game else "?"),
                    date=quoted(play.play_date[:10]),
                    problem=refusal.message,
                )
            )
    if bare := sum(not paper.points for paper in papers):
        remarks.append(
            Plural(
                "{count} play has no scores, so it counts only for who played and who won.",
                "{count} plays have no scores, so they count only for who played and who won.",
                bare,
            )
        )
    if partial := sum(0 < len(paper.points.get(1, ())) < len(paper.players) for paper in papers):
        remarks.append(
            Plural(
                "In {count} play, some players have no score, and their total is 0.",
                "In {count} plays, some players have no score, and their total is 0.",
                partial,
            )
        )
    return sorted(papers, key=lambda paper: paper.at or 0)


class _People:
    """The app lets two players share a name, and a name be of any length."""

    def __init__(self, players: list[_Player], remarks: Remarks) -> None:
        self.by_id, self._remarks = {each.id: each for each in players}, remarks
        self._names: dict[int, str] = {}
        self._taken: set[str] = set()

    def name_of(self, score: _Score, at_the_table: Mapping[str, object]) -> str:
        if (player := self.by_id.get(score.player_ref_id)) is None:
            raise _left_out(Message("It names a player that the file does not have."))
        if player.is_anonymous:
            return _free(score.anonymous_name or player.name, {*map(fold, at_the_table)})
        if player.id not in self._names:
            name = self._names[player.id] = _free(player.name, self._taken)
            self._taken.add(fold(name))
            if name != " ".join(player.name.split()):
                self._remarks.append(
                    Message("{old} is kept as {new}.", old=quoted(player.name), new=quoted(name))
                )
        return _free(self._names[player.id], {*map(fold, at_the_table)})

    def is_bot(self, score: _Score) -> bool:
        about = str(self.by_id[score.player_ref_id].meta_data)
        return re.search(r"""isNpc["']: ?(1|true)""", about, re.IGNORECASE) is not None


def _free(name: str, taken: set[str]) -> str:
    ends = ("" if copy == 1 else f" {copy}" for copy in count(1))
    names = (shortened(name, MAX_NAME - len(end)) + end for end in ends)
    return clean_name(next(each for each in names if fold(each) not in taken))


def _paper(place: int, play: _Play, game: _Game | None, people: _People, titles: Titles) -> Paper:
    if game is None:
        raise _left_out(Message("It names a game that the file does not have."))
    if play.ignored:
        raise _left_out(Message("It is marked to be ignored for statistics."))
    if not 1 <= len(play.player_scores) <= MOST_PLAYERS:
        raise _left_out(Message("A game needs 1 to {most} players.", most=MOST_PLAYERS))
    usual: Ranking = "highest" if game.highest_wins or game.no_points else "lowest"
    rules = titles.ranked(game.name, RANKINGS.get(play.scoring_setting or 0, usual))
    seats: dict[str, _Score] = {}
    for score in sorted(play.player_scores, key=lambda each: each.seat_order or 0):
        seats[people.name_of(score, seats)] = score
    paper = Paper(place, rules, date(play.play_date, None), _uuid(play.uuid), list(seats))
    if points := {name: _points(each.score) for name, each in seats.items() if each.score}:
        paper.points[1] = points
    paper.marks["winner"] = tuple(name for name, each in seats.items() if each.winner)
    paper.marks["bot"] = tuple(name for name, each in seats.items() if people.is_bot(each))
    return paper


def _points(written: str) -> int:
    text = (
        re.sub(r"[.,]0*(?![0-9])", "", written.translate(_SIGNS))
        .replace("--", "+")
        .replace("+-", "-")
        .rstrip("+-")
    )
    total = 0
    for sign, term in _TERM.findall(text) if (is_sum := _SUM.fullmatch(text)) else ():
        product = -1 if sign == "-" else 1
        for factor in term.split("*"):
            product *= int(factor)
        total += product
    if not is_sum or abs(total) > LARGEST:
        raise _left_out(Message("The score {score} is not a whole number.", score=quoted(written)))
    return total


def _uuid(text: str) -> str:
    """Programs that write play files make up identities of their own."""
    try:
        return str(UUID(text))
    except ValueError:
        return str(uuid5(NAMESPACE, ascii(text)))


def _left_out(why: str) -> Malformed:
    return Malformed("bad_play", why)
