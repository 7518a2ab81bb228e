"""Whatever a player of Notion reads is a Message, in every mode and phase."""

import re

import pytest

from device.addons.notion.clues import import_clues
from device.addons.notion.face import NotionFace
from device.games.commands import parse
from device.games.notion import GAME
from device.games.players import TERMINAL
from device.games.refusal import Refusal
from device.panel.faces.face import Face
from tests.support.clients import Clients
from tests.support.notion import notion
from tests.support.panel import at_panel
from tests.support.pseudo import PSEUDO, TERMINAL_WORDS, unmarked_in, unmarked_in_page
from tests.support.tables import play, seat
from web.games.notion.pages import pages
from web.live.regions import Layout
from web.live.renderer import Renderer
from web.server.callers import Viewer

# Users' own text here has no words: one-letter names, and numbers for clues and answers.
CLUES = [str(number) for number in range(100, 140)]
ALIGNMENTS = {"centre"}
COUNT = ["cards A 0", "cards B 2", "cards C 1", "score"]
GAMES = {
    "tally": [
        *("roll", "challenge B A", "answer 42", "dispute", "vote B bad", "join D", "vote C good"),
        *(*COUNT, "correct 1 verdict bad", "join E lowest", "leave D", "correct 1 B 30"),
    ],
    "turns": [
        *("roll 2", "play A", "challenge C", "concede", "pass B", "pass C"),
        "correct 1 verdict none",
    ],
    "screen": ["roll 1", "play A 1", "challenge B", "answer 42", "accept"],
}
PROBES = [
    *("roll 9", "play", "play A", "play A 999", "pass C", "pass Z", "challenge A", "challenge A A"),
    *("accept", "dispute", "vote A good", "vote B 7", "cards A 99", "score", "join A"),
    *("correct 9 A 1", "correct 1 verdict 7", "correct 1 verdict bad A", "correct 1 D 1"),
]


def moments(table, mode):
    import_clues(table, "\n".join(CLUES).encode(), {"name": "7"}, TERMINAL)
    play(table, f"new notion A B C mode={mode} first=A die=on rack=4")
    yield
    for line in GAMES[mode]:
        play(table, line, by="A" if line == "play A 1" else TERMINAL)
        yield


def refusal_of(game, line, by):
    """Judged only, so that the game does not move on."""
    try:
        GAME.decide(game.state, parse(line), game.context(game.actor(by)))
    except Refusal as refusal:
        return refusal.message
    return None


def labels_of(offers):
    fields = [field for offer in offers for field in offer.fields]
    choices = [choice for field in fields for choice in field.choices]
    return [each.label for each in (*offers, *fields, *choices)] + [o.confirm for o in offers]


@pytest.mark.parametrize("mode", GAMES)
def test_the_rules(mode):
    shelf = {"clues": {"7": {"name": "7", "cards": CLUES, "chosen": True}}}
    game = notion(f"A B C mode={mode} die=on rack=4", shelf=shelf)
    texts = [field.label for field in GAME.setup]
    for line in GAMES[mode]:
        decision = game.do(line, by="A" if line == "play A 1" else None)
        view = game.view
        texts += [decision.warnings, view["headline"], view["die_effect"], view["doubts"]]
        texts += [labels_of(game.offers(by)) for by in (None, "A", "B")]
        texts += [view["ballot"] and [view["ballot"][key] for key in ("question", "labels")]]
        texts += [refusal_of(game, probe, by) for probe in PROBES for by in (None, "A")]
    game.state = game.replayed()
    texts += [game.log, [(row.notes, [c.working for c in row.cells]) for row in game.record.rows]]
    worded = str(PSEUDO.throughout(texts)).replace("None", "")
    assert unmarked_in_page(worded) == []
    assert not TERMINAL_WORDS.search(worded)


@pytest.mark.parametrize("mode", GAMES)
def test_the_oled(table, mode):
    face = NotionFace()
    with at_panel(table, address=None) as hand:
        for _ in moments(table, mode):
            hand.settle()
            ui = hand.panel.controller.ui
            if ui.view["phase"] not in {"ballot", "over"}:  # these have the panel's own faces
                assert unmarked_in(face.screen(ui), ALIGNMENTS) == []
                items = [*face.shortcuts(ui).values(), *face.items(ui)]
                inherited = [item.label for item in Face().shortcuts(ui).values()]
                assert unmarked_in([item.label for item in items], inherited) == []


@pytest.mark.parametrize("mode", GAMES)
def test_the_phones(table, mode):
    renderer = Renderer(Clients(table).app.jinja_env)
    for _ in moments(table, mode):
        given = pages(table.snapshot.public)
        own = Layout(mode, (given.status, given.hint, *given.stage, *given.more))
        for actor in (TERMINAL, seat(table, "A"), seat(table, "B")):
            regions = renderer.page(own, table.snapshot, Viewer(actor, True, PSEUDO))
            assert (
                unmarked_in_page("".join(each.html for each in regions), {*ALIGNMENTS, *"ABCDE"})
                == []
            )


def test_the_page_of_clue_lists(table):
    import_clues(table, "\n".join(CLUES).encode(), {"name": "7"}, TERMINAL)
    page = Clients(table, wording=PSEUDO).keeper().get("/clues").text
    own = re.findall(r"<h1>.*?</p>|<section.*?</section>", page, re.DOTALL)
    assert len(own) > 3
    assert unmarked_in_page("".join(own)) == []
