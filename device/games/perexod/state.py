"""A game of Perexod at one moment, and what follows from it."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from device.games.ballots import Ballot, BallotClosed
from device.games.dice import Rolled
from device.games.perexod.card_events import ChancePlayed, EventHappened, LawFired, sender_of
from device.games.perexod.cards import LAST_DAY, Card, key_of
from device.games.perexod.events import DayEnded, Standing, Trade
from device.games.perexod.motions import AmendmentRaised, Motion
from device.games.perexod.naming import pile_keys, stem_of
from device.games.perexod.outcomes import Banned, PriceMoved, RuleSet
from device.games.perexod.pieces import NOTHING, OPENING_PRICES, Pieces
from device.games.players import Actor, PlayerId
from device.games.protocol import Event

OPENING_CARDS = 4
OPENING_DRAWS = 2
STANDING_RULES = {"limit": "10", "draws": "1", "direction": "clockwise"}

Piles = Mapping[int, tuple[int, ...]]  # card numbers by player, or by Day


@dataclass(frozen=True)
class Turn:
    player: PlayerId
    given: int = 0
    received: int = 0
    proposed: bool = False
    added: bool = False
    played: bool = False


@dataclass(frozen=True)
class Shown:
    """A card that took effect today, with what it did."""

    event: EventHappened | ChancePlayed | LawFired
    outcomes: tuple[Event, ...] = ()


@dataclass(frozen=True)
class Verdict:
    motion: Motion
    votes: BallotClosed
    result: Event


@dataclass(frozen=True)
class State:
    on_screen: bool = False
    by_value: bool = False
    ready_stack: bool = False
    phase: Literal["opening", "morning", "turns", "over"] = "opening"
    day: int = 1

    players: tuple[PlayerId, ...] = ()  # everyone who has had a seat
    joining: Mapping[PlayerId, bool] = field(default_factory=dict)  # whether on the lowest score
    left: Mapping[PlayerId, Standing] = field(default_factory=dict)
    present: frozenset[PlayerId] = frozenset()  # in play at some time today
    holdings: Mapping[PlayerId, Pieces] = field(default_factory=dict)
    starts: Mapping[PlayerId, int] = field(default_factory=dict)  # the value that each came in with

    turn: Turn | None = None
    gone: tuple[PlayerId, ...] = ()  # whose turns have come today
    skips: frozenset[PlayerId] = frozenset()
    skipped: tuple[PlayerId, ...] = ()  # whose turns were missed since the last one ended
    offer: Trade | None = None
    offers_made: int = 0

    prices: Pieces = OPENING_PRICES
    price_moves: tuple[PriceMoved, ...] = ()
    # Grouped by what they forbid or set, so that asking costs the same after any number of cards.
    bans: Mapping[Hashable, tuple[Banned, ...]] = field(default_factory=dict)
    rules: Mapping[Hashable, tuple[RuleSet, ...]] = field(default_factory=dict)
    laws: Mapping[int, int] = field(default_factory=dict)  # card number to its Day, oldest first
    amendments: tuple[AmendmentRaised, ...] = ()
    voided: frozenset[Card] = frozenset()
    disputes: int = 0

    motion: Motion | None = None
    ballot: Ballot | None = None
    ballots_held: int = 0
    counted: BallotClosed | None = None
    verdict: Verdict | None = None

    cards: Mapping[int, Card] = field(default_factory=dict)
    public: tuple[int, ...] = ()  # the numbers of the cards that the table has seen
    # The different cards that the table has seen, by their titles' keys. The last seen is last.
    known: Mapping[str, tuple[Card, ...]] = field(default_factory=dict)
    library: Mapping[str, Card] = field(default_factory=dict)
    library_has_more: bool = False  # than `library` lists. Only offers are told, by its desk
    drafts: Piles = field(default_factory=dict)
    hands: Piles = field(default_factory=dict)
    cells: Piles = field(default_factory=dict)  # Events lying face down, by their Day
    stack: tuple[int, ...] = ()
    had: Mapping[PlayerId, Mapping[Card, int]] = field(default_factory=dict)  # drafts, ever
    scrapped: frozenset[int] = frozenset()
    tapped: Card | None = None
    shown: tuple[Shown, ...] = ()
    happened: Mapping[Card, int] = field(default_factory=dict)  # today's Events, with their numbers
    seen: int = 0  # how many of `shown` are no longer news

    rolls: tuple[Rolled, ...] = ()
    rolls_for: Mapping[str, int] = field(default_factory=dict)  # how many, by their occasion
    die: int | None = None
    days: tuple[DayEnded, ...] = ()
    chronicle: Mapping[int, tuple[Event, ...]] = field(default_factory=dict)  # the sheet's notes
    winners: tuple[PlayerId, ...] = ()

    @cached_property
    def active(self) -> tuple[PlayerId, ...]:
        return tuple(p for p in self.players if p not in self.left and p not in self.joining)

    @cached_property
    def seated(self) -> tuple[PlayerId, ...]:
        return tuple(p for p in self.players if p not in self.left or p in self.joining)

    @property
    def on_turn(self) -> PlayerId | None:
        return self.turn.player if self.turn else None

    @property
    def is_last_day(self) -> bool:
        return self.day == LAST_DAY

    def to_write(self, player: PlayerId) -> int:
        """How many more cards the opening stack wants from this player."""
        writing = self.on_screen and not self.ready_stack and self.phase == "opening"
        return max(0, OPENING_CARDS - len(self.drafts.get(player, ()))) if writing else 0

    def held(self, player: PlayerId) -> Pieces:
        return self.holdings.get(player, NOTHING)

    def standing(self, player: PlayerId) -> Standing:
        """Someone who left keeps the value that they left with."""
        return self.left.get(player) or Standing(player, self.held(player), self.prices)

    def value(self, player: PlayerId) -> int:
        return self.standing(player).value

    def weight(self, player: PlayerId) -> int:
        return self.value(player) if self.by_value else self.held(player).total

    def rule(self, name: str) -> str:
        """The newest setting wins."""
        return self.rules[name][-1].value if name in self.rules else STANDING_RULES[name]

    @property
    def in_force(self) -> list[Banned | RuleSet]:
        bans = (group[-1] for group in self.bans.values())
        return [*bans, *(group[-1] for group in self.rules.values())]

    def is_banned(self, player: PlayerId, ban: str) -> bool:
        return any(each[0].ban == ban and each[0].covers(player) for each in self.bans.values())

    def allowance(self, turn: Turn) -> tuple[int, int]:
        """How many more pieces this turn may give, and receive."""
        limit = int(self.rule("limit"))
        return max(0, limit - turn.given), max(0, limit - turn.received)

    def is_void(self, card: Card) -> bool:
        return card in self.voided

    def is_law(self, card: Card) -> bool:
        return any(self.cards[number] == card for number in self.laws)

    @property
    def next_number(self) -> int:
        return len(self.cards) + 1

    @property
    def unscrapped(self) -> list[Card]:
        """Every card of the game, hidden ones included."""
        return [card for number, card in self.cards.items() if number not in self.scrapped]

    def pile(self, numbers: Sequence[int]) -> dict[str, int]:
        """Card numbers by the keys that commands use for them."""
        return dict(zip(pile_keys([self.cards[n] for n in numbers]), numbers, strict=True))

    def faces(self, pile: Mapping[str, int]) -> dict[str, Card]:
        return {key: self.cards[number] for key, number in pile.items()}

    def hand(self, player: PlayerId | None) -> dict[str, int]:
        return {} if player is None else self.pile(self.hands.get(player, ()))

    def drafted(self, player: PlayerId | None) -> dict[str, int]:
        return {} if player is None else self.pile(self.drafts.get(player, ()))

    def chance_entered_by_another(self, actor: Actor) -> ChancePlayed | None:
        """The card just revealed, if it is a real Chance that this actor might enter too."""
        last = self.shown[-1].event if len(self.shown) > self.seen else None
        if isinstance(last, ChancePlayed) and last.sender not in {"", sender_of(actor)}:
            return last
        return None

    def known_as(self, word: str) -> tuple[Card, ...]:
        """The cards seen so far whose title a word spells, or an id was made from."""
        keys = dict.fromkeys((key_of(word), stem_of(word)))
        return tuple(card for key in keys for card in self.known.get(key, ()))

    def newest_happened(self) -> Iterator[Card]:
        return reversed([*self.happened])

    def newest_known(self) -> Iterator[Card]:
        return (card for key in reversed([*self.known]) for card in reversed(self.known[key]))
