"""One viewer's sight of one snapshot, and a look at it that notes what a region reads.

A region's data is worked out again only when something that it read has changed. Viewers for whom
it read the same values share it, so a secret reaches only those who have that very secret.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from device.games.offers import Offer
from device.table.snapshot import Snapshot
from device.table.views import ViewerView
from web.server.access import Viewer

Value = TypeVar("Value")

Input = str | Callable[["Sight"], object]  # a field of the view, or what a `Look.pick` picks
Inputs = dict[Input, Any]

_ABSENT = object()


class Sight(Inputs):
    """Every input's value. Those that a function picks are worked out when they are asked for."""

    def __init__(
        self, snapshot: Snapshot, viewer: Viewer, claimed: frozenset[str], last_round: int | None
    ) -> None:
        self.snapshot = snapshot
        self.viewer = viewer
        self.claimed = claimed  # the verbs that the page's regions draw
        self.last_round = last_round
        self.own = own = snapshot.own_part(viewer.actor)
        super().__init__(cast(Inputs, snapshot.public))
        self["faults"], self["viewer"], self["you"] = snapshot.faults, own.rights, own.you

    def __missing__(self, key: Input) -> object:
        if isinstance(key, str):
            return _ABSENT
        value = self[key] = key(self)
        return value

    @property
    def view(self) -> ViewerView:
        return cast(ViewerView, self)

    def agrees_with(self, inputs: Inputs) -> bool:
        return all(self[key] == value for key, value in inputs.items())


class Look:
    """All that a region may know. The view lacks `offers`, which are objects here."""

    def __init__(self, sight: Sight) -> None:
        self.inputs: Inputs = {}
        self._sight = sight

    def pick(self, picker: Callable[[Sight], Value]) -> Value:
        """Depend on just what a module's own function picks. It runs often, so keep it quick."""
        value = self.inputs[picker] = self._sight[picker]
        return cast(Value, value)

    @property
    def view(self) -> ViewerView:
        return cast(ViewerView, _NotingView(self._sight, self.inputs))

    @property
    def offers(self) -> list[Offer]:
        return self.pick(_offers)

    @property
    def unclaimed(self) -> list[Offer]:
        """The offers that no region of the page names in its `verbs`."""
        claimed = self.pick(_claimed)
        return [offer for offer in self.offers if offer.verb not in claimed]

    @property
    def is_keeper(self) -> bool:
        return self.pick(_is_keeper)


class _NotingView:
    def __init__(self, sight: Sight, inputs: Inputs) -> None:
        self._sight = sight
        self._inputs = inputs

    def get(self, key: str, default: object = None) -> object:
        value = self._inputs[key] = self._sight[key]
        return default if value is _ABSENT else value

    def __getitem__(self, key: str) -> object:
        if (value := self.get(key, _ABSENT)) is _ABSENT:
            raise KeyError(key)
        return value


def every_change(sight: Sight) -> int:
    """Pick this in a region that reads the store."""
    return sight.snapshot.version


def _offers(sight: Sight) -> list[Offer]:
    return sight.own.offers


def _claimed(sight: Sight) -> frozenset[str]:
    return sight.claimed


def _is_keeper(sight: Sight) -> bool:
    return sight.viewer.actor.keeper
