"""The piles in the middle of the table."""

from dataclasses import dataclass, replace
from functools import cached_property

from device.games.commotion.cards import (
    START,
    STOP,
    Card,
    colour_of,
    followers_of,
    height_of,
    run_of,
)
from device.games.players import PlayerId


@dataclass(frozen=True)
class Pile:
    top: Card
    by: PlayerId
    skipped: tuple[Card, ...] = ()  # on the real pile, but never tapped


@dataclass(frozen=True)
class Gap:
    pile: int
    skipped: tuple[Card, ...]


@dataclass(frozen=True)
class Arena:
    """A pile is known by its index, oldest first. One past the last is a new pile."""

    piles: tuple[Pile, ...] = ()

    @property
    def open_piles(self) -> dict[int, Pile]:
        return {index: pile for index, pile in enumerate(self.piles) if pile.top != STOP}

    @property
    def skipped(self) -> list[Card]:
        return [card for pile in self.piles for card in pile.skipped]

    def place_for(self, card: Card) -> int | None:
        return self._places.get(card)

    @cached_property
    def wanted(self) -> frozenset[Card]:
        return frozenset(self._places)

    @cached_property
    def _places(self) -> dict[Card, int]:
        """Every seat's offers ask after each card, so it is worked out once for each Arena."""
        places = {START: len(self.piles)}
        for index, pile in enumerate(self.piles):
            for card in followers_of(pile.top):
                places.setdefault(card, index)
        return places

    def missing(self, card: Card) -> int | None:
        """The oldest pile on which this card was skipped."""
        return next((n for n, pile in enumerate(self.piles) if card in pile.skipped), None)

    def smallest_gap(self, card: Card) -> Gap | None:
        """Where the card would fit if the fewest taps had been missed."""
        colour, below = colour_of(card), height_of(card) - 1
        gaps = []
        for index, pile in self.open_piles.items():
            shared = colour_of(pile.top) or colour
            if shared and colour in {None, shared} and height_of(pile.top) < below:
                gaps.append(Gap(index, run_of(shared)[height_of(pile.top) : below]))
        if colour:
            gaps.append(Gap(len(self.piles), run_of(colour)[:below]))
        return min(gaps, key=lambda gap: len(gap.skipped), default=None)

    def with_card(
        self, index: int, card: Card, by: PlayerId, skipped: tuple[Card, ...] = ()
    ) -> "Arena":
        earlier = self.piles[index].skipped if index < len(self.piles) else ()
        return self._with_pile(index, Pile(card, by, earlier + skipped))

    def with_found(self, index: int, card: Card) -> "Arena":
        pile = self.piles[index]
        skipped = tuple(each for each in pile.skipped if each != card)
        return self._with_pile(index, replace(pile, skipped=skipped))

    def _with_pile(self, index: int, pile: Pile) -> "Arena":
        return Arena((*self.piles[:index], pile, *self.piles[index + 1 :]))
