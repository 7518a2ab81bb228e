"""Deals with the bank and between players, and the table's rulings on pieces and prices."""

from collections.abc import Sequence

from device.games.commands import choice, number, usage_error
from device.games.perexod import permissions
from device.games.perexod.events import BankDealt, Trade, Traded, TradeDeclined, TradeOffered
from device.games.perexod.outcomes import PiecesMoved, PriceMoved
from device.games.perexod.pieces import MAX_PIECES, NOTHING, Pieces, read_colour, read_pieces
from device.games.perexod.play import Play
from device.games.perexod.verbs import VERBS, words_of
from device.games.players import PlayerId
from device.games.refusal import Refusal
from device.games.text import fold

_MOST_WORDS = 40


def _around(play: Play, words: Sequence[str], joint: str) -> tuple[Sequence[str], Sequence[str]]:
    folded = [fold(word) for word in words]
    if joint not in folded:
        raise usage_error(VERBS[play.command.verb].usage)
    return words[: folded.index(joint)], words[folded.index(joint) + 1 :]


def _one(play: Play, words: Sequence[str]) -> str:
    if len(words) != 1:
        raise usage_error(VERBS[play.command.verb].usage)
    return words[0]


def _require_owned(play: Play, player: PlayerId, pieces: Pieces) -> None:
    for colour, count in pieces.by_colour.items():
        if count > (held := play.state.held(player).of(colour)):
            raise Refusal(
                "not_enough",
                f"{play.names[player]} has {held} {colour}, not {count}. There is no debt.",
            )


def _note_allowance(play: Play) -> None:
    if play.state.turn:
        give, receive = play.state.allowance(play.state.turn)
        play.notes.append(f"That leaves {give} to give and {receive} to receive this turn.")


def bank(play: Play) -> None:
    name, *words = words_of(play.command, 4, _MOST_WORDS)
    player = play.acting(name)
    paying, wanted = _around(play, words, "for")
    given, colour = read_pieces(paying), read_colour(_one(play, wanted))
    play.require_begun()
    play.obey(permissions.to_bank(play.state, player))
    _require_owned(play, player, given)
    paid, price = given.worth(play.state.prices), play.state.prices.of(colour)
    count, loss = divmod(paid, price)
    if not count:
        raise Refusal(
            "buys_nothing", f"That pays {paid} and one {colour} costs {price}. Pay more for it."
        )
    received = Pieces.only(colour, count)
    play.obey(permissions.to_move(play.state, player, given, received))
    play.emit(BankDealt(player, given, received))
    if loss:
        play.warnings.append(
            f"Rounding loses {loss}: {paid} is paid for {paid - loss}, and there is no change."
        )
    _note_allowance(play)


def _check(play: Play, deal: Trade) -> None:
    play.obey(permissions.to_trade(play.state, deal.player, deal.other))
    _require_owned(play, deal.player, deal.given)
    _require_owned(play, deal.other, deal.received)
    play.obey(permissions.to_move(play.state, deal.player, deal.given, deal.received))


def trade(play: Play) -> None:
    """Decides `offer` too, which waits for an answer even from a keeper."""
    name, *words = words_of(play.command, 6, _MOST_WORDS)
    player = play.acting(name)
    giving, rest = _around(play, words, "for")
    getting, partner = _around(play, rest, "with")
    deal = Trade(
        player, play.player(_one(play, partner)), read_pieces(giving), read_pieces(getting)
    )
    play.require_begun()
    if deal.other == player:
        raise Refusal("same_player", "A trade needs another player. Name one after `with`.")
    if deal.given == deal.received == NOTHING:
        raise Refusal("empty_trade", "Nothing for nothing is no trade. Put pieces on one side.")
    _check(play, deal)
    if play.command.verb == "trade" and play.context.actor.keeper:
        play.emit(Traded(deal))
        _note_allowance(play)
        return
    play.emit(TradeOffered(deal))
    if turn := play.state.turn:
        give, receive = play.state.allowance(turn)
        give, receive = max(0, give - deal.given.total), max(0, receive - deal.received.total)
        play.notes.append(f"If accepted, that leaves {give} to give and {receive} to receive.")


def _answering(play: Play) -> tuple[Trade, PlayerId]:
    named, deal = words_of(play.command, 0, 1), play.state.offer
    if deal is None:
        raise Refusal("no_offer", "No trade is on offer.")
    withdraws = play.command.verb == "decline" and play.context.actor.seat == deal.player
    player = play.player(named[0]) if named else deal.player if withdraws else deal.other
    play.context.require_acting_for(player)
    if player != deal.other and (player, play.command.verb) != (deal.player, "decline"):
        raise Refusal("not_asked", f"This offer is for {play.names[deal.other]} to answer.")
    return deal, player


def accept(play: Play) -> None:
    deal, _ = _answering(play)
    _check(play, deal)
    play.emit(Traded(deal))


def decline(play: Play) -> None:
    deal, player = _answering(play)
    play.emit(TradeDeclined(player, withdrawn=player == deal.player))


def adjust(play: Play) -> None:
    name, *words = words_of(play.command, 3, 7)
    if len(words) % 2:
        raise usage_error(VERBS["adjust"].usage)
    everyone = fold(name) == "all"
    players = play.state.active if everyone else (play.player(name),)
    change = NOTHING
    for count, colour in zip(words[::2], words[1::2], strict=True):
        amount = number(count, "The change", -MAX_PIECES, MAX_PIECES)
        change = change.plus(Pieces.only(read_colour(colour), amount))
    play.require_begun()
    if not everyone:
        _require_owned(play, players[0], NOTHING.minus(change))
    changes = []
    for player in players:
        held = play.state.held(player)
        if (paid := Pieces(*(max(0, n) for n in held.plus(change))).minus(held)) != NOTHING:
            changes.append((player, paid))
    if not changes:
        raise Refusal("no_change", "That changes nobody's pieces. Give a number such as +2 or -1.")
    play.emit(PiecesMoved(None, tuple(changes)))


def price(play: Play) -> None:
    word, amount, *span = words_of(play.command, 2, 3)
    colour, step = read_colour(word), number(amount, "The step", -MAX_PIECES, MAX_PIECES)
    if abs(step) != 1:
        raise Refusal("price_step", "A price moves by 1 at a time. Write +1 or -1.")
    today = bool(span) and choice(span[0], "The last word", ("today", "always")) == "today"
    play.require_begun()
    after = play.state.prices.of(colour) + step
    if after < 1:
        raise Refusal("lowest_price", f"{colour.capitalize()} costs 1, and no price goes lower.")
    play.emit(PriceMoved(None, colour, step, not today, after))
