"""Every Python name that was ever public, with its arguments. Lines are only ever added."""

from pathlib import Path
from pkgutil import resolve_name

from tests.support.signatures import arguments_of

RELEASED = Path(__file__).with_name("public-names.txt").read_text().splitlines()


def still_takes(now, released):
    """Positions stay, nothing becomes required, and whatever is new is optional."""
    for position, argument in enumerate(released):
        places = now if argument.startswith("*") else now[position : position + 1]
        if argument not in places and f"{argument}=" not in places:
            return False
    known = {argument.rstrip("=") for argument in released}
    return all(argument.endswith("=") or argument in known for argument in now)


def test_every_released_name_keeps_its_path_and_arguments():
    broken = [
        path
        for path, *released in map(str.split, RELEASED)
        if not still_takes(arguments_of(resolve_name(path)), released)
    ]
    assert len(RELEASED) > 200 and broken == []


def test_the_check_sees_a_break():
    assert still_takes(["a", "b=", "*c="], ["a", "b"])
    for now in (["b", "a"], ["a"], ["a", "b", "c"], ["a", "*b"]):
        assert not still_takes(now, ["a", "b"])
    assert not still_takes(["a"], ["a="])
