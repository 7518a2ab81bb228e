"""Deals with the bank and between players, and the table's rulings on pieces and prices."""

from collections.abc import Sequence

from device.common.messages import Message
from device.games.commands import number, usage_error
from device.games.perexod import permissions
from device.games.perexod.events import BankDealt, Trade, Traded, TradeDeclined, TradeOffered
from device.games.perexod.move import Move
from device.games.perexod.outcomes import PiecesMoved, PriceMoved
from device.games.perexod.pieces import (
    COLOUR_NAMES,
    COLOUR_SUBJECTS,
    MAX_PIECES,
    NOTHING,
    Pieces,
    read_colour,
    read_pieces,
)
from device.games.perexod.verbs import VERBS, words_of
from device.games.players import PlayerId
from device.games.refusal import Refusal
from device.games.text import fold

_MOST_WORDS = 40


def _split_at(move: Move, words: Sequence[str], joint: str) -> tuple[Sequence[str], Sequence[str]]:
    folded = [fold(word) for word in words]
    if joint not in folded:
        raise usage_error(VERBS[move.command.verb].usage)
    return words[: folded.index(joint)], words[folded.index(joint) + 1 :]


def _only_word(move: Move, words: Sequence[str]) -> str:
    if len(words) != 1:
        raise usage_error(VERBS[move.command.verb].usage)
    return words[0]


def _require_owned(move: Move, player: PlayerId, pieces: Pieces) -> None:
    for colour, count in pieces.by_colour.items():
        if count > (held := move.state.held(player).of(colour)):
            raise Refusal(
                "not_enough",
                Message(
                    "{name} has {held} {colour}, not {wanted}. There is no debt.",
                    name=move.names[player],
                    held=held,
                    colour=COLOUR_NAMES[colour],
                    wanted=count,
                ),
            )


def _note_allowance(move: Move) -> None:
    if move.state.turn:
        give, receive = move.state.allowance(move.state.turn)
        move.notes.append(
            Message(
                "That leaves {give} to give and {receive} to receive this turn.",
                give=give,
                receive=receive,
            )
        )


def bank(move: Move) -> None:
    name, *words = words_of(move.command, 4, _MOST_WORDS)
    player = move.acting(name)
    paying, wanted = _split_at(move, words, "for")
    given, colour = read_pieces(paying), read_colour(_only_word(move, wanted))
    move.require_begun()
    move.obey(permissions.to_bank(move.state, player))
    _require_owned(move, player, given)
    paid, price = given.worth(move.state.prices), move.state.prices.of(colour)
    count, loss = divmod(paid, price)
    if not count:
        raise Refusal(
            "buys_nothing",
            Message(
                "That pays {paid} and one {colour} costs {price}. Pay more for it.",
                paid=paid,
                colour=COLOUR_NAMES[colour],
                price=price,
            ),
        )
    received = Pieces.only(colour, count)
    move.obey(permissions.to_exchange(move.state, player, given, received))
    move.emit(BankDealt(player, given, received))
    if loss:
        move.warnings.append(
            Message(
                "Rounding loses {loss}: {paid} is paid for {worth}, and there is no change.",
                loss=loss,
                paid=paid,
                worth=paid - loss,
            )
        )
    _note_allowance(move)


def _check(move: Move, deal: Trade) -> None:
    move.obey(permissions.to_trade(move.state, deal.player, deal.other))
    _require_owned(move, deal.player, deal.given)
    _require_owned(move, deal.other, deal.received)
    move.obey(permissions.to_exchange(move.state, deal.player, deal.given, deal.received))


