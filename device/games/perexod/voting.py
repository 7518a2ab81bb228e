"""Laws, amendments and ties: opening their ballots, and acting on the count."""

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
from device.games.perexod.play import Play
from device.games.perexod.verbs import words_of
from device.games.refusal import Refusal
from device.games.text import clean_text

MAX_AMENDMENTS = 100
_YES_OR_NO = ("yes", "no")


def propose(play: Play) -> None:
    (word,) = words_of(play.command, 1)
    player, state = week.on_turn(play), play.state
    play.obey(permissions.to_propose(state, player))
    card = in_public(play, word, state.happened, "among today's Events")
    if state.is_law(card):
        raise Refusal("already_law", f"“{card.title}” is already a Law.")
    play.obey(permissions.to_use(state, card))
    week.open_ballot(play, LawProposed(player, state.happened[card], card.title), _YES_OR_NO)


def _dispute(play: Play, text: str, voids: Card | None) -> None:
    text = clean_text(text, "An amendment", MAX_TEXT, may_be_empty=True)
    play.require_begun()
    play.require_no_ballot()
    if len(play.state.amendments) >= MAX_AMENDMENTS:
        raise Refusal("too_many", f"A game may have {MAX_AMENDMENTS} amendments, and this one has.")
    week.open_ballot(play, AmendmentRaised(play.state.disputes + 1, text, voids), _YES_OR_NO)


def amend(play: Play) -> None:
    _dispute(play, " ".join(play.command.words), None)


def void(play: Play) -> None:
    word, *text = words_of(play.command, 1, 2)
    card = in_public(play, word, play.state.newest_known(), "among those that the table has seen")
    if play.state.is_void(card):
        raise Refusal("void_card", f"“{card.title}” is already void.")
    _dispute(play, "".join(text), card)


def first(play: Play) -> None:
    (name,) = words_of(play.command, 1)
    player, tie = play.player(name), play.state.motion
    if not isinstance(tie, TieFound):
        raise Refusal("no_tie", "There is no tie for poorest to settle.")
    voting = bool(play.state.ballot and play.state.ballot.votes)
    if voting:
        play.context.require_keeper("set a ballot aside once a vote is cast")
    if player not in tie.players:
        rule = "One of the poorest starts the Day."
        play.obey([permissions.Breach("not_tied", rule, tie.question(play.names))])
    play.emit(TieSettled(player, "agreement", votes_set_aside=voting))
    week.start_turn(play, player)


def vote(play: Play) -> None:
    """Decides `close` and `hands` too."""
    if play.state.ballot is None:
        raise Refusal("no_ballot", "No ballot is open.")
    play.emit(*play.state.ballot.decide(play.command, play.context))
    if play.state.counted:
        act_on(play, play.state.counted)


def act_on(play: Play, count: BallotClosed) -> None:
    motion = play.state.motion
    if isinstance(motion, TieFound):
        leaders = extremes(motion.players, count.weight_for, most=True)
        player = play.context.chance("first", play.state.day).choice(leaders)
        play.emit(TieSettled(player, "vote" if len(leaders) == 1 else "lot"))
        week.start_turn(play, player)
    elif motion is not None:
        subject = f"The Law “{motion.title}”" if isinstance(motion, LawProposed) else motion.title
        weight = count.weight_for("yes")
        play.emit(
            MotionDecided(subject, 2 * weight > count.table_weight, weight, count.table_weight)
        )
        if play.state.phase == "turns" and play.state.turn is None:
            week.pass_on(play)  # its player left during the vote
