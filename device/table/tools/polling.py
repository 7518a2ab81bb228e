"""Opening a poll, voting in it and closing it.

A game's own ballot comes first. While one is open the poll waits with its votes sealed, and
`vote`, `hands` and `close` are the game's.
"""

from collections.abc import Sequence
from dataclasses import replace

from device.common.messages import Joined, Message
from device.games.ballots import BallotClosed, Voted
from device.games.commands import Command, is_option
from device.games.refusal import Refusal
from device.games.text import clean_text, fold, listing, quoted
from device.store.codec import to_json
from device.table.log import sentences
from device.table.play import Play
from device.table.table_state import TableState
from device.table.tools.poll import KEY, Poll, summary
from device.table.tools.precedence import is_racing
from device.table.work import Work

MAX_QUESTION, MAX_CHOICE, MOST_CHOICES = 120, 24, 12


def poll_taking_votes(table_state: TableState) -> Poll | None:
    poll, play = table_state.open_poll, table_state.play
    return poll if poll and play and not _has_own_ballot(play) else None


def awaits_vote_of(table_state: TableState, name: str) -> bool:
    """Whether this player's badge means their vote in a poll, and not a move."""
    poll, play = poll_taking_votes(table_state), table_state.play
    if poll is None or play is None or is_racing(play.game.view(play.state, play.names)):
        return False
    return name in play.names.of(poll.ballot(play).waiting)


def _has_own_ballot(play: Play) -> bool:
    return play.game.view(play.state, play.names).get("ballot") is not None


def begin(work: Work, question: str, words: Sequence[str]) -> None:
    if (play := work.table_state.play) is None:
        raise Refusal(
            "no_game",
            Message(
                "A poll asks a game's players, and no game is on the table.",
                hint="Start one with `new`.",
            ),
        )
    work.require_fresh(work.table_state.opened, "game")
    if work.table_state.open_poll or _has_own_ballot(play):
        raise Refusal(
            "ballot_open",
            Message("Another vote is still open. Finish that first.", hint="`close` ends it."),
        )
    question, choices = clean_text(question, Message("A question"), MAX_QUESTION), _choices(words)
    bots = play.record.bots
    voters = tuple(each for each in play.game.seated(play.state) if each not in bots)
    if not voters:
        raise Refusal("no_voters", Message("Only bots are playing, and they do not vote."))
    poll = Poll(0, work.table_state.opened, question, choices, voters)
    told = Message(
        'A poll asks "{question}": {choices}.',
        question=question,
        choices=listing(poll.view(play)["ballot"]["labels"], "or"),
        hint="Vote with `vote NAME CHOICE`. `close` ends it early.",
    )
    work.announce("poll", told)
    _keep(work, replace(poll, number=work.table_state.seq))


def _choices(words: Sequence[str]) -> tuple[str, ...]:
    if not words:
        return "yes", "no"
    if not 2 <= len(words) <= MOST_CHOICES:
        raise Refusal(
            "choice_count",
            Message(
                "A poll takes 2 to {most} choices, or none for yes or no. This has {given}.",
                most=MOST_CHOICES,
                given=len(words),
                hint="Put double quotes around the question.",
            ),
        )
    choices: dict[str, str] = {}
    for word in words:
        choice = clean_text(word, Message("A choice"), MAX_CHOICE)
        if is_option(choice):
            raise Refusal(
                "bad_choice",
                Message(
                    "{choice} would be read as part of a command. Word it another way.",
                    choice=quoted(choice),
                ),
            )
        if fold(choice) in choices:
            raise Refusal(
                "duplicate_choice",
                Message("The choice {choice} is given twice.", choice=quoted(choice)),
            )
        choices[fold(choice)] = choice
    return tuple(choices.values())


def decide(work: Work, poll: Poll, command: Command) -> None:
    """Serve `vote`, `hands` or `close`."""
    play = work.play
    # A vote that was meant for the game's ballot, which has just closed, must not land here.
    work.require_fresh(max(poll.number, play.changed_at.get("ballot", 0)), "ballot")
    events = poll.ballot(play).decide(command, work.context(play))
    if votes := {each.voter: each for each in events if isinstance(each, Voted)}:
        holders_of = work.table_state.seating.holders_of
        phones = {voter: tuple(sorted(holders_of(voter))) for voter in votes}
        poll = replace(poll, votes={**poll.votes, **votes}, phones={**poll.phones, **phones})
        work.announce("poll", sentences(votes.values(), play.names))
    if isinstance(events[-1], BallotClosed):
        _close(work, poll)
    else:
        _keep(work, poll)


def close_if_all_are_in(work: Work, poll: Poll) -> None:
    """The last one who was awaited may just have left the game."""
    if not poll.ballot(work.play).waiting:
        _close(work, poll)


def drop(work: Work) -> None:
    """Its game is leaving the table."""
    if poll := work.table_state.open_poll:
        told = Message('The poll "{question}" ended uncounted.', question=poll.question)
        work.announce("poll", told)
    if work.table_state.poll:
        _keep(work, None)


def _close(work: Work, poll: Poll) -> None:
    ballot, names = poll.ballot(work.play), work.play.names
    told = [
        Message('The poll "{question}" closed.', question=poll.question),
        ballot.closed().describe(names) if ballot.votes else None,
        summary(ballot, names),
    ]
    work.announce("poll", Joined(told))
    seq = work.table_state.seq
    _keep(work, replace(poll, voters=(*ballot.weights,), votes=ballot.votes, closed_at=seq))


def _keep(work: Work, poll: Poll | None) -> None:
    work.store.meta.put(KEY, poll and to_json(poll))
    work.table_state = replace(work.table_state, poll=poll)
