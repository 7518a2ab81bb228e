"""Turns regions into HTML, doing only what a change calls for."""

import threading
from dataclasses import dataclass, field
from hashlib import blake2s

from jinja2 import Environment
from markupsafe import Markup

from device.common.wording import Wording
from device.table.snapshot import Snapshot
from web.live.looks import Inputs, Look, Own, Source, own_source, shared_source
from web.live.regions import Data, Layout, Region
from web.live.views import as_json
from web.server.callers import Viewer
from web.server.languages import rendering_in

_PAGES_KEPT = 128  # however far someone pages through a long sheet


@dataclass(frozen=True)
class Rendered:
    name: str
    html: Markup
    digest: str
    json: bytes  # as a member of an object


@dataclass(frozen=True)
class _Variant:
    """A region as it is wherever these inputs hold."""

    shared: Inputs
    own: Inputs
    data: Data
    rendered: dict[Wording, Rendered]  # shared by all variants with equal data


@dataclass
class _Page:
    source: Source[Own]
    variants: dict[Region, _Variant] = field(default_factory=dict)  # of those that can go stale
    rendered: dict[Region, Rendered] = field(default_factory=dict)  # in the layout's order
    shared: Inputs = field(default_factory=dict)  # of all its regions, now or earlier
    own: Inputs = field(default_factory=dict)

    def move_on(self, shared: Source[Snapshot], own: Source[Own]) -> list[Region]:
        """Take the inputs as they are now, and give the regions that read any which changed."""
        moved = shared.changes_from(self.shared)
        own_moved = {} if own is self.source else own.changes_from(self.own)
        self.source = own
        if not (moved or own_moved):
            return []
        self.shared |= moved
        self.own |= own_moved
        keys, own_keys = set(moved), set(own_moved)
        return [
            region
            for region, variant in self.variants.items()
            if not (keys.isdisjoint(variant.shared) and own_keys.isdisjoint(variant.own))
        ]


class Renderer:
    def __init__(self, templates: Environment) -> None:
        self._templates = templates
        self._lock = threading.Lock()
        self._pages: dict[tuple[Layout, Viewer], _Page] = {}
        self._source: Source[Snapshot] | None = None
        self._made: dict[Region, list[_Variant]] = {}  # from that source

    def page(self, layout: Layout, snapshot: Snapshot, viewer: Viewer) -> list[Rendered]:
        part = snapshot.own_part(viewer.actor)
        with self._lock:
            if self._source is None or self._source.subject is not snapshot:
                self._source, self._made = shared_source(snapshot), {}
            # Taken out meanwhile, so that a failure leaves no page half up to date.
            page = self._pages.pop((layout, viewer), None)
            if page and page.source.subject.part is part:
                own = page.source
            else:
                own = own_source(Own(viewer, part, layout.claimed, layout.last_round))
            stale = page.move_on(self._source, own) if page else layout.regions
            page = page or _Page(own)
            for region in stale:
                self._renew(page, region, self._source)
            if len(self._pages) >= _PAGES_KEPT:
                self._pages.clear()
            self._pages[layout, viewer] = page
            return [*page.rendered.values()]

    def _renew(self, page: _Page, region: Region, shared: Source[Snapshot]) -> None:
        variant = self._variant(region, shared, page.source, page.variants.get(region))
        wording = page.source.subject.viewer.wording
        if wording not in variant.rendered:
            variant.rendered[wording] = self._render(region, variant.data, wording)
        page.rendered[region] = variant.rendered[wording]
        if variant.shared or variant.own:
            page.variants[region] = variant
        page.shared |= variant.shared
        page.own |= variant.own

    def _variant(
        self, region: Region, shared: Source[Snapshot], own: Source[Own], old: _Variant | None
    ) -> _Variant:
        made = self._made.setdefault(region, [])
        for variant in made:
            if own.agrees_with(variant.own):
                return variant
        look = Look(shared, own)
        data = region.data(look)
        alike = (each.rendered for each in (old, *made) if each and each.data == data)
        made.append(_Variant(look.shared_inputs, look.own_inputs, data, next(alike, {})))
        return made[-1]

    def _render(self, region: Region, data: Data, wording: Wording) -> Rendered:
        before = rendering_in.set(wording)
        try:
            html = self._templates.get_template(region.template).render(data).strip()
        finally:
            rendering_in.reset(before)
        digest = blake2s(f"{region.name} {html}".encode(), digest_size=5).hexdigest()
        member = as_json({region.name: [digest, html]})[1:-1]
        return Rendered(region.name, Markup(html), digest, member)
