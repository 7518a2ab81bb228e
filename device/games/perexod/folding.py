"""How each stored event changes the state. Nothing here judges, or reads a card's effects."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import replace
from functools import reduce
from typing import Any, TypeVar

from device.games.ballots import Ballot, BallotClosed, BallotOpened, Voted
from device.games.dice import Rolled
from device.games.perexod import card_events as cards
from device.games.perexod import events, motions, outcomes, prices
from device.games.perexod.pieces import OPENING_PRICES, Pieces
from device.games.perexod.state import Piles, Shown, State, Turn, Verdict
from device.games.players import PlayerId
from device.games.protocol import Event

Key = TypeVar("Key")
Value = TypeVar("Value")
Lasting = TypeVar("Lasting", outcomes.Banned, outcomes.RuleSet)


def apply(state: State, event: Event) -> State:
    if isinstance(event, outcomes.Outcome):
        return _listed_under_its_card(_outcome(state, event), event)
    if isinstance(event, cards.CardEvent):
        return _card(state, event)
    if isinstance(event, events.WEEK_EVENTS):
        return _week(state, event)
    if isinstance(event, Rolled):
        occasion = event.key.rpartition("/")[0]
        counts = {**state.rolls_for, occasion: state.rolls_for.get(occasion, 0) + 1}
        return replace(state, rolls=(*state.rolls, event), rolls_for=counts, die=event.face)
    return _ballot(state, event)


def _without(mapping: Mapping[int, Value], key: int) -> dict[int, Value]:
    return {each: value for each, value in mapping.items() if each != key}


def _onto(
    piles: Mapping[Key, tuple[Value, ...]], owner: Key, item: Value
) -> dict[Key, tuple[Value, ...]]:
    return {**piles, owner: (*piles.get(owner, ()), item)}


def _out_of(piles: Piles, numbers: Collection[int]) -> Piles:
    return {owner: tuple(n for n in pile if n not in numbers) for owner, pile in piles.items()}


def _pieces_moved(state: State, changes: Iterable[tuple[PlayerId, Pieces]]) -> State:
    changed = {player: state.held(player).plus(change) for player, change in changes}
    return replace(state, holdings={**state.holdings, **changed})


def _starting_with(state: State, player: PlayerId, pieces: Pieces) -> State:
    starts = {player: pieces.worth(state.prices), **state.starts}
    return replace(state, holdings={**state.holdings, player: pieces}, starts=starts)


def _noted_on_sheet(state: State, event: Event) -> State:
    return replace(state, chronicle=_onto(state.chronicle, state.day, event))


def _turn_with(state: State, player: PlayerId, **changes: Any) -> State:
    if state.turn is None or state.turn.player != player:
        return state
    return replace(state, turn=replace(state.turn, **changes))


def _reveals_seen(state: State) -> State:
    """The game has gone on, so the cards and the verdict shown so far are no longer news."""
    return replace(state, seen=len(state.shown), verdict=None, tapped=None)


def _dealt(state: State, player: PlayerId, given: Pieces, received: Pieces) -> State:
    turn = state.turn or Turn(player)
    state = _turn_with(
        state, player, given=turn.given + given.total, received=turn.received + received.total
    )
    return _pieces_moved(_reveals_seen(state), [(player, received.minus(given))])


def _priced(state: State, changes: Iterable[outcomes.PriceMoved]) -> State:
    """With only these price changes in force."""
    kept = tuple(changes)
    return replace(state, price_moves=kept, prices=reduce(prices.moved, kept, OPENING_PRICES))


def _price_moved(state: State, change: outcomes.PriceMoved) -> State:
    if change.source in state.laws:
        # A Law repeats a cut that had found its price at 1. The first must not count as well.
        state = _priced(state, (each for each in state.price_moves if not change.repeats(each)))
    after = prices.moved(state.prices, change)
    return replace(state, price_moves=(*state.price_moves, change), prices=after)


def _not_from(
    groups: Mapping[Hashable, tuple[Lasting, ...]], numbers: Collection[int]
) -> dict[Hashable, tuple[Lasting, ...]]:
    kept = {
        key: tuple(e for e in group if e.source not in numbers) for key, group in groups.items()
    }
    return {key: group for key, group in kept.items() if group}


def _lifted(state: State, numbers: Collection[int]) -> State:
    """Without these cards' Laws and lasting effects."""
    return replace(
        _priced(state, (each for each in state.price_moves if each.source not in numbers)),
        laws={number: day for number, day in state.laws.items() if number not in numbers},
        bans=_not_from(state.bans, numbers),
        rules=_not_from(state.rules, numbers),
    )


