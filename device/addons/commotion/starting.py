"""Where a count starts on the buttons, so that the real one is few presses away."""

from collections.abc import Mapping
from statistics import mean

from device.games.commotion.events import Line
from device.games.commotion.state import State
from device.games.offers import Answer, Field, Offer
from device.games.players import Names, PlayerId

_CARDS_A_FEEDER = 2  # a caller plays about as many Playmakers as Feeders
_SHARE_OF_THE_CALLERS = 0.6
_ROUNDS_REMEMBERED = 3


def starting_value(
    state: State, names: Names, offer: Offer, field: Field, answers: Mapping[str, Answer]
) -> str | int | None:
    """What is recorded, or else a guess. None leaves the offer's own default."""
    number = answers.get("round")
    sheet = (
        state.sheets[number - 1] if offer.verb == "correct" and isinstance(number, int) else None
    )
    if field.name == "caller":
        caller = sheet.caller if sheet else state.round.caller
        return "nobody" if caller is None else names[caller]
    if field.name not in {"arena", "feeders"}:
        return None
    player = names.find(str(answers.get("name") or offer.words[1]))
    if sheet:
        line = next(each for each in sheet.lines if each.player == player)
        return line.arena if field.name == "arena" else line.feeders
    if offer.verb == "handicap":
        return state.seats[player].dealt
    if field.name == "arena":
        known = state.arena_count(player)
        return _likely_arena(state, player) if known is None else known
    if (left := state.feeders_count(player)) is not None:
        return left
    arena = answers.get("arena", state.arena_count(player))
    return _likely_feeders(state, player, arena) if isinstance(arena, int) else None


def _callers_arena(state: State) -> float:
    """As counted, or else as in the last few rounds."""
    caller = state.round.caller
    if caller is not None and (counted := state.arena_count(caller)):
        return counted
    earlier = [
        line.arena
        for sheet in state.sheets[-_ROUNDS_REMEMBERED:]
        for line in sheet.lines
        if line.player == sheet.caller
    ]
    return mean([_CARDS_A_FEEDER * _callers_feeders(state), *earlier])


def _callers_feeders(state: State) -> int:
    caller = state.round.caller
    return max(state.seats[each].dealt for each in ([caller] if caller else state.round.players))


def _likely_arena(state: State, player: PlayerId) -> int:
    """Whoever kept up with the caller before will again."""
    if player == state.round.caller:
        return round(_callers_arena(state))
    shares = [_SHARE_OF_THE_CALLERS]
    for sheet in state.sheets[-_ROUNDS_REMEMBERED:]:
        lines: dict[PlayerId | None, Line] = {line.player: line for line in sheet.lines}
        if player in lines and (callers := lines.get(sheet.caller)) and callers.arena:
            shares.append(lines[player].arena / callers.arena)
    return round(_callers_arena(state) * mean(shares))


def _likely_feeders(state: State, player: PlayerId, arena: int) -> int:
    """Feeders were the same share of their cards as of the caller's. Only a caller has none."""
    used = min(arena, round(arena * _callers_feeders(state) / _callers_arena(state)))
    return max(1, state.seats[player].dealt - used)
