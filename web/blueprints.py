"""Every group of routes that the app serves."""

from web import api, assets, joining, pages, seats
from web.records import data, history, people

BLUEPRINTS = (
    api.blueprint,
    assets.blueprint,
    joining.blueprint,
    pages.blueprint,
    seats.blueprint,
    history.blueprint,
    people.blueprint,
    data.blueprint,
)
