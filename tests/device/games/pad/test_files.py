import random
import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from device.games.pad.files import LONGEST_FILE, kept_pad, read_pad, shipped_files, write_pad
from device.games.pad.naming import key_for, name_for
from device.games.pad.pads import Column, Pad, variable
from device.games.pad.places import comments, line_of
from device.games.pad.vetting import vet
from device.games.refusal import Refusal, TooLarge
from tests.support.own_pads import CAFE, changed


def refusal_of(text):
    with pytest.raises(Refusal) as refused:
        read_pad(text)
    return refused.value.message


@pytest.mark.parametrize("key", shipped_files())
def test_a_shipped_pad_is_sound_and_can_be_written_again(key):
    pad = read_pad(shipped_files()[key])
    assert pad.key == key
    assert read_pad(write_pad(pad)) == pad


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('"cafe"', '"Our Cafe"', 2, "small letters"),
        ('"Café Crème"', "Café Crème", 3, "Put text and formulas in quotes"),
        ('"Café Crème"', "“Café”", 3, "straight quotes"),
        ('"Café Crème"', '"Café', 3, "not TOML"),
        ('"Café Crème"', '"Café  Crème"', 3, "single spaces"),
        ('"Café Crème"', '"\\u001b[31m"', 3, "control characters"),
        ('"Café Crème"', "7", 3, "text, in quotes"),
        ("Easter", "\x9b31m", 6, "control character"),
        ("title =", "title\u00a0=", 3, "special space"),
        ("title =", "titel =", 3, 'Did you mean "title"?'),
        ("title =", "int =", 3, "no such setting"),
        (' "A spill costs 1."]', '\n"",\n]', 5, "cannot be empty"),
        ("[2, 4]", "[4, 2]", 5, "from 4 to 12"),
        ("[2, 4]", "[2]", 5, "such as [2, 6]"),
        ("[2, 4]", "[2, 3, 4]", 5, "such as [2, 6]"),
        ("[2, 4]", "4", 5, "such as [2, 6]"),
        ("3 * cups", "3 * cup", 6, 'Did you mean "cups"?'),
        ("3 * cups", "cups / 0", 6, "divides by zero"),
        ("target = 50", "target = 0", 7, "from 1 to"),
        ("target = 50", "target = 5.0", 7, "whole number"),
        ("target = 50", "target = nan", 7, "whole number"),
        ("target = 50", "target = true", 7, "whole number"),
        ("target = 50", "target = 0x" + "f" * 5000, 7, "too large"),
        ("target = 50", "target = " + "9" * 5000, 7, "too large"),
        ("target = 50", "target = " + "[" * 300 + "]" * 300, 7, "one inside another"),
        ("target = 50", "target = " + "[" * 3000 + "]" * 3000, 7, "one inside another"),
        ("target = 50", "a" + ".a" * 600 + " = 1", 7, "one inside another"),
        ("target = 50", "target = 50\ntarget = 60", 8, "given twice"),
        ("target = 50", 'wins = "low"', 7, '"highest" or "lowest"'),
        ("target = 50", "named = true", 7, "no such setting"),
        ("target = 50", 'rounds = "9 / (players - 3)"', 7, "from 1 to 999"),
        ("target = 50", 'style = "boxes"', 6, "no use for this"),
        ('"cups"', '"round"', 10, "means something else"),
        ('"cups"', '"cu·ps"', 10, "small letter"),
        ("most = 9", "most = -1", 13, "from 0 to"),
        ("most = 9", "most = 9.5", 13, "or a formula in quotes"),
        ("most = 9", 'most = "60 / (40 - round)"', 13, "cannot divide by the round"),
        ("most = 9", 'most = "round * round * round * round"', 13, "too large"),
        ('name = "spills"\n', "", 15, '"name": This is missing'),
        ('name = "spills"', 'name = "cups"', 16, "Two columns"),
        ('"Spills"', '"CUPS"', 17, "Two columns"),
        ("[[checks]]", "[checks]", 20, "[[checks]]"),
        ("all_cups) <=", "all_cups) =<", 21, "cannot be read"),
        ("<= 12", "<= 3", 24, "only 12 cups"),
        ("cups = 4,", "cups = 4, Cups = 4,", 24, "given twice"),
        ("cups = 4,", "", 24, "Cups is missing"),
        ("[11, -2]", "[11, 2]", 26, "comes to 11 and -2"),
        ("[11, -2]", "[11, -2]\nround = 0", 24, "The round"),
        ("[11, -2]", "[11, -2]\nout = 1", 24, "does not ask who is out"),
        ("[11, -2]", "[11, -2]\ndeal = true", 27, "Move it above"),
        ("[11, -2]", "[11, -2", 26, "not TOML"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_refusal_names_the_line_and_the_cause(old, new, line, cause):
    message = refusal_of(changed(old, new))
    assert re.match(rf"Line {line}\b", message) and cause in message, message


def test_a_fault_in_a_list_of_inline_tables_is_on_its_own_line():
    text = shipped_files()["yahtzee"]
    assert refusal_of(changed("step = 4", "step = 0", text)).startswith('Line 16, "step"')
    twice = changed('"Bonus"', '"Chance"', text)
    assert refusal_of(twice).startswith('Line 30, "label": Two rows')


def test_what_only_looks_like_a_setting_or_a_comment_is_passed_over():
    text = 'a = """\nb = 1 # no\n\\""""\n# b = 2\n"c.d".e = \'#\'\nb = 3 # yes\n'
    text += "[[f]]\n[[f]]\n[f.g]\nh=1"
    paths = [("b",), ("c.d", "e"), ("f", 1, "x"), ("f", 1, "g", "h"), ("z",)]
    assert [line_of(text, path) for path in paths] == [6, 5, 8, 10, None]
    assert comments(text) == ["# b = 2", "# yes"]


def test_a_file_with_no_place_to_point_at_still_says_why():
    assert refusal_of("# soon\n") == "The file has no pad in it."
    assert refusal_of(changed('key = "cafe"\n', "")) == '"key": This is missing.'
    with pytest.raises(TooLarge):
        read_pad(CAFE + "#" * LONGEST_FILE)


@pytest.mark.parametrize(
    ("label", "name"),
    [
        ("Ann's  Cards!", "anns-cards"),
        ("Дурак", "дурак"),
        ("अंक तालिका", "अंक-तालिका"),
        ("得点", "得点"),
        ("Ταΐζω", "ταιζω"),
        ("3 of a kind", "my-3-of-a-kind"),
        ("Round", "my-round"),
        ("If", "my-if"),
        ("All cards", "my-all-cards"),
        ("❤️", "number"),
        ("Taken", "taken-2"),
        ("All", "my-all"),
    ],
)
def test_a_label_gives_a_name(label, name):
    assert name_for(label, {"taken", "all"}) == name


def test_any_title_gives_a_key_and_any_label_a_name_that_a_formula_can_use():
    chance = random.Random(3)
    blocks = [range(32, 127), range(0xA0, 0x3400), range(0xFB00, 0xFFF0), range(0x1D400, 0x1F700)]
    for _ in range(3000):
        size = chance.choice([1, 3, 40])
        words = "".join(chr(chance.choice(chance.choice(blocks))) for _ in range(size))
        name = name_for(words, ())
        pad = Pad(key_for(words, ()), "A", (Column(name, "B"),), points=f"2 * {variable(name)}")
        vet(pad)
        assert pad.formula(pad.points).names == {variable(name)}


JUNK = (
    *("0", "-1", "1e400", "true", '""', '"round"', '"a b"', "[]", "{}", "[[1]]", "[{}]", "9" * 30),
    *("1979-05-27 07:32:00", "'''\n'''", '"\\u0000"', "{ a.b = [1, { c = 2 }] }", "[\n1, # ]\n]"),
    *("[", "]", '"', "=", "\n", "#", ",", ".", "[[columns]]", "[[bonuses]]", "[a]", "\r", "\u2028"),
)


def mutated(chance, text):
    lines = text.split("\n")
    at = chance.randrange(len(lines))
    cut = chance.randint(0, len(lines[at]))
    donor = chance.choice(chance.choice([*shipped_files().values()]).split("\n"))
    lines[at] = chance.choice(
        [
            "",
            f"{donor}\n{lines[at]}",
            f"{lines[at].partition('=')[0]}= {chance.choice(JUNK)}",
            lines[at][:cut] + chance.choice(JUNK) + lines[at][cut:],
        ]
    )
    return "\n".join(lines)


def test_a_damaged_file_is_a_sound_pad_or_a_sentence_with_its_line():
    chance, accepted, causes = random.Random(4), 0, set()
    for _ in range(4000):
        text = chance.choice([CAFE, *shipped_files().values()])
        for _ in range(chance.randint(1, 2)):
            text = mutated(chance, text)
        try:
            pad = read_pad(text)
        except Refusal as refusal:
            message = refusal.message
            assert message.isprintable() and len(message) < 300, text
            place = re.match(r'Line (\d+)(?:, "(\w+)")?', message)
            assert place or re.fullmatch(r'"(key|title|columns)": This is missing\.', message), text
            if place and place[2] and "no such setting" in message:
                assert place[2] in text.split("\n")[int(place[1]) - 1], text
            causes.add(message.rpartition(": ")[2][:20])
        else:
            assert kept_pad(text) == pad == read_pad(write_pad(pad))
            accepted += 1
    assert accepted > 300 and len(causes) > 30


def test_quotes_and_backslashes_are_written_as_text():
    pad = replace(read_pad(CAFE), title='"A" \\ [b] # c')
    assert tomllib.loads(write_pad(pad))["title"] == pad.title


def test_the_manuals_example_is_sound_and_is_refused_as_it_says():
    page = (Path(__file__).parents[4] / "docs/programming/pad-files.md").read_text("utf-8")
    text = re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]
    assert read_pad(text).key == "our-whist"
    assert refusal_of(changed('"tricks +', '"trick +', text)) in page
