"""What everyone may know of a game, and what only a seat may."""

from device.common.messages import Joined, Message
from device.games.commotion.cards import colour_of, height_of
from device.games.commotion.doubts import round_doubts
from device.games.commotion.events import Extra, Laid, Line, Placed, ScoredRound
from device.games.commotion.scoring import die_effect, sheet_so_far
from device.games.commotion.settings import FEEDERS
from device.games.commotion.state import State
from device.games.commotion.view_types import (
    ArenaView,
    CommotionPlayerView,
    CommotionView,
    HandView,
    LineView,
    ReplayedView,
    ScoredRoundView,
)
from device.games.players import Names, PlayerId


def public(state: State, names: Names) -> CommotionView:
    round_, phase, settings = state.round, state.phase, state.settings
    over, between = phase == "over", phase in {"roll", "ready", "over"}
    die = state.sheets[-1].die if over else round_.die
    since = None if over else round_.since
    lines = {}
    if phase == "counting":
        lines = {line.player: line for line in sheet_so_far(state).lines}
    totals = state.totals
    return {
        "mode": settings.mode,
        "target": settings.target,
        "round": len(state.sheets) if over else state.number,
        "phase": phase,
        "headline": _headline(state, names),
        "players": [
            _player(state, player, totals[player], lines.get(player), names)
            for player in state.seats
        ],
        "turn": None,
        "ballot": None,
        "die": die,
        "die_effect": None if die is None else die_effect(die, state),
        "bonus": state.figures.bonus_under(die),
        "roller": _name(state.roller, names),
        "starter": _name(state.starter, names),
        "caller": _name(round_.caller, names),
        "timer": None if since is None else {"since": since, "until": round_.until},
        "go_at": round_.go_at if settings.on_screen and phase == "playing" else None,
        "stuck": round_.stuck,
        "before_go": _before_go(state, names) if phase in {"roll", "ready"} else [],
        "passing": phase in {"roll", "ready"} and _is_passing(state),
        "missing": names.of(state.missing),
        "doubts": list(round_doubts(state, names)),
        **_arena(state, names),
        "last_round": _sheet(state, state.sheets[-1], names) if state.sheets else None,
        "replay": [_play(play, names) for play in state.last_plays] if between else [],
        "over": over,
        "winners": [] if state.winner is None else [names[state.winner]],
    }


def hand_of(state: State, player: PlayerId) -> HandView:
    hand = state.round.hands.get(player)
    return {
        "front": hand.front if hand else [],
        "slots": list(hand.slots) if hand else [],
        "playmaker": hand.playmaker if hand else None,
        "face_down": len(hand.face_down) if hand else 0,
        "face_up": len(hand.face_up) if hand else 0,
        "feeders": len(hand.feeders) if hand else state.seats[player].dealt,
        "may_call_out": bool(hand and hand.may_call_out),
    }


def _name(player: PlayerId | None, names: Names) -> str | None:
    return None if player is None else names[player]


def _player(
    state: State, player: PlayerId, total: int, line: Line | None, names: Names
) -> CommotionPlayerView:
    seat, playing = state.seats[player], player in state.round.players
    counting = playing and state.phase == "counting"
    extras = [each for each in state.extras_in(state.number) if line and each.player == player]
    shown: CommotionPlayerView = {
        "name": names[player],
        "score": total,
        "left": player in state.left,
        "waiting": not playing and player not in state.left,
        "bot": seat.bot,
        "deck": None if player in state.left else seat.deck,
        "tagged": playing and state.has_tags(player),
        "dealt": seat.dealt,
        "arena": state.arena_count(player) if playing else None,
        "feeders": state.feeders_count(player) if playing else None,
        "count": ("missing" if line is None else "in") if counting else None,
        "points": line.points if line else None,
        "sheet_points": line.on_sheet(extras)[0] if line else None,
        "extras": [extra.explained for extra in extras],
        "extra_points": [{"reason": extra.reason, "points": extra.points} for extra in extras],
    }
    if state.settings.on_screen:
        hand = state.round.hands.get(player)
        shown["front"] = hand.front if hand else []
        shown["feeders"] = len(hand.feeders) if hand else seat.dealt
    return shown


