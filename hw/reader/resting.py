"""One tap for each presentation of a tag, however long it rests or how much it flickers."""

from hw.events import Tapped, TwoTags


class RestingTags:
    """Remembers what lies on the reader from one poll to the next.

    Absence is added up from polls, not read off a clock: a stalled Pi has seen no tag leave.
    """

    def __init__(self, gone_ms: int) -> None:
        self._gone_ms = gone_ms
        self._resting: str | None = None
        self._crowded = False
        self._away_ms = 0

    def saw(self, uid: str) -> Tapped | None:
        new = uid != self._resting
        self._resting, self._crowded, self._away_ms = uid, False, 0
        return Tapped(uid) if new else None

    def saw_several(self) -> TwoTags | None:
        """The resting tag may be one of them, so it stays remembered."""
        new = not self._crowded
        self._crowded, self._away_ms = True, 0
        return TwoTags() if new else None

    def about_to_forget(self, poll_ms: int) -> bool:
        """Whether one more empty poll would mean that the resting tag has left."""
        return self._resting is not None and self._away_ms + poll_ms >= self._gone_ms

    def saw_nothing(self, poll_ms: int) -> None:
        self._away_ms += poll_ms
        if self._away_ms >= self._gone_ms:
            self._resting, self._crowded = None, False
