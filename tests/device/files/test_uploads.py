"""What the imports of tags, clues and cards share, and the untidy files that people bring them."""

import pytest

from device.addons.notion.clues_file import read_clues
from device.addons.perexod.cards_file import read_cards
from device.files.upload import Upload
from device.games.players import TERMINAL
from device.games.refusal import Refusal
from device.imports import IMPORTERS
from device.tags.written_uids import may_be_decimal, uid_in_file
from tests.support.tables import play, refused
from tests.support.workbooks import xlsx

CLUES = ["Łódź", *(f"clue {letter}" for letter in "abcdefghijklmnopqrstu")]
FILES = {
    "tags": [["uid", "player"], ["E0020755", "Łódź"]],
    "clues": [[clue] for clue in CLUES],
    "cards": [["kind", "title"], ["chance", "Łódź"]],
}


@pytest.mark.parametrize("kind", FILES)
def test_each_takes_an_encoding_a_dry_run_and_a_workbook(table, kind):
    raw = "\n".join(map(",".join, FILES[kind])).encode("cp1250")
    options = {"encoding": "windows-1250", "dry_run": "on"}
    shown = IMPORTERS[kind](table, raw, options, TERMINAL)
    assert "Łódź" in shown[0] and table.snapshot.seq == 0
    book = xlsx({"Notes": [["Hello"]], "Ours": FILES[kind]})
    said = IMPORTERS[kind](table, book, {}, TERMINAL)
    assert said[0] in shown and table.snapshot.seq > 0


def holdings(table):
    with table.reading() as store:
        shelf = store.connection.execute("SELECT kind, key, body FROM shelf").fetchall()
        return store.tags.all(), shelf, store.players.games_played()


@pytest.mark.parametrize("kind", FILES)
def test_each_is_taken_back_whole(table, kind):
    text = "\n".join(map(",".join, FILES[kind]))
    IMPORTERS[kind](table, text.replace("Łódź", "Older").encode(), {}, TERMINAL)
    before = holdings(table)
    IMPORTERS[kind](table, text.encode(), {}, TERMINAL)
    assert holdings(table) != before
    play(table, "unimport confirm")
    assert holdings(table) == before
    assert refused(table, "unimport file confirm").code == "no_import"


def test_what_was_changed_after_an_import_is_not_taken_back(table):
    IMPORTERS["clues"](table, "\n".join(CLUES).encode(), {}, TERMINAL)
    play(table, "clues use standard")
    assert refused(table, "unimport confirm").code == "changed_since"


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Holiday clues\n\n" + "\n".join(CLUES), 'row 1: "Holiday clues"'),
        ("Card\n" + "\n".join(CLUES), 'row 1: "Card"'),
        ("Level,Clue\n" + "\n".join(f"easy,{clue}" for clue in CLUES), '"Level"'),
        ("\n".join(f"{n};{clue};easy" for n, clue in enumerate(CLUES)), '"0" and "easy"'),
    ],
)
def test_what_is_not_a_clue_is_left_out_and_listed(text, left_out):
    upload = Upload(text.encode())
    assert list(read_clues(upload).clues) == CLUES
    assert left_out in list(upload.remarks)[-1]


def test_a_clue_may_be_called_card():
    clues = (*CLUES[:2], "card", "soft, and warm", *CLUES[2:], "clue")
    assert read_clues("\n".join(clues).encode()).clues == clues


def test_clues_in_windows_1251():
    words = ("мягкий", "круглый", "тяжёлый", "яркий", "мокрый", "холодный", "громкий")
    clues = tuple(f"{how}{word}" for how in ("", "очень ", "не ") for word in words)
    assert read_clues("\n".join(clues).encode("cp1251")).clues == clues


def test_a_cards_text_may_be_called_its_description():
    [card] = read_cards(b"Kind,Title,Description\nchance,Rain,All take one.\n")
    assert (card.title, card.text) == ("Rain", "All take one.")


@pytest.mark.parametrize(
    "cell",
    ["{0xE0, 0x02, 0x07, 0x55}", "Card UID: E0 02 07 55", "E0020755B0", "[224, 2, 7, 85, 176]"],
)
def test_uids_as_other_programs_print_them(cell):
    assert uid_in_file(cell, "hex") == "E0020755"


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("0x8804a1b2", "start of a 7-byte UID"),
        ("23,81,45,66", "may be decimal bytes"),
        ("E0020755B1", "not the check byte"),
        ("0014873402", "looks like a decimal number"),
    ],
)
def test_a_uid_in_doubt_is_named(cell, cause):
    with pytest.raises(Refusal, match=cause):
        uid_in_file(cell, "hex")


def test_decimal_uids():
    assert uid_in_file("23,81,45,66", "decimal") == "17512D42"
    assert may_be_decimal(["11873402", "13950071"]) and not may_be_decimal(["11873402", "E0020755"])
