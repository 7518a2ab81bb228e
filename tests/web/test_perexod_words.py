"""Every word on Perexod's pages and screens, and in its library's replies, can be translated."""

import re

import pytest

from device.addons.perexod import screens
from device.addons.perexod.cards_file import import_cards
from device.addons.perexod.face import PerexodFace
from device.common.messages import hint_of
from device.games.perexod.starter import STOCK
from device.games.players import TERMINAL
from device.games.refusal import Refusal
from device.panel.drawing.blocks import Text
from device.panel.pages import Notice
from tests.support.clients import Clients
from tests.support.panel import at_panel
from tests.support.perexod import play_perexod
from tests.support.pseudo import PSEUDO, TERMINAL_WORDS, unmarked_in, unmarked_in_page
from tests.support.tables import play, refused

USERS_WORDS = ["Ann", "Bo", "Cy", "Fox", "Rain", "localhost"]
# A title is part of a card's identity, so the game's own cards keep theirs, as does "Card 1".
TITLES = re.findall(r"\w+", " ".join(["Card", *(card.title for card in STOCK.values())]))
ALLOWED = {*USERS_WORDS, *TITLES}


def on_paper(table):
    for line in (
        "new perexod Ann Bo Cy",
        *("take Ann 6 red", "take Bo 2 blue", "take Cy 3 yellow"),
        'event Rain effects="gain all 1 red"',
        *("begin", "roll", "propose Rain", "hands yes Ann Bo Cy"),
        *("amend", "hands yes Ann Bo Cy"),
        *('chance Bo Fox on Ann effects="skip target"', "chance Cy new on all"),
        *("offer Bo 1 blue for 1 red with Ann", "decline Ann", "leave Cy"),
    ):
        yield play(table, line)
    for day in (2, 7, 8):
        yield play_perexod(table, until=day)


def on_screen(table):
    yield play(table, "new perexod Ann Bo Cy cards=screen")
    for name in ("Ann", "Bo", "Cy"):
        for _ in range(4):
            play(table, f'write {name} chance Fox effects="gain target 1 red"', by=name)
            yield
    yield play(table, "take Ann 6 red", "take Bo 2 blue", "take Cy 3 yellow")
    yield play_perexod(table, until=2)


@pytest.mark.parametrize("moments", [on_paper, on_screen])
def test_the_pages_have_no_unmarked_word(table, moments):
    clients, viewers, found = Clients(table, wording=PSEUDO), None, set()
    for _ in moments(table):
        viewers = viewers or (clients.keeper(), clients.seat("Ann"), clients.seat("Bo"))
        for viewer in viewers:
            found.update(unmarked_in_page(viewer.get("/").text, ALLOWED))
    for path in ("/screen", "/library?show=invented"):
        found.update(unmarked_in_page(viewers[0].get(path).text, ALLOWED))
    assert not found, " ".join(sorted(found))


@pytest.mark.parametrize("moments", [on_paper, on_screen])
def test_the_oled_has_no_unmarked_word(table, moments, monkeypatch):
    # A Notice breaks its text into lines, so look at what it is given.
    texts, wrap = [], Notice.__init__

    def listen(notice, title, text, *rest, **options):
        texts.extend([title, text])
        wrap(notice, title, text, *rest, **options)

    monkeypatch.setattr(Notice, "__init__", listen)
    face = PerexodFace()
    with at_panel(table, address=None) as hand:
        for _ in moments(table):
            hand.settle()
            ui = hand.panel.controller.ui
            home = face.screen(ui)
            texts += [home.title, home.corner, screens.HoldingsPage(ui).screen()]
            texts += [block.text if isinstance(block, Text) else block for block in home.body]
            texts += [item.label for item in (*face.items(ui), *face.shortcuts(ui).values())]
            screens.laws_notice(ui.view)
    assert not (found := set(unmarked_in(texts, ALLOWED))), " ".join(sorted(found))


def test_the_library_has_no_unmarked_word(table):
    keep, refusals = (
        "library keep chance Fox",
        ("library remove roundtrip", "library keep chance Fox"),
    )
    said = [*table.do(keep).said, *(refused(table, line).message for line in refusals)]
    for line in ("library list fox", "library list zebra", "library remove fox"):
        said += table.do(line).said
    said += import_cards(table, b"kind,title\nchance,Rain\nchance,Rain", {}, TERMINAL)
    with pytest.raises(Refusal) as caught:
        import_cards(table, b"kind,title,efects\nchance,Rain", {}, TERMINAL)
    said.append(caught.value.message)
    assert unmarked_in(said) == [] and not any(map(TERMINAL_WORDS.search, said))


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("new perexod Ann Bo stack=some", "stack=own or stack=ready"),
        ("new perexod Ann Bo weight=some", "weight=pieces or weight=value"),
        ("price red +1 never", "always"),
        ("library burn", "list, keep or remove"),
        ('library keep event Fox day=1 effects="gain all 1 chosen"', "gain all 1 chosen"),
        ('library keep chance Fox effects="price red +2"', "+1 or -1"),
    ],
)
def test_what_to_type_is_only_in_the_hint(table, line, typed):
    play(table, "new perexod Ann Bo", "take Ann 6 red", "take Bo 2 blue")
    message = refused(table, line).message
    assert typed in hint_of(message) and typed not in message
    assert not re.search(r"\b(stack|weight|own|ready|pieces|value)\b", message)
    assert unmarked_in(message) == [] and not TERMINAL_WORDS.search(message)
