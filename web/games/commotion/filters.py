"""Template filters that put a card into words."""

from flask import Blueprint

from device.games.commotion.cards import card_name

blueprint = Blueprint("commotion", __name__)
blueprint.add_app_template_filter(card_name, "commotion_card")
