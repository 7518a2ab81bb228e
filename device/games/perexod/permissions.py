"""The rules on who may do what, and when. Commands and offers both ask here.

A card may change any of them, so each is one that a keeper can override.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from device.common.messages import Message, Plural
from device.games.perexod.cards import Card
from device.games.perexod.events import Trade
from device.games.perexod.pieces import Pieces
from device.games.perexod.state import State
from device.games.players import PlayerId

Breaches = Iterator["Breach"]

_ALL_BANNED = {
    "bank": Message("A card says that nobody may use the bank today."),
    "trades": Message("A card says that nobody may trade with players today."),
    "chances": Message("A card says that nobody may play Chances today."),
    "proposals": Message("A card says that nobody may propose Laws today."),
    "cards": Message("A card says that nobody may add new cards today."),
}
_ONE_BANNED = {
    "bank": Message("A card says that this player may not use the bank today."),
    "trades": Message("A card says that this player may not trade with players today."),
    "chances": Message("A card says that this player may not play Chances today."),
    "proposals": Message("A card says that this player may not propose Laws today."),
    "cards": Message("A card says that this player may not add new cards today."),
}
_ONLY_ON_TURN = {
    "deal": Message("Only the player on turn may deal."),
    "chance": Message("Only the player on turn may play a Chance on Day 7."),
    "add": Message("Only the player on turn may add a card."),
}
_NOT_ON_LAST_DAY = {
    "trades": Message("There are no trades between players on Day 7."),
    "events": Message("There are no Events on Day 7."),
    "proposals": Message("There are no proposals on Day 7."),
    "cards": Message("There are no new cards on Day 7."),
}
_END_THE_MORNING = Message("End the morning first.", hint="`begin` ends it.")
_WAIT = Message("Wait for the turn.")


@dataclass(frozen=True)
class Breach:
    code: str
    rule: Message  # public, and free of names: the log repeats it after an override
    advice: str = ""


def allowed(breaches: Breaches) -> bool:
    return next(breaches, None) is None


def _turn(state: State, player: PlayerId, doing: str) -> Breaches:
    if state.on_turn != player:
        waiting = state.phase == "morning" and not state.ballot
        advice = _END_THE_MORNING if waiting else _WAIT
        yield Breach("not_your_turn", _ONLY_ON_TURN[doing], advice)


def _ban(state: State, player: PlayerId, ban: str) -> Breaches:
    if state.is_banned(player, ban):
        code = "bank_closed" if ban == "bank" else "forbidden_today"
        everyone = all(state.is_banned(each, ban) for each in state.active)
        yield Breach(code, (_ALL_BANNED if everyone else _ONE_BANNED)[ban])


def _last_day(state: State, things: str) -> Breaches:
    if state.is_last_day:
        yield Breach("last_day", _NOT_ON_LAST_DAY[things])


def to_bank(state: State, player: PlayerId) -> Breaches:
    yield from _turn(state, player, "deal")
    yield from _ban(state, player, "bank")


def to_trade(state: State, player: PlayerId, other: PlayerId) -> Breaches:
    yield from _last_day(state, "trades")
    yield from _turn(state, player, "deal")
    yield from _ban(state, player, "trades")
    yield from _ban(state, other, "trades")


def to_exchange(state: State, player: PlayerId, given: Pieces, received: Pieces) -> Breaches:
    if state.turn is None or state.turn.player != player:
        return
    limit, (to_give, to_receive) = int(state.rule("limit")), state.allowance(state.turn)
    if given.total > to_give:
        yield Breach(
            "over_limit",
            Plural(
                "A player may give {count} piece in a turn.",
                "A player may give {count} pieces in a turn.",
                limit,
            ),
            Message(
                "This deal would give {pieces}, with {left} left. Make it smaller.",
                pieces=given.total,
                left=to_give,
            ),
        )
    if received.total > to_receive:
        yield Breach(
            "over_limit",
            Plural(
                "A player may receive {count} piece in a turn.",
                "A player may receive {count} pieces in a turn.",
                limit,
            ),
            Message(
                "This deal would receive {pieces}, with {left} left. Make it smaller.",
                pieces=received.total,
                left=to_receive,
            ),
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
        and allowed(to_exchange(state, deal.player, deal.given, deal.received))
    )


def to_take(state: State, player: PlayerId) -> Breaches:
    if player in state.holdings:
        yield Breach(
            "one_basket",
            Message("Each player takes one basket."),
            Message("A keeper can undo it.", hint="Type `undo`."),
        )


def to_reveal(state: State) -> Breaches:
    yield from _last_day(state, "events")


def to_play(state: State, player: PlayerId) -> Breaches:
    if state.is_last_day:
        yield from _turn(state, player, "chance")
        if state.turn and state.turn.player == player and state.turn.played:
            yield Breach("one_chance", Message("On Day 7 a player may play one Chance."))
    yield from _ban(state, player, "chances")


def to_use(state: State, card: Card) -> Breaches:
    if state.is_void(card):
        yield Breach("void_card", Message("An amendment has made this card void."))


def to_propose(state: State, player: PlayerId) -> Breaches:
    yield from _last_day(state, "proposals")
    yield from _ban(state, player, "proposals")
    if state.turn and state.turn.proposed:
        yield Breach(
            "one_proposal", Message("A turn has one proposal."), Message("The next player may try.")
        )


def to_write(state: State) -> Breaches:
    if state.on_screen:
        yield from _last_day(state, "cards")


def to_add(state: State, player: PlayerId) -> Breaches:
    yield from _last_day(state, "cards")
    yield from _turn(state, player, "add")
    yield from _ban(state, player, "cards")
    if state.turn and state.turn.player == player and state.turn.added:
        yield Breach(
            "one_card",
            Message("A turn adds one card."),
            Message("Keep this one for your next turn."),
        )
