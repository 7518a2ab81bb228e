"""Starting a game with no typing: which game, who plays, and the house options."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from device.common.messages import Message, Plural
from device.games.commands import line_of
from device.games.offers import Answer, Field, Offer, choices_of
from device.games.protocol import AnyGame
from device.panel.forms import needs_typing
from device.panel.labels import NEXT
from device.panel.numbers import Answered, Number
from device.panel.pages import Item, Menu
from device.panel.questions import question
from device.panel.ui import Ui
from device.table.lobby import default_names

_USUAL_TABLE = 4


def choose_game(ui: Ui) -> None:
    def rows(games: Iterable[AnyGame]) -> list[Item]:
        return [Item(game.title, partial(_begin, ui, game)) for game in games]

    lobby = ui.snapshot.table_state.lobby
    families = [
        Item(family, partial(ui.open, Menu(family, rows(games))), "›")
        for family, games in lobby.families.items()
        if family
    ]
    ui.open(Menu(Message("Which game?"), [*rows(lobby.shortlist), *families]), ui.while_same_game())


def setup_offer(ui: Ui, game: AnyGame) -> Offer:
    return ui.snapshot.table_state.lobby.setup(game, has_deck=bool(ui.view["tagged_decks"]))


def _begin(ui: Ui, game: AnyGame) -> None:
    _Setup(ui, game).ask_players()


class _Setup:
    def __init__(self, ui: Ui, game: AnyGame) -> None:
        self._ui = ui
        self._game = game
        lobby = ui.snapshot.table_state.lobby
        self._offer = setup_offer(ui, game)
        self._players, *options = self._offer.fields
        self._options = [each for each in options if not needs_typing(each)]
        self._house = lobby.house.get(game.series, {})
        self._answers: dict[str, Answer] = {}
        self._personal: dict[tuple[Field, str], Answer] = {}
        self._names: tuple[str, ...] = ()

    def ask_players(self) -> None:
        """Known players are ticked. Until there are any, only their number is asked."""
        field = self._players
        waiting = self._ui.view["badge"]
        badges = waiting["players"] if waiting and self._ui.table.now() < waiting["until"] else []
        if badges:
            field = replace(field, default=tuple(badges)[: field.maximum])
        unnamed = default_names(self._ui.wording)
        if badges or any(each.value not in unnamed for each in field.choices):
            self._ui.open(question(self._game.title, field, self._seat, wording=self._ui.wording))
            return
        last = len(field.default) if isinstance(field.default, tuple) else 0
        count = Field(
            "count", Message("How many players?"), "number", (), field.minimum, field.maximum
        )
        count = replace(count, default=last or _USUAL_TABLE)
        self._ui.open(Number(self._game.title, count, self._seat_so_many, ok=NEXT))

    def _seat_so_many(self, count: Answer) -> None:
        assert isinstance(count, int)
        self._seat(default_names(self._ui.wording)[:count])

    def _seat(self, names: Answer) -> None:
        assert isinstance(names, tuple)
        self._names = names
        self._ui.open(Menu(self._game.title, self._rows))

    def _applying(self, fields: Iterable[Field]) -> list[Field]:
        """Those that matter, given the other answers."""
        answers = {field.name: field.default for field in self._options} | self._answers
        return [field for field in fields if field.applies(answers)]

    def _rows(self) -> list[Item]:
        players = Plural("{count} player", "{count} players", len(self._names))
        rows = [Item(Message("Start"), self._start, players)]
        for field in self._applying(self._options):
            value = self._answers.get(field.name, field.default)
            keep = partial(self._answers.__setitem__, field.name)
            rows.append(self._row(field.label, self._game.title, field, value, keep))
        for field in self._applying(self._game.setup):
            if field.per_player and not needs_typing(field):
                changed = sum(self._own(field, name) != field.default for name in self._names)
                page = Menu(field.label, partial(self._personal_rows, field))
                # Translators: how many players have a value of their own for an option.
                some = Plural("{count} set", "{count} set", changed)
                value = some if changed else Message("by player")
                rows.append(Item(field.label, partial(self._ui.open, page), value))
        return rows

    def _personal_rows(self, field: Field) -> list[Item]:
        return [
            self._row(
                name,
                name,
                field,
                self._own(field, name),
                partial(self._personal.__setitem__, (field, name)),
            )
            for name in self._names
        ]

    def _own(self, field: Field, name: str) -> Answer:
        """A handicap is remembered. What has no default, such as a bot, is for one game."""
        last = self._house.get(f"{field.name}.{name}")
        if last is None or field.default is None:
            return self._personal.get((field, name), field.default)
        return self._personal.get((field, name), int(last) if field.kind == "number" else last)

    def _row(self, label: str, title: str, field: Field, value: Answer, keep: Answered) -> Item:
        if field.kind == "text" and not field.choices:
            field = replace(field, choices=choices_of(self._names))

        def ask() -> None:
            def answered(answer: Answer) -> None:
                keep(answer)
                page.closed = True

            # Here `short` is for the row that shows the answer. The list has room to explain.
            in_full = tuple(replace(each, short=None) for each in field.choices)
            page = question(title, replace(field, choices=in_full), answered, start=value)
            self._ui.open(page)

        labels = {each.value: each.short or each.label for each in field.choices}
        shown = Message("none") if value is None else str(value)
        return Item(label, ask, labels.get(shown, shown))

    def _start(self) -> None:
        personal = [
            f"{field.name}.{name}={value}"
            for field in self._applying(self._game.setup)
            for name in self._names
            if field.per_player and (value := self._own(field, name)) not in (field.default, None)
        ]
        asked = self._applying(self._offer.fields)
        unasked = {field.name: None for field in self._offer.fields if field not in asked}
        line = self._offer.line({**self._answers, **unasked, self._players.name: self._names})
        self._ui.send(f"{line} {line_of(*personal)}")
