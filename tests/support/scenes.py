"""Walks through every phase of every game. Each scene follows on from the one before."""

from tests.support.commotion import round_of
from tests.support.notion import rack
from tests.support.tables import play

FOUR = "Ann Bo Cy Di"
TEN = [f"{letter * 23}{seat}" for seat, letter in enumerate("WMWMWMWMWM")]
EIGHT = TEN[:8]
BASKETS = ("take Ann 2 blue", "take Bo 6 red", "take Cy 3 yellow", "take Di 2 red 2 yellow")


def _lays_a_clue(table):
    name = table.snapshot.public["turn"]
    due = table.snapshot.public["due"]
    cards = " ".join(f'"{card}"' for card in rack(table, name)[:due])
    play(table, f"play {name} {cards}", by=name)


def _by(name, *lines):
    return lambda table: play(table, *lines, by=name)


def _to_the_turn_of(name, day=1):
    def go_on(table):
        while ((view := table.snapshot.public)["turn"], view["round"]) != (name, day):
            if view["over"]:
                return
            if view["ballot"]:
                play(table, f"first {view['ballot']['choices'][0]}")
            else:
                play(table, "end" if view["turn"] else "begin")

    return go_on


def _commotion_on_paper(names, options=""):
    counts = dict.fromkeys(names[1:], "12 6")
    return {
        "ready": [f"new commotion {' '.join(names)} target=40 feeders.{names[1]}=9 {options}"],
        "playing": ["go"],
        "stopped": ["stop"],
        "counting": [f"out {names[0]}"],
        "counted": round_of(names[0], **{names[0]: "24 0"}, **counts)[1:-1],
        "roll": ["score"],
        "rolled": ["roll 4"],
        "over": round_of(names[0], **{names[0]: "24 0"}, **counts),
    }


WALKS = {
    "no game": {
        "lobby": ["new commotion Ann Bo", "park"],
        "ten titles": [*(f'new pad Ann "title={name} {name[:9]}"' for name in TEN), "park"],
    },
    "commotion": _commotion_on_paper(FOUR.split()),
    "commotion for ten": _commotion_on_paper(["Ann", *TEN[1:]]),
    "commotion with tags": {
        "ready": [f"new commotion {FOUR} mode=live decks=Sun,Moon,Star,Sea"],
        "playing": ["go", *["place Sun start"] * 4, "place Moon red 2", "place Sea start"],
        "counting": ["out Bo"],
    },
    "commotion on phones": {
        "ready": [f"new commotion {FOUR} mode=screen countdown=0"],
        "playing": ["go"],
        "paused": ["stop"],
        "scored": ["stall"],
    },
    "notion": {
        "play": [f"new notion {FOUR} target=8 die=on"],
        "challenge": ["roll", "challenge Bo Ann"],
        "answered": ['answer "A green sponge by the kitchen sink"'],
        "ballot": ["dispute", "vote Cy good"],
        "count": ["vote Bo bad", "vote Di good"],
        "scored": [*(f"cards {name} 2" for name in FOUR.split()), "score"],
        "over": [*(f"cards {name} {6 - len(name) % 3}" for name in FOUR.split()), "score"],
    },
    "notion in turns": {
        "first": [f"new notion Ann {' '.join(EIGHT[1:])} mode=turns first=Ann"],
        "play": ["play Ann"],
        "ballot": [f"challenge {EIGHT[2]}", "dispute"],
        "scored": [f"hands good {EIGHT[3]}"],
    },
    "notion on phones": {
        "roll": [f"new notion {FOUR} mode=screen die=on first=Ann"],
        "pick": ["roll 2"],
        "play": [_lays_a_clue, "roll 2", _lays_a_clue, "roll 2", _lays_a_clue],
        "challenge": ["roll 2", _lays_a_clue, "challenge Ann", _by("Di", "answer Spinach")],
        "ballot": ["dispute"],
        "scored": ["hands good Bo"],
    },
    "perexod": {
        "opening": [f"new perexod {FOUR}"],
        "morning": BASKETS,
        "event": ["event welcome-basket", "event sunflowers"],
        "turn": ["begin"],
        "offer": ["offer Ann 1 blue for 2 red with Bo"],
        "proposal": ["decline Bo", "propose welcome-basket"],
        "law": ["hands yes Ann Bo Di"],
        "ruling": ["chance Bo auction on all"],
        "skipped": ["chance Ann overslept on Bo", "end"],
        "low stack": [_to_the_turn_of("Ann", day=3)],
        "over": [_to_the_turn_of("nobody")],
    },
    "plain pad": {
        "fresh": [f'new pad {FOUR} title="Lost Cities" team.Ann=A team.Cy=A'],
        "entering": ["enter Ann -123456", "enter Bo 7"],
        "ready": ["enter Cy 20", "enter Di 0"],
        "scored": ["score"],
        "over": ["finish"],
    },
    "uno for ten": {
        "out": [f"new uno Ann {' '.join(TEN[1:])}"],
        "entering": ["out Ann", f"enter {TEN[1]} 31"],
        "scored": [*(f"enter {name} 9" for name in TEN[2:]), "score"],
    },
    "wizard": {
        "bids": [f"new wizard {FOUR}", "enter Bo bid=1"],
        "tricks": [f"enter {name} bid=0" for name in ("Ann", "Cy", "Di")],
        "too many": [f"enter {name} tricks=1" for name in FOUR.split()],
    },
    "scrabble": {"first": [f"new scrabble {FOUR}"], "next": ["enter Ann 26", "timer 600"]},
    "yahtzee": {
        "first": [f"new yahtzee {FOUR}"],
        "next": ["enter Ann fours 12", "enter Bo yahtzee 50", "dice 5d6"],
    },
    "sheet for twelve": {
        "first": [f"new categories Ann {' '.join(TEN[1:])} Kit Lu rows=Birds,Eggs,Food"],
        "next": ["enter Ann birds 31"],
    },
    "perexod for beginners": {
        "tie": [
            f"new perexod {FOUR} cards=screen stack=ready",
            *(f"take {n} 2 blue" for n in FOUR.split()),
        ],
    },
    "perexod for eight": {
        "opening": [f"new perexod Ann {' '.join(EIGHT[1:])} stack=ready"],
        "tie": [*(f"take {name} 6 red" for name in ["Ann", *EIGHT[1:]]), "begin"],
        "turn": ["first Ann", "event narrow-bridge"],
        "dispute": [f'amend "{"A long amendment. " * 11}"'],
    },
    "perexod on phones": {
        "writing": [f"new perexod {FOUR} cards=screen"],
        "drafts": [_by("Ann", "pick Ann rich-aunt", "pick Ann welcome-basket")],
        "baskets": [_by("Ann", "pick Ann magpie", "pick Ann moths")],
        "first morning": BASKETS,
        "turn": [_to_the_turn_of("Ann")],
        "low stack": [_to_the_turn_of("Ann", day=3)],
    },
}


def enact(table, steps):
    for step in steps:
        if callable(step):
            step(table)
        else:
            play(table, step)
