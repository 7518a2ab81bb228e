"""The shared rules take Messages, and still take the plain strings of a game that has none."""

import pytest

from device.common.messages import Message, hint_of
from device.games.commands import number, usage_error
from device.games.context import keeper_only
from device.games.refusal import Refusal
from device.games.standings import score_offer
from tests.support.pseudo import PSEUDO


@pytest.mark.parametrize("what", ["deal", Message("Only a keeper can deal.")])
def test_keeper_only_takes_a_sentence_or_its_end(what):
    assert str(keeper_only(what)) == "Only a keeper can deal. Ask one, or use the keeper code."


def test_plain_strings_are_never_read_as_templates():
    with pytest.raises(Refusal) as caught:
        number("9", "The {bid}", 1, 6)
    assert PSEUDO(caught.value.message) == "⟦The {bid} must be from 1 to 6, not 9.⟧"
    assert PSEUDO(score_offer(["Odd {sum}."]).confirm) == "Odd {sum}. ⟦Score it anyway?⟧"


def test_a_usage_line_is_only_a_hint():
    message = usage_error("deal NAME [cards=N]").message
    assert "NAME" not in message
    assert hint_of(message).startswith("Write it as: deal NAME [cards=N].")