def _listed_under_its_card(state: State, event: outcomes.Outcome) -> State:
    if not state.shown or state.shown[-1].event.number != event.source:
        return state
    *earlier, last = state.shown
    return replace(state, shown=(*earlier, replace(last, outcomes=(*last.outcomes, event))))


def _outcome(state: State, event: outcomes.Outcome) -> State:
    match event:
        case outcomes.PiecesMoved():
            return _pieces_moved(state, event.changes)
        case outcomes.PriceMoved():
            return _price_moved(state, event)
        case outcomes.Banned():
            return replace(state, bans=_onto(state.bans, (event.ban, event.players), event))
        case outcomes.RuleSet():
            return replace(state, rules=_onto(state.rules, event.rule, event))
        case outcomes.HandsPassed():
            passed = {taker: state.hands.get(giver, ()) for giver, taker in event.moves}
            return replace(state, hands={**state.hands, **passed})
        case outcomes.Discarded():
            return replace(state, hands=_out_of(state.hands, event.numbers))
        case outcomes.SkipOrdered():
            return replace(state, skips=state.skips | set(event.players))
        case outcomes.LawRepealed():
            return _noted_on_sheet(_lifted(state, [event.number]), event)
    return state


def _made_public(
    state: State, event: cards.CardShown | cards.EventHappened | cards.ChancePlayed
) -> State:
    card, known = event.card, dict(state.known)
    known[card.key] = (*(each for each in known.pop(card.key, ()) if each != card), card)
    return replace(
        state,
        cards={**state.cards, event.number: card},
        public=(*state.public, event.number),
        known=known,
        drafts=_out_of(state.drafts, [event.number]),
        hands=_out_of(state.hands, [event.number]),
        cells=_out_of(state.cells, [event.number]),
        tapped=None,
        verdict=None,
    )


def _card(state: State, event: cards.CardEvent) -> State:
    match event:
        case cards.CardDrafted():
            had = {**state.had.get(event.player, {}), event.card: event.number}
            own = state.drafts if event.edited else _onto(state.drafts, event.player, event.number)
            return replace(
                state,
                cards={**state.cards, event.number: event.card},
                drafts=own,
                had={**state.had, event.player: had},
            )
        case cards.CardScrapped():
            drafts = _out_of(state.drafts, [event.number])
            return replace(state, drafts=drafts, scrapped=state.scrapped | {event.number})
        case cards.CardShown():
            return _made_public(state, event)
        case cards.CardTapped():
            return replace(state, tapped=event.card)
        case cards.StackShuffled():
            known = {**state.cards, **dict(event.borrowed), **dict(event.laid)}
            cells = {card.day or state.day: (number,) for number, card in event.laid}
            drafts = _out_of(state.drafts, event.order)
            return replace(state, cards=known, stack=event.order, drafts=drafts, cells=cells)
        case cards.CardAdded():
            above, below = state.stack[: event.position], state.stack[event.position :]
            return replace(
                _turn_with(state, event.player, added=True),
                cards={**state.cards, event.number: event.card},
                drafts=_out_of(state.drafts, [event.number]),
                stack=(*above, event.number, *below),
            )
        case cards.CardDrawn():
            state = replace(state, stack=state.stack[1:])
            if event.place == "hand":
                return replace(state, hands=_onto(state.hands, event.player, event.number))
            if event.day is not None:
                return replace(state, cells=_onto(state.cells, event.day, event.number))
        case cards.EventHappened() | cards.ChancePlayed():
            if isinstance(event, cards.ChancePlayed):
                state = _turn_with(state, event.player, played=True)
            elif event.card not in state.happened:
                state = replace(state, happened={**state.happened, event.card: event.number})
            state = _noted_on_sheet(_made_public(state, event), event)
            return replace(state, shown=(*state.shown, Shown(event)))
        case cards.LawFired():
            return replace(state, shown=(*state.shown, Shown(event)))
    return state


