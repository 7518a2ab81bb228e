"""One tap for each presentation of a tag, however long it rests or how much it flickers."""

from hw.events import Tapped, TwoTags


class Presence:
    """Remembers what lies on the reader from one poll to the next."""

    def __init__(self, gone_polls: int) -> None:
        self._gone_polls = gone_polls
        self._resting: str | None = None
        self._crowded = False
        self._misses = 0

    def saw(self, uid: str) -> Tapped | None:
        new = uid != self._resting
        self._resting, self._crowded, self._misses = uid, False, 0
        return Tapped(uid) if new else None

    def saw_several(self) -> TwoTags | None:
        """The resting tag may be one of them, so it stays remembered."""
        new = not self._crowded
        self._crowded, self._misses = True, 0
        return TwoTags() if new else None

    @property
    def about_to_forget(self) -> bool:
        """Whether one more empty poll would mean that the resting tag has left."""
        return self._resting is not None and self._misses + 1 >= self._gone_polls

    def saw_nothing(self) -> None:
        self._misses += 1
        if self._misses >= self._gone_polls:
            self._resting, self._crowded = None, False
