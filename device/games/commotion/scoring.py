"""What a round is worth, and who has won."""

from dataclasses import replace

from device.common.messages import Message
from device.games.commotion.cards import DECK
from device.games.commotion.events import DecksPassed, Figures, Line, Scored, ScoredRound
from device.games.commotion.folding import apply
from device.games.commotion.settings import FEEDERS
from device.games.commotion.state import State
from device.games.players import PlayerId
from device.games.protocol import Event
from device.games.standings import sole_winner

FACES = range(1, 9)
DOUBLING_FACE = 4
PENALTY_FACE = 8

# For new games. A game keeps the figures that it began under, in `State.figures`.
FEEDER_COST = 2
BONUS = 5
RAISED_BONUSES = ((2, 10), (6, 20))
PENALTY = 10
# For one player in one round, from all Feeders left to all cards played, and doubled.
POSSIBLE = range(-2 * FEEDER_COST * FEEDERS - PENALTY, 2 * (len(DECK) + BONUS) + 1)

_DOUBLED = {
    "all": Message("All scores ×2"),
    "roller": Message("Roller's score ×2"),
    "caller": Message("Caller's score ×2"),
}


def new_figures() -> Figures:
    return Figures(FEEDER_COST, BONUS, RAISED_BONUSES, PENALTY)


def die_effect(die: int, state: State) -> str:
    figures = state.figures
    if die in dict(figures.raised_bonuses):
        return Message("Out is worth {points}", points=figures.bonus_under(die))
    if die == DOUBLING_FACE:
        return _DOUBLED[state.settings.double]
    if die == PENALTY_FACE:
        return Message("Roller loses {points}", points=figures.penalty)
    return Message("Ordinary round")


def line_for(
    sheet: ScoredRound, state: State, player: PlayerId, count: tuple[int, int], dealt: int
) -> Line:
    arena, feeders = count
    cost, double = state.figures.feeder_cost, state.settings.double
    points, working = arena - cost * feeders, f"{arena} − {cost}×{feeders}"
    if player == sheet.caller:
        bonus = state.figures.bonus_under(sheet.die)
        points, working = points + bonus, f"{working} + {bonus}"
    doubled = {"all": player, "roller": sheet.roller, "caller": sheet.caller}[double]
    if sheet.die == DOUBLING_FACE and player == doubled:
        points, working = points * 2, f"({working}) × 2"
    return Line(player, arena, feeders, dealt, points, working)


def sheet_so_far(state: State) -> ScoredRound:
    """This round, with a line for each count that is in."""
    round_ = state.round
    roller = round_.roll.player if round_.roll else None
    sheet = ScoredRound(
        state.number, round_.caller, round_.die, roller, (), state.extras_in(state.number)
    )
    lines = tuple(
        line_for(sheet, state, player, count, state.seats[player].dealt)
        for player in round_.players
        if (count := state.count_of(player))
    )
    return replace(sheet, lines=lines)


def winner_in(state: State) -> PlayerId | None:
    """Among those who have played a round and not left."""
    played = {line.player for sheet in state.sheets for line in sheet.lines} - state.left
    totals = {player: total for player, total in state.totals.items() if player in played}
    return sole_winner(totals, state.settings.target) if totals else None


def winner_after(state: State, event: Event) -> PlayerId | None:
    """For a correction or a leaving, which ends or reopens a game only if it bears on who won.

    An 8, or someone who leaves in mid-round, can put a player in front before the round is scored.
    That player must not win by a change that has nothing to do with them.
    """
    changed = apply(state, event)
    return state.winner if _winners(state) == _winners(changed) else winner_in(changed)


def _winners(state: State) -> tuple[PlayerId | None, PlayerId | None]:
    """On the latest totals, and on those of the last scored round."""
    scored = tuple(extra for extra in state.extras if extra.round < state.number)
    return winner_in(state), winner_in(replace(state, extras=scored))


def score_round(state: State) -> tuple[Event, ...]:
    """The events that close a round whose counts are all in."""
    scored = Scored(sheet_so_far(state), winner=None)
    scored = replace(scored, winner=winner_in(apply(state, scored)))
    passers = [player for player in state.round.players if player not in state.left]
    decks = [state.seats[player].deck for player in passers]
    if not state.settings.passing or not any(decks):
        return (scored,)
    return scored, DecksPassed(tuple(zip(passers, decks[-1:] + decks[:-1], strict=True)))
