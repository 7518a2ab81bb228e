import dataclasses
from typing import ClassVar

import pytest

from device.common.frozen import replace
from device.games.commotion.events import Placed, Seat
from device.games.commotion.hands import Hand
from device.games.commotion.state import Round, State
from device.table.play import Play
from device.table.table_state import TableState


def test_a_copy_equals_the_standard_one_and_works_out_its_cached_properties_again():
    hand = Hand(("start", None), (), ("red 2",))
    assert hand.within_reach == {"start"}
    copy = replace(hand, face_up=("blue 3",))
    assert copy == dataclasses.replace(hand, face_up=("blue 3",))
    assert (copy.within_reach, hand.face_up) == ({"start", "blue 3"}, ())


def test_a_class_variable_is_no_field():
    @dataclasses.dataclass(frozen=True)
    class Moved:
        kind: ClassVar[str] = "moved"
        steps: int

    assert replace(Moved(1), steps=2) == Moved(2)


@pytest.mark.parametrize("copied", [Hand, Placed, Play, Round, Seat, State, TableState])
def test_what_is_copied_so_needs_no_constructor(copied):
    assert not hasattr(copied, "__post_init__")
    assert not hasattr(copied, "__slots__")
