"""The offers: what a keeper or a seat can do now."""

from collections.abc import Iterator

from device.common.messages import Message, Plural, Term
from device.games.notion.challenges import MAX_ANSWER, may_answer
from device.games.notion.events import VERDICT_LABELS
from device.games.notion.options import MAX_RACK, SEATS
from device.games.notion.scoring import round_doubts
from device.games.notion.state import Challenge, State
from device.games.offers import Choice, Field, Offer, choices_of
from device.games.players import Actor, Names, PlayerId
from device.games.standings import roster_offers, score_offer

_USUAL_CARDS = 2


def offers(state: State, viewer: Actor, names: Names) -> list[Offer]:
    found = list(_moves(state, viewer, names))
    if viewer.keeper:
        found += _corrections(state, names)
    if state.winner is None:
        found += roster_offers(state.seated, SEATS, viewer, names)
    return sorted(found, key=lambda offer: not offer.primary)


def _moves(state: State, viewer: Actor, names: Names) -> Iterator[Offer]:
    challenge, phase = state.round.challenge, state.phase
    if phase == "over":
        return
    if state.turn is not None:
        yield from _turn(state, state.turn, viewer, names)
    if phase == "count":
        yield from _counts(state, viewer, names)
    if challenge:
        yield from _during_challenge(challenge, viewer, names)
    elif state.mode == "tally":
        yield from _tally_play(state, viewer, names)


def _rolls(state: State, label: str, player: str | None, *, primary: bool) -> Iterator[Offer]:
    faces = choices_of(map(str, sorted(set(state.options.faces))))
    yield Offer(label, ("roll",), player, primary)
    yield Offer(
        Message("Enter a real die"),
        ("roll", Field("face", Message("The die shows"), "choice", faces)),
    )


def _turn(state: State, turn: PlayerId, viewer: Actor, names: Names) -> Iterator[Offer]:
    name, due, play = names[turn], state.cards_due, state.round.open_play
    if viewer.may_act_for(turn):
        label = (
            Message("{name} plays", name=name)
            if due == 1
            else Message("{name} plays {count}", name=name, count=due)
        )
        if state.must_roll:
            yield from _rolls(state, Message("{name} rolls", name=name), name, primary=True)
        elif state.mode == "turns":
            yield Offer(label, ("play", name), name, primary=True, short=Term("card", "Play"))
        elif viewer.seat == turn and due:
            rack = choices_of(state.rack(turn))
            pick = Plural("Pick {count} card", "Pick {count} cards", due)
            cards = Field("cards", pick, "many", rack, due, due)
            yield Offer(label, ("play", name, cards), name, primary=True)
        yield Offer(
            Message("{name} passes", name=name),
            ("pass", name),
            name,
            primary=due == 0,
            short=Message("Pass"),
        )
    for player in state.still_in:
        if play and player != play.player and viewer.may_act_for(player):
            label = Message("{name} challenges", name=names[player])
            yield Offer(label, ("challenge", names[player]), names[player])


def _tally_play(state: State, viewer: Actor, names: Names) -> Iterator[Offer]:
    playing, die = state.phase == "play", state.options.die
    if die:
        yield from _rolls(state, Message("Roll the die"), None, primary=playing)
    if viewer.keeper:
        everyone = choices_of(names.of(state.still_in))
        challenger = Field("challenger", Message("Who challenges?"), "choice", everyone)
        defender = Field("defender", Message("Who is challenged?"), "choice", everyone)
        yield Offer(
            Message("Challenge"), ("challenge", challenger, defender), primary=playing and not die
        )
    for player in filter(viewer.may_act_for, state.still_in):
        name, others = names[player], names.of(each for each in state.still_in if each != player)
        whom = Field("defender", Message("Who is challenged?"), "choice", choices_of(others))
        if others:
            words = ("challenge", name, others[0] if len(others) == 1 else whom)
            yield Offer(Message("{name} challenges", name=name), words, name)
    if playing:
        for player in filter(viewer.may_act_for, state.uncounted):
            label = Message("No challenge: {name}'s cards", name=names[player])
            yield _count(state, player, names, label)


def _during_challenge(challenge: Challenge, viewer: Actor, names: Names) -> Iterator[Offer]:
    challenger, defender = names.of(challenge.parties)
    undisputed = not (challenge.ballot or challenge.settled)
    if challenge.ballot:
        yield from challenge.ballot.offers(viewer, names)
    if undisputed and viewer.may_act_for(challenge.challenger):
        yield Offer(Message("Put it to a vote"), ("dispute",), challenger, primary=True)
        yield Offer(Message("{name} accepts", name=challenger), ("accept",), challenger)
    if viewer.may_act_for(challenge.defender):
        if undisputed:
            yield Offer(Message("{name} concedes", name=defender), ("concede",), defender)
        if undisputed and not viewer.may_act_for(challenge.challenger):
            yield Offer(Message("Put it to a vote"), ("dispute",), defender)
        if may_answer(challenge):
            text = Field("text", Message("The answer"), "text", (), 1, MAX_ANSWER, challenge.answer)
            yield Offer(Message("Write the answer"), ("answer", text), defender)


def _counts(state: State, viewer: Actor, names: Names) -> Iterator[Offer]:
    missing = [player for player in state.uncounted if viewer.may_act_for(player)]
    if not state.uncounted:
        yield score_offer(round_doubts(state, names))
    for player in missing:
        label = Message("{name}'s cards", name=names[player])
        yield _count(state, player, names, label, primary=player == missing[0])
    for player, count in state.round.counts.items():
        if viewer.may_act_for(player):
            # Translators: the count is of the cards that they laid.
            label = Message("Change {name}'s {count}", name=names[player], count=count)
            yield _count(state, player, names, label)


def _count(
    state: State, player: PlayerId, names: Names, label: str, *, primary: bool = False
) -> Offer:
    # Everyone lays about as many as their neighbour, so the last count is the best guess.
    counts, name = state.round.counts, names[player]
    guess = counts.get(player, next(reversed(list(counts.values())), _USUAL_CARDS))
    laid = Field("cards", Message("Cards laid"), "number", maximum=MAX_RACK, default=guess)
    return Offer(label, ("cards", name, laid), name, primary)


def _corrections(state: State, names: Names) -> Iterator[Offer]:
    if not state.scored:
        return
    last = len(state.scored)
    which = Field("round", Message("Which round?"), "number", minimum=1, maximum=last, default=last)
    everyone = choices_of(names.of(state.players))
    whose = Field("name", Message("Whose cards?"), "choice", everyone)
    laid = Field("cards", Message("Cards laid"), "number", maximum=MAX_RACK, default=_USUAL_CARDS)
    verdicts = tuple(Choice(*each) for each in VERDICT_LABELS.items())
    verdict = Field("verdict", Message("The answer was"), "choice", verdicts)
    challenger = Field("challenger", Message("Who challenged?"), "choice", everyone)
    defender = Field("defender", Message("Who was challenged?"), "choice", everyone)
    yield Offer(Message("Correct a count"), ("correct", which, whose, laid))
    if any(each.challenge for each in state.scored):
        yield Offer(Message("Correct a verdict"), ("correct", which, "verdict", verdict))
    yield Offer(
        Message("Correct a challenge"), ("correct", which, "verdict", verdict, challenger, defender)
    )
