"""The rules on who may do what, and when. Commands and offers both ask here.

A card may change any of them, so each is one that a keeper can override.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from device.games.perexod.cards import Card
from device.games.perexod.events import Trade
from device.games.perexod.pieces import Pieces
from device.games.perexod.state import State
from device.games.perexod.vocabulary import BANS
from device.games.players import PlayerId

Breaches = Iterator["Breach"]


@dataclass(frozen=True)
class Breach:
    code: str
    rule: str  # public, and free of names: the log repeats it after an override
    advice: str = ""


def allowed(breaches: Breaches) -> bool:
    return next(breaches, None) is None


def _turn(state: State, player: PlayerId, doing: str) -> Breaches:
    if state.on_turn != player:
        waiting = state.phase == "morning" and not state.ballot
        advice = "End the morning with `begin`." if waiting else "Wait for the turn."
        yield Breach("not_your_turn", f"Only the player on turn may {doing}.", advice)


def _ban(state: State, player: PlayerId, ban: str) -> Breaches:
    if state.is_banned(player, ban):
        code = "bank_closed" if ban == "bank" else "forbidden_today"
        everyone = all(state.is_banned(each, ban) for each in state.active)
        who = "nobody may" if everyone else "this player may not"
        yield Breach(code, f"A card says that {who} {BANS[ban]} today.")


def _last_day(state: State, things: str) -> Breaches:
    if state.is_last_day:
        yield Breach("last_day", f"There are no {things} on Day 7.")


def to_bank(state: State, player: PlayerId) -> Breaches:
    yield from _turn(state, player, "deal")
    yield from _ban(state, player, "bank")


def to_trade(state: State, player: PlayerId, other: PlayerId) -> Breaches:
    yield from _last_day(state, "trades between players")
    yield from _turn(state, player, "deal")
    yield from _ban(state, player, "trades")
    yield from _ban(state, other, "trades")


def to_move(state: State, player: PlayerId, given: Pieces, received: Pieces) -> Breaches:
    if state.turn is None or state.turn.player != player:
        return
    sides = zip(("give", "receive"), (given, received), state.allowance(state.turn), strict=True)
    for verb, pieces, left in sides:
        if pieces.total > left:
            yield Breach(
                "over_limit",
                f"A player may {verb} {state.rule('limit')} pieces in a turn.",
                f"This deal would {verb} {pieces.total}, with {left} left. Make it smaller.",
            )


def still_stands(state: State, deal: Trade) -> bool:
    """Whether an offer can be accepted, after the deals and cards that came since it was made."""
    after = (
        *state.held(deal.player).minus(deal.given),
        *state.held(deal.other).minus(deal.received),
    )
    return (
        min(after) >= 0
        and allowed(to_trade(state, deal.player, deal.other))
        and allowed(to_move(state, deal.player, deal.given, deal.received))
    )


def to_take(state: State, player: PlayerId) -> Breaches:
    if player in state.holdings:
        yield Breach("one_basket", "Each player takes one basket.", "A keeper can `undo` it.")


def to_reveal(state: State) -> Breaches:
    yield from _last_day(state, "Events")


def to_play(state: State, player: PlayerId) -> Breaches:
    if state.is_last_day:
        yield from _turn(state, player, "play a Chance on Day 7")
        if state.turn and state.turn.player == player and state.turn.played:
            yield Breach("one_chance", "On Day 7 a player may play one Chance.")
    yield from _ban(state, player, "chances")


def to_use(state: State, card: Card) -> Breaches:
    if state.is_void(card):
        yield Breach("void_card", "An amendment has made this card void.")


def to_propose(state: State, player: PlayerId) -> Breaches:
    yield from _last_day(state, "proposals")
    yield from _ban(state, player, "proposals")
    if state.turn and state.turn.proposed:
        yield Breach("one_proposal", "A turn has one proposal.", "The next player may try.")


def to_write(state: State) -> Breaches:
    if state.on_screen:
        yield from _last_day(state, "new cards")


def to_add(state: State, player: PlayerId) -> Breaches:
    yield from _last_day(state, "new cards")
    yield from _turn(state, player, "add a card")
    yield from _ban(state, player, "cards")
    if state.turn and state.turn.player == player and state.turn.added:
        yield Breach("one_card", "A turn adds one card.", "Keep this one for your next turn.")
