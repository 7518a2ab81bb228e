"""Perexod's commands, as help shows them."""

from dataclasses import replace

from device.games import ballots
from device.games.commands import Command
from device.games.protocol import INNER_COMMAND, Verb
from device.games.standings import ROSTER_VERBS

AGAIN = "again"  # ends the line of a card that really has come up twice

_TRADE = "NAME PIECES for PIECES with OTHER"
_FACE = '[text="TEXT"] [effects="EFFECT; EFFECT"]'

VERBS = {
    "take": Verb("take NAME PIECES", "Take an opening basket worth 6.", target="day", players=(0,)),
    "event": Verb(
        f"event CARD|new [title=TITLE] {_FACE} [{AGAIN}]",
        "An Event on paper happens now.",
        target="day",
    ),
    "begin": Verb("begin", "End the morning. The poorest starts.", target="turn"),
    "first": Verb(
        "first NAME", "Agree which of the poorest starts.", target="ballot", players=(0,)
    ),
    "bank": Verb(
        "bank NAME PIECES for COLOUR",
        "Deal with the bank.",
        target="turn",
        preview=True,
        players=(0,),
    ),
    "trade": Verb(
        f"trade {_TRADE}",
        "Trade: at once from a keeper, else as an offer.",
        target="turn",
        preview=True,
        players=(0, -1),
    ),
    "offer": Verb(
        f"offer {_TRADE}", "Offer a trade.", target="turn", preview=True, players=(0, -1)
    ),
    "accept": Verb("accept [NAME]", "Accept the trade on offer.", target="offer", players=(0,)),
    "decline": Verb(
        "decline [NAME]", "Decline or withdraw the trade on offer.", target="offer", players=(0,)
    ),
    "chance": Verb(
        f"chance NAME CARD|new on TARGET|all [COLOUR] [title=TITLE] {_FACE} [{AGAIN}]",
        "Play a Chance.",
        players=(0, 3),
    ),
    "card": Verb("card CARD", "What a tagged card does: a due Event happens, others stay hidden."),
    "propose": Verb("propose CARD", "Propose one of today's Events as a Law.", target="turn"),
    "amend": Verb('amend ["TEXT"]', "Put a dispute to the vote."),
    "void": Verb('void CARD ["TEXT"]', "Put it to the vote that a card is void."),
    **ballots.VERBS,
    "vote": replace(ballots.VERBS["vote"], players=(0, 1)),  # a tie's choices are players
    "write": Verb(
        f"write NAME chance|event TITLE [day=N] {_FACE} [replaces=DRAFT]",
        "Write a card, or change a draft.",
        preview=True,
        players=(0,),
    ),
    "pick": Verb("pick NAME CARD|any", "Take a library card as a draft.", players=(0,)),
    "scrap": Verb("scrap NAME CARD", "Throw away a draft.", players=(0,)),
    "reveal": Verb(
        "reveal NAME CARD", "Show the table a draft, so that anyone can play it.", players=(0,)
    ),
    "add": Verb(
        "add NAME CARD|any",
        "Add a draft or a library card to the stack.",
        target="turn",
        players=(0,),
    ),
    "adjust": Verb(
        "adjust NAME|all +N|-N COLOUR", "Enter a ruling on pieces.", keeper=True, players=(0,)
    ),
    "price": Verb("price COLOUR +1|-1 [today]", "Enter a ruling on a price.", keeper=True),
    "roll": Verb("roll [FACE]", "Roll a six-sided die for a card's text."),
    "override": Verb(
        "override COMMAND",
        "Do what a rule refuses. The log says so.",
        keeper=True,
        target="turn",
        players=(INNER_COMMAND,),
    ),
    "end": Verb("end", "End the turn.", target="turn"),
    **ROSTER_VERBS,
}


def words_of(command: Command, least: int, most: int | None = None) -> tuple[str, ...]:
    return command.expect(VERBS[command.verb].usage, least, most)
