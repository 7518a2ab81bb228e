"""Every group of routes that the app serves."""

from web.games.catalog import SITES
from web.routes import (
    api,
    data,
    device,
    doctor,
    history,
    imports,
    joining,
    language,
    new_game,
    pages,
    people,
    rules,
    seats,
    sim,
    tags,
)
from web.server import assets

_CORE = (
    *(api, assets, joining, pages, new_game, rules, imports, tags),
    *(sim, doctor, seats, history, people, data, device, language),
)
BLUEPRINTS = (
    *(module.blueprint for module in _CORE),
    *(blueprint for site in SITES.values() for blueprint in site.blueprints),
)
