"""The Flask app."""

from flask import Flask, Response
from jinja2 import ChoiceLoader, FileSystemLoader, PackageLoader, PrefixLoader, StrictUndefined

from web.games.catalog import SITES
from web.live.hub import Live
from web.routes.reports import Reports
from web.server import access, templating
from web.server.blueprints import BLUEPRINTS
from web.server.bodies import MAX_UPLOAD_BYTES
from web.server.context import WebContext, context
from web.server.errors import answer_failures
from web.server.languages import rendering_in
from web.server.navigation import links_for

HEADERS = (
    (
        "Content-Security-Policy",
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
)
NOT_KEPT = ("Cache-Control", "no-store")


def create_app(given: WebContext) -> Flask:
    app = Flask("web", static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_UPLOAD_BYTES
    app.url_map.merge_slashes = False
    app.jinja_environment = templating.Templates
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    games = {name: FileSystemLoader(site.folder / "templates") for name, site in SITES.items()}
    app.jinja_loader = ChoiceLoader([PrefixLoader(games), PackageLoader("web")])
    templating.equip(app.jinja_env)
    app.extensions.update(context=given, live=Live(given.table, app.jinja_env))
    app.extensions["reports"] = Reports()
    app.before_request(access.admit)
    app.after_request(_with_headers)
    app.context_processor(_for_every_page)
    answer_failures(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app


def _with_headers(response: Response) -> Response:
    response.headers.extend(HEADERS)
    response.headers.setdefault(*NOT_KEPT)
    return response


def _for_every_page() -> dict[str, object]:
    actor = access.current_actor()
    links = links_for(actor, simulated=context().simulated)
    return {"actor": actor, "links": links, "language": rendering_in.get().tag}
