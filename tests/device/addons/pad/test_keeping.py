import unicodedata

import pytest

from device.addons.pad.keeping import MOST_PADS
from device.games.pad.files import shipped_files
from device.games.refusal import Refusal
from tests.support.own_pads import CAFE, changed, kept, load
from tests.support.tables import play, refused, scores, seeded_table

ROUND = ("enter A 4 1", "enter B 0 2", "score")
RICHER = changed("[11, -2]", "[39, -2]", changed("3 * cups", "10 * cups"))


def lobby_keys(table):
    return [game.key for game in table.snapshot.table_state.lobby.games]


def test_an_imported_pad_is_in_the_lobby_and_plays_until_it_is_removed(table):
    assert load(table) == ['The pad "Café Crème" was added.']
    assert "cafe" in lobby_keys(table)
    assert table.do("pads").said[0] == "cafe: Café Crème, your own"
    assert scores(play(table, "new cafe A B", *ROUND)) == [11, -2]
    play(table, "finish", "pads remove Café crème")
    assert "cafe" not in lobby_keys(table)
    assert kept(table) == {}
    assert refused(table, "new cafe A B").code == "bad_choice"


@pytest.mark.parametrize(
    "raw",
    [
        CAFE.encode("utf-8-sig"),
        CAFE.replace("\n", "\r\n").encode("utf-16"),
        CAFE.replace("\n", "\r\n").encode("cp1252"),
        CAFE.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", CAFE).encode(),
        CAFE.replace(" ", "\u00a0").encode(),
    ],
    ids=["bom", "utf-16", "windows-1252", "cr", "decomposed", "hard spaces"],
)
def test_any_editors_file_is_kept_as_the_clean_one_with_its_comments(table, raw):
    load(table, raw)
    assert kept(table) == {"cafe": CAFE}


def test_a_changed_copy_replaces_and_says_so_and_the_same_file_changes_nothing(table):
    load(table)
    seq = table.snapshot.seq
    assert load(table) == ['The pad "Café Crème" is already here.']
    assert load(table, RICHER, check="on")[1] == 'It would replace your pad "Café Crème".'
    assert (table.snapshot.seq, kept(table)) == (seq, {"cafe": CAFE})
    assert "was replaced." in load(table, RICHER)[0]
    assert '"Café Crème" was replaced by "Tea"' in load(table, changed("Café Crème", "Tea"))[0]


@pytest.mark.parametrize("check", ["on", "off"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (shipped_files()["uno"], 'Line 1, "key": "uno" comes with Tallymate'),
        (changed('"cafe"', '"commotion"'), 'Line 2, "key": "commotion" comes with Tallymate'),
        (changed('"cafe"', '"other"'), 'Line 3, "title": There is already a game called "Café'),
        (changed("Café Crème", "SKYJO"), 'already a game called "Skyjo"'),
        (changed("3 * cups", "3 * mugs"), 'Line 6, "points"'),
        (b"%PDF-1.4", "a PDF"),
    ],
    ids=range(6),
)
def test_a_refused_file_changes_nothing(table, text, cause, check):
    load(table)
    seq = table.snapshot.seq
    with pytest.raises(Refusal, match=cause):
        load(table, text, check=check)
    assert (table.snapshot.seq, kept(table)) == (seq, {"cafe": CAFE})


def test_a_full_shelf_takes_a_change_but_no_more_pads(table):
    def numbered(number, text=CAFE):
        return changed('"cafe"', f'"p{number}"', changed("Crème", str(number), text))

    for number in range(MOST_PADS):
        load(table, numbered(number))
    with pytest.raises(Refusal, match="keeps 50 pads"):
        load(table)
    load(table, numbered(0, RICHER))
    play(table, "pads delete p1")
    load(table)
    assert len(kept(table)) == MOST_PADS


def test_editing_or_deleting_a_pad_changes_no_game(data):
    with seeded_table(data) as table:
        load(table)
        play(table, "new cafe A B", *ROUND, "finish", "new cafe A B", *ROUND)
        load(table, RICHER)
        assert scores(play(table, *ROUND)) == [22, -4]
        assert scores(play(table, "park", "new cafe A B", *ROUND)) == [39, -2]
        play(table, "pads remove cafe")
    with seeded_table(data) as table:
        assert scores(play(table, "correct 1 A 1 0")) == [10, -2]
        assert scores(play(table, "park", "resume 2", *ROUND)) == [33, -6]
        with table.reading() as store:
            [first] = store.games.select("id = 1")
            assert (first.rules.title, [*first.record.totals]) == ("Café Crème", [11, -2])


def test_only_a_keeper_removes_and_only_an_own_pad(table):
    load(table)
    play(table, "new cafe A B")
    assert refused(table, "pads remove cafe", by="A").code == "keeper_only"
    assert refused(table, "pads remove uno").code == "built_in"
    assert 'Did you mean "cafe"?' in refused(table, "pads remove caff").message
    assert {refused(table, line).code for line in ("pads remove", "pads list a")} == {"usage"}
