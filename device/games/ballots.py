"""Sealed, weighted ballots. A game opens one, and reads its own verdict from `BallotClosed`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from device.games.commands import Command, check_options, choice, split_options
from device.games.context import Context
from device.games.offers import Field, Offer, choices_of
from device.games.players import Actor, Names, PlayerId
from device.games.protocol import Event, Verb, View
from device.games.refusal import Refusal
from device.games.text import fold, listing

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


def _spelt(option: Option, names: Names) -> str:
    return option if isinstance(option, str) else names[option]


@dataclass(frozen=True)
class Vote:
    voter: PlayerId
    option: Option
    weight: int


@dataclass(frozen=True)
class BallotOpened(Event):
    """The game's own event says what the ballot is about. Weights are frozen here."""

    kind = "ballot opened"

    number: int  # counts up through the game
    options: tuple[Option, ...]
    weights: tuple[tuple[PlayerId, int], ...]


@dataclass(frozen=True)
class Voted(Event):
    kind = "voted"

    voter: PlayerId
    option: Option
    secret: bool  # cast on the voter's own phone, where nobody could watch
    replaces: bool = False  # an earlier vote of theirs, from anywhere but their own phone

    def describe(self, names: Names) -> str:
        if self.replaces:
            return f"{names[self.voter]}'s vote was replaced."
        return f"{names[self.voter]} voted."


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
        votes = (f"{names[vote.voter]} {_spelt(vote.option, names)}" for vote in self.votes)
        return f"The votes: {', '.join(votes) or 'none'}."

    def view(self, names: Names) -> View:
        """The reveal: every vote at once."""
        votes = [
            {"name": names[each.voter], "choice": _spelt(each.option, names), "weight": each.weight}
            for each in self.votes
        ]
        return {"number": self.number, "votes": votes, "table_weight": self.table_weight}


BALLOT_EVENTS: tuple[type[Event], ...] = (BallotOpened, Voted, BallotClosed)


@dataclass(frozen=True)
class Ballot:
    number: int
    options: tuple[Option, ...]
    weights: Mapping[PlayerId, int]
    votes: Mapping[PlayerId, Voted] = field(default_factory=dict)

    @classmethod
    def opened(cls, event: BallotOpened) -> "Ballot":
        return cls(event.number, event.options, dict(event.weights))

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
            Vote(voter, self.votes[voter].option, weight)
            for voter, weight in self.weights.items()
            if voter in self.votes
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
        may_replace = choice(options.get("replace", "yes"), "Replacing", ("yes", "no")) == "yes"
        if not may_replace and (voted := [v.voter for v in votes if v.voter in self.votes]):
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
                f"{names[voter]} has no vote on this. The voters: {names.listing(self.weights)}.",
            )
        return voter

    def _spellings(self, names: Names) -> list[str]:
        return [_spelt(option, names) for option in self.options]

    def _option(self, word: str, names: Names) -> Option:
        spellings = self._spellings(names)
        return self.options[spellings.index(choice(word, "A vote", spellings))]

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
            raise Refusal("many_choices", "A show of hands needs two choices. Vote one by one.")
        shown = self._option(word, context.names)
        other = self.options[1 - self.options.index(shown)]
        raised = {self._voter(name, context.names) for name in named if fold(name) != "nobody"}
        return [
            Voted(voter, shown if voter in raised else other, False, voter in self.votes)
            for voter in self.weights
            if voter in raised or voter not in self.votes
        ]

    def view(self, question: str, names: Names) -> View:
        """Who has voted, and never how."""
        voters = [
            {
                "name": names[voter],
                "weight": weight,
                "voted": voter in self.votes,
                "secret": self.has_secret_of(voter),
                "replaced": voter in self.votes and self.votes[voter].replaces,
            }
            for voter, weight in self.weights.items()
        ]
        choices = self._spellings(names)
        return {"number": self.number, "question": question, "choices": choices, "voters": voters}

    def own_vote(self, player: PlayerId, names: Names) -> str | None:
        """Only a vote from their own phone: anyone could take a free seat to read another."""
        return _spelt(self.votes[player].option, names) if self.has_secret_of(player) else None

    def offers(self, viewer: Actor, names: Names) -> list[Offer]:
        spellings = self._spellings(names)
        blank = Field("choice", "Vote", "choice", choices_of(spellings))
        offers = [
            self._vote_offer(voter, names[voter], blank, own=viewer.seat == voter)
            for voter in self.weights
            if viewer.may_act_for(voter)
        ]
        if viewer.keeper:
            if len(spellings) == 2:
                waiting = choices_of(names.of(self.waiting))
                raised = Field(
                    "raised", f"Who says {spellings[0]}?", "many", waiting, maximum=len(waiting)
                )
                words = ("hands", spellings[0], raised, _UNLESS_VOTED)
                offers.append(Offer("Show of hands", words))
            offers.append(Offer("Close the ballot", ("close",), confirm="Count the votes so far?"))
        return offers

    def _vote_offer(self, voter: PlayerId, name: str, blank: Field, *, own: bool) -> Offer:
        offer = Offer(f"{name} votes", ("vote", name, blank), name, voter not in self.votes)
        if own:
            return offer
        if voter in self.votes:
            return replace(offer, confirm=_replacing([name]))
        return replace(offer, words=(*offer.words, _UNLESS_VOTED))


def _replacing(voters: list[str]) -> str:
    if len(voters) == 1:
        return f"{voters[0]} has already voted. Replace that vote?"
    return f"{listing(voters)} have already voted. Replace those votes?"