def _arena(state: State, names: Names) -> ArenaView:
    round_ = state.round
    piles = round_.arena.open_piles
    cards: tuple[Placed | Laid, ...] = round_.taps or round_.plays
    return {
        "arena": [pile.top for pile in piles.values()],
        "piles": [
            {
                "id": index,
                "top": pile.top,
                "colour": colour_of(pile.top),
                "size": height_of(pile.top),
                "by": names[pile.by],
            }
            for index, pile in piles.items()
        ],
        "closed_piles": len(round_.arena.piles) - len(piles),
        "skipped": round_.arena.skipped,
        "taps": len(round_.taps),
        "last_play": {"name": names[cards[-1].player], "card": cards[-1].card} if cards else None,
    }


def _play(play: Laid, names: Names) -> ReplayedView:
    return {"at": play.elapsed, "name": names[play.player], "card": play.card, "pile": play.pile}


def _line(line: Line, extras: tuple[Extra, ...], names: Names) -> LineView:
    sheet_points, sheet_working = line.on_sheet(extras)
    return {
        "name": names[line.player],
        "arena": line.arena,
        "feeders": line.feeders,
        "points": line.points,
        "working": line.working,
        "sheet_points": sheet_points,
        "sheet_working": sheet_working,
    }


def _sheet(state: State, sheet: ScoredRound, names: Names) -> ScoredRoundView:
    extras = state.extras_in(sheet.number)
    lines = [_line(line, extras, names) for line in sheet.lines]
    caller = _name(sheet.caller, names)
    return {"number": sheet.number, "caller": caller, "die": sheet.die, "lines": lines}


def _headline(state: State, names: Names) -> str:
    if state.winner is not None:
        return Message(
            "{name} wins with {total}!", name=names[state.winner], total=state.totals[state.winner]
        )
    if state.phase in {"roll", "ready"}:
        return Joined([_tie_notice(state), _who_starts(state, names)])
    if state.phase == "counting":
        caller = state.round.caller
        ending = (
            Message("Nobody is Out.")
            if caller is None
            else Message("{name} is Out.", name=names[caller])
        )
        return Joined([ending, _counting_progress(state, names)])
    if state.phase == "stopped":
        return (
            Message("Play is paused.")
            if state.settings.on_screen
            else Message("Stop! Who called Out?")
        )
    if state.round.stuck:
        able = [player for player, hand in state.round.hands.items() if hand.may_call_out]
        return Message("Nobody can play. {names} can call Out.", names=names.listing(able))
    return (
        Message("Tap each card, then place it.")
        if state.settings.mode == "live"
        else Message("Play!")
    )


def _is_passing(state: State) -> bool:
    """In round 1, or once claimed, named decks are already with those who will play them."""
    if not state.settings.passing or state.settings.on_screen or state.round.decks_told:
        return False
    return bool(state.sheets) or not any(state.seats[each].deck for each in state.round.players)


def _before_go(state: State, names: Names) -> list[str]:
    seats = [state.seats[player] for player in state.round.players]
    decks = [
        Message("{name} has {deck}", name=names[seat.player], deck=seat.deck)
        for seat in seats
        if seat.deck and not state.settings.on_screen
    ]
    handicaps = [
        Message("{name} {count}", name=names[seat.player], count=seat.dealt)
        for seat in seats
        if seat.dealt != FEEDERS
    ]
    said: list[str] = [Message("Pass your deck left.")] if _is_passing(state) else []
    if handicaps:
        others = Message("others {count}", count=FEEDERS) if len(handicaps) < len(seats) else None
        said.append(Message("Feeders: {handicaps}.", handicaps=Joined([*handicaps, others], ", ")))
    if decks:
        said.append(Message("Decks: {decks}.", decks=Joined(decks, ", ")))
    return said


def _tie_notice(state: State) -> Message | None:
    best, second = sorted((state.totals[player] for player in state.seated), reverse=True)[:2]
    tied = best == second >= state.settings.target
    return Message("Level at the top, so play on.") if tied else None


def _who_starts(state: State, names: Names) -> Message:
    number = state.number
    if state.roller is not None:
        return Message("{name} rolls for round {number}.", name=names[state.roller], number=number)
    if state.starter is None:
        return Message("Say Go to start round {number}.", number=number)
    return Message(
        "{name} says Go to start round {number}.", name=names[state.starter], number=number
    )


def _counting_progress(state: State, names: Names) -> Message:
    if state.settings.mode == "tally" and not state.round.taps and state.missing:
        return Message("Tap the Arena cards.")
    if state.missing:
        return Message("Waiting for {names}.", names=names.listing(state.missing))
    if round_doubts(state, names):
        return Message("Check the counts before scoring.")
    return Message("All counts are in.")
