"""What a game with real cards needs on paper: the field, and blank cards."""

from flask import Blueprint, render_template

blueprint = Blueprint("printables", __name__)


@blueprint.get("/print/field")
def field() -> str:
    return render_template("perexod/print/field.html")


@blueprint.get("/print/cards")
def cards() -> str:
    return render_template("perexod/print/cards.html")
