"""A poll as it is kept: a sealed ballot of the table's own, outside its game's journal."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from device.common.messages import Message
from device.games.ballots import Ballot, Voted
from device.games.players import Names, PlayerId
from device.games.text import listing
from device.store.codec import from_json
from device.store.store import Store
from device.table.play import Play
from device.table.tools.views import PollBallotView, PollResultView, PollView

KEY = "poll"


@dataclass(frozen=True)
class Poll:
    number: int  # the seq at which it opened
    game_opened: int  # `TableState.opened`: it lasts only while its game stays on the table
    question: str
    choices: tuple[str, ...]
    voters: tuple[PlayerId, ...]
    votes: Mapping[PlayerId, Voted] = field(default_factory=dict, repr=False)
    # The sign-ins that had each voter's seat as they voted. Only those are told the vote.
    phones: Mapping[PlayerId, tuple[str, ...]] = field(default_factory=dict, repr=False)
    closed_at: int | None = None  # a seq

    @classmethod
    def load(cls, store: Store, game_opened: int) -> "Poll | None":
        stored = store.meta.get(KEY)
        return from_json(cls, stored) if stored and stored["game_opened"] == game_opened else None

    def ballot(self, play: Play) -> Ballot:
        """While it is open, a voter who has left does not count. Undo can bring their vote back."""
        present = play.game.seated(play.state) if self.closed_at is None else play.names.by_id
        weights = {voter: 1 for voter in self.voters if voter in present}
        votes = {voter: vote for voter, vote in self.votes.items() if voter in weights}
        return Ballot(self.number, self.choices, weights, votes)

    def own_vote(self, play: Play, seat: PlayerId, holders: Collection[str]) -> str | None:
        """Whoever takes the seat later never learns it."""
        phones = self.phones.get(seat, ())
        is_stranger = bool(holders) and set(phones).isdisjoint(holders)
        return None if is_stranger else self.ballot(play).own_vote(seat, play.names)

    def view(self, play: Play) -> PollView:
        ballot, names = self.ballot(play), play.names
        asked: PollBallotView = {**ballot.view(self.question, names), "poll": True}
        if self.closed_at is None:
            return {"ballot": asked, "result": None}
        result: PollResultView = {
            **ballot.closed().view(names),
            "seq": self.closed_at,
            "counts": [*map(ballot.closed().weight_for, self.choices)],
            "summary": summary(ballot, names),
        }
        return {"ballot": asked, "result": result}


def summary(ballot: Ballot, names: Names) -> str:
    closed, labels = ballot.closed(), ballot.view("", names)["labels"]
    counts = [*map(closed.weight_for, ballot.options)]
    if not closed.votes:
        return Message("Nobody voted.")
    most = max(counts)
    leaders = [label for label, count in zip(labels, counts, strict=True) if count == most]
    if len(leaders) > 1:
        return Message("A tie: {choices}, with {most} each.", choices=listing(leaders), most=most)
    return Message(
        "The answer is {choice}, with {most} of {votes}.",
        choice=leaders[0],
        most=most,
        votes=len(closed.votes),
    )
