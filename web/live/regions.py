"""A live page is a list of regions, each a template and the part of the view that it shows."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from web.live.looks import Look
from web.live.views import as_json

Data = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Region:
    """The template gets `view` (only its `keys`), `offers` (only its `verbs`) and what `more` adds.

    It is rendered again only when these differ, so they must be all that it depends on.
    """

    name: str
    template: str
    keys: tuple[str, ...] = ()
    verbs: tuple[str, ...] = ()
    more: Callable[[Look], Data] | None = None

    def data(self, look: Look) -> Data:
        view, data = look.view, {**self.more(look)} if self.more else {}
        data["view"] = {key: view.get(key) for key in self.keys}
        if "offers" not in data:
            data["offers"] = look.offers_of(*self.verbs) if self.verbs else []
        return data


@dataclass(frozen=True, eq=False)
class Layout:
    """What a live page holds. A phone loads the page afresh when `name` changes."""

    name: str
    regions: tuple[Region, ...]
    styles: tuple[str, ...] = ()
    scripts: tuple[str, ...] = ()
    last_round: int | None = None  # where the score sheet stops, if not at the latest round
    slots: Mapping[str, Set[str]] = field(default_factory=dict)  # region names, by where they go
    behind: "Layout | None" = None  # what a cover hides

    @cached_property
    def claimed(self) -> frozenset[str]:
        return frozenset(verb for region in self.regions for verb in region.verbs)

    @cached_property
    def json_name(self) -> bytes:
        return as_json(self.name)
