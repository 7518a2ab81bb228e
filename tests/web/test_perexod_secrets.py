"""Two tables that differ only in what is hidden look the same to everyone else."""

from contextlib import contextmanager

import pytest

from tests.support.clients import Clients
from tests.support.panel import StillClock, at_panel
from tests.support.tables import play, seeded_table

SECRETS = (
    ("Aardvark", "gain target 3 red"),
    ("Zebra crossing", "swap hands player with target"),
)


def in_every_hand(table, title, effects):
    play(table, "new perexod Ann Bo Cy cards=screen")
    for name in ("Ann", "Bo", "Cy"):
        play(table, *[f'write {name} chance "{title}" effects="{effects}"'] * 4, by=name)
    play(table, "take Ann 6 red", "take Bo 2 blue", "take Cy 3 yellow")
    assert table.snapshot.public["players"][0]["hand"] == 2


def face_down(table, title, effects):
    play(table, "new perexod Ann Bo Cy cards=screen")
    for name in ("Ann", "Bo", "Cy"):
        play(table, *[f'write {name} event "{title}" day=5 text="{effects}"'] * 4, by=name)
    play(table, "take Ann 6 red", "take Bo 2 blue", "take Cy 3 yellow")
    assert table.snapshot.public["cells"][4] == 7


def in_one_hand(table, title, effects):
    play(table, "new perexod Ann Bo Cy cards=screen")
    for name in ("Ann", "Bo", "Cy"):
        play(table, *[f"pick {name} flood"] * 4, by=name)
    play(table, "take Ann 6 red", "take Bo 2 blue", "take Cy 3 yellow", "end", "end")
    play(table, f'write Ann chance "{title}" effects="{effects}"', f'add Ann "{title}"', by="Ann")
    while not any(player["hand"] for player in table.snapshot.public["players"]):
        play(table, "end")


def drafted(table, title, effects):
    play(table, "new perexod Ann Bo Cy", "take Ann 6 red", "take Bo 2 blue", "take Cy 3 yellow")
    play(table, f'write Ann chance "{title}" effects="{effects}"', by="Ann")


def _holders(table):
    players = table.snapshot.public["players"]
    return [each["name"] for each in players if each["hand"] or each["drafts"]]


@contextmanager
def looks(data, hide, secret):
    with seeded_table(data, clock=StillClock()) as table, at_panel(table, address=None) as hand:
        hide(table, *secret)
        yield table, hand, Clients(table)


def _pages(client):
    pages = [client.get(path) for path in ("/", "/screen", "/library")]
    assert [page.status_code for page in pages] == [200] * 3
    return [page.text for page in pages]


@pytest.mark.parametrize("hide", [in_every_hand, face_down, in_one_hand, drafted])
def test_other_viewers_see_the_same_whatever_is_hidden(tmp_path, hide):
    seen = []
    for at, secret in enumerate(SECRETS):
        with looks(tmp_path / str(at), hide, secret) as (table, hand, clients):
            seats = {name: clients.seat(name) for name in ("Ann", "Bo", "Cy")}
            for holder in _holders(table):
                assert secret[0] in seats.pop(holder).get("/").text
            viewers = (clients.script(), clients.keeper(), *seats.values())
            hand.hold("back")
            hand.wait(5000)
            home = hand.oled.tobytes()
            hand.press("back")
            seen.append(([_pages(viewer) for viewer in viewers], home, hand.labels))
            assert secret[0] not in repr(seen[-1])
    assert seen[0] == seen[1]
