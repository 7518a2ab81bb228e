"""What everyone may know of a game, and what only a seat may."""

from device.games.commotion.cards import colour_of, height_of
from device.games.commotion.doubts import round_doubts
from device.games.commotion.events import Extra, Laid, Line, Placed, ScoredRound
from device.games.commotion.scoring import die_effect, sheet_so_far
from device.games.commotion.state import State
from device.games.players import Names, PlayerId
from device.games.protocol import View


def public(state: State, names: Names) -> View:
    round_, phase, settings = state.round, state.phase, state.settings
    over, between = phase == "over", phase in {"roll", "ready", "over"}
    die = state.sheets[-1].die if over else round_.die
    timed = round_.since is not None and not over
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
        "timer": {"since": round_.since, "until": round_.until} if timed else None,
        "go_at": round_.go_at if settings.on_screen and phase == "playing" else None,
        "stuck": round_.stuck,
        "missing": names.of(state.missing),
        "doubts": list(round_doubts(state, names)),
        **_arena(state, names),
        "last_round": _sheet(state, state.sheets[-1], names) if state.sheets else None,
        "replay": [_play(play, names) for play in state.last_plays] if between else [],
        "over": over,
        "winners": [] if state.winner is None else [names[state.winner]],
    }


def private(state: State, player: PlayerId) -> View:
    if not state.settings.on_screen:
        return {}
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


def _player(state: State, player: PlayerId, total: int, line: Line | None, names: Names) -> View:
    seat, playing = state.seats[player], player in state.round.players
    counting = playing and state.phase == "counting"
    extras = state.extras_in(state.number) if line else ()
    shown = {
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
        "points": line and line.points,
        "sheet_points": line and line.on_sheet(extras)[0],
        "extras": [extra.spoken for extra in extras if extra.player == player],
    }
    if state.settings.on_screen:
        hand = private(state, player)
        shown |= {"front": hand["front"], "feeders": hand["feeders"]}
    return shown


def _arena(state: State, names: Names) -> View:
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


def _play(play: Laid, names: Names) -> View:
    return {"at": play.elapsed, "name": names[play.player], "card": play.card, "pile": play.pile}


def _line(line: Line, extras: tuple[Extra, ...], names: Names) -> View:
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


def _sheet(state: State, sheet: ScoredRound, names: Names) -> View:
    extras = state.extras_in(sheet.number)
    lines = [_line(line, extras, names) for line in sheet.lines]
    caller = _name(sheet.caller, names)
    return {"number": sheet.number, "caller": caller, "die": sheet.die, "lines": lines}


def _headline(state: State, names: Names) -> str:
    if state.winner is not None:
        return f"{names[state.winner]} wins with {state.totals[state.winner]}!"
    if state.roller is not None:
        return f"{_level(state)}{names[state.roller]} rolls for round {state.number}."
    if state.phase == "ready":
        who = "Say Go" if state.starter is None else f"{names[state.starter]} says Go"
        return f"{_level(state)}{who} to start round {state.number}."
    if state.phase == "counting":
        return _counting(state, names)
    if state.phase == "stopped":
        return "Play is paused." if state.settings.on_screen else "Stop! Who called Out?"
    if state.round.stuck:
        able = [player for player, hand in state.round.hands.items() if hand.may_call_out]
        return f"Nobody can play. {names.listing(able)} can call Out."
    return "Tap each card, then place it." if state.settings.mode == "live" else "Play!"


def _level(state: State) -> str:
    totals = state.totals
    best, second = sorted((totals[player] for player in state.seated), reverse=True)[:2]
    return "Level at the top, so play on. " if best == second >= state.settings.target else ""


def _counting(state: State, names: Names) -> str:
    caller = state.round.caller
    ending = "Nobody is Out." if caller is None else f"{names[caller]} is Out."
    if state.settings.mode == "tally" and not state.round.taps and state.missing:
        return f"{ending} Tap the Arena cards."
    if state.missing:
        return f"{ending} Waiting for {names.listing(state.missing)}."
    if round_doubts(state, names):
        return f"{ending} Check the counts before scoring."
    return f"{ending} All counts are in."
