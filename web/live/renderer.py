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
    variants: dict[Region, _Variant] = field(default_factory=dict)
    regions: list[Rendered] = field(default_factory=list)
    shared: Inputs = field(default_factory=dict)  # of all its regions, now or earlier
    own: Inputs = field(default_factory=dict)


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
            page = self._pages.get((layout, viewer))
            if page and page.source.subject.part is part:
                if self._source.agrees_with(page.shared):
                    return page.regions
                own = page.source
            else:
                own = own_source(Own(viewer, part, layout.claimed, layout.last_round))
            if len(self._pages) >= _PAGES_KEPT:
                self._pages.clear()
            page = self._brought_up_to_date(page or _Page(own), layout, self._source, own)
            self._pages[layout, viewer] = page
            return page.regions

    def _brought_up_to_date(
        self, old: _Page, layout: Layout, shared: Source[Snapshot], own: Source[Own]
    ) -> _Page:
        moved = shared.changes_from(old.shared)
        own_moved = set() if own is old.source else own.changes_from(old.own)
        page, wording = _Page(own), own.subject.viewer.wording
        for region in layout.regions:
            variant = old.variants.get(region)
            if not (
                variant and moved.isdisjoint(variant.shared) and own_moved.isdisjoint(variant.own)
            ):
                variant = self._variant(region, shared, own, variant)
            page.variants[region] = variant
            if wording not in variant.rendered:
                variant.rendered[wording] = self._render(region, variant.data, wording)
            page.regions.append(variant.rendered[wording])
            page.shared |= variant.shared
            page.own |= variant.own
        return page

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
