"""From the call of "Challenge!" to its verdict."""

from device.games.ballots import BallotClosed, BallotOpened
from device.games.commands import Command
from device.games.notion.draft import Draft
from device.games.notion.events import Answered, Challenged, Disputed, Settled
from device.games.notion.rounds import score_round
from device.games.notion.scoring import verdict_of
from device.games.notion.state import Challenge
from device.games.notion.verbs import VERBS
from device.games.players import PlayerId
from device.games.protocol import Event
from device.games.refusal import Malformed, Refusal
from device.games.text import clean_text

MAX_ANSWER = 120


def challenge(draft: Draft, command: Command) -> None:
    name, *named = command.expect(VERBS["challenge"].usage, 1, 2)
    names, earlier = draft.names, draft.state.round.challenge
    challenger = names.find(name)
    draft.context.require_acting_for(challenger)
    if earlier:
        raise Refusal(
            "already_challenged",
            f"{names[earlier.challenger]} challenged first. A round has one challenge.",
        )
    draft.require_in_round(challenger)
    defender = _defender(draft, names.find(named[0]) if named else None)
    require_two(challenger, defender)
    draft.require_in_round(defender)
    draft.emit(Challenged(challenger, defender))


def require_two(challenger: PlayerId, defender: PlayerId) -> None:
    if challenger == defender:
        raise Refusal("own_play", "Nobody can challenge their own play. Another player must.")


def _defender(draft: Draft, named: PlayerId | None) -> PlayerId:
    state = draft.state
    if state.mode == "tally":
        if named is None:
            raise Malformed(
                "needs_defender",
                "In tally mode, say who is challenged too: challenge NAME DEFENDER.",
            )
        return named
    play = state.round.open_play
    if play is None and not state.round.plays:
        raise Refusal("nothing_to_challenge", "No card has been played yet. Wait for one.")
    if play is None:
        raise Refusal("too_late", "The chance to challenge that play is over. Wait for the next.")
    if named not in (None, play.player):
        raise Refusal(
            "not_newest",
            f"Only the newest play can be challenged, and it is {draft.names[play.player]}'s.",
        )
    return play.player


def answer(draft: Draft, command: Command) -> None:
    words = command.expect(VERBS["answer"].usage, 1, MAX_ANSWER * 20)
    open_now = _any_challenge(draft)
    draft.context.require_acting_for(open_now.defender)
    if not may_answer(open_now):
        raise Refusal("answer_judged", "That answer is being judged, so it cannot change now.")
    draft.emit(Answered(open_now.defender, clean_text(" ".join(words), "An answer", MAX_ANSWER)))


def may_answer(challenge: Challenge) -> bool:
    """An answer can be written down late, but not swapped once someone has judged it."""
    judged = challenge.settled or (challenge.ballot and challenge.ballot.votes)
    return challenge.answer is None or not judged


def accept(draft: Draft, command: Command) -> None:
    draft.context.require_acting_for(_undisputed(draft, command).challenger)
    settle(draft, Settled("good", "accepted"))


def concede(draft: Draft, command: Command) -> None:
    draft.context.require_acting_for(_undisputed(draft, command).defender)
    settle(draft, Settled("bad", "conceded"))


def dispute(draft: Draft, command: Command) -> None:
    disputed, state = _undisputed(draft, command), draft.state
    if draft.context.actor.seat != disputed.defender:  # who need not wait on a silent challenger
        draft.context.require_acting_for(disputed.challenger)
    voters = tuple((player, 1) for player in state.present if player != disputed.defender)
    draft.emit(Disputed(), BallotOpened(state.round.number, ("good", "bad"), voters))


def ballot(draft: Draft, command: Command) -> None:
    open_now = draft.state.round.challenge
    if open_now is None or open_now.ballot is None:
        raise Refusal("no_ballot", "No ballot is open. `dispute` opens one after a challenge.")
    follow_ballot(draft, *open_now.ballot.decide(command, draft.context))


def follow_ballot(draft: Draft, *events: Event) -> None:
    draft.emit(*events)
    if isinstance(events[-1], BallotClosed):
        settle(draft, verdict_of(events[-1], draft.state.options.tie))


def settle(draft: Draft, outcome: Settled) -> None:
    draft.emit(outcome)
    if draft.state.mode != "tally":
        score_round(draft)


def _any_challenge(draft: Draft) -> Challenge:
    if draft.state.round.challenge is None:
        raise Refusal("no_challenge", "Nobody has challenged. That takes a `challenge` first.")
    return draft.state.round.challenge


def _undisputed(draft: Draft, command: Command) -> Challenge:
    command.expect(VERBS[command.verb].usage, 0)
    open_now = _any_challenge(draft)
    if open_now.settled:
        raise Refusal("already_settled", "The challenge is settled. Count the `cards` and `score`.")
    if open_now.ballot:
        raise Refusal("ballot_open", "The answer has gone to a vote. `vote`, or `close` it.")
    return open_now
