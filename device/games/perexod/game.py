"""Perexod behind the game protocol."""

from collections.abc import Callable, Hashable, Mapping, Sequence

from device.common.messages import Message, Plural
from device.games.ballots import BALLOT_EVENTS
from device.games.bounds import Bounds
from device.games.commands import Command, check_options, parse, usage_error
from device.games.context import Context
from device.games.dice import Rolled
from device.games.offers import Choice, Field, Offer
from device.games.perexod import deals, playing, roster, sheet, views, voting, week, writing
from device.games.perexod.card_events import CARD_EVENTS
from device.games.perexod.card_menus import LISTED_CARDS
from device.games.perexod.cards import LAST_DAY
from device.games.perexod.events import WEEK_EVENTS, Started
from device.games.perexod.folding import apply
from device.games.perexod.how_to_play import ABOUT, HOW_TO_PLAY
from device.games.perexod.interpreter import roll_die
from device.games.perexod.library import SHELF, invented
from device.games.perexod.motions import MOTION_EVENTS
from device.games.perexod.move import Move
from device.games.perexod.offers import Menu
from device.games.perexod.outcomes import OUTCOMES
from device.games.perexod.pieces import COLOURS
from device.games.perexod.state import State
from device.games.perexod.tags import TAGGED_LIBRARY
from device.games.perexod.verbs import VERBS
from device.games.perexod.view_types import PerexodPrivate, PerexodView
from device.games.players import Actor, Names, PlayerId
from device.games.protocol import Decision, Event, Game
from device.games.record import Record
from device.games.refusal import Refusal
from device.games.text import fold, listing, quoted

_CARDS = (Choice("paper", Message("Real cards")), Choice("screen", Message("On the phones")))
_WEIGHTS = (Choice("pieces", Message("Pieces")), Choice("value", Message("Value")))
_STACKS = (
    Choice("own", Message("We write our own"), Message("We do")),
    Choice("ready", Message("First game: use ready-made cards"), Message("Ready")),
)
_SETUP = (
    Field("cards", Message("Cards"), "choice", _CARDS, default="paper", keyed=True),
    Field("stack", Message("Who writes the cards?"), "choice", _STACKS, default="own", keyed=True),
    Field("weight", Message("Votes count"), "choice", _WEIGHTS, default="pieces", keyed=True),
)


def _chosen(field: Field, options: Mapping[str, str]) -> str:
    word, values = options.get(field.name, str(field.default)), [c.value for c in field.choices]
    if fold(word) not in values:
        hint = f"Write {listing([f'{field.name}={value}' for value in values], 'or')}."
        raise Refusal(
            "bad_choice",
            Message(
                "{given} is not a choice for “{label}”.",
                given=quoted(word),
                label=field.label,
                hint=hint,
            ),
        )
    return fold(word)


def _roll(move: Move) -> None:
    roll_die(move, move.command, "table", move.context.actor.seat or move.state.on_turn)


_DECIDERS: dict[str, Callable[[Move], None]] = {
    "take": week.take,
    "begin": week.begin,
    "end": week.end,
    "bank": deals.bank,
    "trade": deals.trade,
    "offer": deals.trade,
    "accept": deals.accept,
    "decline": deals.decline,
    "adjust": deals.adjust,
    "price": deals.price,
    "event": playing.event,
    "chance": playing.chance,
    "card": playing.tap,
    "propose": voting.propose,
    "amend": voting.amend,
    "void": voting.void,
    "first": voting.first,
    "vote": voting.vote,
    "close": voting.vote,
    "hands": voting.vote,
    "write": writing.write,
    "pick": writing.pick,
    "scrap": writing.scrap,
    "reveal": writing.reveal,
    "add": writing.add,
    "roll": _roll,
    "join": roster.join,
    "leave": roster.leave,
}
_OVERRIDABLE = (
    *("take", "bank", "trade", "offer", "accept", "event", "chance"),
    *("propose", "first", "write", "pick", "add"),
)


