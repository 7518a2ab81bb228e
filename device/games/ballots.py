"""Sealed, weighted ballots. A game opens one, and reads its own verdict from `BallotClosed`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from device.common.messages import Joined, Message, Plural, Term
from device.common.stored_text import StoredText
from device.games.commands import Command, check_options, choice, split_options
from device.games.context import Context
from device.games.offers import Choice, Field, Offer, choices_of
from device.games.players import Actor, Names, PlayerId
from device.games.protocol import Event, Verb
from device.games.refusal import Refusal
from device.games.text import fold, listing
from device.games.views import BallotView, RevealView, VoterView, VoteView

Option = str | PlayerId  # a word such as "good", or a candidate

VERBS = {
    "vote": Verb(
        "vote NAME CHOICE [replace=no]", "Vote, or change a vote.", target="ballot", players=(0,)
    ),
    "close": Verb("close", "Close the ballot on the votes cast.", keeper=True, target="ballot"),
    "hands": Verb(
        "hands CHOICE [NAME...] [replace=no]",
        "A show of hands: those named vote CHOICE, and the others yet to vote go the other way.",
        keeper=True,
        target="ballot",
        players=(slice(1, None),),
    ),
}

# On an offer made before its voter had voted, since their own vote may reach the table first.
_UNLESS_VOTED = "replace=no"

# Every game's words. For any other, a game gives `BallotOpened.labels`.
_LABELS = {"yes": Message("yes"), "no": Message("no")}


def _spelt(option: Option, names: Names) -> str:
    return option if isinstance(option, str) else names[option]


def _label(option: Option, given: str | None, names: Names) -> str:
    return given or (_LABELS.get(option, option) if isinstance(option, str) else names[option])


@dataclass(frozen=True)
class Vote:
    voter: PlayerId
    option: Option
    weight: int
    label: StoredText = ""  # the option's, if the game gave one


@dataclass(frozen=True)
class BallotOpened(Event):
    """The game's own event says what the ballot is about. Weights are frozen here."""

    kind = "ballot opened"

    number: int  # counts up through the game
    options: tuple[Option, ...]
    weights: tuple[tuple[PlayerId, int], ...]
    labels: tuple[StoredText, ...] = ()  # how people read each of the options, in their order


@dataclass(frozen=True)
class Voted(Event):
    kind = "voted"

    voter: PlayerId
    option: Option
    secret: bool  # cast on the voter's own phone, where nobody could watch
    replaces: bool = False  # an earlier vote of theirs, from anywhere but their own phone

    def describe(self, names: Names) -> str:
        if self.replaces:
            return Message("{name}'s vote was replaced.", name=names[self.voter])
        return Message("{name} voted.", name=names[self.voter])


@dataclass(frozen=True)
class BallotClosed(Event):
    kind = "ballot closed"
    reveals = True

    number: int
    votes: tuple[Vote, ...]
    table_weight: int  # of all who could vote

    def weight_for(self, option: Option) -> int:
        return sum(vote.weight for vote in self.votes if vote.option == option)

    def describe(self, names: Names) -> str:
        if not self.votes:
            return Message("The votes: none.")
        votes = (
            # Translators: one of a list of votes, such as "Ann yes".
            Message(
                "{name} {vote}", name=names[each.voter], vote=_label(each.option, each.label, names)
            )
            for each in self.votes
        )
        return Message("The votes: {votes}.", votes=Joined(votes, ", "))

    def view(self, names: Names) -> RevealView:
        """The reveal: every vote at once."""
        labels = {
            _spelt(each.option, names): _label(each.option, each.label, names)
            for each in self.votes
        }
        votes: list[VoteView] = [
            {"name": names[each.voter], "choice": _spelt(each.option, names), "weight": each.weight}
            for each in self.votes
        ]
        return {
            "number": self.number,
            "votes": votes,
            "labels": labels,
            "table_weight": self.table_weight,
        }


BALLOT_EVENTS: tuple[type[Event], ...] = (BallotOpened, Voted, BallotClosed)


