"""The part of a view that differs between viewers. It is the same object until it changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from device.games.offers import Offer
from device.games.players import Actor
from device.table.desks import Desk
from device.table.memo import Memo
from device.table.play import Play
from device.table.table_state import TableState
from device.table.views import OwnView, PublicView, RightsView, YouView


@dataclass(frozen=True, eq=False)
class OwnPart:
    rights: RightsView
    you: YouView | None
    offers: list[Offer]  # the game's, then the table's

    @cached_property
    def view(self) -> OwnView:
        offers = [offer.as_json() for offer in self.offers]
        return {"viewer": self.rights, "you": self.you, "offers": offers}


_SPECTATORS = OwnPart({"keeper": False, "seat": None}, None, [])


def own_part(
    table_state: TableState, public: PublicView, desks: Sequence[Desk], viewer: Actor, memo: Memo
) -> OwnPart:
    rights, play = table_state.rights_of(viewer), table_state.play
    if not rights.may_act:
        return _SPECTATORS

    def ask(*, follows_moves: bool) -> dict[Desk, list[Offer]]:
        asked = (desk for desk in desks if desk.follows_moves == follows_moves)
        return {desk: desk.offers(table_state, public, rights) for desk in asked}

    you, moves = _from_the_game(play, rights, memo) if play else (None, [])
    steady = memo.get(("desks", rights), table_state.desks_basis, lambda: ask(follows_moves=False))
    moving = ask(follows_moves=True)

    def gather() -> OwnPart:
        by_desk = steady | moving
        offers = [*moves, *(offer for desk in desks for offer in by_desk[desk])]
        return OwnPart({"keeper": rights.keeper, "seat": you["name"] if you else None}, you, offers)

    return memo.get(rights, (you, moves, steady, moving), gather)


def _from_the_game(play: Play, rights: Actor, memo: Memo) -> tuple[YouView | None, list[Offer]]:
    game, state, names, seat = play.game, play.state, play.names, rights.seat

    def ask() -> tuple[YouView | None, list[Offer]]:
        you = None if seat is None else {"name": names[seat], **game.private(state, seat, names)}
        return cast(YouView | None, you), game.offers(state, rights, names)

    return memo.get(("game", rights), play.basis(game.seat_basis(state, rights)), ask)
