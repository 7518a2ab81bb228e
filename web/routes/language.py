"""A phone's own choice of language."""

from flask import Blueprint, Response, render_template, request

from device.common.languages import languages
from web.server.cookies import remember
from web.server.languages import COOKIE

blueprint = Blueprint("language", __name__)


@blueprint.get("/language")
def page() -> str:
    chosen = request.cookies.get(COOKIE)
    return render_template(
        "language.html", languages=languages(), chosen=chosen if chosen in languages() else None
    )


@blueprint.post("/language")
def choose() -> Response:
    """Anything but a known code leaves it to the browser again."""
    response = Response(status=303, headers={"Location": "/"})
    if (code := request.form.get("language", "")) in languages():
        remember(response, COOKIE, code)
    else:
        response.delete_cookie(COOKIE)
    return response
