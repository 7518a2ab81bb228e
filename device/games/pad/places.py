"""Where things are written in a TOML file. tomllib keeps no places and no comments."""

import re
import tomllib
from collections import deque
from collections.abc import Iterator

Path = tuple[str | int, ...]

_DEEPEST = 8
_TOKEN = re.compile(
    r'"""(?:\\.|[^\\])*?"{3,5}|'
    r"'''.*?'{3,5}|"
    r""""(?:\\.|[^"\\])*"|'[^']*'|#[^\n]*|[\[\]{}=,\n]|[^\s\[\]{}=,#"']+""",
    re.DOTALL,
)


def comments(text: str) -> list[str]:
    return [each.rstrip() for each in _TOKEN.findall(text) if each.startswith("#")]


def line_of(text: str, path: Path) -> int | None:
    """Where a setting is written, or else the table that lacks it. The text must be TOML."""
    lines = _Places(text).lines
    return next((lines[path[:n]] for n in range(len(path), 0, -1) if path[:n] in lines), None)


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for token in _TOKEN.findall(text + "\n"):
        if not token.startswith("#"):
            yield token, line
        line += token.count("\n")


class _Places:
    def __init__(self, text: str) -> None:
        self.lines: dict[Path, int] = {}
        self._tokens = deque(_tokens(text))
        self._latest: dict[Path, int] = {}  # the last place in each list of tables
        table: Path = ()
        while self._tokens:
            if self._take("["):
                table = self._header()
            elif not self._take("\n"):
                self._setting(table)

    def _take(self, token: str) -> bool:
        if is_next := self._tokens[0][0] == token:
            self._tokens.popleft()
        return is_next

    def _until(self, *ends: str) -> str:
        words = []
        while self._tokens[0][0] not in ends:
            words.append(self._tokens.popleft()[0])
        return " ".join(words)

    def _key(self, path: Path, end: str) -> Path:
        line, nested = self._tokens[0][1], tomllib.loads(f"{self._until(end)} = 0")
        while nested:
            if path in self._latest:
                path = (*path, self._latest[path])
            [(name, nested)] = nested.items()
            path = (*path, name)[:_DEEPEST]
            self.lines.setdefault(path, line)
        return path

    def _header(self) -> Path:
        line, is_in_list = self._tokens[0][1], self._take("[")
        path = self._key((), "]")
        self._until("\n")
        if is_in_list:
            self._latest[path] = self._latest.get(path, -1) + 1
            path = (*path, self._latest[path])
            self.lines[path] = line
        return path

    def _setting(self, table: Path) -> None:
        path = self._key(table, "=")
        self._take("=")
        self._value(path)

    def _value(self, path: Path) -> None:
        self.lines.setdefault(path, self._tokens[0][1])
        if len(path) < _DEEPEST and self._take("["):
            for at, _ in enumerate(self._items("]")):
                self._value((*path, at))
        elif len(path) < _DEEPEST and self._take("{"):
            for _ in self._items("}"):
                self._setting(path)
        else:
            self._skip()

    def _skip(self) -> None:
        depth = 0
        while depth or self._tokens[0][0] not in {",", "]", "}", "\n"}:
            token, _ = self._tokens.popleft()
            depth += (token in {"[", "{"}) - (token in {"]", "}"})

    def _items(self, closing: str) -> Iterator[None]:
        while not self._take(closing):
            if not (self._take(",") or self._take("\n")):
                yield
