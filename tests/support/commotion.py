"""Shorthand for games of Commotion."""

from dataclasses import replace

from device.games.commotion import GAME
from device.games.commotion.hands import Hand
from tests.support.rules import Rules
from tests.support.tables import play


def commotion(setup, *, tagged="", for_tallies="", seed=0):
    """`for_tallies` names those of the tagged decks whose tags name no card."""
    decks = {"decks": tagged, "tally decks": for_tallies}
    shelf = {kind: dict.fromkeys(names.split(), 52) for kind, names in decks.items()}
    return Rules(GAME, setup, seed=seed, shelf=shelf)


def round_of(caller, **counts):
    """The lines that end and score a round: `round_of("A", A="24 0", B="18 4")`."""
    entries = [f"count {name} {count}" for name, count in counts.items()]
    return (f"out {caller}" if caller else "stall", *entries, "score")


def column(view, field):
    return [player[field] for player in view["players"]]


def cards(text):
    """ "start, red 2" as a tuple."""
    return tuple(card.strip() for card in text.split(",") if card.strip())


def hand(front, feeders="", playmakers=""):
    slots = cards(front)
    return Hand((*slots, *[None] * (6 - len(slots))), cards(feeders), cards(playmakers))


def holding(options="", **hands):
    """A `screen` round under way, with chosen hands in place of the dealt ones."""
    countdown = "" if "countdown=" in options else "countdown=0"
    game = commotion(f"{' '.join(hands)} mode=screen {countdown} {options}")
    game.do("go")
    held = {game.names.find(name): each for name, each in hands.items()}
    game.state = replace(game.state, round=replace(game.state.round, hands=held))
    return game


def set_up_a_race(table):
    """Start `screen` games of Ann and Bo until both can lay a 2 from the front on the one Start.

    Returns each one's card.
    """
    for _ in range(500):
        view = play(table, "new commotion Ann Bo mode=screen countdown=0", "go")
        fronts = dict(zip(column(view, "name"), column(view, "front"), strict=True))
        twos = {name: [card for card in fronts[name] if card.endswith(" 2")] for name in fronts}
        if "start" in fronts["Ann"] and all(twos.values()):
            play(table, "lay Ann start")
            return {name: held[0] for name, held in twos.items()}
    raise AssertionError("No deal had a race in it")
