"""What everyone sees. A pad has no secrets."""

from functools import lru_cache

from device.common.messages import Joined, Message, Plural
from device.games.pad import arithmetic, rounds
from device.games.pad.pads import Column, Pad
from device.games.pad.sheet import working_of
from device.games.pad.state import State
from device.games.pad.view_types import ColumnView, LastRoundView, PadPlayerView, PadView, Phase
from device.games.players import Names, PlayerId

FEW_CHOICES = 32


def phase_of(state: State) -> Phase:
    if state.over:
        return "over"
    if state.pad.style != "rounds":
        return "playing"
    if state.missing_ahead:
        return "ahead"
    if rounds.awaits_out(state):
        return "out"
    return "entering" if state.missing else "ready"


def public(state: State, names: Names) -> PadView:
    pad, phase = state.pad, phase_of(state)
    in_rounds = phase not in {"over", "playing"}
    points, problem = rounds.prospect(state) if in_rounds else rounds.Prospect({})
    awaited = state.missing_ahead or state.missing if in_rounds else ()
    in_turn = pad.style == "turns" or (pad.style == "boxes" and pad.deal)
    return {
        "round": max(1, state.last_entered) if state.over else state.number,
        "phase": phase,
        "headline": problem or _headline(state, phase, names.listing(awaited), names),
        "players": [_player(state, each, names, points.get(each)) for each in state.players],
        "turn": names[state.turn] if state.turn and in_turn else None,
        "die": None,
        "over": state.over,
        "winners": names.of(state.winners),
        "ballot": None,
        "timer": None,
        "style": pad.style,
        "in_turn": in_turn,
        "columns": _columns(
            pad.columns, 1 if pad.style == "boxes" else state.number, len(state.playing)
        ),
        "bonuses": [each.label for each in pad.bonuses],
        "target": state.target,
        "rounds": len(pad.required) if pad.style == "boxes" else state.most_rounds,
        "dealer": names[state.dealer] if state.dealer else None,
        "asks_out": pad.asks_out,
        "out": names[state.out] if state.out and in_rounds else None,
        "missing": names.of(awaited),
        "doubts": rounds.doubts(state, names) if in_rounds else [],
        "problem": problem,
        "last_round": _last_round(state, names),
    }


@lru_cache(maxsize=4)
def _columns(columns: tuple[Column, ...], number: int, players: int) -> list[ColumnView]:
    return [
        {
            "name": each.name,
            "label": each.label,
            "least": (takes := arithmetic.allowed(each, number, players)).least,
            "most": takes.most,
            "choices": takes.listed(FEW_CHOICES),
            "ahead": each.ahead,
            "optional": each.optional,
            "unless_out": each.unless_out,
        }
        for each in columns
    ]


def _player(state: State, player: PlayerId, names: Names, points: int | None) -> PadPlayerView:
    card = state.cards[player] if state.pad.style == "boxes" else {}
    return {
        "name": names[player],
        "score": state.totals[player],
        "left": player in state.left,
        "waiting": player in state.waiting,
        "team": state.teams.get(player),
        "values": card or state.entries.get(player, {}),
        "points": points,
        "worth": arithmetic.box_points(state.pad, card) if card else {},
        "bonuses": [each for _, each in arithmetic.bonuses(state.pad, card)] if card else [],
    }


def _headline(state: State, phase: Phase, awaited: str, names: Names) -> str:
    if phase == "over":
        return Plural(
            "{names} wins with {total}!",
            "{names} win with {total}!",
            len(state.winners),
            names=names.listing(state.winners),
            total=state.totals[state.winners[0]],
        )
    if phase == "playing":
        return _whose_turn(state, names)
    if phase == "ready":
        return Message("Everything is in. Score the round.")
    is_fresh = not state.entries and state.out is None
    deals = (
        Message("{name} deals.", name=names[state.dealer]) if state.dealer and is_fresh else None
    )
    if phase == "out":
        return Joined([deals, Message("Play until someone is out.")])
    if phase == "ahead":
        return Joined([deals, _waiting_for(state.pad, awaited)])
    if is_fresh:
        return Joined([deals, Message("Play, then enter the scores.")])
    out = Message("{name} is out.", name=names[state.out]) if state.out else None
    return Joined([out, Message("Waiting for {names}.", names=awaited)])


def _waiting_for(pad: Pad, awaited: str) -> str:
    labels = Joined((each.label for each in pad.columns if each.ahead), ", ")
    return Message("{labels}: waiting for {names}.", labels=labels, names=awaited)


def next_box(state: State, player: PlayerId) -> Column | None:
    return next((each for each in state.pad.required if each.name not in state.cards[player]), None)


def _whose_turn(state: State, names: Names) -> str:
    assert state.turn is not None
    if state.pad.style == "boxes" and not state.pad.deal and (box := next_box(state, state.turn)):
        return Message("Next: {box} for {name}.", box=box.label, name=names[state.turn])
    return Message("{name}'s turn.", name=names[state.turn])


def _last_round(state: State, names: Names) -> LastRoundView | None:
    if state.pad.style != "rounds" or not state.played:
        return None
    last = state.round(state.played)
    return {
        "number": state.played,
        "lines": [
            {
                "name": names[player],
                "points": line.points + last.starts.get(player, 0),
                "working": working_of(state, last, player),
            }
            for player, line in last.lines.items()
        ],
    }
