"""Laws, amendments and ties: opening their ballots, and acting on the count."""

from device.common.messages import Message, Plural
from device.games.ballots import BallotClosed
from device.games.perexod import permissions, week
from device.games.perexod.cards import MAX_TEXT, Card
from device.games.perexod.finding import in_public
from device.games.perexod.interpreter import extremes
from device.games.perexod.motions import (
    AmendmentRaised,
    LawProposed,
    MotionDecided,
    TieFound,
    TieSettled,
)
from device.games.perexod.move import Move
from device.games.perexod.verbs import words_of
from device.games.refusal import Refusal
from device.games.text import clean_text

MAX_AMENDMENTS = 100
_YES_OR_NO = ("yes", "no")


def propose(move: Move) -> None:
    (word,) = words_of(move.command, 1)
    player, state = week.on_turn(move), move.state
    move.obey(permissions.to_propose(state, player))
    card = in_public(move, word, state.happened, "happened today")
    if state.is_law(card):
        raise Refusal("already_law", Message("“{title}” is already a Law.", title=card.title))
    move.obey(permissions.to_use(state, card))
    week.open_ballot(move, LawProposed(player, state.happened[card], card.title), _YES_OR_NO)


def _dispute(move: Move, text: str, voids: Card | None) -> None:
    text = clean_text(text, Message("An amendment"), MAX_TEXT, may_be_empty=True)
    move.require_begun()
    move.require_no_ballot()
    if len(move.state.amendments) >= MAX_AMENDMENTS:
        raise Refusal(
            "too_many",
            Plural(
                "A game may have {count} amendment, and this one has.",
                "A game may have {count} amendments, and this one has.",
                MAX_AMENDMENTS,
            ),
        )
    week.open_ballot(move, AmendmentRaised(move.state.disputes + 1, text, voids), _YES_OR_NO)


def amend(move: Move) -> None:
    _dispute(move, " ".join(move.command.words), None)


def void(move: Move) -> None:
    word, *text = words_of(move.command, 1, 2)
    card = in_public(move, word, move.state.newest_known(), "seen")
    if move.state.is_void(card):
        raise Refusal("void_card", Message("“{title}” is already void.", title=card.title))
    _dispute(move, "".join(text), card)


def first(move: Move) -> None:
    (name,) = words_of(move.command, 1)
    player, tie = move.player(name), move.state.motion
    if not isinstance(tie, TieFound):
        raise Refusal("no_tie", Message("There is no tie for poorest to settle."))
    voting = bool(move.state.ballot and move.state.ballot.votes)
    if voting:
        move.context.require_keeper(
            Message("Only a keeper can set a ballot aside once a vote is cast.")
        )
    if player not in tie.players:
        rule = Message("One of the poorest starts the Day.")
        move.obey([permissions.Breach("not_tied", rule, tie.question(move.names))])
    move.emit(TieSettled(player, "agreement", votes_set_aside=voting))
    week.start_turn(move, player)


def vote(move: Move) -> None:
    """Decides `close` and `hands` too."""
    if move.state.ballot is None:
        raise Refusal("no_ballot", Message("No ballot is open."))
    move.emit(*move.state.ballot.decide(move.command, move.context))
    if move.state.counted:
        act_on(move, move.state.counted)


def act_on(move: Move, count: BallotClosed) -> None:
    motion = move.state.motion
    if isinstance(motion, TieFound):
        leaders = extremes(motion.players, count.weight_for, most=True)
        player = move.context.chance("first", move.state.day).choice(leaders)
        move.emit(TieSettled(player, "vote" if len(leaders) == 1 else "lot"))
        week.start_turn(move, player)
    elif motion is not None:
        subject = motion.title
        if isinstance(motion, LawProposed):
            subject = Message("The Law “{title}”", title=motion.title)
        weight = count.weight_for("yes")
        move.emit(
            MotionDecided(subject, 2 * weight > count.table_weight, weight, count.table_weight)
        )
        if move.state.phase == "turns" and move.state.turn is None:
            week.pass_on(move)  # its player left during the vote
