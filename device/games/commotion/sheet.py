"""The score sheet."""

from device.common.messages import Message
from device.games.commotion.events import Extra, Line, ScoredRound
from device.games.commotion.scoring import die_effect
from device.games.commotion.state import State
from device.games.players import Names, PlayerId
from device.games.record import START, Cell, Record, Roll, Row


def record(state: State, names: Names) -> Record:
    totals = dict.fromkeys(state.seats, 0)
    rows = [_row(state, sheet, totals, names) for sheet in state.sheets]
    # Extras count at once, so those of rounds still to be scored need a row too.
    for number in sorted({extra.round for extra in state.extras if extra.round >= state.number}):
        cells = _cells(state, ScoredRound(number, None, None, None, ()), totals)
        rows.append(Row(number, cells, scored=False))
    return Record(
        players=tuple(state.seats),
        totals=tuple(totals.values()),
        rows=tuple(rows),
        over=state.winner is not None,
        winners=() if state.winner is None else (state.winner,),
        left=tuple(player for player in state.seats if player in state.left),
        bots=tuple(player for player, seat in state.seats.items() if seat.bot),
        rolls=tuple(Roll(roll.player, roll.face, roll.virtual) for roll in state.rolls),
    )


def _row(state: State, sheet: ScoredRound, totals: dict[PlayerId, int], names: Names) -> Row:
    notes = []
    if sheet.die is not None and sheet.roller is not None:
        name, effect = names[sheet.roller], die_effect(sheet.die, state)
        notes.append(
            Message("{name} rolled {face}. {effect}.", name=name, face=sheet.die, effect=effect)
        )
    if sheet.caller is None:
        notes.append(Message("Nobody called Out."))
    else:
        notes.append(Message("{name} called Out.", name=names[sheet.caller]))
    return Row(sheet.number, _cells(state, sheet, totals), tuple(notes))


def _cells(state: State, sheet: ScoredRound, totals: dict[PlayerId, int]) -> tuple[Cell, ...]:
    """A round's cells. Their points are added to `totals`."""
    lines = {line.player: line for line in sheet.lines}
    cells, in_round = [], state.extras_in(sheet.number)
    for player in state.seats:
        line = lines.get(player)
        extras = [extra for extra in in_round if extra.player == player]
        if line is None and not extras:
            continue
        points, working = (line or Line(player, 0, 0, 0, 0, "")).on_sheet(extras)
        totals[player] += points
        facts = _facts(sheet, line, extras)
        cells.append(Cell(player, points, totals[player], working, facts))
    return tuple(cells)


def _facts(sheet: ScoredRound, line: Line | None, extras: list[Extra]) -> dict[str, int]:
    if line is None:
        return {}
    out = int(line.player == sheet.caller)
    facts = {"arena": line.arena, "feeders": line.feeders, "dealt": line.dealt, "out": out}
    start = sum(extra.points for extra in extras if extra.reason == "start")
    return {**facts, START: start} if start else facts
