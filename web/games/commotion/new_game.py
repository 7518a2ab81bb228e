"""Commotion's words on the New game page."""

from device.common.messages import Message
from device.games.commotion.settings import FEEDERS, MODES
from device.games.tagging import NO_DECK
from web.games.setup_page import PHONES, REAL_CARDS, REAL_OR_PHONES, Answer, Question, SetupPage

_COUNTING = Question(
    "mode",
    Message("Type the counts, or use tagged cards?"),
    (
        Answer(
            ("count",),
            MODES["count"],
            Message("After each round, count your cards and type the numbers in."),
        ),
        Answer(
            ("tally",),
            MODES["tally"],
            Message("After each round, hold the tagged cards to the device, and it counts them."),
        ),
        Answer(
            ("live",),
            MODES["live"],
            Message("Hold each tagged card to the device as you play it. This slows a fast table."),
        ),
    ),
)
_CARDS = Question(
    "mode",
    REAL_OR_PHONES,
    (
        Answer(
            ("count", "tally", "live"),
            REAL_CARDS,
            Message("You play with the boxed game, and Tallymate keeps the score."),
            _COUNTING,
        ),
        Answer(
            ("screen",),
            PHONES,
            Message("Everyone's cards are on their own phone. You need no box."),
        ),
    ),
)

SETUP_PAGE = SetupPage(
    (_CARDS,),
    labels={
        "double": Message("Whose score does a 4 double?"),
        "feeders": Message("Give a handicap"),
        "bot": Message("Let bots play some seats"),
    },
    notes={
        "target": Message("The first to this many points wins."),
        "bonus": Message("Whoever went Out rolls it, and it may change the next round's points."),
        "passing": Message("Before each round, everyone shuffles and hands their deck left."),
        "feeders": Message(
            "Feeders are the cards you must get rid of. {usual} is usual, and fewer is easier.",
            usual=FEEDERS,
        ),
        "decks": Message(
            "The decks' names with commas between, and {none} for a deck with no tags. "
            "Leave it empty to have them given out for you.",
            none=f'"{NO_DECK}"',
        ),
        "countdown": Message("Seconds to get ready before each round."),
        "bot": Message("Add a name to the players for each bot, then choose its speed here."),
    },
)
