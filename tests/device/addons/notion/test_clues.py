import pytest

from device.addons.notion.clues import import_clues
from device.addons.notion.clues_file import read_clues, write_clues
from device.games.players import TERMINAL
from device.games.refusal import Forbidden, Refusal
from tests.support.notion import clues, rack
from tests.support.tables import play, refused, seeded_table

CLUES = ("Seen in a café", 'Says "moo", loudly', "3 legs or more", *clues(60))
TEXT = "\n".join(CLUES)


def load(table, text=TEXT, **options):
    return import_clues(table, text.encode(), options, TERMINAL)


def in_use(table):
    return [each["name"] for each in table.snapshot.public["clue_lists"] if each["chosen"]]


@pytest.mark.parametrize(
    "raw",
    [
        *(TEXT.encode(each) for each in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        *(TEXT.replace("\n", end).encode() for end in ("\r\n", "\r", "\n\n \t\n", " ;;\n")),
        f"# Ours\nClue\n{TEXT}\nSEEN  IN A CAFE\u0301\n".encode(),
        "\n".join(f"{n}. {clue}" for n, clue in enumerate(CLUES, 1)).encode(),
        "\n".join(f"- {clue}" for clue in CLUES).encode(),
        "\r\n".join('"' + clue.replace('"', '""') + '",' for clue in CLUES).encode(),
    ],
    ids=range(12),
)
def test_a_file_reads_the_same_however_it_was_saved(raw):
    assert read_clues(raw).clues == CLUES


def test_what_is_written_reads_back():
    awkward = ("# of legs is even", "- or +", '"Quoted"', "Ends in a comma,", *CLUES)
    assert read_clues(write_clues(awkward).encode()).clues == awkward


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "0 different clues"),
        ("Same\n" * 30, "1 different clue,"),
        (f"{TEXT}\n{'x' * 61}", "Line 64: A clue may have 60"),
        (f"\x1b[2J\n{TEXT}", "Line 1: A clue cannot hold control"),
        ("\n".join(clues(2001)), "may have 2000"),
    ],
    ids=range(5),
)
def test_a_bad_file_changes_nothing(table, text, told):
    with pytest.raises(Refusal, match=told):
        load(table, text)
    assert in_use(table) == ["standard"]


def test_a_loaded_list_deals_the_next_game(table):
    assert "Left out 1 repeat." in load(table, f"{TEXT}\n3 LEGS or more", name="Ours")
    play(table, "new notion A B mode=screen")
    assert set(rack(table, "A")) < set(CLUES)
    play(table, "clues use standard", "new notion A B mode=screen")
    assert not set(rack(table, "A")) & set(CLUES)
    play(table, "new notion A B mode=screen clues=ours")
    assert set(rack(table, "A")) < set(CLUES)


def test_a_game_keeps_its_cards_when_the_list_goes(data):
    with seeded_table(data) as table:
        load(table, name="Ours")
        play(table, "new notion A B mode=screen first=A", "clues remove ours")
        assert in_use(table) == ["standard"]
    with seeded_table(data) as table:
        play(table, "play A 1", by="A")
        play(table, "pass B")
        assert len(set(rack(table, "A")) & set(CLUES)) == 28


def test_only_a_keeper_changes_lists_and_the_standard_one_stays(table):
    play(table, "new notion A B")
    assert isinstance(refused(table, "clues use standard", by="A"), Forbidden)
    assert refused(table, "clues remove standard").code == "built_in"
    assert refused(table, "clues use nothing").code == "unknown_list"
    with pytest.raises(Refusal, match="built-in"):
        load(table, name="Standard")


def test_lists_with_no_name_replace_nothing(table):
    load(table)
    load(table, "\n".join(clues(30)), name=" ")
    assert in_use(table) == ["Our clues 2"]
    load(table)
    assert [(each["name"], each["clues"]) for each in table.snapshot.public["clue_lists"][1:]] == [
        ("Our clues", 63),
        ("Our clues 2", 30),
    ]
