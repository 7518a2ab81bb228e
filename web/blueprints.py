"""Every group of routes that the app serves."""

from web import api, assets, joining, pages

BLUEPRINTS = (
    api.blueprint,
    assets.blueprint,
    joining.blueprint,
    pages.blueprint,
)
