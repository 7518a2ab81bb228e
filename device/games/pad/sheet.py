"""The score sheet."""

from collections import Counter

from device.common.messages import Joined, Message
from device.games.pad.entries import shown
from device.games.pad.state import Round, State
from device.games.players import Names, PlayerId
from device.games.record import START, Cell, Record, Row


def record(state: State, names: Names, definition: str) -> Record:
    totals: Counter[PlayerId] = Counter()
    rows = []
    for number, round_ in enumerate(state.rounds, 1):
        cells = []
        for player in state.players:
            line, start = round_.lines.get(player), round_.starts.get(player, 0)
            if line or start:
                points = start + (line.points if line else 0)
                totals[player] += points
                marks = {START: start, "out": int(round_.out == player)}
                facts = {**line.values, **{k: n for k, n in marks.items() if n}} if line else {}
                working = working_of(state, round_, player)
                cells.append(Cell(player, points, totals[player], working, facts))
        if cells:
            is_scored = number <= state.played or (state.over and bool(round_.lines))
            rows.append(Row(number, tuple(cells), scored=is_scored))
    return Record(
        state.players,
        tuple(state.totals[each] for each in state.players),
        tuple(rows),
        state.over,
        state.winners,
        left=tuple(each for each in state.players if each in state.left),
        notes=tuple(teams(state, names)),
        variant=definition,
    )


def working_of(state: State, round_: Round, player: PlayerId) -> str:
    """The numbers behind the points, unless they are the points."""
    line, start, is_out = round_.lines.get(player), round_.starts.get(player), round_.out == player
    is_alone = len(state.pad.columns) == 1 and not start
    is_plain = is_alone and line and [*line.values.values()] == [line.points]
    numbers = shown(state.pad, line.values if line and not is_plain else {}, is_out=is_out)
    began = Message("{points:+} to start", points=start) if start else None
    return Joined([numbers, began], ", ") or ""


def teams(state: State, names: Names) -> list[str]:
    return [
        Message(
            "Team {team} is {names}.",
            team=team,
            names=names.listing(each for each in state.players if state.teams.get(each) == team),
        )
        for team in dict.fromkeys(state.teams.values())
    ]
