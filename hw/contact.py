"""One switch: debouncing, holds, repeats, lost edges, spikes and sticking."""

from collections.abc import Iterator

from hw.events import Held, InputEvent, Pressed, Released, Repeated
from hw.settings import ButtonSettings

REPEATING = ("up", "down")


class Contact:
    """One button's levels, turned into events. Times are seconds on any steady clock."""

    def __init__(self, name: str, settings: ButtonSettings, *, down: bool, now: float) -> None:
        self.name = name
        self.down = down
        # A button that is down from the start is a wiring fault, not a press.
        self.stuck = down
        self._settings = settings
        self._since = now
        self._bouncing = False
        self._pressed = False
        self._held = False
        self._repeats = 0
        self._announced = down
        self._doubted_since: float | None = None

    def edge(self, down: bool, now: float) -> Iterator[InputEvent]:
        """The first edge counts at once; those that follow within the debounce time do not.

        An edge to the level that the button has already is nothing: lgpio sends one for the first
        spike that it filters out on each pin.
        """
        self._announced, self._doubted_since = down, None
        yield from self._change(down, now)

    def _change(self, down: bool, now: float) -> Iterator[InputEvent]:
        if down == self.down or (self._bouncing and now < self._after(self._settings.debounce_ms)):
            return
        if down:
            yield Pressed(self.name)
        elif self._pressed:
            yield Released(self.name, held=self._held)
        self.down = self._pressed = down
        self._since, self._bouncing, self._repeats = now, True, 0
        self._held = self.stuck = False

    def sample(self, down: bool, now: float) -> Iterator[InputEvent]:
        """Takes the level as it is now, and sends whatever has fallen due."""
        if now >= self._after(self._settings.debounce_ms):
            self._bouncing = False
        if self._believed(down, now):
            yield from self.edge(down, now)
        if not (self.down and down):
            return
        self.stuck = self.stuck or now >= self._after(self._settings.stuck_ms)
        if self._pressed and not self._held and now >= self._after(self._settings.hold_ms):
            self._held = True
            yield Held(self.name)
        if self._repeating and now >= self._next_repeat:
            self._repeats += 1
            yield Repeated(self.name, self._repeats)

    def _believed(self, down: bool, now: float) -> bool:
        """A level that no edge announced may be a spike, until it is seen a second time."""
        if down == self._announced:
            return True
        if self._doubted_since is None:
            self._doubted_since = now
        return now >= self._doubted_since + self._settings.debounce_ms / 1000

    def deadlines(self) -> Iterator[float]:
        """The times at which `sample` has something to do."""
        if self._doubted_since is not None:
            yield self._doubted_since + self._settings.debounce_ms / 1000
            return
        if self._bouncing:
            yield self._after(self._settings.debounce_ms)
        if self._pressed and not self._held:
            yield self._after(self._settings.hold_ms)
        if self._repeating:
            yield self._next_repeat

    @property
    def _repeating(self) -> bool:
        return self._pressed and self.name in REPEATING and not self.stuck

    @property
    def _next_repeat(self) -> float:
        settings = self._settings
        return self._after(settings.repeat_after_ms + self._repeats * settings.repeat_ms)

    def _after(self, milliseconds: int) -> float:
        return self._since + milliseconds / 1000
