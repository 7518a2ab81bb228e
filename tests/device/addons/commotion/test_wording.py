"""Every word that Commotion shows comes from a Message."""

import pytest

from device.addons.commotion.face import CommotionFace
from device.common.messages import hint_of
from device.games.commotion import GAME
from device.games.players import PANEL, TERMINAL
from device.games.refusal import Refusal
from tests.support.clients import Clients
from tests.support.commotion import commotion, round_of, set_up_a_race
from tests.support.panel import at_panel
from tests.support.pseudo import PSEUDO, TERMINAL_WORDS, unmarked_in, unmarked_in_page
from tests.support.tables import play, seat
from tests.support.tags import load_deck
from web.games.commotion.pages import ON_SCREEN, PAGES
from web.live.regions import Layout
from web.live.renderer import Renderer
from web.server.callers import Viewer

# Names and decks have one letter, which the search for unmarked words passes over.
GAMES = {
    "count": (
        *("handicap B 9", "go", "stop", "go", *round_of("A", A="24 0", B="1 4"), "roll 8"),
        *("join C lowest", *round_of(None, A="9 5", B="9 5", C="9 5"), "correct 2 A 8 5"),
        *("leave C", *round_of("B", A="3 12", B="52 0")),
    ),
    "live": (
        *("deck A y", "go", "place x start", "place x red 4 gap=yes", "out A", "place y red 2"),
        *("feeders B 3", "score", "roll 4", "go"),
    ),
    "tally": ("out A", "place x", "count B 3 3", "feeders A 0", "score", "roll 6"),
    "screen": ("go", "stop", "go", "stall"),
}
MOVES = (
    *("roll", "go", "stop", "out A", "stall", "score", "count A 52 9", "feeders B 1", "flip A"),
    *("place x red 9", "place x red 3", "place z start", "lay A red 9", "deck A z", "handicap A 3"),
)


def setup_of(mode):
    return f"A B mode={mode} target=55 countdown=0"


def sentences_of(game):
    view = game.view
    yield from (view["headline"], view["die_effect"], *view["doubts"], *game.log)
    for row in game.record.rows:
        yield from (*row.notes, *(cell.working for cell in row.cells))
    offers = [offer for by in (PANEL, "A") for offer in game.offers(by)]
    own = [offer for offer in offers if offer.verb not in {"join", "leave", "score"}]
    yield from (text for offer in own for text in (offer.label, offer.confirm))
    for field in (*GAME.setup, *(field for offer in own for field in offer.fields)):
        yield from (field.label, *(choice.label for choice in field.choices))
    before = game.state, list(game.events)
    for line in MOVES:
        try:
            yield from game.do(line, by="A" if line.startswith(("lay", "flip")) else None).warnings
        except Refusal as refusal:
            yield refusal.message
        game.state, game.events = before[0], list(before[1])


@pytest.mark.parametrize("mode", GAMES)
def test_the_rules(mode):
    game = commotion(setup_of(mode), tagged="x y")
    for line in GAMES[mode]:
        game.do(line)
        said = [each for each in sentences_of(game) if each]
        assert [each for each in said if unmarked_in(each) or TERMINAL_WORDS.search(each)] == []


def test_what_to_type_is_a_hint():
    game = commotion("A B mode=live", tagged="x y")
    assert "`go`" in hint_of(game.refused("out A").message)
    assert "mode=screen" in hint_of(game.refused("flip A").message)
    game.do("go")
    assert "`insist`" in hint_of(game.refused("place x red 3").message)


def unmarked_in_own_regions(table):
    given = ON_SCREEN if table.snapshot.public["mode"] == "screen" else PAGES
    covering = given.cover.regions if given.cover else ()
    own = tuple({given.hint, *given.stage, *given.screen, *covering})
    renderer = Renderer(Clients(table).app.jinja_env)
    names = [player["name"] for player in table.snapshot.public["players"]]
    return [
        word
        for actor in (TERMINAL, seat(table, names[0]))
        for region in renderer.page(Layout("own", own), table.snapshot, Viewer(actor, True, PSEUDO))
        for word in unmarked_in_page(region.html, names)
    ]


@pytest.mark.parametrize("mode", GAMES)
def test_the_oled_and_the_phone(table, mode):
    for at, deck in enumerate("xy"):
        load_deck(table, deck, first=100 * at)
    unmarked = set()
    with at_panel(table, address=None) as hand:
        for line in (f"new commotion {setup_of(mode)}", *GAMES[mode]):
            if play(table, line)["over"]:
                break
            hand.settle()
            face, ui = CommotionFace(), hand.panel.controller.ui
            screen, shortcuts = face.screen(ui), face.shortcuts(ui).values()
            texts = [screen.title, screen.corner, *(each.label for each in shortcuts)]
            for block in screen.body:
                for part in (block, *getattr(block, "beside", ())):
                    texts += [getattr(part, name, "") for name in ("text", "cells", "pairs")]
            unmarked |= {*unmarked_in(texts), *unmarked_in_own_regions(table)}
    assert unmarked == set()


def test_the_replay_and_its_races(table):
    twos = set_up_a_race(table)
    play(table, f"lay Ann {twos['Ann']}")
    table.do(f"lay Bo {twos['Bo']}")
    assert play(table, "stall")["races"]
    assert unmarked_in_own_regions(table) == []
