"""From the call of "Challenge!" to its verdict."""

from device.common.messages import Message
from device.games.ballots import BallotClosed, BallotOpened
from device.games.commands import Command
from device.games.notion.events import VERDICT_LABELS, Answered, Challenged, Disputed, Settled
from device.games.notion.move import Move
from device.games.notion.rounds import score_round
from device.games.notion.scoring import verdict_of
from device.games.notion.state import Challenge
from device.games.notion.verbs import VERBS
from device.games.players import PlayerId
from device.games.protocol import Event
from device.games.refusal import Malformed, Refusal
from device.games.text import clean_text

MAX_ANSWER = 120


def challenge(move: Move, command: Command) -> None:
    name, *named = command.expect(VERBS["challenge"].usage, 1, 2)
    names, earlier = move.names, move.state.round.challenge
    challenger = names.find(name)
    move.context.require_acting_for(challenger)
    if earlier:
        raise Refusal(
            "already_challenged",
            Message(
                "{name} challenged first. A round has one challenge.",
                name=names[earlier.challenger],
            ),
        )
    move.require_in_round(challenger)
    defender = _defender(move, names.find(named[0]) if named else None)
    require_two(challenger, defender)
    move.require_in_round(defender)
    move.emit(Challenged(challenger, defender))


def require_two(challenger: PlayerId, defender: PlayerId) -> None:
    if challenger == defender:
        raise Refusal(
            "own_play", Message("Nobody can challenge their own play. Another player must.")
        )


def _defender(move: Move, named: PlayerId | None) -> PlayerId:
    state = move.state
    if state.mode == "tally":
        if named is None:
            raise Malformed(
                "needs_defender",
                Message(
                    "Say who is challenged too.",
                    hint="Write it as: challenge NAME DEFENDER.",
                ),
            )
        return named
    play = state.round.open_play
    if play is None and not state.round.plays:
        raise Refusal("nothing_to_challenge", Message("No card has been played yet. Wait for one."))
    if play is None:
        raise Refusal(
            "too_late", Message("The chance to challenge that play is over. Wait for the next.")
        )
    if named not in (None, play.player):
        raise Refusal(
            "not_newest",
            Message(
                "Only the newest play can be challenged, and it is {name}'s.",
                name=move.names[play.player],
            ),
        )
    return play.player


def answer(move: Move, command: Command) -> None:
    words = command.expect(VERBS["answer"].usage, 1, MAX_ANSWER * 20)
    open_now = _any_challenge(move)
    move.context.require_acting_for(open_now.defender)
    if not may_answer(open_now):
        raise Refusal(
            "answer_judged", Message("That answer is being judged, so it cannot change now.")
        )
    move.emit(
        Answered(open_now.defender, clean_text(" ".join(words), Message("An answer"), MAX_ANSWER))
    )


def may_answer(challenge: Challenge) -> bool:
    """An answer can be written down late, but not swapped once someone has judged it."""
    judged = challenge.settled or (challenge.ballot and challenge.ballot.votes)
    return challenge.answer is None or not judged


def accept(move: Move, command: Command) -> None:
    move.context.require_acting_for(_undisputed(move, command).challenger)
    settle(move, Settled("good", "accepted"))


def concede(move: Move, command: Command) -> None:
    move.context.require_acting_for(_undisputed(move, command).defender)
    settle(move, Settled("bad", "conceded"))


def dispute(move: Move, command: Command) -> None:
    disputed, state = _undisputed(move, command), move.state
    if move.context.actor.seat != disputed.defender:  # who need not wait on a silent challenger
        move.context.require_acting_for(disputed.challenger)
    voters = tuple((player, 1) for player in state.present if player != disputed.defender)
    labels = (VERDICT_LABELS["good"], VERDICT_LABELS["bad"])
    move.emit(Disputed(), BallotOpened(state.round.number, ("good", "bad"), voters, labels))


def ballot(move: Move, command: Command) -> None:
    open_now = move.state.round.challenge
    if open_now is None or open_now.ballot is None:
        raise Refusal(
            "no_ballot",
            Message("No ballot is open.", hint="`dispute` opens one after a challenge."),
        )
    follow_ballot(move, *open_now.ballot.decide(command, move.context))


def follow_ballot(move: Move, *events: Event) -> None:
    move.emit(*events)
    if isinstance(events[-1], BallotClosed):
        settle(move, verdict_of(events[-1], move.state.options.tie))


def settle(move: Move, outcome: Settled) -> None:
    move.emit(outcome)
    if move.state.mode != "tally":
        score_round(move)


def _any_challenge(move: Move) -> Challenge:
    if move.state.round.challenge is None:
        raise Refusal(
            "no_challenge",
            Message(
                "Nobody has challenged. That takes a challenge first.",
                hint="`challenge NAME` makes one.",
            ),
        )
    return move.state.round.challenge


def _undisputed(move: Move, command: Command) -> Challenge:
    command.expect(VERBS[command.verb].usage, 0)
    open_now = _any_challenge(move)
    if open_now.settled:
        raise Refusal(
            "already_settled",
            Message(
                "The challenge is settled. Count the cards and score.",
                hint="Type `cards NAME N`, then `score`.",
            ),
        )
    if open_now.ballot:
        raise Refusal(
            "ballot_open",
            Message(
                "The answer has gone to a vote. Vote, or close it.",
                hint="Type `vote NAME CHOICE` or `close`.",
            ),
        )
    return open_now
