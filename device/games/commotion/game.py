"""Commotion's rules, gathered behind the game protocol."""

from collections.abc import Callable, Hashable, Mapping, Sequence

from device.common.messages import Message
from device.games.bounds import Bounds
from device.games.commands import Command
from device.games.commotion import (
    corrections,
    counts,
    decks,
    folding,
    referee,
    roster,
    rounds,
    scoring,
    taps,
    views,
)
from device.games.commotion.events import EVENTS
from device.games.commotion.how_to_play import ABOUT, HOW_TO_PLAY
from device.games.commotion.offers import basis_in_play, offers
from device.games.commotion.settings import SEATS, SETUP, Settings
from device.games.commotion.sheet import record
from device.games.commotion.state import State
from device.games.commotion.tags import COMMAND_CARDS, TAGGED_DECK
from device.games.commotion.verbs import VERBS
from device.games.commotion.view_types import CommotionView
from device.games.context import Context
from device.games.offers import Offer
from device.games.players import Actor, Names, PlayerId
from device.games.protocol import Decision, Event, Game
from device.games.record import Rate, Record

_DECIDERS: Mapping[str, Callable[[State, Command, Context], Decision]] = {
    "roll": rounds.roll,
    "go": rounds.go,
    "stop": rounds.stop,
    "out": rounds.out,
    "stall": rounds.stall,
    "count": counts.count,
    "feeders": counts.feeders,
    "score": counts.score,
    "correct": corrections.correct,
    "place": taps.place,
    "deck": decks.deck,
    "lay": referee.lay,
    "flip": referee.flip,
    "handicap": roster.handicap,
    "join": roster.join,
    "leave": roster.leave,
}


class Commotion(Game[State]):
    name = "commotion"
    title = Message("Perpetual Commotion")
    about = ABOUT
    how_to_play = HOW_TO_PLAY
    rules_version = 2
    seats = SEATS
    setup = SETUP
    verbs = VERBS
    events = EVENTS
    blank = State()
    facts = ("arena", "feeders", "dealt", "out")
    rates = (Rate("out", Message("Called Out"), "out"),)
    tagged_deck = TAGGED_DECK
    command_cards = COMMAND_CARDS

    @property
    def short_title(self) -> str:
        return Message("Commotion")

    def bounds(self, players: int) -> Bounds:
        return Bounds(scoring.POSSIBLE, Settings.target)

    def start(
        self, players: Sequence[PlayerId], options: Mapping[str, str], context: Context
    ) -> Decision:
        return roster.begin(players, options, context)

    def decide(self, state: State, command: Command, context: Context) -> Decision:
        return _DECIDERS[command.verb](state, command, context)

    def apply(self, state: State, event: Event) -> State:
        return folding.apply(state, event)

    def view(self, state: State, names: Names) -> CommotionView:
        return views.public(state, names)

    def private(self, state: State, player: PlayerId, names: Names) -> Mapping[str, object]:
        return views.hand_of(state, player) if state.settings.on_screen else {}

    def offers(self, state: State, viewer: Actor, names: Names) -> list[Offer]:
        return offers(state, viewer, names)

    def record(self, state: State, names: Names) -> Record:
        return record(state, names)

    def seated(self, state: State) -> tuple[PlayerId, ...]:
        return state.seated

    def options(self, state: State, names: Names) -> dict[str, str]:
        return roster.rematch_options(state, names)

    def targets(self, state: State) -> Mapping[str, Hashable]:
        return {"round": state.number}

    def is_over(self, state: State) -> bool:
        return state.winner is not None

    def holds_secrets(self, state: State, player: PlayerId) -> bool:
        return player in state.round.hands

    def seat_basis(self, state: State, viewer: Actor) -> object:
        return basis_in_play(state, viewer)

    def record_basis(self, state: State) -> object:
        return state.seats, state.left, state.sheets, state.extras, state.rolls, state.winner

    def wake(self, state: State, context: Context) -> tuple[Event, ...]:
        return referee.wake(state, context)
