"""Rulings that the games share: when to score, who has won, and who comes and goes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from device.common.messages import Joined, Message, Plural
from device.games.commands import Command, choice
from device.games.context import Context
from device.games.offers import Choice, Field, Offer, choices_of
from device.games.players import MAX_NAME, Actor, Names, PlayerId
from device.games.protocol import Verb
from device.games.refusal import Refusal

ROSTER_VERBS = {
    "join": Verb(
        "join NAME [zero|lowest]",
        "Seat a latecomer from the next round.",
        keeper=True,
        players=(0,),
    ),
    "leave": Verb("leave NAME", "Take a player out of the game. Their scores stay.", players=(0,)),
}


def sole_winner(totals: Mapping[PlayerId, int], target: int) -> PlayerId | None:
    """The highest total if it has reached the target. Level at the top, play goes on."""
    best = max(totals.values())
    leaders = [player for player, total in totals.items() if total == best]
    return leaders[0] if best >= target and len(leaders) == 1 else None


def score_offer(doubts: Sequence[str]) -> Offer:
    question = Joined([*doubts, Message("Score it anyway?")]) if doubts else None
    return Offer(Message("Score the round"), ("score",), primary=True, confirm=question)


@dataclass(frozen=True)
class Latecomer:
    player: PlayerId
    on_lowest: bool


def latecomer(
    command: Command, context: Context, seated: Collection[PlayerId], seats: range
) -> Latecomer:
    """Read `join`. The player may be one who left earlier."""
    name, *start = command.expect(ROSTER_VERBS["join"].usage, 1, 2)
    player = context.names.find(name)
    if player in seated:
        raise Refusal(
            "duplicate_name", Message("{name} is already playing.", name=context.names[player])
        )
    if len(seated) + 1 not in seats:
        raise Refusal(
            "table_full",
            Plural(
                "This game has {count} seat, and it is taken.",
                "This game has {count} seats, and all are taken.",
                seats[-1],
            ),
        )
    start_on = choice(start[0], Message("The start"), ("zero", "lowest")) if start else "zero"
    return Latecomer(player, start_on == "lowest")


def leaver(
    command: Command,
    context: Context,
    seated: Collection[PlayerId],
    seats: range,
    *,
    playing: Collection[PlayerId],
) -> PlayerId:
    """Read `leave`. `playing` leaves out the latecomers who are waiting for the next round."""
    (name,) = command.expect(ROSTER_VERBS["leave"].usage, 1)
    player = context.names.find(name, seated)
    context.require_acting_for(player)
    if len(seated) - 1 not in seats:
        raise Refusal(
            "too_few_players",
            Plural(
                "This game needs {count} player. Park or abandon it instead.",
                "This game needs {count} players. Park or abandon it instead.",
                seats[0],
                hint="Type `park` or `abandon`.",
            ),
        )
    if {each for each in seated if each in playing} == {player}:
        raise Refusal(
            "too_few_players",
            Message("The others are all waiting to come in. Play on until they have, then leave."),
        )
    return player


def roster_offers(
    seated: Collection[PlayerId], seats: range, viewer: Actor, names: Names
) -> list[Offer]:
    """`join` and `leave` for a keeper; for a seat, only its own leaving."""
    players = names.of(seated)
    if not viewer.keeper:
        if viewer.seat is None or len(players) - 1 not in seats:
            return []
        name = names[viewer.seat]
        return [
            Offer(
                Message("Leave the game"),
                ("leave", name),
                name,
                confirm=Message("Take {name} out of the game?", name=name),
            )
        ]
    offers = []
    if len(players) + 1 in seats:
        comer = Field("name", Message("Who joins?"), "text", minimum=1, maximum=MAX_NAME)
        starts = (Choice("zero", Message("Zero")), Choice("lowest", Message("The lowest score")))
        start = Field("start", Message("Start on"), "choice", starts, default="zero")
        offers.append(Offer(Message("Someone joins"), ("join", comer, start)))
    if len(players) - 1 in seats:
        who = Field("name", Message("Who leaves?"), "choice", choices_of(players))
        offers.append(
            Offer(
                Message("Someone leaves"),
                ("leave", who),
                confirm=Message("Take {name} out of the game?", name=Message("this player")),
            )
        )
    return offers
