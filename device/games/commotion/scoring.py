"""What a round is worth, and who has won."""

from collections.abc import Mapping
from dataclasses import replace

from device.games.commotion.events import DecksPassed, Line, Scored, Sheet
from device.games.commotion.folding import apply
from device.games.commotion.settings import Settings
from device.games.commotion.state import State
from device.games.players import PlayerId
from device.games.protocol import Event
from device.games.standings import sole_winner

FACES = range(1, 9)
DOUBLING_FACE = 4
PENALTY_FACE = 8
PENALTY = 10
FEEDER_COST = 2

_BONUS = 5
_RAISED_BONUS: Mapping[int | None, int] = {2: 10, 6: 20}
_DOUBLED = {"all": "All scores", "roller": "Roller's score", "caller": "Caller's score"}


def bonus_under(die: int | None) -> int:
    return _RAISED_BONUS.get(die, _BONUS)


def die_effect(die: int, settings: Settings) -> str:
    if die in _RAISED_BONUS:
        return f"Out is worth {bonus_under(die)}"
    if die == DOUBLING_FACE:
        return f"{_DOUBLED[settings.double]} ×2"
    return f"Roller loses {PENALTY}" if die == PENALTY_FACE else "Ordinary round"


def line_for(
    sheet: Sheet, settings: Settings, player: PlayerId, count: tuple[int, int], dealt: int
) -> Line:
    arena, feeders = count
    points, working = arena - FEEDER_COST * feeders, f"{arena} − {FEEDER_COST}×{feeders}"
    if player == sheet.caller:
        bonus = bonus_under(sheet.die)
        points, working = points + bonus, f"{working} + {bonus}"
    doubled = {"all": player, "roller": sheet.roller, "caller": sheet.caller}[settings.double]
    if sheet.die == DOUBLING_FACE and player == doubled:
        points, working = points * 2, f"({working}) × 2"
    return Line(player, arena, feeders, dealt, points, working)


def sheet_so_far(state: State) -> Sheet:
    """This round, with a line for each count that is in."""
    round_ = state.round
    roller = round_.roll.player if round_.roll else None
    sheet = Sheet(state.number, round_.caller, round_.die, roller, ())
    lines = tuple(
        line_for(sheet, state.settings, player, count, state.seats[player].dealt)
        for player in round_.players
        if (count := state.count_of(player))
    )
    return replace(sheet, lines=lines)


def winner_in(state: State) -> PlayerId | None:
    """Among those who have played a round and not left."""
    played = {line.player for sheet in state.sheets for line in sheet.lines} - state.left
    totals = {player: total for player, total in state.totals.items() if player in played}
    return sole_winner(totals, state.settings.target) if totals else None


def score_round(state: State) -> tuple[Event, ...]:
    """The events that close a round whose counts are all in."""
    scored = Scored(sheet_so_far(state), winner=None)
    scored = replace(scored, winner=winner_in(apply(state, scored)))
    passers = [player for player in state.round.players if player not in state.left]
    decks = [state.seats[player].deck for player in passers]
    if not state.settings.passing or not any(decks):
        return (scored,)
    return scored, DecksPassed(tuple(zip(passers, decks[-1:] + decks[:-1], strict=True)))
