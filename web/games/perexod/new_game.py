"""Perexod's words on the New game page."""

from device.common.messages import Message
from web.games.setup_page import PHONES, REAL_CARDS, REAL_OR_PHONES, Answer, Question, SetupPage

_CARDS = Question(
    "cards",
    REAL_OR_PHONES,
    (
        Answer(
            ("paper",),
            REAL_CARDS,
            Message("You draw paper cards, and tell Tallymate what comes up."),
        ),
        Answer(
            ("screen",),
            PHONES,
            Message("You draw the cards on your phones. You need no paper."),
        ),
    ),
)
_STACK = Question(
    "stack",
    Message("Who writes the cards?"),
    (
        Answer(
            ("ready",),
            Message("Use ready-made cards"),
            Message("Best for a first game. Nobody has to write a card."),
        ),
        Answer(
            ("own",),
            Message("We write our own"),
            Message("Each player invents four cards before you begin."),
        ),
    ),
)

SETUP_PAGE = SetupPage(
    (_CARDS, _STACK),
    labels={"weight": Message("What makes a vote count for more?")},
    notes={"weight": Message("The number of pieces that the voter holds, or what they are worth.")},
)
