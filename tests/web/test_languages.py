"""Whose language a page or a reply is in, and what stays the same in all of them."""

import re

import pytest

from device.common.languages import languages, wording_in
from device.games.notion.deck import standard_deck
from device.games.perexod.starter import STOCK
from tests.support.clients import Clients, give
from tests.support.notion import rack
from tests.support.pseudo import LONG_PSEUDO, unmarked_in_page
from tests.support.records import COMMOTION
from tests.support.scenes import WALKS, enact
from tests.support.tables import play

GERMAN = {"Accept-Language": "de"}


def speaking(client, language):
    client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
    return client


def language_of(response):
    return re.search(r'<html lang="(.*?)"', response.text)[1]


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("de-CH, en;q=0.5", "de"),
        ("ja, ru;q=0.3, es-419;q=0.8", "es"),
        ("EN-gb", "en"),
        ("de;q=0, ja", "fr"),
        ("*", "fr"),
        ("../de,;;q=x", "fr"),
        ("", "fr"),
    ],
)
def test_a_page_follows_the_browser_and_else_the_table(clients, table, header, expected):
    play(table, "device language fr")
    phone = speaking(clients.script(), header)
    assert {language_of(phone.get(path)) for path in ("/", "/rules", "/nothing")} == {expected}
    assert language_of(phone.get("/screen")) == "fr"


def test_a_phones_own_choice_comes_first_until_it_is_given_up(clients):
    phone = speaking(clients.app.test_client(), "de")
    assert phone.post("/language", data={"language": "ru"}).status_code == 303
    assert language_of(phone.get("/")) == "ru"
    assert phone.get("/api/view").json["round_name"] == "Раунд"
    phone.post("/language", data={"language": "../ru"})
    assert language_of(phone.get("/")) == "de"


def test_sentences_are_translated_but_codes_commands_and_exports_are_not(clients, table):
    play(table, *COMMOTION, "new commotion Ann Bo")
    english, german = clients.terminal(), speaking(clients.terminal(), "de")
    plain, worded = (give(each, "count Nobody 1 1").json["error"] for each in (english, german))
    assert (worded["code"], worded.get("hint")) == (plain["code"], plain.get("hint"))
    assert worded["message"] != plain["message"]
    plain, worded = (give(each, "show").json["view"] for each in (english, german))
    assert worded.keys() == plain.keys() and worded["round_name"] == "Runde"
    assert [each["verb"] for each in worded["offers"]] == [each["verb"] for each in plain["offers"]]
    assert (worded["phase"], worded["players"]) == (plain["phase"], plain["players"])
    for path in ("/data/export/csv", "/data/export/json"):
        plain, worded = (each.get(path) for each in (english, german))
        assert (worded.status_code, worded.data) == (200, plain.data)


def test_dates_and_averages_are_written_as_the_language_writes_them(clients, table):
    play(table, *COMMOTION)
    phone = clients.script()
    assert re.search(r"\d\d\.\d\d\.\d{4} \d\d:\d\d", phone.get("/history", headers=GERMAN).text)
    assert re.search(r"<dd>\d+,\d</dd>", phone.get("/stats", headers=GERMAN).text)
    assert re.search(r"<dd>\d+\.\d</dd>", phone.get("/stats").text)


def test_what_a_family_wrote_stays_even_where_tallymate_has_the_same_words(clients, table):
    phone = speaking(clients.keeper(), "ru")
    play(table, "new pad Ann Bo")
    assert ">Points<" not in phone.get("/").text
    play(table, "new categories Round Undo rows=Points,Total title=Scoreboard")
    view = phone.get("/api/view").json
    assert [each["name"] for each in view["players"]] == ["Round", "Undo"]
    assert [each["label"] for each in view["columns"]] == ["Points", "Total"]
    assert view["title"] == "Scoreboard"
    play(table, "new perexod Ann Bo", "take Ann 6 red", "take Bo 6 red")
    play(table, "event flood", 'event new title=Moths text="Ours."')
    titles = [each["title"] for each in phone.get("/api/view").json["today"]]
    assert titles == [wording_in("ru")(STOCK["flood"].title), "Moths"] != ["Flood", "Moths"]


@pytest.mark.parametrize("code", list(languages())[1:])
def test_notion_is_dealt_in_the_tables_language_or_one_that_is_named(table, code):
    play(table, f"new notion Ann Bo mode=screen clues={languages()[code]}")
    assert set(rack(table, "Ann")) < set(standard_deck(code))
    play(table, f"device language {code}", "new notion Ann Bo mode=screen")
    assert set(rack(table, "Ann")) < set(standard_deck(code))


@pytest.mark.parametrize("walk", [each for each in WALKS if " for " not in each])
def test_no_phase_shows_a_word_that_cannot_be_translated(table, walk):
    clients, found = Clients(table, wording=LONG_PSEUDO), set()
    keeper = clients.keeper()
    typed = re.findall(r"[^\W\d_]{2,}", str([*WALKS[walk].values()]))
    own = {word for word in typed if word[0].isupper()} | {"green", "sponge", "kitchen", "sink"}
    own |= {"by", "the", *re.findall(r"\w+", " ".join(standard_deck("en")) * ("notion" in walk))}
    for steps in WALKS[walk].values():
        enact(table, steps)
        found |= {*unmarked_in_page(keeper.get("/").text, own)}
    assert found == set()
