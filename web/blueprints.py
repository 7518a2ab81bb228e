"""Every group of routes that the app serves."""

from web import api, assets, clues, doctor, imports, joining, library, pages, seats, sim, tags
from web.games import perexod_designer
from web.records import data, history, people

BLUEPRINTS = (
    api.blueprint,
    assets.blueprint,
    joining.blueprint,
    pages.blueprint,
    imports.blueprint,
    tags.blueprint,
    clues.blueprint,
    library.blueprint,
    perexod_designer.blueprint,
    sim.blueprint,
    doctor.blueprint,
    seats.blueprint,
    history.blueprint,
    people.blueprint,
    data.blueprint,
)
