"""The course of the week: baskets, mornings, turns and the final valuation."""

from device.games.ballots import BallotOpened, Option
from device.games.perexod import events, permissions
from device.games.perexod.card_events import EventHappened, LawFired, StackShuffled
from device.games.perexod.cards import Card
from device.games.perexod.interpreter import Run, draw, extremes
from device.games.perexod.library import SHELF, catalogue
from device.games.perexod.motions import Motion, TieFound
from device.games.perexod.outcomes import EffectFailed
from device.games.perexod.pieces import BASKET_VALUE, OPENING_PRICES, read_pieces
from device.games.perexod.play import Play
from device.games.perexod.state import OPENING_CARDS, OPENING_DRAWS
from device.games.perexod.verbs import words_of
from device.games.players import PlayerId
from device.games.refusal import Refusal

_LASTING = ("forbid", "set")


def take(play: Play) -> None:
    name, *words = words_of(play.command, 2, 20)
    player = play.acting(name)
    if play.state.phase != "opening":
        raise Refusal("begun", "The baskets are taken. Deal with the bank on your turn instead.")
    play.obey(permissions.to_take(play.state, player))
    basket = read_pieces(words)
    if (worth := basket.worth(OPENING_PRICES)) != BASKET_VALUE:
        raise Refusal(
            "bad_basket",
            f"A basket is worth exactly {BASKET_VALUE}, and this one is worth {worth}. "
            "Red costs 1, yellow 2 and blue 3.",
        )
    play.emit(events.BasketTaken(player, basket))
    open_if_ready(play)


def open_if_ready(play: Play) -> None:
    if all(player in play.state.holdings for player in play.state.active):
        if play.state.on_screen:
            _deal(play)
        _morning(play, 1)


def _deal(play: Play) -> None:
    """Four cards from each player, made up from the library, and two drawn by each."""
    state, chance = play.state, play.context.chance("stack")
    written = [n for player in state.active for n in state.drafts.get(player, ())[:OPENING_CARDS]]
    library = list(catalogue(play.context.shelf(SHELF)).values())
    chance.shuffle(library)
    library.sort(key=set(state.cards.values()).__contains__)
    missing = OPENING_CARDS * len(state.active) - len(written)
    borrowed = dict(enumerate(library[:missing], state.next_number))
    order = [*written, *borrowed]
    chance.shuffle(order)
    play.emit(StackShuffled(tuple(order), tuple(borrowed.items())))
    for player in state.active * OPENING_DRAWS:
        draw(play, player, 1)


def _morning(play: Play, day: int) -> None:
    play.emit(events.DayBegan(day))
    state = play.state
    lowest = state.held(min(state.active, key=state.value))
    for player, on_lowest in state.joining.items():
        # Someone who comes back finds their pieces as they left them.
        pieces = lowest if on_lowest and player not in state.holdings else state.held(player)
        play.emit(events.Seated(player, pieces))
    _fire_laws(play)
    if state.on_screen:
        reveal_due(play)
        find_first(play)


def _fire_laws(play: Play) -> None:
    """What lasts never went off, so it is all in force before anything happens anew."""
    runs = [Run(play, number, play.state.cards[number]) for number in play.state.laws]
    for run in runs:
        run.perform(effect for effect in run.card.does if effect.verb.startswith(_LASTING))
        run.cut_prices_again()
    for run in runs:
        anew = [e for e in run.card.does if not e.verb.startswith((*_LASTING, "price"))]
        if run.number in play.state.laws and (anew or not run.card.effects):
            play.emit(LawFired(run.number, run.card))
            run.perform(anew)
            if not run.card.effects:
                play.warnings.append(f"Remember the Law {run.card.summary()}")


def take_effect(run: Run) -> None:
    """Run a card that has just been revealed."""
    if not run.card.effects:
        run.play.warnings.append(
            f"The table rules on “{run.card.title}”. A keeper enters the result with "
            "`adjust` and `price`."
        )
    run.perform(run.card.does)


def happen(play: Play, number: int, card: Card) -> None:
    play.emit(EventHappened(number, card))
    if play.state.on_screen and play.state.is_void(card):
        play.emit(EffectFailed(number, "An amendment has made this card void"))
    else:
        take_effect(Run(play, number, card))


def reveal_due(play: Play) -> None:
    while cell := play.state.cells.get(play.state.day):
        happen(play, cell[0], play.state.cards[cell[0]])


def begin(play: Play) -> None:
    words_of(play.command, 0)
    play.require_paper("the device runs each morning itself")
    play.require_begun()
    play.require_no_ballot()
    if play.state.phase != "morning":
        raise Refusal("not_morning", "The morning is over. `end` ends a turn.")
    play.emit(events.MorningEnded())
    find_first(play)


def open_ballot(play: Play, motion: Motion, options: tuple[Option, ...]) -> None:
    state = play.state
    weights = {player: state.weight(player) for player in state.active}
    if not any(weights.values()):
        weights = dict.fromkeys(weights, 1)
    play.emit(motion, BallotOpened(state.ballots_held + 1, options, tuple(weights.items())))


def find_first(play: Play) -> None:
    poorest = extremes(play.state.active, play.state.weight, most=False)
    if len(poorest) == 1:
        start_turn(play, poorest[0])
    else:
        open_ballot(play, TieFound(poorest), poorest)


def start_turn(play: Play, player: PlayerId) -> None:
    if player in play.state.skips:
        play.emit(events.TurnSkipped(player))
        pass_on(play)
        return
    play.emit(events.TurnBegan(player))
    if play.state.on_screen and not play.state.is_last_day:
        draw(play, player, int(play.state.rule("draws")))
        reveal_due(play)


def pass_on(play: Play) -> None:
    """To the next player who has not had today's turn, or else to the next Day."""
    state = play.state
    ring = state.players if state.rule("direction") == "clockwise" else state.players[::-1]
    seat = ring.index(state.gone[-1])
    for player in ring[seat:] + ring[:seat]:
        if player in state.active and player not in state.gone:
            start_turn(play, player)
            return
    standings = (state.standing(player) for player in state.players if player in state.present)
    play.emit(events.DayEnded(state.day, tuple(standings)))
    if state.is_last_day:
        play.emit(events.GameEnded(extremes(state.active, state.value, most=True)))
    else:
        _morning(play, state.day + 1)


def on_turn(play: Play) -> PlayerId:
    """The player on turn, for a command that is theirs to give."""
    play.require_begun()
    play.require_no_ballot()
    player = play.state.on_turn
    if player is None:
        raise Refusal("no_turn", "It is morning, and nobody is on turn. End it with `begin`.")
    play.context.require_acting_for(player)
    return player


def end(play: Play) -> None:
    words_of(play.command, 0)
    play.emit(events.TurnEnded(on_turn(play)))
    pass_on(play)
