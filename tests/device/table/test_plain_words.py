"""What the table offers and says can be understood without a manual."""

import ast
import re
import time
from pathlib import Path

import pytest

import device
from device.common.messages import Message, Plural, from_stored, to_stored
from device.games.catalog import GAMES
from device.games.offers import Choice, Field, Offer
from device.games.players import TERMINAL
from device.games.refusal import Forbidden
from device.table.signing_in import invite
from tests.support.pseudo import PSEUDO, TERMINAL_WORDS
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, refused, seat
from tests.support.tags import load_deck

MODE_WORDS = re.compile(
    r"(?i)\btall(y|ies)\b|\b(live|screen|turns|\{mode\}) mode\b|^(live|screen|turns|mode)(:|$)"
)


def offer_of(table, label):
    return next(each for each in table.snapshot.offers(TERMINAL) if each.label == label)


def templates():
    for path in Path(device.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text())):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in {"Message", "Plural"}:
                yield from (each.value for each in call.args[:2] if isinstance(each, ast.Constant))


def test_no_message_has_a_modes_name_or_the_terminals_words():
    found = list(templates())
    assert len(found) > 500
    assert [each for each in found if MODE_WORDS.search(each) or TERMINAL_WORDS.search(each)] == []


def test_a_question_names_the_answers_by_their_labels():
    card = Field("card", "Card", "choice", (Choice("#4", Message("Jackpot")),))
    offer = Offer("Scrap", ("scrap", card), confirm=Message("Scrap {card}?", card=Message("it")))
    assert offer.as_json()["confirm"] == offer.question({}) == "Scrap it?"
    assert PSEUDO(offer.question({"card": "#4"})) == "⟦Scrap ⟦Jackpot⟧?⟧"
    plural = Plural("{count} {card}?", "{count} of {card}?", 2, card="it")
    assert Offer("", ("x", card), confirm=plural).question({"card": "#4"}) == "2 of Jackpot?"
    assert (
        Offer("", ("x", card), confirm="Sure, {card}?").question({"card": "#4"}) == "Sure, {card}?"
    )


@pytest.mark.parametrize(
    ("label", "answers", "question"),
    [
        ("Someone leaves", {"name": "Bo"}, "Take Bo out of the game?"),
        ("Release a seat", {"player": "Bo"}, "Sign out the phones of Bo?"),
        ("Forget a deck", {"deck": "red"}, "Forget all the tags of the deck red?"),
        ("Abandon the game", {}, "End this game of Commotion with no winner?"),
    ],
)
def test_questions_name_their_subject(table, label, answers, question):
    load_deck(table, "red")
    play(table, "new commotion Ann Bo Cy")
    table.join(table.snapshot.table_state.seating.code, "Bo")
    offer = offer_of(table, label)
    assert offer.question(answers) == question
    assert "{" not in offer.as_json()["confirm"]


def test_a_parked_game_has_its_date_and_scores(table, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: time.mktime((2025, 3, 9, 19, 5, 0, 0, 0, -1)))
    play(table, "new commotion A B C D", *BASE_ROUND, "park")
    (parked,) = table.snapshot.table_state.lobby.parked
    assert parked.label == "Commotion, 9 Mar 2025 at 19:05, after 1 round: A 29, B 10, C −13, D −23"
    assert parked.short == "9 Mar 19:05 Commotion: A 29, B 10, C −13, D −23"


def test_a_house_rule_outlives_a_game_that_has_no_use_for_it(table):
    play(table, "new commotion A B passing=off", "new commotion A B mode=screen countdown=7")
    play(table, "new commotion A B passing=off", "new commotion A B mode=count passing=off")
    assert "countdown=7" in table.snapshot.table_state.lobby.setup(GAMES["commotion"]).line()
    play(table, "new commotion A B mode=screen")
    assert "passing=off" in table.snapshot.table_state.lobby.setup(GAMES["commotion"]).line()


def test_a_spent_invitation_is_not_called_a_wrong_code(table, monkeypatch):
    def why_not(code):
        with pytest.raises(Forbidden) as caught:
            table.join(code)
        assert caught.value.code == "wrong_code"
        return caught.value.message

    play(table, "new commotion Ann Bo")
    table.join(table.snapshot.table_state.seating.code, "Ann")
    used = table.call(invite, seat(table, "Ann"))
    table.join(used)
    late = table.call(invite, seat(table, "Ann"))
    later = time.time() + 601
    monkeypatch.setattr(time, "time", lambda: later)
    assert "invitation has been used" in why_not(used)
    assert "invitation has expired" in why_not(late)
    assert "not this table's code" in why_not("0000000")


def test_a_latecomer_cannot_have_called_an_earlier_round(table):
    play(table, "new commotion A B C D", *BASE_ROUND, "join Eve")
    for line in ("correct 1 caller=Eve", "correct 1 Eve 20 0"):
        refusal = refused(table, line)
        assert (refusal.code, refusal.message) == ("unknown_player", "Eve did not play round 1.")


def test_sentences_have_one_minus_sign(table):
    news = play(table, "new commotion A B C D", *BASE_ROUND, "correct 1 C 8 11")["news"]
    assert "C −13" in news[-2]["text"]
    assert news[-1]["text"] == "Round 1 corrected: C 8 − 2×11 = −14."
    said = Message("{name} has {total}.", name="Jo-Ann", total=-3)
    assert said == from_stored(to_stored(said)) == "Jo-Ann has −3."
    assert PSEUDO(said) == "⟦Jo-Ann has −3.⟧"
