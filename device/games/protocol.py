"""What a game is: pure functions over a frozen state."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, ClassVar, Generic, TypeVar

from device.common.messages import Message, Plural
from device.games.bounds import Bounds
from device.games.commands import Command
from device.games.context import Context, Shelf
from device.games.how_to_play import Section, outline
from device.games.offers import Choice, Field, Offer
from device.games.players import Actor, Names, PlayerId
from device.games.record import Ranking, Rate, Record
from device.games.tagging import TaggedDeck, TaggedLibrary
from device.games.text import fold, plural
from device.games.views import view_of

View = dict[str, Any]
State = TypeVar("State")

INNER_COMMAND = "COMMAND"  # in `Verb.players`: its words are another command


@dataclass(frozen=True)
class Event:
    """An outcome, stored for ever as `kind` and its fields. Subclasses are frozen dataclasses.

    Never rename a kind or a field, and give a new field a default.
    """

    kind: ClassVar[str]
    reveals: ClassVar[bool] = False  # someone learnt a secret by it, so undoing it is announced

    def describe(self, names: Names) -> str | None:
        """A public sentence for the log and for undo. It must be the same whatever a secret is."""
        return None

    def foretell(self, names: Names) -> str | None:
        """What `preview` says of it. Override it where `describe` would read as already done."""
        return self.describe(names)

    def only_concerns(self) -> PlayerId | None:
        """A seat, if this changes nothing but what `private` and `offers` give that seat."""
        return None


@dataclass(frozen=True)
class Decision:
    events: tuple[Event, ...]
    warnings: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # sentences for the actor alone


@dataclass(frozen=True)
class Verb:
    usage: str
    help: str
    keeper: bool = False  # the table refuses it to everyone else
    target: str | None = None  # a key of `Game.targets`: it is stale once that has changed
    preview: bool = False  # `preview` may try it, since deciding it reveals nothing
    # Where it names players, so that a rename reaches command cards: places among its plain words,
    # and keys of options. The player in a `key.NAME=` option need not be listed.
    players: tuple[int | slice | str, ...] = field(default=(), hash=False)
    race: bool = False  # players race to give it, so a seat button does

    def gap_for_name(self, words: int) -> int | None:
        """Where NAME belongs, if so many plain words are too few to have it."""
        required = self.usage.partition("[")[0].partition(",")[0].split()[1:]
        return required.index("NAME") if "NAME" in required and words < len(required) else None


class Game(ABC, Generic[State]):
    """The rules of one game. The table has already refused spectators and unknown verbs.

    A simple game needs only the attributes that have no value here, and the abstract methods.
    """

    name: ClassVar[str]
    title: str
    seats: range
    verbs: ClassVar[Mapping[str, Verb]]  # a game that lets people come and go has ROSTER_VERBS too
    events: ClassVar[tuple[type[Event], ...]]
    blank: State  # before the first event

    about: str = ""  # one sentence for a newcomer, of at most 110 characters
    round_name: ClassVar[str] = Message("Round")
    rules_version: ClassVar[int] = 1  # raise it with a ruling; `context` has each game's own
    setup: tuple[Field, ...] = ()  # the options of `new`, with their defaults
    player_options: ClassVar[tuple[str, ...]] = ()  # those of them whose value is a player

    ranking: Ranking = "highest"
    facts: ClassVar[tuple[str, ...]] = ()  # the keys of its cells' facts: columns of the CSV
    rates: ClassVar[tuple[Rate, ...]] = ()  # its own statistics

    tagged_deck: ClassVar[TaggedDeck | None] = None
    tagged_library: ClassVar[TaggedLibrary | None] = None
    command_cards: ClassVar[tuple[Choice, ...]] = ()  # lines that the buttons offer to put on a tag

    # One set of rules can play a family of games, its `variants`. They all have its `name`.
    family: ClassVar[str | None] = None  # their heading in a list of games
    preset: Mapping[str, str] = MappingProxyType({})  # the options that make this one from its key

    @property
    def key(self) -> str:
        """Its word in `new`, and the view's `game`."""
        return self.name

    @property
    def preset_words(self) -> list[str]:
        return [f"{name}={value}" for name, value in self.preset.items()]

    @property
    def series(self) -> str:
        """The same for games that share house options, statistics and a row in a list."""
        return f"{self.key} {self.ranking} {fold(self.title)}" if self.preset else self.key

    def variants(self, shelf: Shelf) -> Sequence["Game[State]"]:
        """The games that these rules can start now, each with a key of its own."""
        return (self,)

    def with_options(self, options: Mapping[str, str]) -> "Game[State]":
        """The variant that these options of `new` make of it."""
        return self

    def as_defined(self, variant: str) -> "Game[State]":
        """The one that a stored game began as, from its `Record.variant`."""
        return self

    @property
    def variant(self) -> str:
        """What `as_defined` needs to make this one again."""
        return ""

    @property
    def short_title(self) -> str:
        """For a tab, or a line of the OLED."""
        return self.name.title()

    @property
    def how_to_play(self) -> tuple[Section, ...]:
        """The rules for someone who has read nothing. A game can set it as a plain attribute."""
        return outline(self.seats, self.ranking)

    @property
    def round_nouns(self) -> tuple[str, str]:
        """Its word for a round and for several, inside a sentence."""
        if self.round_name != Game.round_name:
            return self.round_name, f"{self.round_name}s"
        return Message("round"), Message("rounds")

    def rounds(self, count: int) -> str:
        """ "3 rounds", in the game's own word for them."""
        if self.round_name != Game.round_name:
            return plural(count, self.round_name)
        return Plural("{count} round", "{count} rounds", count)

    def bounds(self, players: int) -> Bounds:
        """What a round can score and when the game ends, which helps an import to read a sheet."""
        return Bounds()

    @abstractmethod
    def start(
        self, players: Sequence[PlayerId], options: Mapping[str, str], context: Context
    ) -> Decision:
        """Check the options of `new`. The events hold every option's value, defaults included."""

    @abstractmethod
    def decide(self, state: State, command: Command, context: Context) -> Decision:
        """Judge a command, or raise a Refusal. For `join`, the newcomer is in `context.names`."""

    @abstractmethod
    def apply(self, state: State, event: Event) -> State:
        """Follow an outcome. It judges nothing, so a change of rules cannot rewrite history."""

    @abstractmethod
    def offers(self, state: State, viewer: Actor, names: Names) -> list[Offer]:
        """What this keeper or seat can do now, the likeliest first."""

    @abstractmethod
    def record(self, state: State, names: Names) -> Record:
        """The score sheet, which the defaults below, history, statistics and exports all read."""

    def view(self, state: State, names: Names) -> Mapping[str, Any]:
        """What everyone may know: a GameView, and any fields of the game's own."""
        return view_of(self.record(state, names), names)

    def private(self, state: State, player: PlayerId, names: Names) -> Mapping[str, Any]:
        """What only this seat may know: the view's `you`."""
        return {}

    def holds_secrets(self, state: State, player: PlayerId) -> bool:
        """Whether `private` has cards, drafts or a vote for this seat. The answer is public."""
        return False

    def seated(self, state: State) -> tuple[PlayerId, ...]:
        """Those who have a seat now or from the next round on, clockwise."""
        record = self.record(state, _NO_NAMES)
        return tuple(player for player in record.players if player not in record.left)

    def is_over(self, state: State) -> bool:
        return self.record(state, _NO_NAMES).over

    def options(self, state: State, names: Names) -> dict[str, str]:
        """The options as `new` spells them, valid for a rematch of those seated."""
        return {}

    def targets(self, state: State) -> Mapping[str, Hashable]:
        """Cheap public marks of what commands aim at, such as the round, turn or ballot."""
        return {"round": self.record(state, _NO_NAMES).rounds_played}

    def seat_basis(self, state: State, viewer: Actor) -> object:
        """For a fast game: all of the state that this viewer's `offers` and `private` depend on.

        They are not asked for again while it stays equal. None stands for the whole state.
        """
        return None

    def record_basis(self, state: State) -> object:
        """The same for `record`, which takes longer as a game goes on."""
        return None

    def wake(self, state: State, context: Context) -> tuple[Event, ...]:
        """What must happen when play resumes after a restart or a spell parked."""
        return ()


_NO_NAMES = Names(defaultdict(str))  # for a record that is asked only for its numbers

AnyGame = Game[Any]
