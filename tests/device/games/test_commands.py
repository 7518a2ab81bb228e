import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.games.commands import MAX_LINE, line_of, number, parse, split_options
from device.games.players import clean_name
from device.games.refusal import Refusal


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('NEW commotion "Mary Ann" O\'Neil', ("commotion", "Mary Ann", "O'Neil")),
        ("new\tcommotion \u00a0 A  B\r", ("commotion", "A", "B")),
        ("new “Mary Ann” „Jo Bo“", ("Mary Ann", "Jo Bo")),
        ('new feeders."Mary Ann"=9', ("feeders.Mary Ann=9",)),
        ('new "a ""big"" “one”" ""', ('a "big" “one”', "")),
        ("new A#1 #2", ("A#1", "#2")),
    ],
)
def test_words(line, words):
    command = parse(line)
    assert (command.verb, command.words) == ("new", words)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ('new "Mary', "open_quote"),
        ("  # a comment", "empty"),
        ("new \ud800", "bad_text"),
        ("x" * (MAX_LINE + 1), "too_large"),
    ],
    ids=["quote", "comment", "surrogate", "long"],
)
def test_unreadable_lines(line, code):
    with pytest.raises(Refusal) as caught:
        parse(line)
    assert caught.value.code == code


@settings(max_examples=300)
@given(st.lists(st.text(st.sampled_from("ab \"“”„\t\n'=#é"), max_size=8), max_size=5))
def test_any_words_survive_the_trip_through_a_line(words):
    assert parse(line_of("say", *words)).words == tuple(words)


def test_options_are_told_from_names():
    words = ["=1+1", "<a href=x>", "Target=90", "feeders.A=B=9"]
    assert split_options(words) == (("=1+1", "<a href=x>"), {"target": "90", "feeders.A=B": "9"})


@pytest.mark.parametrize("word", ["", "1.5", "1_0", "٣", "1e3", "9" * 5000])
def test_only_plain_digits_are_numbers(word):
    with pytest.raises(Refusal, match="Feeders must be a whole number from 0 to 13"):
        number(word, "Feeders", 0, 13)


@pytest.mark.parametrize(
    "name", ["", " ", "\u200b", "x" * 25, "a\x1b[31m", "a\u202eb", "All", "a=b"]
)
def test_names_that_cannot_work_are_refused(name):
    with pytest.raises(Refusal):
        clean_name(name)


def test_names_are_tidied():
    assert clean_name("  Zoe\u0308   Анна ") == "Zoë Анна"
