"""`demo` and `practice`, which set up a game with bots in one command."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from device.common.messages import Message
from device.games.commands import (
    Command,
    check_options,
    choice,
    line_of,
    number,
    split_options,
    usage_error,
)
from device.games.commotion.settings import SEATS, SPEED_CHOICES, SPEEDS, bot_names
from device.games.offers import Field, Offer, choices_of
from device.games.players import Actor
from device.games.protocol import Verb
from device.table.desks import Desk
from device.table.table_state import TableState
from device.table.work import Work

_DEMO_SPEEDS = ("fast", "fast", "fast", "steady", "steady")
_MOST_BOTS = SEATS[-1] - 1
_NAMES_AVOIDED = 1000  # no bot takes the name of one of so many recent players
_USUAL_BOTS = 3
_USUAL_SPEED = "steady"


class BotsDesk(Desk):
    verbs = {
        "demo": Verb("demo", "Watch five bots play Commotion.", keeper=True),
        "practice": Verb(
            "practice NAME... [bots=3] [speed=slow|steady|fast]",
            "Play Commotion on phones against bots.",
            keeper=True,
            players=(slice(None),),
        ),
    }

    def handle(self, work: Work, command: Command) -> None:
        usage = self.verbs[command.verb].usage
        if command.verb == "demo":
            command.expect(usage, 0)
            _seat_bots(work, (), _DEMO_SPEEDS, "countdown=0")
            work.seen = None  # its sender cannot have seen the game that it has just opened
            work.run("go")
            return
        people, options = split_options(command.words)
        check_options(options, ["bots", "speed"])
        if not people:
            raise usage_error(usage)
        count = number(
            options.get("bots", str(_USUAL_BOTS)), Message("The number of bots"), 1, _MOST_BOTS
        )
        speed = choice(options.get("speed", _USUAL_SPEED), Message("The bots' speed"), SPEEDS)
        _seat_bots(work, people, [speed] * count)

    def offers(
        self, table_state: TableState, status: Mapping[str, object], viewer: Actor
    ) -> list[Offer]:
        if not viewer.keeper:
            return []
        people = Field(
            "players",
            Message("Who plays?"),
            "names",
            choices_of(table_state.lobby.known),
            1,
            _MOST_BOTS,
        )
        count = Field("bots", Message("Bots"), "number", (), 1, _MOST_BOTS, _USUAL_BOTS, keyed=True)
        speed = Field(
            "speed", Message("Speed"), "choice", SPEED_CHOICES, default=_USUAL_SPEED, keyed=True
        )
        practice = Offer(Message("Play against bots"), ("practice", people, count, speed))
        if (play := table_state.play) is None or play.over:
            return [practice, Offer(Message("Watch bots play"), ("demo",))]
        question = Message(
            "Park this game of {title} and play against bots? You can resume it later.",
            title=play.game.short_title,
        )
        return [replace(practice, confirm=question)]


def _seat_bots(work: Work, people: Sequence[str], speeds: Sequence[str], *options: str) -> None:
    bots = dict(
        zip(bot_names((*people, *work.store.players.recent(_NAMES_AVOIDED))), speeds, strict=False)
    )
    seats = [f"bot.{name}={speed}" for name, speed in bots.items()]
    work.run(line_of("new", "commotion", *people, *bots, "mode=screen", *seats, *options))
