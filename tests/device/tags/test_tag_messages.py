"""All that is said about tags is a Message, also after it has been stored."""

import pytest

from device.common.messages import Message, hint_of
from device.games.players import PANEL
from device.tags.desk import TagsDesk
from tests.support.pseudo import PSEUDO, TERMINAL_WORDS, unmarked_in
from tests.support.tables import play, refused, seeded_table
from tests.support.tags import load_deck, load_tags, uid

LINES = (
    *("tags", "enrol done", "enrol missing", "enrol deck w", "enrol back", f"tap {uid(1)}"),
    *(f"tap {uid(1)}", "tap 08A1B2C3", "tap 123", "tap xyz", "enrol skip", "enrol done"),
    *("enrol tally w", "enrol card w", "enrol tally t", "enrol skip", "enrol done", "audit w"),
    *(f"tap {uid(9)}", f"tap {uid(1)}", "enrol done", "audit v", "enrol command go"),
    *(f"tap {uid(2)}", "enrol badge Ann", f"tap {uid(3)}", f"tap {uid(3)}", "identify"),
    *(f"tap {uid(2)}", "forget tag", "forget tag", "enrol done", "tags", "forget badge Bo"),
    *("forget badge Ann", f"tap {uid(1)}", f"tap {uid(9)}", "forget deck w"),
)


def test_replies_and_offers_are_messages_with_no_terminal_words(table):
    for line in LINES:
        reply = table.do(line, PANEL)
        offers = [each for each in table.snapshot.offers(PANEL) if each.verb in TagsDesk.verbs]
        texts = [*reply.said, *(each.label for each in offers)]
        texts += [field.label for each in offers for field in each.fields]
        texts += [reply.refusal.message] if reply.refusal else []
        assert unmarked_in(texts) == [], line
        assert not TERMINAL_WORDS.search(" ".join(texts)), line


def test_an_import_answers_in_messages(table):
    load_deck(table, "w")
    said = load_tags(table, f"uid,deck,card,playr\n{uid(99)},w,red 7")
    assert len(said) == 3 and unmarked_in(said) == []


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("tap 3758229333", "--uid-format"),
        ("enrol done", "enrol deck NAME"),
        ("forget badge Bo", "`tags`"),
    ],
)
def test_what_to_type_is_a_hint(table, line, advice):
    assert advice in hint_of(refused(table, line).message)


def test_an_enrolment_can_be_translated_after_a_restart(data):
    with seeded_table(data) as table:
        play(table, "enrol tally w", f"tap {uid(1)}")
    with seeded_table(data) as table:
        shown = PSEUDO.throughout(table.snapshot.public["enrolment"])
    assert (shown["title"], shown["prompt"]) == ("⟦Deck w⟧", "⟦Any card⟧")
    assert shown["note"] == "⟦Enrolled ⟦a card of deck w⟧.⟧"


def test_an_enrolment_stored_as_plain_sentences_goes_on(table):
    def as_released(work):
        stored = work.store.meta.get("enrolment")
        steps = [{**step, "prompt": "Any {card}"} for step in stored["steps"]]
        work.store.meta.put("enrolment", {**stored, "title": "Deck w", "steps": steps})

    play(table, "enrol tally w")
    table.call(as_released)
    shown = play(table, f"tap {uid(1)}")["enrolment"]
    assert (shown["title"], shown["prompt"], shown["done"]) == ("Deck w", "Any {card}", 1)
    assert not isinstance(shown["title"], Message)
