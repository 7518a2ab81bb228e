"""The fields that the table gives a view, whatever the game. See docs/programming/view.md."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from device.games.offers import OfferJson
from device.games.record import Ranking
from device.games.views import BallotView, CommonView, PlayerView
from device.table.tools.views import ChosenView, CountdownView, DiceView, PollView


class SeatView(TypedDict):
    name: str
    taken: bool


class NewsView(TypedDict):
    seq: int
    at: float
    action: str
    verb: str
    text: str
    by: str


class EnrolmentView(TypedDict):
    kind: str
    title: str
    deck: str | None
    prompt: str
    card: str | None
    done: int
    total: int | None
    tapped: int
    note: str
    problem: str
    missing: list[str]


class BadgeView(TypedDict):
    players: list[str]
    command: str | None
    until: int
    game: int | None


class PublicView(CommonView):
    """A game's room casts it to the game's own view, and back."""

    seq: int
    game: str | None
    engine: str | None  # the name of its rules, and of its rooms
    game_id: int | None
    title: str | None
    short_title: str | None
    round_name: str
    ranking: Ranking
    round: int | None
    phase: str
    players: Sequence[PlayerView]
    ballot: BallotView | None
    seats: list[SeatView]
    news: list[NewsView]
    target: NotRequired[int | None]  # the total that ends the game
    die_effect: NotRequired[str | None]
    # From the tools' desk.
    dice: DiceView | None
    countdown: CountdownView | None
    chosen: ChosenView | None
    poll: PollView | None
    # From the device's desk.
    device: dict[str, str]
    # From the tags' desk.
    enrolment: EnrolmentView | None
    badge: BadgeView | None
    tagged_decks: dict[str, int]
    reader_seats: dict[str, int | None]


class RightsView(TypedDict):
    keeper: bool
    seat: str | None


class YouView(TypedDict):
    """A game adds the seat's secrets."""

    name: str
    vote: NotRequired[str | None]


class OwnView(TypedDict):
    viewer: RightsView
    you: YouView | None
    offers: list[OfferJson]


class ViewerView(PublicView, OwnView):
    faults: dict[str, str]
