import random
import re
from dataclasses import replace

import pytest

from device.common.languages import languages, wording_in
from device.common.messages import Message
from device.games.pad.files import kept_pad, read_pad, shipped_files
from device.games.pad.shipped import with_messages
from tests.support.clients import Clients
from tests.support.own_pads import CAFE, changed, kept, load
from tests.support.pseudo import PSEUDO, unmarked_in_page
from tests.support.tables import play
from web.games.pad.draft import Draft


def form(text=CAFE, changes=()):
    return {"fields": {**Draft.of(kept_pad(text)), **dict(changes)}}


def fault_in(client, body):
    html = client.post("/api/pads/preview", json=body).json["html"]
    field = re.search(r'name="([^"]+)" aria-invalid', html)
    return field and (field[1], re.search(r'id="fault"[^>]*>([^<]*)', html)[1])


@pytest.mark.parametrize("key", shipped_files())
def test_starting_from_a_shipped_pad_gives_the_same_pad_under_a_new_title(clients, table, key):
    keeper, text = clients.keeper(), shipped_files()[key]
    assert 'id="fault"' not in keeper.get(f"/pads/editor?from={key}").text
    assert keeper.post("/api/pads", json=form(text, {"title": "Наша игра"})).json["ok"]
    ours = replace(kept_pad(text), key="наша-игра", title="Наша игра", any_game=False)
    assert read_pad(kept(table)["наша-игра"]) == ours


@pytest.mark.parametrize("language", list(languages())[1:])
def test_a_shipped_pad_can_be_saved_as_ones_own_in_any_language(clients, table, language):
    keeper, wording = clients.keeper(), wording_in(language)
    page = keeper.get("/pads/editor?from=wizard", headers={"Accept-Language": language}).text
    assert f'value="{wording(Message("Bid"))}"' in page
    for key, text in shipped_files().items():
        draft = Draft.of(wording.throughout(with_messages(kept_pad(text))))
        reply = keeper.post("/api/pads", json={"fields": {**draft, "title": f"My {key}"}}).json
        assert (reply.get("error"), reply.get("warnings")) == (None, []), key


def test_an_edit_keeps_the_key_the_comments_and_the_examples_that_still_hold(clients, table):
    load(table)
    keeper, editing = clients.keeper(), {"editing": "on"}
    keeper.post("/api/pads", json=form(CAFE, editing))
    assert kept(table) == {"cafe": CAFE}
    reply = keeper.post(
        "/api/pads", json=form(CAFE, {**editing, "title": "Tea", "columns.0.label": "Tea mugs"})
    )
    text = kept(table)["cafe"]
    pad = read_pad(text)
    assert (pad.points, pad.checks[0].holds) == ("3 * tea_mugs - spills", "sum(all_tea_mugs) <= 12")
    assert (reply.json["warnings"], len(pad.examples)) == ([], 1)
    assert "# it was 2 until Easter" in text
    reply = keeper.post("/api/pads", json=form(text, {**editing, "points": "spills"}))
    assert reply.json["warnings"] == ["1 worked example no longer holds, and was left out."]
    assert read_pad(kept(table)["cafe"]).examples == ()


def test_a_new_pad_never_takes_anothers_key(clients, table):
    load(table)
    keys = [
        clients.keeper().post("/api/pads", json=form(CAFE, {"title": title})).json["key"]
        for title in ("Cafe", "Uno!", "Commotion?")
    ]
    assert keys == ["cafe-2", "uno-2", "commotion-2"]
    assert kept(table)["cafe"] == CAFE


@pytest.mark.parametrize(
    ("field", "typed", "cause", "is_saved"),
    [
        ("title", "uno", "already a game", False),
        ("players.1", "1", "from 2 to 12", False),
        ("target", "lots", "whole number", False),
        ("rounds", "0", "from 1 to 999", False),
        ("columns.1.label", "cups", "Two columns", False),
        ("columns.1.label", "", "cannot be empty", False),
        ("columns.1.step", "0", "The step", False),
        ("points", "cups +", "not finished", False),
        ("checks.0.holds", "mugs", "does not know", False),
        ("scoring", "a\n" * 9, "up to 8", False),
        ("points", "spills / cups", "divides by zero", True),
        ("checks.0.holds", "9 / cups", "divides by zero", True),
        ("trial.2.0", "10", "from 0 to 9", True),
        ("trial.round", "x", "The round", True),
    ],
)
def test_a_fault_is_beside_its_field_and_only_the_pads_own_stops_a_save(
    clients, table, field, typed, cause, is_saved
):
    keeper, body = clients.keeper(), form(CAFE, {field: typed})
    at, message = fault_in(keeper, body)
    assert at == field and cause in message
    assert kept(table) == {}
    assert keeper.post("/api/pads", json=body).json["ok"] == bool(kept(table)) == is_saved


def test_a_fault_finds_its_row_among_moved_and_empty_ones(clients):
    rows = {"checks": "7 0", "checks.0.holds": "(", "columns": "1 0"}
    assert fault_in(clients.keeper(), form(CAFE, rows))[0] == "checks.0.holds"
    rows["columns.0.most"] = "-1"
    assert fault_in(clients.keeper(), form(CAFE, rows))[0] == "columns.0.most"


def test_any_form_is_drawn_and_is_saved_or_refused(clients, table):
    chance, keeper, statuses = random.Random(5), clients.keeper(), set()
    junk = ("", " ", "on", "boxes", "turns", "0", "-5", "0 0 9", "9" * 40, "round", "<b>", "\x00")
    for number in range(250):
        body = form(chance.choice([CAFE, *shipped_files().values()]), {"title": f"Pad {number}"})
        for field in chance.sample([*body["fields"], "editing"], 3):
            body["fields"][field] = chance.choice(junk)
        assert keeper.post("/api/pads/preview", json=body).status_code == 200, body
        statuses.add(keeper.post("/api/pads", json=body).status_code)
    assert {200, 400} <= statuses <= {200, 400, 409}
    assert all(read_pad(text).key == key for key, text in kept(table).items())


def test_it_is_all_for_keepers(clients, table):
    play(table, "new pad A B")
    seat = clients.seat("A")
    replies = [seat.get(path) for path in ("/pads", "/pads/editor", "/api/pads.toml?key=uno")]
    replies += [seat.post(path, json=form()) for path in ("/api/pads", "/api/pads/preview")]
    assert {reply.status_code for reply in replies} == {403}
    assert clients.keeper().get("/pads/editor?edit=uno").status_code == 404


def test_an_export_is_the_file_and_its_name_may_be_in_any_script(clients, table):
    text = changed('"cafe"', '"кафе"')
    load(table, text)
    reply = clients.keeper().get("/api/pads.toml?key=кафе")
    assert reply.data == text.encode()
    assert "filename*=UTF-8''%D0%BA%D0%B0%D1%84%D0%B5.toml" in reply.headers["Content-Disposition"]


def test_every_word_of_the_editor_is_a_message(table):
    html = Clients(table, wording=PSEUDO).keeper().get("/pads/editor").text
    of_formulas = {"points", "Points", "round", "players", "if", "else", "others", "all"}
    assert unmarked_in_page(html, {*of_formulas, "sum", "min", "max"}) == []
