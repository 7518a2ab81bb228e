import math
import operator
import random
import time
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from device.games.pad.formulas import LARGEST, LONGEST, BadFormula, formula, renamed

NUMBERS = frozenset({"a", "b", "c", "top_3_cards", "अंक", "grösse"})
LISTS = frozenset({"all_a", "others_a"})
VALUES = {"a": 7, "b": -2, "c": 0, "top_3_cards": 5, "अंक": 4, "grösse": 6}
VALUES |= {"all_a": (7, 0, 3), "others_a": ()}


def read(text):
    return formula(text, NUMBERS, LISTS)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("a / 2", 3),
        ("-a / 2", -4),
        ("a / 3 * 3", 7),
        ("1 / 10 * 3 == 3 / 10", 1),
        ("0 < a < 5", 0),
        ("a / c if c else 9", 9),
        ("sum(all_a, 1) + count(all_a)", 13),
        ("min(others_a) + max(others_a)", 0),
        ("top_3_cards * अंक + Größe", 26),
        ("A × 2 − B ÷ 2", 15),
        ("10 If A ≥ 7 Else 0", 10),
        ("（a＋１）\n*\u00a02", 16),
    ],
)
def test_it_works_out(text, result):
    got = read(text)(VALUES)
    assert (got, type(got)) == (result, int)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "empty"),
        ("a +", "not finished"),
        ("(a + 1", "brackets"),
        ("2 x a", "Write * to multiply"),
        ("2a", '"2a" is neither'),
        ("0x10", '"0x10" is neither'),
        ("007", '"007" is neither'),
        ("1e9", '"1e9" is neither'),
        ("2²", 'cannot have "²"'),
        ("1.5 * a", 'cannot have "."'),
        ("5 if a = 1 else 0", "== to compare"),
        ("5 if a", "if an else"),
        ("top_3_card", 'Did you mean "top_3_cards"?'),
        ("all_a + 1", "several numbers"),
        ("abs(all_a)", "several numbers"),
        ("sum()", "cannot work out"),
        ("a / 0", "divides by zero"),
        ("a % (0)", "divides by zero"),
        (str(LARGEST + 1), "can go up to"),
        ("a+" * LONGEST + "a", f"may have {LONGEST} characters"),
        ("-" * 290 + "a", "too many steps"),
        ("(" + "-" * 290 + "a,)", "cannot work out"),
    ],
)
def test_one_that_cannot_be_read_says_why(text, cause):
    with pytest.raises(BadFormula) as refused:
        read(text)
    assert cause in refused.value.message


@pytest.mark.parametrize(
    "text",
    [
        *("print(1)", "__builtins__", "a.real", "all_a[0]", "'a' * 9", "lambda: 1", "(a := 1)"),
        *("9 ** 9 ** 9", "1 << 999999999", "sum(a for a in all_a)", "max(*all_a)", "sum"),
        *("max(a, key=abs)", "abs(a)(a)", "a in all_a", "a is a", "(yield)", "await a", "None"),
        *("sum(all_a * 999999999)", "sum((a, b))", "a\x00", "ｐｒｉｎｔ(1)", "\ud800"),
    ],
)
def test_it_is_arithmetic_and_nothing_else(text):
    with pytest.raises(BadFormula):
        read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a / c", "divides by zero"),
        ("a % c", "divides by zero"),
        (f"{LARGEST} * a * 0", "too large"),
        (f"1 / {LARGEST} / a", "too large"),
        (f"sum({LARGEST}, a)", "too large"),
    ],
)
def test_numbers_that_break_it_are_refused(text, cause):
    with pytest.raises(BadFormula, match=cause) as refused:
        read(text)(VALUES)
    assert refused.value.text == text


def test_renaming_takes_whole_names_and_leaves_the_rest_as_typed():
    assert renamed("A×2 +  ab + max(all_a) if (", {"a": "z"}) == "z×2 +  ab + max(all_a) if ("


def test_threads_do_not_see_each_others_numbers():
    total = read("+".join("a" * 20))
    with ThreadPoolExecutor(4) as pool:
        sums = pool.map(lambda a: {total({"a": a}) for _ in range(300)}, range(4))
    assert [*sums] == [{0}, {20}, {40}, {60}]


OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
OPERATIONS |= {"//": operator.floordiv, "%": operator.mod, "<": operator.lt, ">=": operator.ge}
OPERATIONS |= {"==": operator.eq, "!=": operator.ne}


def grown(chance, depth):
    """A formula, and a function that works it out in Fractions."""
    if not depth:
        word = chance.choice(["a", "b", "c", str(chance.randint(1, 12))])
        return word, lambda: Fraction(VALUES.get(word, word))
    (x, f), (y, g), (z, h) = (grown(chance, chance.randrange(depth)) for _ in range(3))
    sign = chance.choice([*OPERATIONS])
    binary = (f"({x} {sign} {y})", lambda: Fraction(OPERATIONS[sign](f(), g())))
    return chance.choice(
        [
            *[binary] * 9,
            (f"({x} if {y} else {z})", lambda: f() if g() else h()),
            (f"({x} and {y} or {z})", lambda: (f() and g()) or h()),
            (f"(not {x})", lambda: Fraction(not f())),
            (f"(-{x})", lambda: -f()),
            (f"abs({x})", lambda: abs(f())),
            (f"min({x}, {y})", lambda: min(f(), g())),
            (f"max(all_a, {x})", lambda: max(Fraction(7), f())),
            (f"sum({x}, all_a)", lambda: f() + 10),
        ]
    )


def test_it_agrees_with_plain_fractions():
    chance, results = random.Random(1), set()
    for _ in range(3000):
        text, plainly = grown(chance, 4)
        try:
            expected = math.floor(plainly())
        except ZeroDivisionError:
            with pytest.raises(BadFormula, match="divides by zero"):
                read(text)(VALUES)
            results.add(None)
        else:
            assert read(text)(VALUES) == expected, text
            results.add(expected)
    assert None in results and len(results) > 50


PIECES = (
    *("a", "b", "c", "all_a", "sum(", "abs(", "count(", "(", ")", ")", "1", "0", str(LARGEST)),
    *("+", "-", "*", "/", "//", "%", "**", "<<", "==", "=", ",", " if ", " else ", " not ", " or "),
    *(" for ", " in ", " ", "_", "é", "ा", "٣", "½", "\n", "\\", "#", "\u202e", "True"),
)


def test_any_text_is_a_whole_number_or_a_sentence_and_quickly():
    chance, accepted, began = random.Random(2), 0, time.process_time()
    for _ in range(15_000):
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 5)))
        text = text * chance.choice([1, 1, 1, 40]) + chance.choice(["", "a"])
        try:
            result = read(text)(VALUES)
        except BadFormula as refusal:
            assert refusal.message.isprintable() and len(refusal.message) < 250, text
        else:
            assert type(result) is int and abs(result) <= LARGEST, text
            accepted += 1
    assert accepted > 300
    assert time.process_time() - began < 20
