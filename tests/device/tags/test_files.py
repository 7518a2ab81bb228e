import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.games.refusal import Refusal
from device.store.tags import Tag
from device.tags.files import export_tags
from device.tags.uids import parse_uid
from tests.support.tables import play, seeded_table
from tests.support.tags import load_tags, stored_tags, uid

CLEAN = """uid,deck,card,player,command
04A1B2C3D4E580,Étoile,red 7,,
E0020755,Étoile,,,
04010203,,,Zoë,
04010204,,,,vote good
"""
TAGS = [
    Tag("04A1B2C3D4E580", "Étoile", "red 7"),
    Tag("E0020755", "Étoile"),
    Tag("04010203", player="Zoë"),
    Tag("04010204", command="vote good"),
]
UNTIDY = """Our tags;;;;
;;;;
Command;Player;CARD;Deck;UID
;;Red7;Étoile;04:a1:b2:c3:d4:e5:80

# the rest
;;;étoile ;0xE0020755
;Zoë;;;04 01 02 03
vote good;;;;'04010204
"""


def exported(table):
    with table.reading() as store:
        return export_tags(store)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [CLEAN, UNTIDY, UNTIDY.replace(";", "\t")])
def test_a_file_reads_the_same_however_it_was_saved(table, text, encoding):
    assert load_tags(table, text.replace("\n", "\r\n").encode(encoding))[:1] == [
        "Imported 4 tags: 4 new."
    ]
    assert stored_tags(table) == TAGS


@pytest.mark.parametrize(
    ("text", "uid_format"),
    [
        ("e0-02-07-55", "hex"),
        ("0xE0 0x02 0x07 0x55", "hex"),
        ("E0 2 7 55", "hex"),
        ('="E0020755"', "hex"),
        ("3758229333", "decimal"),
        ("962106709424", "mfrc522"),
        ("1426522848", "decimal-reversed"),
    ],
)
def test_one_tag_as_other_tools_spell_it(text, uid_format):
    assert parse_uid(text, uid_format) == "E0020755"


@pytest.mark.parametrize(
    ("row", "uid_format", "cause"),
    [
        ("4.51E+12,w", "hex", "rounded by a spreadsheet"),
        ("4.51E+12,w", "decimal", "rounded by a spreadsheet"),
        ("4010203,w", "hex", "leading zero"),
        ("4A1B2C3D4E580,w", "hex", "leading zero"),
        ("3758229333,w", "hex", "choose that UID format"),
        ("962106709425,w", "mfrc522", "check byte"),
        (f"{0x8804A1B29F},w", "mfrc522", "start of a longer UID"),
        ("08A1B2C3,w", "hex", "random"),
        ("04010299,w,red 13", "hex", "not a card"),
        ("04010299,,red 3", "hex", "needs its deck"),
        ("04010299,w,,Ann", "hex", "one thing"),
        ("04010299", "hex", "does not say"),
        (",w", "hex", "UID is missing"),
        ("04010299,,,,tap 04010299", "hex", "cannot tap"),
        ("04010299,,,,udno", "hex", 'Did you mean "undo"'),
        ("04010299,,,,new notion Ann,Bo", "hex", "more cells"),
        ("04010203,x", "hex", "something else in row 2"),
    ],
)
def test_one_bad_row_refuses_the_whole_file(table, row, uid_format, cause):
    good = {"hex": "04010203", "decimal": "3758229333", "mfrc522": "962106709424"}[uid_format]
    with pytest.raises(Refusal, match=f"^Row 3: .*{cause}"):
        load_tags(table, f"uid,deck,card,player,command\n{good},,,Cy\n{row}", uid_format=uid_format)
    assert stored_tags(table) == []
    assert table.snapshot.seq == 0


def test_an_import_merges_and_a_repeat_changes_nothing(table):
    load_tags(table, CLEAN)
    seq = table.snapshot.seq
    assert load_tags(table, CLEAN) == ["Imported 4 tags: 4 unchanged."]
    assert table.snapshot.seq == seq
    said = load_tags(table, f"uid,deck,cards\nE0020755,w,stop\n{uid(1)},w,stop")
    assert said == [
        "Imported 2 tags: 1 changed and 1 new.",
        'Ignored the column "cards". Did you mean "card"?',
    ]
    assert table.snapshot.public["tagged_decks"] == {"Étoile": 1, "w": 2}


def test_an_export_cannot_run_as_a_formula_and_imports_back_unchanged(table, tmp_path):
    load_tags(
        table,
        f"""uid,deck,player,command,library card
        {uid(1)},=1+1
        {uid(2)},,@Ann
        {uid(3)},,,"new notion ""Jean Luc"" Bo Cy"
        {uid(4)},,,,Mixed-up coats""",
    )
    text = exported(table)
    assert f"{uid(1)},'=1+1," in text
    assert ",'@Ann," in text
    with seeded_table(tmp_path / "other") as other:
        load_tags(other, text)
        assert stored_tags(other) == stored_tags(table)


@pytest.mark.parametrize(
    ("rows", "decks", "cause"), [(5001, 1, "5,000 rows"), (61, 61, "60 decks")]
)
def test_a_file_past_a_limit_is_refused(table, rows, decks, cause):
    with pytest.raises(Refusal, match=cause):
        load_tags(table, "uid,deck\n" + "".join(f"{uid(n)},d{n % decks}\n" for n in range(rows)))
    assert stored_tags(table) == []


def test_a_badge_follows_its_players_new_name(table):
    load_tags(table, CLEAN)
    play(table, "rename Zoë Zed")
    assert "04010203,,,Zed," in exported(table)


@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, len(CLEAN)), st.binary(max_size=3)), max_size=4))
def test_a_damaged_file_is_imported_whole_or_refused_with_no_change(table, damage):
    raw, before = bytearray(CLEAN.encode()), stored_tags(table)
    for position, scribble in damage:
        raw[position : position + 1] = scribble
    try:
        load_tags(table, bytes(raw))
    except Refusal as refusal:
        assert refusal.code != "internal"
        assert stored_tags(table) == before
    else:
        after = stored_tags(table)
        load_tags(table, exported(table))
        assert stored_tags(table) == after
