"""What the buttons and the reader report."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ButtonEvent:
    """`button` is `up`, `down`, `ok`, `back`, `action`, or `seat1` to `seat10`."""

    button: str

    @property
    def seat(self) -> int | None:
        """The seat's number from 1, or None for a button of the panel."""
        number = self.button.removeprefix("seat")
        return int(number) if number.isdigit() else None


@dataclass(frozen=True)
class Pressed(ButtonEvent):
    """The button went down. Every press starts with this and ends with `Released`."""


@dataclass(frozen=True)
class Repeated(ButtonEvent):
    """Up or Down is still down. `count` starts at 1."""

    count: int


@dataclass(frozen=True)
class Held(ButtonEvent):
    """The button has been down for the hold time. Sent once a press."""


@dataclass(frozen=True)
class Released(ButtonEvent):
    """The button came up. `held` tells a long press from a short one."""

    held: bool = False


@dataclass(frozen=True)
class Tapped:
    """A tag was presented. `uid` is upper-case hex in chip order: 4, 7 or 10 bytes."""

    uid: str


@dataclass(frozen=True)
class TwoTags:
    """Several tags are on the reader, so none was read. Sent once until they are parted."""


@dataclass(frozen=True)
class Typed:
    """A key of a number pad: a digit, one of `+-*/.`, "\n" for Enter or "\b" for Backspace."""

    key: str


InputEvent = Pressed | Repeated | Held | Released | Tapped | TwoTags | Typed
