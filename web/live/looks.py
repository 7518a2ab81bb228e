"""What a region may know, and a note of what it read.

A region's data is worked out again only when something that it read has changed. Viewers for whom
it read the same values share it, so a secret reaches only those who have that very secret.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar, cast

from device.games.offers import Offer
from device.table.own_parts import OwnPart
from device.table.snapshot import Snapshot
from device.table.views import ViewerView
from web.server.callers import Viewer

Subject = TypeVar("Subject")
Value = TypeVar("Value")

Input = str | Callable[[Any], object]  # a field of the view, or a function that picks something
Inputs = dict[Input, Any]

_ABSENT = object()


@dataclass(frozen=True)
class Own:
    """All that differs from one open page to another."""

    viewer: Viewer
    part: OwnPart
    claimed: frozenset[str]  # the verbs that the page's regions draw
    last_round: int | None


class Source(Inputs, Generic[Subject]):
    """Inputs by name, and by the function that picks each from `subject` when first asked."""

    def __init__(self, subject: Subject, fields: Inputs) -> None:
        super().__init__(fields)
        self.subject = subject

    def __missing__(self, key: Input) -> object:
        value = self[key] = _ABSENT if isinstance(key, str) else key(self.subject)
        return value

    def agrees_with(self, inputs: Inputs) -> bool:
        return [*map(self.__getitem__, inputs)] == [*inputs.values()]

    def changes_from(self, inputs: Inputs) -> Inputs:
        return {
            key: new for key, old in inputs.items() if (new := self[key]) is not old and new != old
        }


def shared_source(snapshot: Snapshot) -> Source[Snapshot]:
    return Source(snapshot, cast(Inputs, {**snapshot.public, "faults": snapshot.faults}))


def own_source(own: Own) -> Source[Own]:
    return Source(own, {"viewer": own.part.rights, "you": own.part.you})


class Look:
    """One region's look at the table. Its view lacks `offers`, which are objects here."""

    def __init__(self, shared: Source[Snapshot], own: Source[Own]) -> None:
        self.shared_inputs: Inputs = {}
        self.own_inputs: Inputs = {}
        self._shared = shared
        self._own = own

    def pick(self, picker: Callable[[Snapshot], Value]) -> Value:
        """Depend on just what a module-level function picks. It runs after every change."""
        value = self.shared_inputs[picker] = self._shared[picker]
        return cast(Value, value)

    def pick_own(self, picker: Callable[[Own], Value]) -> Value:
        """The same, from the viewer's own part. Viewers who get equal values share the region."""
        value = self.own_inputs[picker] = self._own[picker]
        return cast(Value, value)

    @property
    def view(self) -> ViewerView:
        return cast(ViewerView, _NotingView(self._field))

    @property
    def offers(self) -> list[Offer]:
        return self.pick_own(_offers)

    @property
    def unclaimed(self) -> list[Offer]:
        """The offers that no region of the page names in its `verbs`."""
        return self.pick_own(_unclaimed)

    @property
    def is_keeper(self) -> bool:
        return self.pick_own(_is_keeper)

    def offers_of(self, *verbs: str) -> list[Offer]:
        """Unlike `offers`, it does not change with the other verbs' offers."""
        return self.pick_own(_offers_of(verbs))

    def _field(self, key: str) -> object:
        if key in self._own:
            value = self.own_inputs[key] = self._own[key]
        else:
            value = self.shared_inputs[key] = self._shared[key]
        return value


class _NotingView:
    def __init__(self, field: Callable[[str], object]) -> None:
        self._field = field

    def get(self, key: str, default: object = None) -> object:
        return default if (value := self._field(key)) is _ABSENT else value

    def __getitem__(self, key: str) -> object:
        if (value := self._field(key)) is _ABSENT:
            raise KeyError(key)
        return value


def every_change(snapshot: Snapshot) -> int:
    """Pick this in a region that reads the store."""
    return snapshot.version


def _offers(own: Own) -> list[Offer]:
    return own.part.offers


@cache
def _offers_of(verbs: tuple[str, ...]) -> Callable[[Own], list[Offer]]:
    def pick(own: Own) -> list[Offer]:
        if own.part.verbs.isdisjoint(verbs):
            return []
        return [offer for offer in own.part.offers if offer.verb in verbs]

    return pick


def _unclaimed(own: Own) -> list[Offer]:
    return [offer for offer in own.part.offers if offer.verb not in own.claimed]


def _is_keeper(own: Own) -> bool:
    return own.viewer.actor.keeper
