"""What viewers may know. Hands, drafts, cells and the stack leave here only as counts."""

from collections.abc import Iterable, Mapping

from device.common.messages import Joined, Message
from device.games.perexod import permissions
from device.games.perexod.card_events import ChancePlayed, LawFired
from device.games.perexod.cards import LAST_DAY, Card
from device.games.perexod.events import TradeOffered
from device.games.perexod.first_game import draws_to_come, printed_cards_left
from device.games.perexod.motions import LawProposed, MotionDecided
from device.games.perexod.state import Shown, State
from device.games.perexod.view_types import (
    CardView,
    LimitView,
    OwnCard,
    PerexodBallot,
    PerexodPlayer,
    PerexodPrivate,
    PerexodView,
    RevealedCard,
    TradeView,
    VerdictView,
)
from device.games.players import Names, PlayerId
from device.games.protocol import Event

CARDS_SHOWN = 12


def card_view(card: Card, *, as_law: bool = False) -> CardView:
    return {
        "id": card.id,
        "kind": card.kind,
        "title": card.title,
        "text": card.text,
        "day": card.day,
        "effects": list(card.effects),
        "does": card.sentences(as_law=as_law),
    }


def _sentences(events: Iterable[Event], names: Names) -> list[str]:
    return list(dict.fromkeys(said for event in events if (said := event.describe(names))))


def _headline(state: State, names: Names) -> str:
    if state.phase == "over":
        winners, value = names.listing(state.winners), state.value(state.winners[0])
        if len(state.winners) == 1:
            return Message("{name} wins with {value}.", name=winners, value=value)
        return Message("{names} share the win with {value}.", names=winners, value=value)
    if state.phase == "opening":
        waiting = names.listing(p for p in state.active if p not in state.holdings)
        task = (
            Message("Write four cards, then take a basket worth 6.")
            if state.on_screen and not state.ready_stack
            else Message("Take a basket worth 6.")
        )
        return Joined([task, Message("Waiting for {names}.", names=waiting)])
    if state.motion:
        return state.motion.question(names)
    if deal := state.offer:
        return TradeOffered(deal).describe(names)
    if state.turn is None:
        task = (
            Message("There are no Events, so begin.")
            if state.is_last_day
            else Message("Reveal today's Events, then begin.")
        )
        return Joined([Message("Morning of Day {day}.", day=state.day), task])
    turn = Message("{name}'s turn.", name=names[state.turn.player])
    return Joined([turn, Message("The bank and one Chance only.")]) if state.is_last_day else turn


def _player(state: State, player: PlayerId, names: Names) -> PerexodPlayer:
    return {
        "name": names[player],
        "score": state.value(player),
        "resources": state.held(player).by_colour,
        "pieces": state.held(player).total,
        "left": player not in state.seated,
        "joining": player in state.joining,
        "ready": player in state.holdings,
        "skips": player in state.skips,
        "hand": len(state.hands.get(player, ())) if state.on_screen else None,
        "drafts": len(state.drafts.get(player, ())),
    }


def _revealed(shown: Shown, names: Names) -> RevealedCard:
    event, player, target = shown.event, None, None
    is_law = isinstance(event, LawFired)
    if isinstance(event, ChancePlayed):
        player = names[event.player]
        target = "all" if event.target is None else names[event.target]
    return {
        **card_view(event.card, as_law=is_law),
        "player": player,
        "target": target,
        "law": is_law,
        "outcomes": _sentences(shown.outcomes, names),
    }


def _limit(state: State) -> LimitView | None:
    if state.turn is None:
        return None
    give, receive = state.allowance(state.turn)
    return {"of": int(state.rule("limit")), "give": give, "receive": receive}


def _trade(state: State, names: Names) -> TradeView | None:
    deal = state.offer
    if deal is None:
        return None
    return {
        "from": names[deal.player],
        "to": names[deal.other],
        "gives": deal.given.by_colour,
        "wants": deal.received.by_colour,
        "values": [deal.given.worth(state.prices), deal.received.worth(state.prices)],
    }


def _ballot(state: State, names: Names) -> PerexodBallot | None:
    if state.ballot is None or state.motion is None:
        return None
    needed = sum(state.ballot.weights.values()) // 2 + 1 if "yes" in state.ballot.options else None
    proposed = state.cards[state.motion.number] if isinstance(state.motion, LawProposed) else None
    return {
        **state.ballot.view(state.motion.question(names), names),
        "needed": needed,
        "card": card_view(proposed, as_law=True) if proposed else None,
    }


def _verdict(state: State, names: Names) -> VerdictView | None:
    verdict = state.verdict
    if verdict is None:
        return None
    return {
        **verdict.votes.view(names),
        "question": verdict.motion.question(names),
        "result": verdict.result.describe(names),
        "passed": verdict.result.passed if isinstance(verdict.result, MotionDecided) else None,
    }


def _needs_cards(state: State) -> bool:
    """Whether the stack will run out within a Day, and too soon. On paper, that is estimated."""
    if state.phase not in {"morning", "turns"} or state.day >= LAST_DAY - 1:
        return False
    if not (state.on_screen or state.ready_stack):
        return state.day >= 2
    left = len(state.stack) if state.on_screen else printed_cards_left(state)
    return left <= len(state.active) and not (state.ready_stack and left >= draws_to_come(state))


def public(state: State, names: Names) -> PerexodView:
    # Only the latest cards are listed, with room for every Law of a morning. The log has the rest.
    left_out = max(0, len(state.shown) - CARDS_SHOWN - len(state.laws))
    today = [_revealed(each, names) for each in state.shown[left_out:]]
    cells = [len(state.cells.get(day, ())) for day in range(1, LAST_DAY)]
    return {
        "round": state.day,
        "phase": state.phase,
        "headline": _headline(state, names),
        "cards": "screen" if state.on_screen else "paper",
        "weight": "value" if state.by_value else "pieces",
        "ready_stack": state.ready_stack,
        "skipped": names.of(state.skipped),
        "players": [_player(state, player, names) for player in state.players],
        "turn": None if state.turn is None else names[state.turn.player],
        "die": state.die,
        "over": state.phase == "over",
        "winners": names.of(state.winners),
        "timer": None,
        "prices": state.prices.by_colour,
        "limit": _limit(state),
        "in_force": _sentences(state.in_force, names),
        "laws": [
            {**card_view(state.cards[number], as_law=True), "since": day}
            for number, day in state.laws.items()
        ],
        "amendments": [{"title": each.title, "text": each.says} for each in state.amendments],
        "today": today,
        "today_total": len(state.shown),
        "revealed": today[max(0, state.seen - left_out) :],
        "tapped": state.tapped is not None,
        "offer": _trade(state, names),
        "ballot": _ballot(state, names),
        "verdict": _verdict(state, names),
        "stack": len(state.stack) if state.on_screen else None,
        "cells": cells if state.on_screen else None,
        "needs_cards": _needs_cards(state),
    }


def private(state: State, player: PlayerId, names: Names) -> PerexodPrivate:
    def own_cards(pile: Mapping[str, int]) -> list[OwnCard]:
        return [{"key": key, **card_view(state.cards[number])} for key, number in pile.items()]

    breach = next(permissions.to_play(state, player), None)
    return {
        "name": names[player],
        "hand": own_cards(state.hand(player)),
        "drafts": own_cards(state.drafted(player)),
        "to_write": state.to_write(player),
        "no_chance": breach.rule if breach else None,
        "vote": state.ballot.own_vote(player, names) if state.ballot else None,
    }
