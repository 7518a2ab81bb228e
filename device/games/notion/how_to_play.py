"""Notion, explained for someone who has never played it."""

from device.common.messages import Message, Plural
from device.games.how_to_play import (
    ANN,
    BO,
    CY,
    DI,
    FAIR_PLAY,
    GOAL,
    NEEDS,
    OWN_RULINGS,
    SET_UP,
    WINNING,
    Score,
    Scores,
    Section,
    bullets,
    players,
    steps,
)
from device.games.notion.options import SEATS

ABOUT = Message(
    "Take turns adding clues, and think of one thing that fits them all, or bluff that you can."
)

_GOAL = Section(
    GOAL,
    (
        Message(
            "Each card has a clue on it, such as “Red” or “Noisy”. The more clues are down, the "
            "harder it is to think of one thing that fits them all. Lay cards and catch bluffers "
            "to score. You need 25 points."
        ),
    ),
)

_NEEDS = Section(
    NEEDS,
    (
        bullets(
            players(SEATS),
            Message("The clue cards."),
            Message(
                "A rack each. This is a stand that hides your cards from the others. A team can "
                "share one, and counts as one player."
            ),
        ),
        Message("No cards? Tallymate can deal clues to your phones instead."),
    ),
    "needs",
)

_SET_UP = Section(
    SET_UP,
    (
        steps(
            Message("Fill your rack with 28 cards."),
            Message("Leave the spare cards in their holder, with the clues hidden."),
            Message("Choose who goes first, or let Tallymate choose."),
            Message(
                "That player turns up one spare card in the middle. This is the starter, the "
                "round's first clue. It belongs to nobody."
            ),
        ),
    ),
    "set_up",
)

_TURN = Section(
    Message("A turn"),
    (
        Message("Whoever turned up the starter begins. Then turns go to the left."),
        steps(
            Message("Read all the clues on the table."),
            Message(
                "Find one more in your rack. Think of a thing that fits the old clues and your new "
                "one. Keep that thing secret."
            ),
            Message("Lay the card face up in front of you, and read it out."),
        ),
        Message(
            "Can't think of anything? You may bluff: lay a card anyway, and look sure. Or you may "
            "pass, and sit out the rest of the round. Cards that you have already laid still "
            "score."
        ),
        Message(
            "For a harder game, roll the game's die before each turn. It tells you to lay one card "
            "or two."
        ),
    ),
)

_CHALLENGE = Section(
    Message("A challenge"),
    (
        Message(
            "Do you think the newest card is a bluff? Say “Challenge!” It need not be your turn."
        ),
        steps(
            Message(
                "Whoever laid that card is the defender. They name their thing, and show how each "
                "clue fits it."
            ),
            Message("If you agree, the defender wins the challenge. If they give up, you win it."),
            Message(
                "Otherwise, vote on whether the answer is good. Everyone votes but the defender. "
                "On a tie, it is good."
            ),
        ),
        Message(
            "A challenge ends the round. The round also ends if all but one of you have passed."
        ),
    ),
)

_SCORING = Section(
    Message("Scoring a round"),
    (
        bullets(
            Message("Each card that you laid is 1 point. The starter does not count."),
            Message(
                "The winner of the challenge also scores the loser's cards. The loser gets 0 for "
                "the round."
            ),
        ),
        Message(
            "Then clear the table and fill your rack again. The job of turning up the starter "
            "moves one seat to the left."
        ),
    ),
)


def _laid(count: int) -> str:
    return Plural("Laid {count} card.", "Laid {count} cards.", count)


EXAMPLE = Scores(
    (
        Score(
            ANN,
            3,
            Message("She laid {own} cards, and takes Bo's too: {own} + {taken}.", own=2, taken=1),
        ),
        Score(BO, 0, Message("He lost the challenge.")),
        Score(CY, 1, _laid(1)),
        Score(DI, 1, _laid(1)),
    )
)
HAD_IT_BEEN_BAD = Message(
    "Had the vote gone the other way, Bo would score {bo} and Ann {ann}.", bo=3, ann=0
)

_EXAMPLE = Section(
    Message("An example round"),
    (
        steps(
            Message("The starter is “Has wheels”."),
            Message("Ann lays “Red”. Bo lays “Noisy”. Cy lays “Shiny”. Di lays “Has a ladder”."),
            Message("Ann lays “Fits in a pocket”. Bo challenges her."),
            Message(
                "Ann says, “A toy fire engine!” Bo votes that it is bad. Cy and Di vote that it is "
                "good, so Ann wins the challenge."
            ),
        ),
        EXAMPLE,
        HAD_IT_BEEN_BAD,
    ),
)

_WINNING = Section(
    WINNING,
    (
        Message(
            "Score the whole round first. Has anyone reached 25? Then the highest total wins. If "
            "the leaders are level, play another round. You can choose a different target when you "
            "start a game."
        ),
    ),
)

_FAIR_PLAY = Section(
    FAIR_PLAY,
    (
        bullets(
            Message("No peeking at another rack, and no hints about your thing."),
            Message(
                "Challenge in time. Once the next player lays a card, passes or rolls, it is too "
                "late. So give each other a moment."
            ),
            Message("Once you have passed, you cannot challenge or be challenged. You still vote."),
            Message(
                "Keep the cards that you lay apart from everyone else's, so that you can count "
                "them."
            ),
            Message(
                "Vote fairly. Any thing that fits every clue is a good answer, even if you thought "
                "of a different one."
            ),
        ),
        OWN_RULINGS,
    ),
)

HOW_TO_PLAY = (_GOAL, _NEEDS, _SET_UP, _TURN, _CHALLENGE, _SCORING, _EXAMPLE, _WINNING, _FAIR_PLAY)
