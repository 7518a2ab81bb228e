"""The table's views, typed as they are while Commotion is on the table."""

from typing import cast

from device.games.commotion.view_types import CommotionView, HandView
from device.games.offers import OfferJson
from device.table.views import PublicView, ViewerView


class OwnView(HandView):
    """Outside `screen` it has only the name."""

    name: str


class CommotionViewerView(CommotionView):
    you: OwnView | None
    offers: list[OfferJson]


def commotion_view(view: PublicView) -> CommotionView:
    return cast(CommotionView, view)


def commotion_viewer_view(view: ViewerView) -> CommotionViewerView:
    return cast(CommotionViewerView, view)
