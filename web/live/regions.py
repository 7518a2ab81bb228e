"""A live page is a list of regions, each a template and the part of the view that it shows."""

import threading
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2s
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from device.games.offers import Offer
from device.table.snapshot import Snapshot
from device.table.views import ViewerView
from web.live.views import as_json
from web.server.access import STRANGER, Viewer

Data = Mapping[str, Any]

_VARIANTS_KEPT = 14  # a region may differ for each seat, a keeper and a spectator
_PAGES_KEPT = 64  # of one snapshot, however far someone pages through a long sheet


@dataclass(frozen=True)
class Look:
    """One viewer's look at one page."""

    snapshot: Snapshot
    viewer: Viewer
    view: ViewerView
    offers: list[Offer]
    unclaimed: list[Offer]  # the offers that no region of the page names in its `verbs`
    last_round: int | None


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
    public: bool = False  # worked out once, from a spectator's look, for every viewer

    def data(self, look: Look) -> Data:
        view, verbs = look.view, self.verbs
        return {
            "view": {key: view.get(key) for key in self.keys},
            "offers": [offer for offer in look.offers if offer.verb in verbs] if verbs else [],
            **(self.more(look) if self.more else {}),
        }


@dataclass(frozen=True, eq=False)
class Layout:
    """What a live page holds. A phone loads the page afresh when `name` changes."""

    name: str
    regions: tuple[Region, ...]
    styles: tuple[str, ...] = ()
    scripts: tuple[str, ...] = ()
    last_round: int | None = None  # where the score sheet stops, if not at the latest round

    @cached_property
    def claimed(self) -> frozenset[str]:
        return frozenset(verb for region in self.regions for verb in region.verbs)

    def look(self, snapshot: Snapshot, viewer: Viewer) -> Look:
        offers = snapshot.offers(viewer.actor)
        unclaimed = [offer for offer in offers if offer.verb not in self.claimed]
        view = snapshot.view(viewer.actor)
        return Look(snapshot, viewer, view, offers, unclaimed, self.last_round)


@dataclass(frozen=True)
class Rendered:
    name: str
    html: Markup
    digest: str
    json: bytes  # as a member of an object


class Renderer:
    def __init__(self, templates: Environment) -> None:
        self._templates = templates
        self._lock = threading.Lock()
        self._variants: dict[Region, deque[tuple[Data, Rendered]]] = {}
        self._snapshot: Snapshot | None = None
        self._pages: dict[tuple[Layout, Viewer], list[Rendered]] = {}
        self._public: dict[Region, Rendered] = {}

    def page(self, layout: Layout, snapshot: Snapshot, viewer: Viewer) -> list[Rendered]:
        with self._lock:
            if snapshot is not self._snapshot or len(self._pages) > _PAGES_KEPT:
                self._snapshot, self._pages, self._public = snapshot, {}, {}
            if (layout, viewer) not in self._pages:
                look = layout.look(snapshot, viewer)
                self._pages[layout, viewer] = [
                    self._shared(each, layout, snapshot) if each.public else self._own(each, look)
                    for each in layout.regions
                ]
            return self._pages[layout, viewer]

    def _shared(self, region: Region, layout: Layout, snapshot: Snapshot) -> Rendered:
        if region not in self._public:
            self._public[region] = self._own(region, layout.look(snapshot, STRANGER))
        return self._public[region]

    def _own(self, region: Region, look: Look) -> Rendered:
        data = region.data(look)
        if region not in self._variants:
            self._variants[region] = deque(maxlen=_VARIANTS_KEPT)
        variants = self._variants[region]
        for index, (known, _) in enumerate(variants):
            if known == data:
                rendered = variants[index][1]
                del variants[index]
                break
        else:
            rendered = self._render(region, data)
        # The newest data is kept, since the next viewer's is mostly the very same objects.
        variants.appendleft((data, rendered))
        return rendered

    def _render(self, region: Region, data: Data) -> Rendered:
        html = self._templates.get_template(region.template).render(data).strip()
        digest = blake2s(f"{region.name} {html}".encode(), digest_size=5).hexdigest()
        member = as_json({region.name: [digest, html]})[1:-1]
        return Rendered(region.name, Markup(html), digest, member)
