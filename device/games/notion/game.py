"""The parts of the rules, joined as one Game."""

from collections.abc import Callable, Hashable, Mapping, Sequence

from device.common.messages import Message
from device.games import ballots
from device.games.bounds import Bounds
from device.games.commands import Command
from device.games.context import Context
from device.games.notion import (
    challenges,
    corrections,
    counts,
    folding,
    offers,
    roster,
    rounds,
    sheet,
    turns,
    views,
)
from device.games.notion.events import EVENTS
from device.games.notion.how_to_play import ABOUT, HOW_TO_PLAY
from device.games.notion.move import Move
from device.games.notion.options import SEATS, SETUP, Options
from device.games.notion.state import State
from device.games.notion.verbs import VERBS
from device.games.notion.view_types import NotionPrivateView, NotionView
from device.games.offers import Choice, Offer
from device.games.players import Actor, Names, PlayerId
from device.games.protocol import Decision, Event, Game
from device.games.record import Rate, Record
from device.games.refusal import Refusal

_DECIDERS: dict[str, Callable[[Move, Command], None]] = {
    "roll": turns.roll,
    "play": turns.play,
    "pass": turns.pass_turn,
    "challenge": challenges.challenge,
    "answer": challenges.answer,
    "accept": challenges.accept,
    "concede": challenges.concede,
    "dispute": challenges.dispute,
    **dict.fromkeys(ballots.VERBS, challenges.ballot),
    "cards": counts.cards,
    "score": counts.score,
    "correct": corrections.correct,
    "join": roster.join,
    "leave": roster.leave,
}


class Notion(Game[State]):
    name = "notion"
    title = Message("Perpetual Notion")
    about = ABOUT
    how_to_play = HOW_TO_PLAY
    rules_version = 2
    seats = SEATS
    setup = SETUP
    player_options = ("first",)
    verbs = VERBS
    events = EVENTS
    blank = State()
    facts = ("cards", "challenged", "challenge_won", "defended", "defence_won")
    rates = (
        Rate("challenges", Message("Challenges won"), "challenge_won", "challenged"),
        Rate("defences", Message("Challenges defended"), "defence_won", "defended"),
    )
    command_cards = (
        Choice("vote good", Message("Vote good")),
        Choice("vote bad", Message("Vote bad")),
        Choice("pass", Message("Pass")),
        Choice("challenge", Message("Challenge")),
    )

    @property
    def short_title(self) -> str:
        # Translators: short for the game Perpetual Notion.
        return Message("Notion")

    def bounds(self, players: int) -> Bounds:
        return Bounds(target=Options.target)

    def start(
        self, players: Sequence[PlayerId], options: Mapping[str, str], context: Context
    ) -> Decision:
        move = Move(self.blank, context)
        rounds.start(move, players, options)
        return move.decision()

    def decide(self, state: State, command: Command, context: Context) -> Decision:
        if state.winner is not None and command.verb != "correct":
            raise Refusal(
                "game_over",
                Message(
                    "The game is over: {name} won. Start another, or undo or correct this one.",
                    name=context.names[state.winner],
                    hint="Type `new`, `undo` or `correct`.",
                ),
            )
        move = Move(state, context)
        _DECIDERS[command.verb](move, command)
        return move.decision()

    def apply(self, state: State, event: Event) -> State:
        return folding.apply(state, event)

    def view(self, state: State, names: Names) -> NotionView:
        return views.public(state, names)

    def private(self, state: State, player: PlayerId, names: Names) -> NotionPrivateView:
        return views.private(state, player, names)

    def offers(self, state: State, viewer: Actor, names: Names) -> list[Offer]:
        return offers.offers(state, viewer, names)

    def record(self, state: State, names: Names) -> Record:
        return sheet.record(state, names)

    def record_basis(self, state: State) -> object:
        round_, roster = state.round, (state.players, state.left, state.head_starts)
        return state.scored, round_.number, round_.rolls, roster, state.winner

    def seated(self, state: State) -> tuple[PlayerId, ...]:
        return state.seated

    def options(self, state: State, names: Names) -> dict[str, str]:
        return state.options.spelt(names, state.seated)

    def targets(self, state: State) -> Mapping[str, Hashable]:
        now, challenge = state.round, state.round.challenge
        this_challenge = (now.number, challenge.parties if challenge else None)
        return {
            "round": now.number,
            "turn": (now.number, now.turns_taken, now.turn),
            "play": (now.number, len(now.plays), now.plays[-1:]),
            "challenge": this_challenge,
            "ballot": (this_challenge, bool(challenge and challenge.ballot)),
        }

    def is_over(self, state: State) -> bool:
        return state.winner is not None

    def holds_secrets(self, state: State, player: PlayerId) -> bool:
        challenge = state.round.challenge
        voted = challenge and challenge.ballot and challenge.ballot.has_secret_of(player)
        return bool(state.rack(player) or voted)
