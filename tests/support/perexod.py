"""Games of Perexod brought to a given moment by ordinary commands."""

from device.addons.perexod.cards import keep_cards
from device.games.commands import line_of
from device.games.perexod import GAME
from device.games.perexod.cards import make_card
from device.games.perexod.pieces import COLOURS, Pieces
from device.games.perexod.state import State, Turn
from device.games.players import TERMINAL
from tests.support.rules import Rules
from tests.support.tables import play

NAMES = "ABCDEFGH"


def opened(*holdings, options="", seed=0):
    """The morning of Day 1, with A, B, ... holding these."""
    names = NAMES[: len(holdings)]
    game = Rules(GAME, f"{' '.join(names)} {options}", seed=seed)
    game.do(*(f"take {name} 6 red" for name in names))
    for name, wanted, has in zip(names, holdings, held(game), strict=True):
        for colour, want, have in zip(COLOURS, wanted, has, strict=True):
            if want != have:
                game.do(f"adjust {name} {want - have:+} {colour}")
    return game


def held(game):
    return [tuple(player["resources"].values()) for player in game.view["players"]]


def prices(game):
    return tuple(game.view["prices"].values())


def begin(game):
    """End the morning, settling a tie for the first of the tied."""
    if game.view["phase"] == "morning" and game.view["cards"] == "paper":
        game.do("begin")
    if game.view["ballot"]:
        game.do(f"first {game.view['ballot']['choices'][0]}")


def finish_day(game):
    """Play out the Day with no deals, and return the order of its remaining turns."""
    day, order = game.view["round"], []
    begin(game)
    while game.view["round"] == day and not game.view["over"]:
        order.append(game.view["turn"])
        game.do("end")
    return order


def go_to(game, day):
    while game.view["round"] < day:
        finish_day(game)


def play_perexod(table, *, until=8):
    """At a real table, take the expected step until that Day or the game's end."""
    while not (view := table.snapshot.public)["over"] and view["round"] < until:
        step = next(offer for offer in table.snapshot.offers(TERMINAL) if offer.primary)
        play(table, step.line({"name": view["ballot"] and view["ballot"]["choices"][0]}))


def carry(game, motion):
    game.do(motion)
    game.do(f"hands yes {' '.join(voter['name'] for voter in game.view['ballot']['voters'])}")


def enact(game, card):
    """The Event happens, and is made a Law."""
    game.do(f"event {card}")
    begin(game)
    carry(game, f"propose {card.split()[0]}")


def play_chance(game, effects, *, player="A", on="all", colour=()):
    return game.do(line_of("chance", player, "new", "on", on, *colour, f"effects={effects}"))


def titles(game, name, pile="hand"):
    return [card["title"] for card in game.you(name)[pile]]


def dealt(hands, stack=(), *, day=1):
    """Cards on screen, on A's turn, with the shuffle replaced by these hands and this stack."""
    game = Rules(GAME, f"{' '.join(NAMES[: len(hands)])} cards=screen")
    cards = dict(enumerate([*stack, *(card for hand in hands for card in hand)], 1))
    numbers = iter(cards)
    game.state = State(
        on_screen=True,
        phase="turns",
        day=day,
        players=game.state.players,
        present=frozenset(game.state.players),
        holdings=dict.fromkeys(game.state.players, Pieces(6, 0, 0)),
        turn=Turn(1),
        gone=(1,),
        cards=cards,
        stack=tuple(next(numbers) for _ in stack),
        hands={seat: tuple(next(numbers) for _ in hand) for seat, hand in enumerate(hands, 1)},
    )
    game.events.clear()
    return game


def chance(title, *effects):
    return make_card("chance", title, "", "", effects)


def event(title, day, *effects):
    return make_card("event", title, "", str(day), effects)


_BUSY = (
    "chance Ann lucky-find on Bo",
    "roll",
    "adjust Cy +1 red",
    "chance Bo frozen-account on Cy",
    "price blue +1",
    "roll",
    "chance Cy handcart on all",
    "price blue -1",
    "adjust Bo -1 red",
    'event "Rain {}" effects="gain all 1 yellow"',
    "roll",
    "adjust all -1 yellow",
    'chance Ann "Idea {}" on Cy text="Sing a song." effects="gain target die red"',
    "roll",
    "adjust Bo -2 red",
)


def open_on_paper(table):
    play(table, "new perexod Ann Bo Cy", "take Ann 2 blue", "take Bo 6 red", "take Cy 6 red")
    play(table, "begin")


def keep_busy(table, moves):
    """One long turn, with a card in every third move. `moves` is a range."""

    def give(work):
        for move in moves:
            work.run(_BUSY[move % len(_BUSY)].format(move))

    table.call(give, TERMINAL)


def own_card(number):
    return chance(f"Own {number}", "gain target 1 red")


def fill_library(table, count):
    table.call(lambda work: keep_cards(work.store, map(own_card, range(count))))