def _dawn(state: State, day: int) -> State:
    """Today's changes lapse. A Law keeps its price change, and sets its bans and rules afresh."""
    lasting = (each for each in state.price_moves if each.permanent or each.source in state.laws)
    return replace(
        _priced(state, lasting),
        phase="morning",
        day=day,
        # Day 1's row also has anyone who took a basket and left before it began.
        present=frozenset(state.holdings if day == 1 else state.active),
        gone=(),
        bans={},
        rules={},
        shown=(),
        happened={},
        seen=0,
    )


def _week(state: State, event: Event) -> State:
    match event:
        case events.Started():
            return State(
                on_screen=event.cards == "screen",
                by_value=event.weight == "value",
                ready_stack=event.stack == "ready",
                players=event.players,
                library=dict(event.library),
            )
        case events.BasketTaken():
            return _starting_with(state, event.player, event.pieces)
        case events.DayBegan():
            return _dawn(state, event.day)
        case events.MorningEnded():
            return _reveals_seen(state)
        case events.TurnBegan():
            gone = (*state.gone, event.player)
            return replace(state, phase="turns", turn=Turn(event.player), gone=gone)
        case events.TurnSkipped():
            gone, skips = (*state.gone, event.player), state.skips - {event.player}
            skipped = tuple(dict.fromkeys((*state.skipped, event.player)))
            return replace(state, phase="turns", gone=gone, skips=skips, skipped=skipped)
        case events.TurnEnded():
            return replace(_reveals_seen(state), turn=None, offer=None, die=None, skipped=())
        case events.DayEnded():
            return replace(state, days=(*state.days, event))
        case events.GameEnded():
            return replace(state, phase="over", winners=event.winners, skipped=())
        case events.BankDealt():
            return _dealt(state, event.player, event.given, event.received)
        case events.TradeOffered():
            return replace(
                _reveals_seen(state), offer=event.trade, offers_made=state.offers_made + 1
            )
        case events.TradeDeclined():
            return replace(state, offer=None)
        case events.Traded(trade=trade):
            state = _dealt(replace(state, offer=None), trade.player, trade.given, trade.received)
            return _pieces_moved(state, [(trade.other, trade.given.minus(trade.received))])
        case events.Overridden():
            return _noted_on_sheet(state, event)
    return _roster(state, event)


def _roster(state: State, event: Event) -> State:
    match event:
        case events.PlayerJoined():
            players = tuple(dict.fromkeys((*state.players, event.player)))
            return replace(
                state, players=players, joining={**state.joining, event.player: event.on_lowest}
            )
        case events.Seated(player=player):
            return replace(
                state if event.pieces is None else _starting_with(state, player, event.pieces),
                players=tuple(dict.fromkeys((*state.players, player))),
                joining=_without(state.joining, player),
                left=_without(state.left, player),
                present=state.present | {player},
            )
        case events.Left(standing=events.Standing(player=player)):
            offer = state.offer
            return replace(
                state,
                joining=_without(state.joining, player),
                left={**state.left, player: event.standing},
                skips=state.skips - {player},
                offer=None if offer and player in {offer.player, offer.other} else offer,
                ballot=state.ballot.without(player) if state.ballot else None,
            )
    return state


def _enacted(state: State) -> State:
    match state.motion:
        case motions.LawProposed(number=number):
            return replace(state, laws={**state.laws, number: state.day})
        case motions.AmendmentRaised() as amendment:
            if card := amendment.voids:
                copies = {number for number in state.public if state.cards[number] == card}
                state = replace(_lifted(state, copies), voided=state.voided | {card})
            return replace(state, amendments=(*state.amendments, amendment))
    return state


def _ballot(state: State, event: Event) -> State:
    match event:
        case motions.LawProposed():
            return replace(
                _turn_with(_reveals_seen(state), event.player, proposed=True), motion=event
            )
        case motions.AmendmentRaised():
            return replace(_reveals_seen(state), motion=event, disputes=event.number)
        case motions.TieFound():
            return replace(state, motion=event, verdict=None)
        case BallotOpened():
            return replace(state, ballot=Ballot.opened(event), ballots_held=event.number)
        case Voted() if state.ballot:
            return replace(state, ballot=state.ballot.with_vote(event))
        case BallotClosed():
            return replace(state, ballot=None, counted=event)
        case motions.MotionDecided():
            state = _noted_on_sheet(_enacted(state) if event.passed else state, event)
    counted, motion = state.counted, state.motion
    verdict = Verdict(motion, counted, event) if motion and counted else None
    return replace(state, motion=None, ballot=None, counted=None, verdict=verdict)
