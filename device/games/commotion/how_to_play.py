"""Commotion, explained for someone who has never played it."""

from device.common.messages import Message
from device.games.commotion.settings import SEATS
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

ABOUT = Message(
    "A race with no turns: everyone hurries to lay their cards on the same piles, in number order."
)

_GOAL = Section(
    GOAL,
    (
        Message(
            "Get more of your cards into the middle of the table than anyone else. Each one is a "
            "point. You play round after round, until someone has 150."
        ),
    ),
)

_NEEDS = Section(
    NEEDS,
    (
        bullets(
            players(SEATS),
            Message(
                "One deck each, with its own design on the back. A deck has 52 cards: 2 to 12 in "
                "four colours, four Starts and four Stops."
            ),
            Message("A die with eight sides. Tallymate can roll one for you."),
        ),
        Message("No cards? Tallymate can deal them to your phones instead."),
    ),
    "needs",
)

_SET_UP = Section(
    SET_UP,
    (
        steps(
            Message(
                "Clear the middle of the table. That space is the Arena, and everyone shares it."
            ),
            Message(
                "Shuffle a deck and hand it to your left. Play with the one that you are handed. "
                "Decks move on like this every round."
            ),
            Message("Lay five cards in a row, face up. This row is your Front Five."),
            Message(
                "Put 13 cards face down on its right. These are your Feeders. A young player may "
                "have fewer."
            ),
            Message("Put all the rest face down on its left. These are your Playmakers."),
        ),
    ),
    "set_up",
)

_PLAY = Section(
    Message("Playing a round"),
    (
        Message(
            "Someone says “Go!” Nobody waits for a turn. You all build piles in the Arena "
            "together, and you may add to any pile."
        ),
        bullets(
            Message("A Start opens a new pile."),
            Message("Any 2 goes on a Start. That 2 sets the pile's colour."),
            Message("Then come 3, 4, 5 and so on up to 12, all in that colour."),
            Message("A Stop goes on the 12. That pile is finished."),
        ),
        Message("Keep doing this, as fast as you can:"),
        steps(
            Message(
                "Look at your Front Five. Does a card fit a pile? Lay it, and fill the gap with "
                "your top Feeder."
            ),
            Message(
                "Nothing fits? Turn over three Playmakers together. You may lay the top one. That "
                "frees the one below it."
            ),
            Message(
                "Still nothing? Turn three more. When they run out, turn the pile face down and "
                "slip its top card underneath. Then go through it again."
            ),
        ),
        Message(
            "Are your Feeders all gone? Shout “Out!” to end the round. You may lay more cards "
            "first, but someone else might shout before you."
        ),
    ),
)

_SCORING = Section(
    Message("Scoring a round"),
    (
        Message(
            "First fill any gaps in your Front Five from your Feeders. Then sort the Arena cards "
            "by their backs. Tell Tallymate two numbers: your Arena cards, and your Feeders left."
        ),
        bullets(
            Message("Add 1 point for each of your cards in the Arena."),
            Message("Take away 2 points for each Feeder left. You can go below zero."),
            Message("Add a bonus of 5 if you called Out."),
        ),
    ),
)


def _not_out(player: str, *, arena: int, feeders: int) -> Score:
    cost = 2 * feeders
    working = Message(
        "He has {arena} cards in the Arena. His {feeders} Feeders cost {cost} points. "
        "{arena} − {cost} = {points}.",
        arena=arena,
        feeders=feeders,
        cost=cost,
        points=str(arena - cost).replace("-", "−"),
    )
    return Score(player, arena - cost, working)


EXAMPLE = Scores(
    (
        Score(
            ANN,
            29,
            Message(
                "She has {arena} cards in the Arena, and called Out. {arena} + {bonus} = {points}.",
                arena=24,
                bonus=5,
                points=29,
            ),
        ),
        _not_out(BO, arena=18, feeders=4),
        _not_out(CY, arena=11, feeders=7),
    )
)

_DIE = Section(
    Message("The die"),
    (
        Message(
            "Whoever called Out rolls the die, and then says the next “Go!” The roll counts for "
            "that new round."
        ),
        bullets(
            Message("Roll a 2: the bonus for Out is 10."),
            Message("Roll a 4: everyone's score for the round is doubled, even below zero."),
            Message("Roll a 6: the bonus for Out is 20."),
            Message("Roll an 8: you lose 10 points at once."),
            Message("Roll an odd number: nothing changes."),
        ),
    ),
)

_WINNING = Section(
    WINNING,
    (
        Message(
            "Score the whole round first. Has anyone reached 150? Then the highest total wins. If "
            "the leaders are level, play another round. You can choose a different target when you "
            "start a game."
        ),
    ),
)

_FAIR_PLAY = Section(
    FAIR_PLAY,
    (
        bullets(
            Message("One hand. Lay every card with the same hand, and never two at once."),
            Message(
                "No peeking. Face-down cards stay hidden, and you may not hunt through your "
                "Playmakers."
            ),
            Message(
                "No time-outs. If two cards land together, the one underneath stays. Take the "
                "other back while the race goes on."
            ),
            Message(
                "The sixth card. If everyone is stuck, you each turn up one Feeder beside your "
                "Front Five. Fill no gaps until you have fewer than five. You cannot call Out with "
                "six."
            ),
            Message(
                "Still stuck? End the round and score it. Nobody gets the bonus, and nobody rolls."
            ),
        ),
        OWN_RULINGS,
    ),
)

HOW_TO_PLAY = (
    _GOAL,
    _NEEDS,
    _SET_UP,
    _PLAY,
    _SCORING,
    Section(Message("An example round"), (EXAMPLE,)),
    _DIE,
    _WINNING,
    _FAIR_PLAY,
)
