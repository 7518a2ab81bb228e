"""The state after an event."""

from collections import Counter
from dataclasses import replace

from device.games.pad import events
from device.games.pad.files import from_definition
from device.games.pad.shipped import with_messages
from device.games.pad.state import Line, Round, State
from device.games.protocol import Event


def apply(state: State, event: Event) -> State:
    match event:
        case events.Began():
            return State(
                with_messages(from_definition(event.pad)),
                event.players,
                teams=dict(event.teams),
                target=event.target,
                most_rounds=event.rounds,
                given=event.given,
                totals=dict.fromkeys(event.players, 0),
                lead=event.first,
            )
        case events.Entered():
            return replace(state, entries={**state.entries, event.player: event.values})
        case events.WentOut():
            return replace(state, out=event.player)
        case events.Scored():
            return _scored(state, event)
        case events.Marked():
            return _marked(state, event)
        case events.Corrected():
            for change in event.changes:
                state = _with_lines(state, change.round, change.line)
            return _with_round(state, event.round, replace(state.round(event.round), out=event.out))
        case events.Came():
            return _came(state, event)
        case events.Left():
            return _left(state, event)
        case events.Ended():
            return replace(state, winners=event.winners, was_finished=event.by_keeper)
        case events.Reopened():
            return replace(state, winners=())
    raise TypeError(event)


def _points(round_: Round) -> Counter[int]:
    points = Counter({player: line.points for player, line in round_.lines.items()})
    points.update(round_.starts)
    return points


def _with_round(state: State, number: int, round_: Round) -> State:
    before, after = _points(state.round(number)), _points(round_)
    totals = {each: total + after[each] - before[each] for each, total in state.totals.items()}
    earlier = (*state.rounds[: number - 1], *[Round()] * (number - 1 - len(state.rounds)))
    return replace(state, rounds=(*earlier, round_, *state.rounds[number:]), totals=totals)


def _with_lines(state: State, number: int, *lines: Line) -> State:
    round_ = state.round(number)
    merged = {**round_.lines, **{each.player: each for each in lines}}
    return _with_round(state, number, replace(round_, lines=merged))


def _scored(state: State, event: events.Scored) -> State:
    lines = {each.player: each for each in event.lines}
    round_ = replace(state.round(event.round), lines=lines, out=event.out)
    dealt = state.clockwise_from(state.lead)[0]
    state = replace(state, played=event.round, entries={}, out=None, waiting=frozenset())
    return replace(_with_round(state, event.round, round_), lead=state.after(dealt))


def _marked(state: State, event: events.Marked) -> State:
    player = event.line.player
    state = replace(_with_lines(state, event.round, event.line), latest=(event.round, player))
    if state.pad.style == "turns":
        # A second turn in a round starts the next, so nobody has to enter a pass.
        state = replace(state, lead=state.after(player), played=event.round - 1)
    return _with_finished_rounds(state)


def _with_finished_rounds(state: State) -> State:
    """Where numbers count at once, a round is finished when everyone has had a turn in it."""
    if state.pad.style == "rounds":
        return state
    played = state.played if state.pad.style == "turns" else 0
    while all(each in state.round(played + 1).lines for each in state.seated):
        played += 1
    return replace(state, played=played)


def _came(state: State, event: events.Came) -> State:
    player = event.player
    must_wait = state.pad.style == "rounds" and event.round > state.number
    state = replace(
        state,
        players=tuple(dict.fromkeys((*state.players, player))),
        left=state.left - {player},
        waiting=state.waiting | {player} if must_wait else state.waiting,
        totals={player: 0, **state.totals},
    )
    if event.start:
        round_ = state.round(event.round)
        starts = {**round_.starts, player: round_.starts.get(player, 0) + event.start}
        state = _with_round(state, event.round, replace(round_, starts=starts))
    return _with_finished_rounds(state)


def _left(state: State, event: events.Left) -> State:
    player = event.player
    state = replace(
        state,
        left=state.left | {player},
        waiting=state.waiting - {player},
        entries={each: entry for each, entry in state.entries.items() if each != player},
        out=None if state.out == player else state.out,
    )
    return _with_finished_rounds(state)
