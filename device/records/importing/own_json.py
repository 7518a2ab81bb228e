"""Tallymate's own JSON export."""

from collections import Counter
from typing import Annotated, Any
from uuid import UUID

from pydantic import AfterValidator, BaseModel, Field

from device.common.messages import Joined, Message
from device.files.remarks import Remarks
from device.games.players import clean_name
from device.games.record import Ranking
from device.games.refusal import Malformed, Refusal
from device.games.text import fold, is_printable, quoted
from device.records.exports import MARKS
from device.records.importing.shapes import shaped
from device.records.paper import MOST_PLAYERS, Extras, Paper
from device.records.sheets.cells import LARGEST
from device.records.sheets.dates import date
from device.records.titles import Titles


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(filter(is_printable, text))


_Text = Annotated[str, AfterValidator(_printable)]
_Number = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]


class _Player(BaseModel):
    name: str
    total: int
    winner: bool
    left: bool = False
    bot: bool = False


class _Score(BaseModel):
    player: str
    points: _Number
    working: _Text = ""
    facts: dict[_Text, _Number] = {}


class _Round(BaseModel):
    round: Annotated[int, Field(ge=0, le=LARGEST)]
    scores: list[_Score]
    notes: tuple[_Text, ...] = ()
    scored: bool | None = None


class _Roll(BaseModel):
    player: str | None
    face: Annotated[int, Field(ge=1, le=100)]
    virtual: bool


class _Game(BaseModel):
    uuid: UUID
    kind: str
    title: str
    wins: Ranking = "highest"
    status: str = "finished"
    started: str
    updated: str
    rounds_played: int
    players: Annotated[list[_Player], Field(min_length=1, max_length=MOST_PLAYERS)]
    options: dict[_Text, _Text] = {}
    rounds: list[_Round]
    rolls: list[_Roll] = []
    notes: tuple[_Text, ...] = ()


def read(games: list[Any], titles: Titles, remarks: Remarks) -> list[Paper]:
    papers = []
    for at in range(len(games)):
        game, games[at] = shaped(_Game, games[at], f"games.{at}"), None
        if game.status != "finished":
            remarks.append(Message("Left out game {number}, which is not finished.", number=at + 1))
            continue
        try:
            papers.append(_paper(at + 1, game, titles))
        except Refusal as refusal:
            why = Message("Game {number}: {problem}", number=at + 1, problem=refusal.message)
            raise Malformed("bad_json", Joined([why, Message("Nothing was imported.")])) from None
    return papers


def _paper(place: int, game: _Game, titles: Titles) -> Paper:
    names = {each.name: clean_name(each.name) for each in game.players}
    named = {score.player for each in game.rounds for score in each.scores}
    if len({*map(fold, names.values())}) < len(game.players) or not named <= names.keys():
        raise Malformed("bad_json", Message("Its rounds do not match its list of players."))
    rules = titles.ranked(game.title, game.wins, key=game.kind)
    if rules.key == game.kind:
        rules = rules.with_options({"title": rules.title, "wins": game.wins, **game.options})
    paper = Paper(place, rules, date(game.started, None), str(game.uuid), list(names.values()))
    cells = [(each.round, names[s.player], s) for each in game.rounds for s in each.scores]
    paper.points = {each.round: {} for each in game.rounds}
    for number, name, score in cells:
        paper.points[number][name] = score.points
    paper.facts = {(number, name): score.facts for number, name, score in cells if score.facts}
    # An older export does not mark the rounds that were never scored, but they come last.
    paper.unscored = frozenset(
        each.round
        for at, each in enumerate(game.rounds)
        if (at >= game.rounds_played if each.scored is None else not each.scored)
    )
    paper.marks = {
        mark: tuple(names[each.name] for each in game.players if getattr(each, mark))
        for mark in MARKS
    }
    paper.extras = Extras(
        game.options,
        date(game.updated, None),
        {(number, name): score.working for number, name, score in cells if score.working},
        {each.round: each.notes for each in game.rounds if each.notes},
        tuple((names.get(roll.player or ""), roll.face, roll.virtual) for roll in game.rolls),
        game.notes,
    )
    _check_totals(paper.totals, {names[each.name]: each.total for each in game.players})
    return paper


def _check_totals(sums: Counter[str], stated: dict[str, int]) -> None:
    for name, total in stated.items():
        if total != sums[name]:
            raise Malformed(
                "bad_json",
                Message(
                    "{name} has the total {total}, but the points add up to {sum}.",
                    name=quoted(name),
                    total=total,
                    sum=sums[name],
                ),
            )
