"""Starting the game, and going from one round to the next."""

from collections.abc import Mapping, Sequence

from device.games.notion.draft import Draft
from device.games.notion.events import Reopened, RoundOpened, RoundScored, Started, Won
from device.games.notion.holder import fill_holder, front_cards, refill_racks
from device.games.notion.options import read_options
from device.games.notion.scoring import round_scores
from device.games.notion.state import State, next_after
from device.games.players import PlayerId
from device.games.standings import sole_winner


def start(draft: Draft, players: Sequence[PlayerId], given: Mapping[str, str]) -> None:
    options = read_options(given, draft.names)
    draft.emit(Started(tuple(players), options))
    if options.mode == "screen":
        fill_holder(draft)
    drawn = draft.context.chance("first").choice(players)
    _open_round(draft, drawn if options.first is None else options.first)


def score_round(draft: Draft) -> None:
    draft.emit(RoundScored(draft.state.round.number, round_scores(draft.state)))
    _declare(draft, _winner_in(draft.state))


def end_if_one_is_left(draft: Draft) -> None:
    if draft.state.turn is not None and len(draft.state.still_in) < 2:
        score_round(draft)


def look_again(draft: Draft, before: State) -> None:
    """After a correction or a leaving, which ends or reopens a game only if it bears on who won."""
    if (winner := _winner_in(draft.state)) != _winner_in(before):
        _declare(draft, winner)


def _winner_in(state: State) -> PlayerId | None:
    totals = {player: state.earned.get(player, 0) for player in state.seated}
    return sole_winner(totals, state.options.target)


def _declare(draft: Draft, winner: PlayerId | None) -> None:
    """End the game, reopen it, or play on."""
    state = draft.state
    if winner != state.winner:
        draft.emit(Reopened() if winner is None else Won(winner))
    if winner is None and state.round.number == len(state.scored):
        _open_round(draft, next_after(state.round.opener, state.players, state.seated))


def _open_round(draft: Draft, opener: PlayerId) -> None:
    virtual = draft.state.mode == "screen"
    starter = front_cards(draft, 1)[0] if virtual else None
    draft.emit(RoundOpened(len(draft.state.scored) + 1, opener, starter))
    if virtual:
        refill_racks(draft)
