"""How each event changes the state. Nothing here judges or scores."""

from collections.abc import Iterable
from functools import reduce

from device.common.frozen import replace
from device.games.commotion import events
from device.games.commotion.arena import Arena
from device.games.commotion.hands import Hand
from device.games.commotion.state import Round, State
from device.games.dice import Rolled
from device.games.players import PlayerId
from device.games.protocol import Event


def after(state: State, outcomes: Iterable[Event]) -> State:
    return reduce(apply, outcomes, state)


def apply(state: State, event: Event) -> State:
    match event:
        case events.Began(settings, seats, figures):
            by_player = {seat.player: seat for seat in seats}
            return State(settings, by_player, round=Round(tuple(by_player)), figures=figures)
        case events.TagsNoted(decks, unreadable):
            return replace(state, tagged=decks, unreadable=unreadable)
        case events.DeckTaken(player, deck):
            round_ = _with_holder(state.round, player, deck)
            return replace(_with_decks(state, [(player, deck)]), round=round_)
        case events.DecksPassed(decks):
            return _with_decks(state, decks)
        case events.Handicapped(player, dealt):
            seat = replace(state.seats[player], dealt=dealt)
            return replace(state, seats={**state.seats, player: seat})
        case events.PlayerJoined():
            return _joined(state, event)
        case events.Left(player, counted, winner):
            round_ = state.round if counted else _without(state.round, player)
            return replace(state, left=state.left | {player}, round=round_, winner=winner)
        case Rolled():
            round_ = replace(state.round, roll=event)
            return replace(state, round=round_, rolls=(*state.rolls, event))
        case events.Penalised(player, points):
            extra = events.Extra(state.number, player, -points, "rolled an 8")
            return replace(state, extras=(*state.extras, extra))
        case events.Scored(sheet, winner):
            return replace(
                state,
                sheets=(*state.sheets, sheet),
                winner=winner,
                round=Round(state.seated),
                last_plays=state.round.plays,
            )
        case events.Corrected(sheet, _, winner):
            sheets = tuple(sheet if old.number == sheet.number else old for old in state.sheets)
            return replace(state, sheets=sheets, winner=winner)
        case events.Dealt(player, cards):
            hand = Hand.dealt(cards, state.seats[player].dealt)
            return replace(state, round=_with_hand(state.round, player, hand))
    return replace(state, round=_in_round(state.round, event))


def _in_round(round_: Round, event: Event) -> Round:
    match event:
        case events.Started(at, elapsed):
            return replace(round_, stage="playing", since=at - (elapsed or 0), until=None, go_at=at)
        case events.CountdownCut(_, at):
            return replace(round_, since=at - round_.elapsed(round_.go_at), go_at=at)
        case events.Stopped(at):
            return replace(round_, stage="stopped", until=max(at, round_.go_at))
        case events.Ended(caller, at):
            until = at if round_.until is None else round_.until
            return replace(round_, stage="counting", caller=caller, until=until)
        case events.Counted(player):
            return replace(round_, counts={**round_.counts, player: event})
        case events.Placed():
            return _placed(round_, event)
        case events.Laid():
            return _laid(round_, event)
        case events.Flipped(player, count, turned_over):
            hand = round_.hands[player]
            hand = hand.turned_over() if turned_over else hand
            return _with_hand(round_, player, hand.flipped(count))
        case events.SixthAdded(players):
            for player in players:
                hand = round_.hands[player]
                round_ = _with_hand(round_, player, hand.fed(hand.slots.index(None)))
            return replace(round_, stuck=False)
        case events.Stuck():
            return replace(round_, stuck=True)
    raise TypeError(f"Commotion has no event {event!r}")


def _with_decks(state: State, decks: Iterable[tuple[PlayerId, str | None]]) -> State:
    changed = {player: replace(state.seats[player], deck=deck) for player, deck in decks}
    return replace(state, seats={**state.seats, **changed})


def _with_holder(round_: Round, player: PlayerId, deck: str | None) -> Round:
    """The cards of that deck were this player's all along."""
    theirs = round_.follows_deck(deck)
    taps = [replace(tap, player=player) if tap in theirs else tap for tap in round_.taps]
    round_ = replace(round_, decks_told=True)
    return reduce(_placed, taps, replace(round_, arena=Arena(), taps=())) if theirs else round_


def _joined(state: State, event: events.PlayerJoined) -> State:
    player = event.seat.player
    state = replace(state, seats={**state.seats, player: event.seat}, left=state.left - {player})
    if event.start:
        number = state.number if event.at_once else state.number + 1
        start = events.Extra(number, player, event.start, "start")
        state = replace(state, extras=(*state.extras, start))
    if event.at_once:
        state = replace(state, round=replace(state.round, players=state.seated))
    return state


def _without(round_: Round, player: PlayerId) -> Round:
    return replace(
        round_,
        players=tuple(each for each in round_.players if each != player),
        caller=None if round_.caller == player else round_.caller,
        hands={each: hand for each, hand in round_.hands.items() if each != player},
    )


def _with_hand(round_: Round, player: PlayerId, hand: Hand) -> Round:
    return replace(round_, hands={**round_.hands, player: hand})


def _placed(round_: Round, event: events.Placed) -> Round:
    arena = round_.arena
    if event.pile is not None and event.card is not None:
        if event.late:
            arena = arena.with_found(event.pile, event.card)
        else:
            arena = arena.with_card(event.pile, event.card, event.player, event.skipped)
    return replace(round_, arena=arena, taps=(*round_.taps, event))


def _laid(round_: Round, event: events.Laid) -> Round:
    hand = round_.hands[event.player]
    if event.slot is None:
        hand = hand.without_playmaker()
    else:
        hand = hand.fed(event.slot) if event.refilled else hand.without_front(event.slot)
    return replace(
        round_,
        hands={**round_.hands, event.player: hand},
        arena=round_.arena.with_card(event.pile, event.card, event.player),
        plays=(*round_.plays, event),
    )
