"""The course of the week: baskets, mornings, turns and the final valuation."""

from random import Random

from device.common.messages import Message
from device.games.ballots import BallotOpened, Option
from device.games.perexod import events, permissions
from device.games.perexod.card_events import EventHappened, LawFired, StackShuffled
from device.games.perexod.cards import Card
from device.games.perexod.first_game import ready_stack
from device.games.perexod.interpreter import Run, draw, extremes
from device.games.perexod.library import SHELF, catalogue
from device.games.perexod.motions import Motion, TieFound
from device.games.perexod.move import Move
from device.games.perexod.outcomes import EffectFailed
from device.games.perexod.pieces import BASKET_VALUE, OPENING_PRICES, read_pieces
from device.games.perexod.state import OPENING_CARDS, OPENING_DRAWS
from device.games.perexod.verbs import words_of
from device.games.players import PlayerId
from device.games.refusal import Refusal

_LASTING = ("forbid", "set")


def take(move: Move) -> None:
    name, *words = words_of(move.command, 2, 20)
    player = move.acting(name)
    if move.state.phase != "opening":
        raise Refusal(
            "begun", Message("The baskets are taken. Deal with the bank on your turn instead.")
        )
    move.obey(permissions.to_take(move.state, player))
    basket = read_pieces(words)
    if (worth := basket.worth(OPENING_PRICES)) != BASKET_VALUE:
        raise Refusal(
            "bad_basket",
            Message(
                "A basket is worth exactly {value}, and this one is worth {worth}. "
                "Red costs 1, yellow 2 and blue 3.",
                value=BASKET_VALUE,
                worth=worth,
            ),
        )
    move.emit(events.BasketTaken(player, basket))
    open_if_ready(move)


def open_if_ready(move: Move) -> None:
    if all(player in move.state.holdings for player in move.state.active):
        if move.state.on_screen:
            _deal(move)
        _morning(move, 1)


def _deal(move: Move) -> None:
    """Up to four cards from each player go into the stack, and each draws two."""
    state, chance = move.state, move.context.chance("stack")
    written = [n for player in state.active for n in state.drafts.get(player, ())[:OPENING_CARDS]]
    if state.ready_stack:
        move.emit(ready_stack(state, written, chance))
    else:
        move.emit(_own_stack(move, written, chance))
    for player in state.active * OPENING_DRAWS:
        draw(move, player, 1)


def _own_stack(move: Move, written: list[int], chance: Random) -> StackShuffled:
    """Four cards for each player, made up from the library."""
    state = move.state
    library = list(catalogue(move.context.shelf(SHELF)).values())
    chance.shuffle(library)
    library.sort(key=set(state.cards.values()).__contains__)
    missing = OPENING_CARDS * len(state.active) - len(written)
    borrowed = dict(enumerate(library[:missing], state.next_number))
    order = [*written, *borrowed]
    chance.shuffle(order)
    return StackShuffled(tuple(order), tuple(borrowed.items()))


def _morning(move: Move, day: int) -> None:
    move.emit(events.DayBegan(day))
    state = move.state
    lowest = state.held(min(state.active, key=state.value))
    for player, on_lowest in state.joining.items():
        # Someone who comes back finds their pieces as they left them.
        pieces = lowest if on_lowest and player not in state.holdings else state.held(player)
        move.emit(events.Seated(player, pieces))
    _fire_laws(move)
    if state.on_screen:
        reveal_due(move)
        find_first(move)


def _fire_laws(move: Move) -> None:
    """Every Law's bans, rules and prices hold overnight, so they come before any Law acts."""
    runs = [Run(move, number, move.state.cards[number]) for number in move.state.laws]
    for run in runs:
        run.perform(effect for effect in run.card.does if effect.verb.startswith(_LASTING))
        run.cut_prices_again()
    for run in runs:
        anew = [e for e in run.card.does if not e.verb.startswith((*_LASTING, "price"))]
        if run.number in move.state.laws and (anew or not run.card.effects):
            move.emit(LawFired(run.number, run.card))
            run.perform(anew)
            if not run.card.effects:
                move.warnings.append(Message("Remember the Law {card}", card=run.card.summary()))


def take_effect(run: Run) -> None:
    """Run a card that has just been revealed."""
    if not run.card.effects:
        run.move.warnings.append(
            Message(
                "The table rules on “{title}”. A keeper enters the result.",
                title=run.card.title,
                hint="Use `adjust` and `price`.",
            )
        )
    run.perform(run.card.does)


def happen(move: Move, number: int, card: Card) -> None:
    move.emit(EventHappened(number, card))
    if move.state.on_screen and move.state.is_void(card):
        move.emit(EffectFailed(number, Message("An amendment has made this card void")))
    else:
        take_effect(Run(move, number, card))


def reveal_due(move: Move) -> None:
    while cell := move.state.cells.get(move.state.day):
        happen(move, cell[0], move.state.cards[cell[0]])


def begin(move: Move) -> None:
    words_of(move.command, 0)
    move.require_paper(Message("Here the device runs each morning itself."))
    move.require_begun()
    move.require_no_ballot()
    if move.state.phase != "morning":
        raise Refusal("not_morning", Message("The morning is over.", hint="`end` ends a turn."))
    move.emit(events.MorningEnded())
    find_first(move)


def open_ballot(move: Move, motion: Motion, options: tuple[Option, ...]) -> None:
    state = move.state
    weights = {player: state.weight(player) for player in state.active}
    if not any(weights.values()):
        weights = dict.fromkeys(weights, 1)
    move.emit(motion, BallotOpened(state.ballots_held + 1, options, tuple(weights.items())))


def find_first(move: Move) -> None:
    poorest = extremes(move.state.active, move.state.weight, most=False)
    if len(poorest) == 1:
        start_turn(move, poorest[0])
    else:
        open_ballot(move, TieFound(poorest), poorest)


def start_turn(move: Move, player: PlayerId) -> None:
    if player in move.state.skips:
        move.emit(events.TurnSkipped(player))
        pass_on(move)
        return
    move.emit(events.TurnBegan(player))
    if move.state.on_screen and not move.state.is_last_day:
        draw(move, player, int(move.state.rule("draws")))
        reveal_due(move)


def pass_on(move: Move) -> None:
    """To the next player who has not had today's turn, or else to the next Day."""
    state = move.state
    ring = state.players if state.rule("direction") == "clockwise" else state.players[::-1]
    seat = ring.index(state.gone[-1])
    for player in ring[seat:] + ring[:seat]:
        if player in state.active and player not in state.gone:
            start_turn(move, player)
            return
    standings = (state.standing(player) for player in state.players if player in state.present)
    move.emit(events.DayEnded(state.day, tuple(standings)))
    if state.is_last_day:
        move.emit(events.GameEnded(extremes(state.active, state.value, most=True)))
    else:
        _morning(move, state.day + 1)


def on_turn(move: Move) -> PlayerId:
    """The player on turn, for a command that is theirs to give."""
    move.require_begun()
    move.require_no_ballot()
    player = move.state.on_turn
    if player is None:
        raise Refusal(
            "no_turn", Message("It is morning, and nobody is on turn.", hint="End it with `begin`.")
        )
    move.context.require_acting_for(player)
    return player


def end(move: Move) -> None:
    words_of(move.command, 0)
    move.emit(events.TurnEnded(on_turn(move)))
    pass_on(move)
