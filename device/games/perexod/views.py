"""What viewers may know. Hands, drafts, cells and the stack leave here only as counts."""

from collections.abc import Iterable, Mapping

from device.games.perexod import permissions
from device.games.perexod.card_events import ChancePlayed, LawFired
from device.games.perexod.cards import LAST_DAY
from device.games.perexod.motions import LawProposed, MotionDecided
from device.games.perexod.state import OPENING_CARDS, Shown, State
from device.games.players import Names, PlayerId
from device.games.protocol import Event, View

CARDS_SHOWN = 12


def sentences(events: Iterable[Event], names: Names) -> list[str]:
    return list(dict.fromkeys(said for event in events if (said := event.describe(names))))


def _headline(state: State, names: Names) -> str:
    if state.phase == "over":
        verb = "wins" if len(state.winners) == 1 else "share the win"
        return f"{names.listing(state.winners)} {verb} with {state.value(state.winners[0])}."
    if state.phase == "opening":
        waiting = names.listing(p for p in state.active if p not in state.holdings)
        lead = "Write four cards, then take" if state.on_screen else "Take"
        return f"{lead} a basket worth 6. Waiting for {waiting}."
    if state.motion:
        return state.motion.question(names)
    if state.offer:
        return f"{names[state.offer.player]} offers {state.offer.terms(names)}."
    if state.turn is None:
        task = "There are no Events, so" if state.is_last_day else "Reveal today's Events, then"
        return f"Morning of Day {state.day}. {task} begin."
    last = " The bank and one Chance only." if state.is_last_day else ""
    return f"{names[state.turn.player]}'s turn.{last}"


def _player(state: State, player: PlayerId, names: Names) -> View:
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


def _shown(shown: Shown, names: Names) -> View:
    event = shown.event
    is_law = isinstance(event, LawFired)
    played: View = {"player": None, "target": None}
    if isinstance(event, ChancePlayed):
        target = "all" if event.target is None else names[event.target]
        played = {"player": names[event.player], "target": target}
    outcomes = sentences(shown.outcomes, names)
    return {**event.card.view(as_law=is_law), **played, "law": is_law, "outcomes": outcomes}


def _limit(state: State) -> View | None:
    if state.turn is None:
        return None
    give, receive = state.allowance(state.turn)
    return {"of": int(state.rule("limit")), "give": give, "receive": receive}


def _offer(state: State, names: Names) -> View | None:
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


def _ballot(state: State, names: Names) -> View | None:
    if state.ballot is None or state.motion is None:
        return None
    needed = sum(state.ballot.weights.values()) // 2 + 1 if "yes" in state.ballot.options else None
    proposed = state.cards[state.motion.number] if isinstance(state.motion, LawProposed) else None
    return {
        **state.ballot.view(state.motion.question(names), names),
        "needed": needed,
        "card": proposed.view(as_law=True) if proposed else None,
    }


def _verdict(state: State, names: Names) -> View | None:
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
    """Whether the stack will run out within a Day. On paper, that is when it does if unfed."""
    if state.phase not in {"morning", "turns"} or state.day >= LAST_DAY - 1:
        return False
    return len(state.stack) <= len(state.active) if state.on_screen else state.day >= 2


def public(state: State, names: Names) -> View:
    # A morning's Laws always fit. Earlier cards are in the log.
    left_out = max(0, len(state.shown) - CARDS_SHOWN - len(state.laws))
    today = [_shown(each, names) for each in state.shown[left_out:]]
    cells = [len(state.cells.get(day, ())) for day in range(1, LAST_DAY)]
    return {
        "round": state.day,
        "phase": state.phase,
        "headline": _headline(state, names),
        "cards": "screen" if state.on_screen else "paper",
        "weight": "value" if state.by_value else "pieces",
        "players": [_player(state, player, names) for player in state.players],
        "turn": None if state.turn is None else names[state.turn.player],
        "die": state.die,
        "over": state.phase == "over",
        "winners": names.of(state.winners),
        "timer": None,
        "prices": state.prices.by_colour,
        "limit": _limit(state),
        "in_force": sentences(state.in_force, names),
        "laws": [
            {**state.cards[number].view(as_law=True), "since": day}
            for number, day in state.laws.items()
        ],
        "amendments": [{"title": each.title, "text": each.says} for each in state.amendments],
        "today": today,
        "today_total": len(state.shown),
        "revealed": today[max(0, state.seen - left_out) :],
        "tapped": state.tapped is not None,
        "offer": _offer(state, names),
        "ballot": _ballot(state, names),
        "verdict": _verdict(state, names),
        "stack": len(state.stack) if state.on_screen else None,
        "cells": cells if state.on_screen else None,
        "needs_cards": _needs_cards(state),
    }


def private(state: State, player: PlayerId, names: Names) -> View:
    def faces(pile: Mapping[str, int]) -> list[View]:
        return [{"key": key, **state.cards[number].view()} for key, number in pile.items()]

    drafts = faces(state.drafted(player))
    writing = state.on_screen and state.phase == "opening"
    breach = next(permissions.to_play(state, player), None)
    return {
        "name": names[player],
        "hand": faces(state.hand(player)),
        "drafts": drafts,
        "to_write": max(0, OPENING_CARDS - len(drafts)) if writing else 0,
        "no_chance": breach.rule if breach else None,
        "vote": state.ballot.own_vote(player, names) if state.ballot else None,
    }
