"""Turns regions into HTML, doing only what a change calls for."""

import threading
from collections import defaultdict, deque
from dataclasses import dataclass
from hashlib import blake2s
from itertools import chain

from jinja2 import Environment
from markupsafe import Markup

from device.table.snapshot import Snapshot
from web.live.looks import Inputs, Look, Sight
from web.live.regions import Data, Layout, Region
from web.live.views import as_json
from web.server.access import Viewer

_VARIANTS_KEPT = 14  # a region may differ for each seat, a keeper and a spectator
_PAGES_KEPT = 128  # however far someone pages through a long sheet


@dataclass(frozen=True)
class Rendered:
    name: str
    html: Markup
    digest: str
    json: bytes  # as a member of an object


@dataclass(frozen=True)
class _Variant:
    """A region as it is for all whose sight agrees with `inputs`."""

    inputs: Inputs
    data: Data
    rendered: Rendered


@dataclass
class _Page:
    snapshot: Snapshot
    variants: list[_Variant]
    inputs: Inputs  # of all its regions
    regions: list[Rendered]


class Renderer:
    def __init__(self, templates: Environment) -> None:
        self._templates = templates
        self._lock = threading.Lock()
        self._pages: dict[tuple[Layout, Viewer], _Page] = {}
        self._variants: dict[Region, deque[_Variant]] = defaultdict(
            lambda: deque(maxlen=_VARIANTS_KEPT)
        )

    def page(self, layout: Layout, snapshot: Snapshot, viewer: Viewer) -> list[Rendered]:
        """It is the very same list for as long as nothing that the page reads has changed."""
        with self._lock:
            page = self._pages.get((layout, viewer))
            if page is None or page.snapshot is not snapshot:
                if len(self._pages) >= _PAGES_KEPT:
                    self._pages.clear()
                sight = Sight(snapshot, viewer, layout.claimed, layout.last_round)
                page = self._pages[layout, viewer] = self._brought_up_to_date(layout, sight, page)
            return page.regions

    def _brought_up_to_date(self, layout: Layout, sight: Sight, page: _Page | None) -> _Page:
        if page is None:
            variants = [self._variant(region, sight, None) for region in layout.regions]
        elif changed := {
            key for key, old in page.inputs.items() if (new := sight[key]) is not old and new != old
        }:
            variants = [
                old if changed.isdisjoint(old.inputs) else self._variant(region, sight, old)
                for region, old in zip(layout.regions, page.variants, strict=True)
            ]
        else:
            page.snapshot = sight.snapshot
            return page
        inputs: Inputs = {}
        for each in variants:
            inputs.update(each.inputs)
        return _Page(sight.snapshot, variants, inputs, [each.rendered for each in variants])

    def _variant(self, region: Region, sight: Sight, old: _Variant | None) -> _Variant:
        known = self._variants[region]
        for variant in known:
            if sight.agrees_with(variant.inputs):
                return variant
        look = Look(sight)
        data = region.data(look)
        alike = (each.rendered for each in chain([old] if old else [], known) if each.data == data)
        variant = _Variant(look.inputs, data, next(alike, None) or self._render(region, data))
        known.appendleft(variant)
        return variant

    def _render(self, region: Region, data: Data) -> Rendered:
        html = self._templates.get_template(region.template).render(data).strip()
        digest = blake2s(f"{region.name} {html}".encode(), digest_size=5).hexdigest()
        member = as_json({region.name: [digest, html]})[1:-1]
        return Rendered(region.name, Markup(html), digest, member)
