"""How a block is read: the role of each column, from which follows the way that it runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, cast

from device.common.messages import Joined, Message
from device.files.grids import Line
from device.games.commands import choice
from device.games.text import fold, quoted

Role = Literal[
    "player",
    "scores",
    "round",
    "game",
    "title",
    "date",
    "total",
    "winner",
    "place",
    "detail",
    "ignored",
]
# Each starts differently, since a phone with large text shows only the first few letters.
ROLES: dict[Role, str] = {
    "player": Message("Names"),
    "scores": Message("Scores"),
    "round": Message("Round"),
    "game": Message("Game number or label"),
    "title": Message("Title of the game"),
    "date": Message("Date"),
    "total": Message("Total, to be checked"),
    "winner": Message("Winner"),
    "place": Message("Place: 1st, 2nd"),
    "detail": Message("Export detail"),
    "ignored": Message("Left out"),
}
_OTHER_NAMES = {
    "name": "player",
    "players": "player",
    "score": "scores",
    "points": "scores",
    "ignore": "ignored",
    "skip": "ignored",
    "-": "ignored",
    "totals": "total",
}

Direction = Literal["rounds", "players", "pairs"]  # what the rows hold
_DIRECTIONS: dict[Direction, str] = {
    "rounds": Message("Each row has everyone's scores, under their names."),
    "players": Message("Each row has one player's scores."),
    "pairs": Message("Each row has several players, each with a score."),
}


@dataclass
class Plan:
    header: Line  # as wide as the block
    roles: list[Role]
    chosen: Sequence[Role | None] = ()  # by the person
    names: dict[int, str] = field(default_factory=dict)  # whose scores a column holds
    numbers_rounds: bool = False  # else rounds have words beside them, or nothing
    says_rounds: bool = False  # in words, where a bare 1, 2, 3 may number games
    period: int | None = None  # the column of years or months

    def having(self, *roles: Role) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role in roles]

    def first(self, role: Role) -> int | None:
        return self.roles.index(role) if role in self.roles else None

    def is_chosen(self, column: int) -> bool:
        return column < len(self.chosen) and self.chosen[column] is not None

    @property
    def direction(self) -> Direction:
        players = self.roles.count("player")
        return "pairs" if players > 1 else "players" if players else "rounds"

    @property
    def by_period(self) -> bool:
        """Whether years or months are all that tells its games apart."""
        return self.having("round", "game", "date") == [self.period]

    def called(self, column: int) -> str:
        heading = self.header.at(column)
        return quoted(heading) if heading else Message("Column {number}", number=column + 1)

    def as_option(self) -> str:
        return ",".join(self.roles)

    def leaving_out(self, *columns: int) -> str:
        """As an option that settles no other column, so that pasting it hides no doubt."""
        roles = (
            "ignored" if at in columns else role if self.is_chosen(at) else ""
            for at, role in enumerate(self.roles)
        )
        return f"`--columns {','.join(roles)}`"

    def described(self) -> Iterator[str]:
        yield Joined(
            [
                Message("The header is in row {row}.", row=self.header.number),
                _DIRECTIONS[self.direction],
            ]
        )
        columns = (
            Message("{column} ({role})", column=self.called(at), role=ROLES[role])
            for at, role in enumerate(self.roles)
        )
        yield Message(
            "Columns: {columns}.",
            columns=Joined(columns, ", "),
            hint=f"The columns were read as `--columns {self.as_option()}`.",
        )


def roles_in(option: str) -> list[Role | None]:
    """Of "round,scores,,ignored". An empty place is left to Tallymate."""
    words = [fold(each) for each in option.split(",")]
    what = Message("A column's role")
    return [
        cast(Role, choice(_OTHER_NAMES.get(word, word), what, list(ROLES))) if word else None
        for word in words
    ]
