"""Notion's words on the New game page."""

from device.common.messages import Message
from device.games.notion.options import MODES
from web.games.setup_page import PHONES, REAL_CARDS, REAL_OR_PHONES, Answer, Question, SetupPage

_COUNTING = Question(
    "mode",
    Message("How will you count the cards?"),
    (
        Answer(
            ("tally",),
            MODES["tally"],
            Message("Just play. After a challenge, type how many cards each player laid."),
        ),
        Answer(
            ("turns",),
            MODES["turns"],
            Message("Press a button whenever someone plays or passes. The round scores itself."),
        ),
    ),
)
_CARDS = Question(
    "mode",
    REAL_OR_PHONES,
    (
        Answer(
            ("tally", "turns"),
            REAL_CARDS,
            Message("You play with the boxed game, and Tallymate keeps the score."),
            _COUNTING,
        ),
        Answer(
            ("screen",),
            PHONES,
            Message("Everyone's clue cards are on their own phone. You need no box."),
        ),
    ),
)

SETUP_PAGE = SetupPage(
    (_CARDS,),
    notes={
        "target": Message("The first to this many points wins."),
        "die": Message("A roll before each play says how many cards to lay."),
        "rack": Message("How many clue cards each player is dealt."),
        "first": Message("A player's name. Leave it empty to draw lots."),
        "clues": Message(
            "The name of a list that you have loaded, or of a language, such as Deutsch. "
            "Leave it empty for the one in use."
        ),
    },
)