def trade(move: Move) -> None:
    """Decides `offer` too, which waits for an answer even from a keeper."""
    name, *words = words_of(move.command, 6, _MOST_WORDS)
    player = move.acting(name)
    giving, rest = _split_at(move, words, "for")
    getting, partner = _split_at(move, rest, "with")
    deal = Trade(
        player, move.player(_only_word(move, partner)), read_pieces(giving), read_pieces(getting)
    )
    move.require_begun()
    if deal.other == player:
        raise Refusal(
            "same_player", Message("A trade needs another player.", hint="Name one after `with`.")
        )
    if deal.given == deal.received == NOTHING:
        raise Refusal(
            "empty_trade", Message("Nothing for nothing is no trade. Put pieces on one side.")
        )
    _check(move, deal)
    if move.command.verb == "trade" and move.context.actor.keeper:
        move.emit(Traded(deal))
        _note_allowance(move)
        return
    move.emit(TradeOffered(deal))
    if turn := move.state.turn:
        give, receive = move.state.allowance(turn)
        give, receive = max(0, give - deal.given.total), max(0, receive - deal.received.total)
        move.notes.append(
            Message(
                "If accepted, that leaves {give} to give and {receive} to receive.",
                give=give,
                receive=receive,
            )
        )


def _answering(move: Move) -> tuple[Trade, PlayerId]:
    named, deal = words_of(move.command, 0, 1), move.state.offer
    if deal is None:
        raise Refusal("no_offer", Message("No trade is on offer."))
    withdraws = move.command.verb == "decline" and move.context.actor.seat == deal.player
    player = move.player(named[0]) if named else deal.player if withdraws else deal.other
    move.context.require_acting_for(player)
    if player != deal.other and (player, move.command.verb) != (deal.player, "decline"):
        raise Refusal(
            "not_asked", Message("This offer is for {name} to answer.", name=move.names[deal.other])
        )
    return deal, player


def accept(move: Move) -> None:
    deal, _ = _answering(move)
    _check(move, deal)
    move.emit(Traded(deal))


def decline(move: Move) -> None:
    deal, player = _answering(move)
    move.emit(TradeDeclined(player, withdrawn=player == deal.player))


def adjust(move: Move) -> None:
    name, *words = words_of(move.command, 3, 7)
    if len(words) % 2:
        raise usage_error(VERBS["adjust"].usage)
    everyone = fold(name) == "all"
    players = move.state.active if everyone else (move.player(name),)
    change = NOTHING
    for count, colour in zip(words[::2], words[1::2], strict=True):
        amount = number(count, Message("The change"), -MAX_PIECES, MAX_PIECES)
        change = change.plus(Pieces.only(read_colour(colour), amount))
    move.require_begun()
    if not everyone:
        _require_owned(move, players[0], NOTHING.minus(change))
    changes = []
    for player in players:
        held = move.state.held(player)
        if (paid := Pieces(*(max(0, n) for n in held.plus(change))).minus(held)) != NOTHING:
            changes.append((player, paid))
    if not changes:
        raise Refusal(
            "no_change", Message("That changes nobody's pieces. Give a number such as +2 or -1.")
        )
    move.emit(PiecesMoved(None, tuple(changes)))


def _is_for_today(word: str) -> bool:
    if fold(word) not in {"today", "always"}:
        hint = "End with `today` or `always`."
        raise Refusal("bad_choice", Message("A price changes for today or for good.", hint=hint))
    return fold(word) == "today"


def price(move: Move) -> None:
    word, amount, *span = words_of(move.command, 2, 3)
    colour, step = read_colour(word), number(amount, Message("The step"), -MAX_PIECES, MAX_PIECES)
    if abs(step) != 1:
        raise Refusal(
            "price_step", Message("A price moves by 1 at a time.", hint="Write +1 or -1.")
        )
    today = bool(span) and _is_for_today(span[0])
    move.require_begun()
    after = move.state.prices.of(colour) + step
    if after < 1:
        raise Refusal(
            "lowest_price",
            Message("{colour} costs 1, and no price goes lower.", colour=COLOUR_SUBJECTS[colour]),
        )
    move.emit(PriceMoved(None, colour, step, not today, after))
