"""A pad's words on the New game page."""

from device.common.messages import Message
from web.games.setup_page import SetupPage

SETUP_PAGE = SetupPage(
    in_sight=("title", "rows", "wins", "target", "rounds"),
    labels={"team": Message("Play in teams")},
    notes={
        "title": Message("Its history and statistics are kept under this title."),
        "rows": Message("What you score, with commas between, such as: Birds, Eggs, Food."),
        "first": Message("A player's name. Leave it empty for the first in the list."),
        "team": Message(
            "Each player enters their own numbers, and gets the whole team's points. "
            "If a team has only one score, add it as one player instead."
        ),
    },
)
