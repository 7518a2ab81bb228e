"""The suggested Feeders handicap, where a game is set up."""

from collections.abc import Mapping
from typing import TypedDict, cast

from device.addons.commotion.handicap import LEAST_ROUNDS, last_table, spelt, suggest
from device.common.messages import Message
from device.games.commands import Command
from device.games.commotion import GAME
from device.games.commotion.settings import FEEDERS, SEATS
from device.games.offers import Offer
from device.games.players import Actor, clean_name
from device.games.protocol import Verb
from device.games.refusal import Refusal
from device.store.store import Store
from device.table.desks import Desk
from device.table.table_state import TableState
from device.table.work import Work


class HandicapStatus(TypedDict):
    handicap: dict[str, int]


class HandicapDesk(Desk):
    """Adds `handicap` to the view: between games, the Feeders suggested for the last table."""

    verbs = {
        "suggest": Verb(
            "suggest [NAME...]",
            "Suggest Commotion Feeders from recent rounds.",
            players=(slice(None),),
        )
    }

    def handle(self, work: Work, command: Command) -> None:
        words = command.expect(self.verbs["suggest"].usage, 0, SEATS[-1])
        store, play = work.store, work.table_state.play
        feeders = suggest(store, [*map(clean_name, words)] or last_table(store, play), play)
        if not feeders:
            raise Refusal(
                "too_few_rounds",
                Message(
                    "A suggestion needs two players with {rounds} rounds of Commotion each. "
                    "Check the names, or play a game first.",
                    rounds=LEAST_ROUNDS,
                ),
            )
        work.said.append(Message("Suggested Feeders: {feeders}.", feeders=spelt(feeders)))

    def status(self, store: Store, table_state: TableState) -> dict[str, object]:
        between_games = table_state.play is None or table_state.play.over
        feeders = suggest(store, last_table(store)) if between_games else {}
        return dict(HandicapStatus(handicap=feeders))

    def offers(
        self, table_state: TableState, status: Mapping[str, object], viewer: Actor
    ) -> list[Offer]:
        feeders = cast(HandicapStatus, status)["handicap"]
        if not viewer.keeper or set(feeders.values()) <= {FEEDERS} or len(feeders) not in SEATS:
            return []
        house = table_state.lobby.house.get(GAME.name, {})
        setup = table_state.lobby.setup(GAME, has_deck=bool(status["tagged_decks"]))
        options = [
            f"{option.name}={option.default}"
            for option in setup.fields
            if option.default is not None and option.name in house
        ]
        dealt = [f"feeders.{name}={count}" for name, count in feeders.items()]
        return [
            Offer(
                Message("Commotion with a handicap"),
                ("new", GAME.name, *feeders, *options, *dealt),
                confirm=Message("Deal Feeders: {feeders}?", feeders=spelt(feeders)),
            )
        ]