def _overridden(command: Command) -> Command:
    """A form sends the command as one word."""
    if not command.words:
        raise usage_error(VERBS["override"].usage)
    verb, *words = command.words
    inner = Command(fold(verb), tuple(words)) if words else parse(verb)
    if inner.verb not in _OVERRIDABLE:
        hint = f"`override` goes before {listing(_OVERRIDABLE, 'or')}."
        raise Refusal("no_override", Message("That cannot be overridden.", hint=hint))
    return inner


class Perexod(Game[State]):
    name = "perexod"
    title = Message("Perexod")
    about = ABOUT
    how_to_play = HOW_TO_PLAY
    round_name = Message("Day")
    rules_version = 2
    seats = roster.SEATS
    setup = _SETUP
    verbs = VERBS
    events = (*WEEK_EVENTS, *CARD_EVENTS, *OUTCOMES, *MOTION_EVENTS, *BALLOT_EVENTS, Rolled)
    blank = State()
    facts = tuple(COLOURS)
    tagged_library = TAGGED_LIBRARY
    command_cards = (Choice("vote yes", Message("Vote yes")), Choice("vote no", Message("Vote no")))

    @property
    def short_title(self) -> str:
        return self.title

    @property
    def round_nouns(self) -> tuple[str, str]:
        return Message("Day"), Message("Days")

    def rounds(self, count: int) -> str:
        return Plural("{count} Day", "{count} Days", count)

    def bounds(self, players: int) -> Bounds:
        return Bounds(rounds=LAST_DAY)

    def start(
        self, players: Sequence[PlayerId], options: Mapping[str, str], context: Context
    ) -> Decision:
        check_options(options, [field.name for field in _SETUP])
        cards, stack, weight = (_chosen(field, options) for field in _SETUP)
        library = tuple(invented(context.shelf(SHELF)).items())[-LISTED_CARDS:]
        return Decision((Started(tuple(players), cards, weight, library, stack),))

    def decide(self, state: State, command: Command, context: Context) -> Decision:
        if state.phase == "over":
            raise Refusal(
                "game_over",
                Message(
                    "The game is over. Start a rematch, or undo.", hint="Type `rematch` or `undo`."
                ),
            )
        overriding = command.verb == "override"
        command = _overridden(command) if overriding else command
        move = Move(state, command, context, overriding=overriding)
        _DECIDERS[command.verb](move)
        return move.decision()

    def apply(self, state: State, event: Event) -> State:
        return apply(state, event)

    def view(self, state: State, names: Names) -> PerexodView:
        return views.public(state, names)

    def private(self, state: State, player: PlayerId, names: Names) -> PerexodPrivate:
        return views.private(state, player, names)

    def offers(self, state: State, viewer: Actor, names: Names) -> list[Offer]:
        return Menu(state, viewer, names).offers()

    def record(self, state: State, names: Names) -> Record:
        return sheet.record(state, names)

    def seated(self, state: State) -> tuple[PlayerId, ...]:
        return state.seated

    def options(self, state: State, names: Names) -> dict[str, str]:
        return {
            "cards": "screen" if state.on_screen else "paper",
            "stack": "ready" if state.ready_stack else "own",
            "weight": "value" if state.by_value else "pieces",
        }

    def targets(self, state: State) -> Mapping[str, Hashable]:
        return {
            "day": (state.day, state.phase == "opening"),
            "turn": (state.day, state.on_turn),
            "ballot": state.ballot.number if state.ballot else None,
            "offer": (state.offers_made, state.offer),
        }

    def is_over(self, state: State) -> bool:
        return state.phase == "over"

    def holds_secrets(self, state: State, player: PlayerId) -> bool:
        voted = state.ballot and state.ballot.has_secret_of(player)
        cards = state.hands.get(player) or state.drafts.get(player)
        return bool(cards or voted)
