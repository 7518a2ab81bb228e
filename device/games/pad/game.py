"""Any pad, as a game."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cached_property, lru_cache

from device.common.messages import Message, Term
from device.games.bounds import Bounds
from device.games.commands import Command, usage_error
from device.games.context import Context, Shelf
from device.games.how_to_play import Section
from device.games.offers import Choice, Offer
from device.games.pad import (
    arithmetic,
    corrections,
    folding,
    offers,
    options,
    roster,
    rounds,
    sheet,
    turns,
    views,
)
from device.games.pad.events import EVENTS, Ended
from device.games.pad.files import (
    PLAIN,
    SHELF,
    from_definition,
    kept_pad,
    shipped_files,
    to_definition,
)
from device.games.pad.how_to_play import how_to_play
from device.games.pad.move import Move, leaders
from device.games.pad.pads import Pad
from device.games.pad.shipped import with_messages
from device.games.pad.state import State
from device.games.pad.verbs import VERBS
from device.games.pad.view_types import PadView
from device.games.players import Actor, Names, PlayerId
from device.games.protocol import Decision, Event, Game
from device.games.record import Record
from device.games.refusal import Refusal

_ENTERING = {"rounds": rounds.enter, "turns": turns.take_turn, "boxes": turns.fill_box}


def _enter(move: Move, command: Command) -> None:
    if not command.words:
        raise usage_error(VERBS["enter"].usage)
    player = move.names.find(command.words[0], move.state.seated)
    move.context.require_acting_for(player)
    _ENTERING[move.pad.style](move, player, command.words[1:])


def _finish(move: Move, command: Command) -> None:
    command.expect(VERBS["finish"].usage, 0)
    if move.state.entries:
        move.warnings.append(Message("The last round was not scored, so it does not count."))
    move.emit(Ended(leaders(move.state), by_keeper=True))


_DECIDERS: dict[str, Callable[[Move, Command], None]] = {
    "enter": _enter,
    "out": rounds.out,
    "score": rounds.score,
    "correct": corrections.correct,
    "finish": _finish,
    "join": roster.join,
    "leave": roster.leave,
}


class PadGame(Game[State]):
    """Only starting a game reads `self.pad`. After that the state holds it."""

    name = PLAIN
    family = Message("Score pads")
    verbs = VERBS
    events = EVENTS
    player_options = ("first",)
    command_cards = (Choice("out", Term("has gone out", "Out")), Choice("score", Message("Score")))

    def __init__(self, pad: Pad) -> None:
        self.pad = pad = with_messages(pad)
        self.title = pad.title
        self.about = pad.about
        self.seats = pad.seats
        self.ranking = pad.wins
        self.blank = State(pad)
        self.setup = options.setup(pad)
        self.preset = options.naming(pad) if pad.named else {}

    @property
    def key(self) -> str:
        return self.pad.key

    @property
    def short_title(self) -> str:
        return self.pad.title

    @cached_property
    def how_to_play(self) -> tuple[Section, ...]:
        return how_to_play(self.pad)

    @cached_property
    def variant(self) -> str:
        return to_definition(self.pad)

    def variants(self, shelf: Shelf) -> list["PadGame"]:
        texts = [*shipped_files().values(), *(each["text"] for each in shelf(SHELF).values())]
        games = [_game(kept_pad(text)) for text in texts]
        return sorted(games, key=lambda each: (each.key != PLAIN, each.title.casefold()))

    def with_options(self, given: Mapping[str, str]) -> "PadGame":
        return _game(options.named(self.pad, given))

    def as_defined(self, variant: str) -> "PadGame":
        return _game(from_definition(variant))

    def bounds(self, players: int) -> Bounds:
        return arithmetic.bounds(self.pad, players)

    def start(
        self, players: Sequence[PlayerId], given: Mapping[str, str], context: Context
    ) -> Decision:
        return Decision(
            (options.began(options.named(self.pad, given), players, given, context.names),)
        )

    def decide(self, state: State, command: Command, context: Context) -> Decision:
        if state.over and command.verb != "correct":
            message = Message(
                "The game is over. Start another, or undo or correct this one.",
                hint="Type `new`, `undo` or `correct`.",
            )
            raise Refusal("game_over", message)
        move = Move(state, context)
        _DECIDERS[command.verb](move, command)
        return move.decision()

    def apply(self, state: State, event: Event) -> State:
        return folding.apply(state, event)

    def offers(self, state: State, viewer: Actor, names: Names) -> list[Offer]:
        return offers.offers(state, viewer, names)

    def view(self, state: State, names: Names) -> PadView:
        return views.public(state, names)

    def record(self, state: State, names: Names) -> Record:
        return sheet.record(state, names, _game(state.pad).variant)

    def record_basis(self, state: State) -> object:
        return state.rounds, state.played, state.players, state.left, state.winners

    def seated(self, state: State) -> tuple[PlayerId, ...]:
        return state.seated

    def is_over(self, state: State) -> bool:
        return state.over

    def options(self, state: State, names: Names) -> dict[str, str]:
        pad = state.pad
        teams = {f"team.{names[p]}": team for p, team in state.teams.items() if p in state.seated}
        is_one_side = len(teams) == len(state.seated) and len({*teams.values()}) == 1
        return {
            **(options.naming(pad) if pad.any_game else {}),
            **state.given,
            **({} if is_one_side else teams),
        }

    def targets(self, state: State) -> Mapping[str, Hashable]:
        # Two phones that enter the same turn must not score it twice. A box is filled only once.
        turn = {"rounds": state.number, "turns": state.latest, "boxes": None}[state.pad.style]
        return {"round": state.number, "turn": turn}


@lru_cache(maxsize=128)
def _game(pad: Pad) -> PadGame:
    return PadGame(pad)


GAME = _game(kept_pad(shipped_files()[PLAIN]))
