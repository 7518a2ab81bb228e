"""The shapes of Perexod's views. docs/programming/perexod.md describes each field."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict, cast

from device.games.perexod.cards import Kind
from device.games.views import BallotView, CommonView, PlayerView, RevealView

ByColour = dict[str, int]


class PerexodPlayer(PlayerView):
    resources: ByColour
    pieces: int
    joining: bool
    ready: bool  # has taken a basket
    skips: bool
    hand: int | None  # None when the cards are on paper
    drafts: int


class CardView(TypedDict):
    id: str
    kind: Kind
    title: str
    text: str
    day: int | None
    effects: list[str]  # as they are typed
    does: list[str]  # a sentence for each effect


class LawView(CardView):
    since: int


class RevealedCard(CardView):
    player: str | None  # of a Chance, as is `target`
    target: str | None
    law: bool
    outcomes: list[str]


class OwnCard(CardView):
    key: str


class AmendmentView(TypedDict):
    title: str
    text: str


class LimitView(TypedDict):
    of: int
    give: int
    receive: int


TradeView = TypedDict(
    "TradeView",
    {"from": str, "to": str, "gives": ByColour, "wants": ByColour, "values": list[int]},
)


class PerexodBallot(BallotView):
    needed: int | None
    card: CardView | None


class VerdictView(RevealView):
    question: str
    result: str | None
    passed: bool | None


class LibraryChanges(TypedDict):
    """How the library's invented cards differ from those that the game began with."""

    added: dict[str, dict[str, Any]]  # by key
    removed: list[str]
    size: int


class PerexodView(CommonView):
    round: int
    phase: Literal["opening", "morning", "turns", "over"]
    cards: Literal["paper", "screen"]
    weight: Literal["pieces", "value"]
    ready_stack: bool
    players: list[PerexodPlayer]
    skipped: list[str]
    prices: ByColour
    limit: LimitView | None
    in_force: list[str]
    laws: list[LawView]
    amendments: list[AmendmentView]
    today: list[RevealedCard]  # the latest of `today_total`
    today_total: int
    revealed: list[RevealedCard]
    tapped: bool
    offer: TradeView | None
    ballot: PerexodBallot | None
    verdict: VerdictView | None
    stack: int | None
    cells: list[int] | None  # how many Events lie face down on each Day
    needs_cards: bool
    library: NotRequired[LibraryChanges]  # from the library's desk


class PerexodPrivate(TypedDict):
    name: str
    hand: list[OwnCard]
    drafts: list[OwnCard]
    to_write: int
    no_chance: str | None  # why this seat cannot play a Chance now
    vote: str | None


def perexod_view(view: Mapping[str, object]) -> PerexodView:
    """The table's view, while its game is Perexod."""
    return cast(PerexodView, view)


def perexod_private(you: Mapping[str, object] | None) -> PerexodPrivate | None:
    return cast(PerexodPrivate | None, you)
