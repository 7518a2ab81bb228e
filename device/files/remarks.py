"""What an import assumed or left out."""

from collections.abc import Iterable, Iterator

from device.common.messages import Message

_MOST = 200


class Remarks:
    """Each once, in order. Past a few pages they are only counted."""

    def __init__(self) -> None:
        self._kept: dict[str, None] = {}
        self._more = 0

    def append(self, remark: str) -> None:
        if len(self._kept) < _MOST or remark in self._kept:
            self._kept.setdefault(remark)
        else:
            self._more += 1

    def extend(self, remarks: Iterable[str]) -> None:
        for each in remarks:
            self.append(each)

    def __iter__(self) -> Iterator[str]:
        yield from self._kept
        if self._more:
            yield Message("And {number} more.", number=self._more)
