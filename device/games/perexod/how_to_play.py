"""Perexod, explained for someone who has never played it."""

from device.common.messages import Message
from device.games.how_to_play import (
    ANN,
    BO,
    CY,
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
from device.games.perexod.roster import SEATS

ABOUT = Message(
    "Trade coloured pieces to get rich in seven days, while cards that you invent change the rules."
)

_GOAL = Section(
    GOAL,
    (
        Message(
            "Hold the most valuable pieces after seven rounds, called Days. At first, a "
            "red piece is worth 1, a yellow 2 and a blue 3. Cards can change these prices."
        ),
    ),
)

_NEEDS = Section(
    NEEDS,
    (
        bullets(
            players(SEATS),
            Message(
                "About 100 red, yellow and blue pieces, such as buttons. The spare ones are the "
                "bank."
            ),
            Message("Pens, and eight or more blank cards each."),
            Message("The field: a sheet with six boxes, called cells, for Days 1 to 6."),
        ),
        Message("Or let Tallymate hold the cards on your phones. It has ready-made ones too."),
    ),
    "needs",
)

_CARDS = Section(
    Message("Two kinds of card"),
    (
        bullets(
            Message(
                "A Chance stays in your hand until you play it, at any moment. Aim it at one "
                "player, even yourself, or at everyone. For example: “Double your red.”"
            ),
            Message(
                "An Event names a Day from 1 to 6, and lasts for that Day. For example: “Day 2: "
                "the bank is shut.”"
            ),
        ),
    ),
)

_SET_UP = Section(
    SET_UP,
    (
        steps(
            Message(
                "Make up four cards each, of either kind. Shuffle them all into one face-down "
                "stack."
            ),
            Message("Take pieces worth 6 in all, such as 6 red or 2 blue."),
            Message("Draw two cards. Keep any Chance. Put any Event face down in its Day's cell."),
        ),
    ),
    "set_up",
)

_DAY = Section(
    Message("A Day"),
    (
        steps(
            Message(
                "Do what any Laws say, oldest first. A Law is an Event that you voted to keep. It "
                "happens again every Day."
            ),
            Message("Turn up the Events in today's cell, bottom one first. Do what they say."),
            Message(
                "Take one turn each, going to the left. Whoever has the fewest pieces starts. On a "
                "tie, agree or vote."
            ),
        ),
    ),
)

_TURN = Section(
    Message("A turn"),
    (
        Message("First draw a card from the stack, if any are left."),
        bullets(
            Message("A Chance goes in your hand."),
            Message("An Event for today happens now."),
            Message("An Event for a later Day goes face down in that Day's cell."),
            Message(
                "An Event for a past Day goes in tomorrow's cell. On Day 6 it is too late, and "
                "never happens."
            ),
        ),
        Message("Then do any of these, or none:"),
        bullets(
            Message("Swap pieces with the bank, at today's prices. The bank gives no change."),
            Message("Trade pieces with another player. Any deal is fine if you both agree."),
            Message(
                "Ask for a vote, to make one of today's Events a Law. Each piece that you own is "
                "one vote, and voting costs nothing. A Law needs more than half of all the pieces "
                "that players own."
            ),
            Message(
                "Thought of another card? Tuck it about halfway down the stack, one a turn. If "
                "nobody does, the stack runs out after Day 2."
            ),
        ),
        Message(
            "Swaps and trades have a limit. In one turn you may give up to 10 pieces, and get up "
            "to 10."
        ),
    ),
)

_SCORING = Section(
    Message("Scoring"),
    (
        Message(
            "Your score is what your pieces are worth at today's prices. So it can go down as well "
            "as up. Tallymate adds it up for you."
        ),
    ),
)

EXAMPLE = Scores(
    (
        Score(
            ANN,
            4,
            Message(
                "{red} red and {blue} blue are worth {red} + {in_blue}.", red=1, blue=1, in_blue=3
            ),
        ),
        Score(
            BO,
            9,
            Message(
                "{red} red and {blue} blue are worth {red} + {in_blue}.", red=6, blue=1, in_blue=3
            ),
        ),
        Score(
            CY,
            8,
            Message(
                "{yellow} yellow and {blue} blue are worth {in_yellow} + {in_blue}.",
                yellow=1,
                blue=2,
                in_yellow=2,
                in_blue=6,
            ),
        ),
    )
)

_EXAMPLE = Section(
    Message("An example Day"),
    (
        steps(
            Message(
                "Ann has 6 red, Bo 2 blue and Cy 3 yellow. An Event makes yellow worth 3 today."
            ),
            Message(
                "Bo has the fewest pieces, so he starts. He swaps 1 blue for 3 red. Then he plays "
                "a Chance that doubles his red."
            ),
            Message("Cy swaps 2 yellow for 2 blue."),
            Message("Ann swaps 5 red for 1 blue, and gets no change."),
            Message("The Day ends. Yellow is worth 2 again."),
        ),
        EXAMPLE,
    ),
)

_WINNING = Section(
    WINNING,
    (
        Message(
            "Day 7 is short. Laws still count, but there are no Events, draws or trades. On your "
            "turn, you may only use the bank and play one Chance. Then the highest score wins. A "
            "tie is a shared win."
        ),
    ),
)

_FAIR_PLAY = Section(
    FAIR_PLAY,
    (
        bullets(
            Message("A card may change any rule, but it may not make anyone win or lose."),
            Message("No names on cards. Write “the richest player”, not “Grandpa”."),
            Message("On a card, “richest” and “poorest” usually go by the number of pieces."),
            Message("A card may move a price by only 1, and never below 1."),
            Message("Keep your pieces in sight. No peeking at hands, the stack or the cells."),
            Message("Not sure what a card means? Write down a meaning, and vote on it like a Law."),
        ),
        OWN_RULINGS,
    ),
)

HOW_TO_PLAY = (
    _GOAL,
    _NEEDS,
    _CARDS,
    _SET_UP,
    _DAY,
    _TURN,
    _SCORING,
    _EXAMPLE,
    _WINNING,
    _FAIR_PLAY,
)
