import copy
import json
from pathlib import Path

import pytest

from device.common.messages import Joined, Message, Plural, from_stored, hint_of, to_stored
from device.games.text import listing
from tests.support.pseudo import PSEUDO

ROOT = Path(__file__).parents[2]
KEYWORDS = {"Message": (1,), "Plural": (1, 2), "translatable": (1,)}
CARDS = Plural("{name} has {count} card.", "{name} has {count} cards.", 2, name="{Ann}")
PARKED = Message("Game {number} is parked.", number=3, hint="`resume 3` brings it back.")
WHOLE = Joined([CARDS, None, PARKED, Message("{names} won.", names=listing(["A", "B", "C"]))])


def test_a_message_is_its_english_and_only_the_hint_says_what_to_type():
    assert WHOLE == "{Ann} has 2 cards. Game 3 is parked. A, B and C won."
    assert json.dumps(PARKED) == '"Game 3 is parked."'
    assert hint_of(WHOLE) == "`resume 3` brings it back."
    with pytest.raises(AttributeError):
        PARKED.hint = ""


@pytest.mark.parametrize(
    "kept", [copy.copy, copy.deepcopy, lambda m: from_stored(json.loads(json.dumps(to_stored(m))))]
)
def test_it_can_be_translated_after_it_is_copied_or_stored(kept):
    assert PSEUDO(kept(WHOLE)) == "⟦{Ann} has 2 cards.⟧ ⟦Game 3 is parked.⟧ ⟦⟦A, B and C⟧ won.⟧"


def test_users_text_is_never_translated_and_a_right_to_left_name_is_isolated():
    assert PSEUDO("Undo") == "Undo"
    scored = Message("{name} {points:+}", name="דנה", points=-20)
    assert PSEUDO.isolated(scored, str.format_map) == "⟦\u2068דנה\u2069 −20⟧"
