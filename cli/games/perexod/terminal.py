"""All that Perexod adds to the terminal."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, cast

from cli.games.terminal import GameTerminal

if TYPE_CHECKING:
    from device.games.perexod.view_types import CardView, PerexodPrivate, PerexodView
    from device.table.views import ViewerView


def _game(view: "ViewerView") -> "PerexodView":
    return cast("PerexodView", view)


def _player(view: "ViewerView", seat: int) -> Iterator[str]:
    yield _by_colour(_game(view)["players"][seat]["resources"])


def _table(view: "ViewerView") -> Iterator[str]:
    game = _game(view)
    yield f"Prices: {_by_colour(game['prices'])}"
    yield from (f"Law: {_card(law)}" for law in game["laws"])
    yield from (f"Amendment: {each['text']}" for each in game["amendments"])
    yield from (f"Today: {_card(card)}" for card in game["today"])


def _own(view: "ViewerView") -> dict[str, object]:
    you = cast("PerexodPrivate", view["you"])
    return {
        "hand": [f"[{card['key']}] {_card(card)}" for card in you["hand"]],
        "drafts": [f"[{card['key']}] {_card(card)}" for card in you["drafts"]],
        "to write": you["to_write"],
        "no chance": you["no_chance"],
    }


def _card(card: "CardView") -> str:
    return f"{card['title']}. {' '.join(card['does']) or card['text']}".rstrip()


def _by_colour(amounts: Mapping[str, int]) -> str:
    return ", ".join(f"{colour} {amount}" for colour, amount in amounts.items())


TERMINAL = GameTerminal(
    commands={"cards": "cli.games.perexod.cards:cards"}, player=_player, table=_table, own=_own
)
