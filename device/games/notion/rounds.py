"""Starting the game, and going from one round to the next."""

from collections.abc import Mapping, Sequence

from device.games.notion.dealing import fill_holder, front_cards, refill_racks
from device.games.notion.events import Reopened, RoundOpened, RoundScored, Started, Won
from device.games.notion.move import Move
from device.games.notion.options import read_options
from device.games.notion.scoring import round_scores
from device.games.notion.state import State, next_after
from device.games.players import PlayerId
from device.games.standings import sole_winner


def start(move: Move, players: Sequence[PlayerId], given: Mapping[str, str]) -> None:
    options = read_options(given, move.names)
    move.emit(Started(tuple(players), options))
    if options.mode == "screen":
        fill_holder(move)
    drawn = move.context.chance("first").choice(players)
    _open_round(move, drawn if options.first is None else options.first)


def score_round(move: Move) -> None:
    move.emit(RoundScored(move.state.round.number, round_scores(move.state)))
    _declare(move, _winner_in(move.state))


def end_if_one_is_left(move: Move) -> None:
    if move.state.turn is not None and len(move.state.still_in) < 2:
        score_round(move)


def recheck_winner(move: Move, before: State) -> None:
    """After a correction or a leaving: end or reopen the game only if the winner has changed."""
    if (winner := _winner_in(move.state)) != _winner_in(before):
        _declare(move, winner)


def _winner_in(state: State) -> PlayerId | None:
    totals = {player: state.earned.get(player, 0) for player in state.seated}
    return sole_winner(totals, state.options.target)


def _declare(move: Move, winner: PlayerId | None) -> None:
    """End the game, reopen it, or play on."""
    state = move.state
    if winner != state.winner:
        move.emit(Reopened() if winner is None else Won(winner))
    if winner is None and state.round.number == len(state.scored):
        _open_round(move, next_after(state.round.opener, state.players, state.seated))


def _open_round(move: Move, opener: PlayerId) -> None:
    virtual = move.state.mode == "screen"
    starter = front_cards(move, 1)[0] if virtual else None
    move.emit(RoundOpened(len(move.state.scored) + 1, opener, starter))
    if virtual:
        refill_racks(move)
