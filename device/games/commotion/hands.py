"""The cards that a player holds in `screen`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from device.common.frozen import replace
from device.games.commotion.cards import FRONT, Card

FLIP = 3


@dataclass(frozen=True)
class Hand:
    """Every stack has its top card first."""

    slots: tuple[Card | None, ...]  # six places, so that a card stays put when another leaves
    feeders: tuple[Card, ...]
    face_down: tuple[Card, ...]  # Playmakers yet to be turned
    face_up: tuple[Card, ...] = ()

    @classmethod
    def dealt(cls, cards: Sequence[Card], feeders: int) -> "Hand":
        rest = tuple(cards[FRONT:])
        return cls((*cards[:FRONT], None), rest[:feeders], rest[feeders:])

    @property
    def front(self) -> list[Card]:
        return [card for card in self.slots if card]

    @property
    def playmaker(self) -> Card | None:
        return self.face_up[0] if self.face_up else None

    @cached_property
    def within_reach(self) -> frozenset[Card]:
        return frozenset(filter(None, (*self.slots, self.playmaker)))

    @property
    def playmakers(self) -> tuple[Card, ...]:
        return self.face_down + self.face_up

    @property
    def may_call_out(self) -> bool:
        return not self.feeders and len(self.front) <= FRONT

    def without_front(self, slot: int) -> "Hand":
        return self._with_slot(slot, None)

    def without_playmaker(self) -> "Hand":
        return replace(self, face_up=self.face_up[1:])

    def fed(self, slot: int) -> "Hand":
        return replace(self._with_slot(slot, self.feeders[0]), feeders=self.feeders[1:])

    def turned_over(self) -> "Hand":
        top, *rest = reversed(self.face_up)
        return replace(self, face_down=(*rest, top), face_up=())

    def flipped(self, count: int) -> "Hand":
        turned = self.face_down[:count][::-1]
        return replace(self, face_down=self.face_down[count:], face_up=turned + self.face_up)

    def _with_slot(self, slot: int, card: Card | None) -> "Hand":
        return replace(self, slots=(*self.slots[:slot], card, *self.slots[slot + 1 :]))
