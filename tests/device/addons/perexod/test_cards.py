import pytest

from device.addons.perexod import cards
from device.addons.perexod.cards_file import export_cards, import_cards, read_cards
from device.games.commands import line_of
from device.games.perexod.starter import STOCK
from device.games.players import TERMINAL
from device.games.refusal import Refusal
from tests.support.perexod import play_perexod
from tests.support.tables import play, refused, scores, seeded_table

HEADER = "kind,title,day,text,effects\r\n"
CLEAN = HEADER + (
    'event,Crème,3,"Rich, and thick",gain all 1 red; price red +1\r\nchance,Wink,,Say nothing,\r\n'
)
PAPER = ("new perexod Ann Bo", "take Ann 2 blue", "take Bo 6 red")


def exported(table, **options):
    with table.reading() as store:
        return export_cards(store, **options)


def kept(table):
    with table.reading() as store:
        return [each.key for each in cards.library_entries(store) if each.origin == "invented"]


def load(table, text):
    return import_cards(table, text.encode(), {}, TERMINAL)


def test_a_card_is_kept_once_it_is_public_and_serves_later_games(table):
    play(table, *PAPER, "event new")
    play(table, 'write Ann chance Fox effects="gain target 1 blue"', by="Ann")
    assert kept(table) == []
    play(table, "chance Ann fox on Ann", by="Ann")
    assert kept(table) == ["fox"]
    view = play(table, *PAPER, "chance Bo fox on Bo")
    assert scores(view) == [6, 9]
    play(table, *PAPER)
    (offer, _) = [each for each in table.snapshot.offers(TERMINAL) if each.verb == "chance"]
    assert [choice.label for choice in offer.fields[0].choices[:2]] == ["A new card", "Fox"]


def test_hidden_cards_are_kept_only_when_their_game_is_over(table):
    play(table, "new perexod Ann Bo cards=screen")
    play(table, "write Ann chance Fox", "write Ann chance Oops", "scrap Ann oops", by="Ann")
    play(table, *PAPER[1:], "end", "undo")
    told = repr([table.snapshot.view(TERMINAL), table.do("library").said, exported(table)])
    assert "Fox" not in told
    play_perexod(table)
    assert kept(table) == ["fox"]


def test_undoing_a_games_end_makes_its_unplayed_cards_secret_again(table):
    play(table, *PAPER, 'event Rain text="It pours"')
    play(table, "write Ann chance Fox", by="Ann")
    play_perexod(table)
    play(table, "undo")
    assert kept(table) == ["rain"]
    play(table, "redo")
    assert kept(table) == ["rain", "fox"]
    play(table, *PAPER, "chance Bo fox on Bo", "resume 1", "undo")
    assert kept(table) == ["rain", "fox"]


def test_a_cards_number_holds_for_one_game_only(table):
    assert scores(play(table, *PAPER, 'event new effects="gain all 1 red"', "event 1 again")) == [
        8,
        8,
    ]
    assert scores(play(table, *PAPER, "event 1")) == [6, 6]


def test_a_namesake_replaces_nothing(table):
    play(table, "library keep chance Fox", "library keep chance fox text=Another")
    play(table, 'library keep chance "Double red"', "library keep chance New")
    assert kept(table) == ["fox", "fox-2", "double-red-2", "new-2"]
    assert refused(table, "library keep chance Fox").code == "already_kept"


def test_only_a_keeper_removes_a_card_and_only_an_invented_one(table):
    play(table, *PAPER, "library keep chance Fox")
    assert refused(table, "library remove fox", by="Ann").code == "keeper_only"
    assert refused(table, "library remove roundtrip").code == "stock_card"
    play(table, "library remove Fox")
    assert kept(table) == []


def test_a_card_removed_during_a_game_stays_removed(table):
    play(table, "library keep chance Owl", *PAPER, "write Ann chance Fox")
    play(table, "pick Ann owl", "write Ann chance Hare", by="Ann")
    play(table, "library remove fox", "library remove owl", "chance Ann fox on Ann")
    assert kept(table) == []
    play(table, *PAPER, "resume 1")
    play_perexod(table)
    play(table, "undo", "redo")
    assert kept(table) == ["hare"]
    play(table, *PAPER, "write Ann chance Fox", "library keep chance Owl")
    assert kept(table) == ["hare", "fox", "owl"]
    play(table, "library remove fox", "chance Ann fox on Ann")
    assert kept(table) == ["hare", "owl"]


def test_an_export_imports_back_unchanged_and_cannot_run_as_a_formula(table, tmp_path):
    load(table, CLEAN)
    assert exported(table) == CLEAN
    play(table, line_of("library", "keep", "chance", "=1+1", 'text=-2 "blue"; Ёж 🦔'))
    text = exported(table, everything=True)
    assert ",=1" not in text
    with seeded_table(tmp_path / "other") as other:
        assert load(other, text) == [f"Added 3 cards to the library. It already had {len(STOCK)}."]
        assert exported(other) == exported(table)
        assert kept(other) == ["crème", "wink", "=1+1"]


@pytest.mark.parametrize(
    "raw",
    [
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace(",3,", ",\uff13,").encode(),
        CLEAN.replace(",3,", ",3.0,").encode("utf-8-sig"),
        (
            'Our cards\n\nTitle;Kind;Effects;Text;Day\nCrème;Event;"Gain all 1 red\nprice red +1";'
            "Rich, and thick;Day 3\n;;;;\nWink;CHANCE;;Say nothing\n"
        ).encode(),
    ],
)
def test_an_untidy_file_reads_like_a_clean_one(raw):
    assert read_cards(raw) == read_cards(CLEAN.encode())


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (CLEAN + "event,Late,7,,", "Row 4: No Event happens on Day 7"),
        (CLEAN + "chance,Steep,,,price red +2", "Row 4: A card moves a price by at most 1"),
        (CLEAN + 'chance,Cut,,"It stops he', "Row 4: a double quote is never closed"),
        (CLEAN + "chance,Commas,,One,two,three", "Row 4: It has more cells"),
        (CLEAN.replace("effects", "efects"), 'column "efects"'),
        ('{"cards": []}', "no header"),
        ("", "empty"),
    ],
)
def test_a_damaged_file_is_refused_whole(table, text, reason):
    with pytest.raises(Refusal, match=reason):
        load(table, text)
    assert kept(table) == []


def test_a_full_library_refuses_a_file_and_never_holds_up_play(table, monkeypatch):
    monkeypatch.setattr(cards, "MAX_INVENTED", 1)
    with pytest.raises(Refusal, match="1 too many"):
        load(table, CLEAN)
    assert kept(table) == []
    play(table, *PAPER, "library keep chance Fox")
    assert "library is full" in table.do('event Rain effects="gain all 1 red"').warnings[0]