@dataclass(frozen=True)
class Ballot:
    number: int
    options: tuple[Option, ...]
    weights: Mapping[PlayerId, int]
    votes: Mapping[PlayerId, Voted] = field(default_factory=dict)
    labels: Mapping[Option, str] = field(default_factory=dict)

    @classmethod
    def opened(cls, event: BallotOpened) -> "Ballot":
        labels = dict(zip(event.options, event.labels, strict=False))
        return cls(event.number, event.options, dict(event.weights), labels=labels)

    def with_vote(self, event: Voted) -> "Ballot":
        return replace(self, votes={**self.votes, event.voter: event})

    def without(self, player: PlayerId) -> "Ballot":
        """After a voter has left the game. Close it if nobody is `waiting` then."""
        return replace(
            self,
            weights={voter: weight for voter, weight in self.weights.items() if voter != player},
            votes={voter: vote for voter, vote in self.votes.items() if voter != player},
        )

    @property
    def waiting(self) -> list[PlayerId]:
        return [voter for voter in self.weights if voter not in self.votes]

    def has_secret_of(self, player: PlayerId) -> bool:
        return player in self.votes and self.votes[player].secret

    def closed(self) -> BallotClosed:
        votes = tuple(
            Vote(voter, vote.option, weight, self.labels.get(vote.option, ""))
            for voter, weight in self.weights.items()
            if (vote := self.votes.get(voter))
        )
        return BallotClosed(self.number, votes, sum(self.weights.values()))

    def decide(self, command: Command, context: Context) -> tuple[Event, ...]:
        """Decide one of VERBS. The last event is a BallotClosed if that ended the ballot."""
        if command.verb == "close":
            command.expect(VERBS["close"].usage, 0)
            return (self.closed(),)
        cast = self._hands if command.verb == "hands" else self._vote
        words, options = split_options(command.words)
        check_options(options, ["replace"])
        command = Command(command.verb, words)
        votes = cast(command, context)
        replacing = choice(options.get("replace", "yes"), Message("Replacing"), ("yes", "no"))
        if replacing == "no" and (voted := [v.voter for v in votes if v.voter in self.votes]):
            question = _replacing(context.names.of(voted))
            raise Refusal("already_voted", question, remedy=command.line)
        ballot = self
        for vote in votes:
            ballot = ballot.with_vote(vote)
        return (*votes,) if ballot.waiting else (*votes, ballot.closed())

    def _voter(self, word: str, names: Names) -> PlayerId:
        voter = names.find(word)
        if voter not in self.weights:
            raise Refusal(
                "not_a_voter",
                Message(
                    "{name} has no vote on this. The voters: {voters}.",
                    name=names[voter],
                    voters=names.listing(self.weights),
                ),
            )
        return voter

    def _spellings(self, names: Names) -> list[str]:
        return [_spelt(option, names) for option in self.options]

    def _labels(self, names: Names) -> list[str]:
        return [_label(option, self.labels.get(option), names) for option in self.options]

    def _option(self, word: str, names: Names) -> Option:
        spellings = self._spellings(names)
        return self.options[spellings.index(choice(word, Message("A vote"), spellings))]

    def _vote(self, command: Command, context: Context) -> list[Voted]:
        name, word = command.expect(VERBS["vote"].usage, 2)
        actor, voter = context.actor, self._voter(name, context.names)
        context.require_acting_for(voter)
        secret = actor.source == "phone" and actor.seat == voter
        replaces = voter in self.votes and not secret
        return [Voted(voter, self._option(word, context.names), secret, replaces)]

    def _hands(self, command: Command, context: Context) -> list[Voted]:
        word, *named = command.expect(VERBS["hands"].usage, 1, len(context.names.by_id) + 1)
        if len(self.options) != 2:
            raise Refusal(
                "many_choices", Message("A show of hands needs two choices. Vote one by one.")
            )
        shown = self._option(word, context.names)
        other = self.options[1 - self.options.index(shown)]
        raised = {self._voter(name, context.names) for name in named if fold(name) != "nobody"}
        return [
            Voted(voter, shown if voter in raised else other, False, voter in self.votes)
            for voter in self.weights
            if voter in raised or voter not in self.votes
        ]

    def view(self, question: str, names: Names) -> BallotView:
        """Who has voted, and never how."""
        voters: list[VoterView] = [
            {
                "name": names[voter],
                "weight": weight,
                "voted": voter in self.votes,
                "secret": self.has_secret_of(voter),
                "replaced": voter in self.votes and self.votes[voter].replaces,
            }
            for voter, weight in self.weights.items()
        ]
        return {
            "number": self.number,
            "question": question,
            "choices": self._spellings(names),
            "labels": self._labels(names),
            "voters": voters,
        }

    def own_vote(self, player: PlayerId, names: Names) -> str | None:
        """Only a vote from their own phone: anyone could take a free seat to read another."""
        return _spelt(self.votes[player].option, names) if self.has_secret_of(player) else None

    def offers(self, viewer: Actor, names: Names) -> list[Offer]:
        spellings, labels = self._spellings(names), self._labels(names)
        blank = Field(
            "choice", Term("noun", "Vote"), "choice", tuple(map(Choice, spellings, labels))
        )
        offers = [
            self._vote_offer(voter, names[voter], blank, own=viewer.seat == voter)
            for voter in self.weights
            if viewer.may_act_for(voter)
        ]
        if viewer.keeper:
            if len(spellings) == 2:
                waiting = choices_of(names.of(self.waiting))
                question = Message("Who says {choice}?", choice=labels[0])
                raised = Field("raised", question, "many", waiting, maximum=len(waiting))
                words = ("hands", spellings[0], raised, _UNLESS_VOTED)
                offers.append(Offer(Message("Show of hands"), words))
            offers.append(
                Offer(
                    Message("Close the ballot"),
                    ("close",),
                    confirm=Message("Count the votes so far?"),
                )
            )
        return offers

    def _vote_offer(self, voter: PlayerId, name: str, blank: Field, *, own: bool) -> Offer:
        label = Message("{name} votes", name=name)
        offer = Offer(label, ("vote", name, blank), name, voter not in self.votes)
        if own:
            return offer
        if voter in self.votes:
            return replace(offer, confirm=_replacing([name]))
        return replace(offer, words=(*offer.words, _UNLESS_VOTED))


def _replacing(voters: list[str]) -> str:
    return Plural(
        "{names} has already voted. Replace that vote?",
        "{names} have already voted. Replace those votes?",
        len(voters),
        names=listing(voters),
    )
