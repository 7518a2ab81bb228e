"""The offers: what a keeper or a seat can do now."""

from collections.abc import Iterator

from device.games.notion.challenges import MAX_ANSWER, may_answer
from device.games.notion.counts import VERDICTS
from device.games.notion.options import MAX_RACK, SEATS
from device.games.notion.scoring import round_doubts
from device.games.notion.state import Challenge, State
from device.games.offers import Field, Offer, choices_of
from device.games.players import Actor, Names, PlayerId
from device.games.standings import roster_offers, score_offer
from device.games.text import plural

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
        yield from _argument(challenge, viewer, names)
    elif state.mode == "tally":
        yield from _tally_play(state, viewer, names)


def _rolls(state: State, label: str, player: str | None, *, primary: bool) -> Iterator[Offer]:
    faces = choices_of(map(str, sorted(set(state.options.faces))))
    yield Offer(label, ("roll",), player, primary)
    yield Offer("Enter a real die", ("roll", Field("face", "The die shows", "choice", faces)))


def _turn(state: State, turn: PlayerId, viewer: Actor, names: Names) -> Iterator[Offer]:
    name, due, play = names[turn], state.cards_due, state.round.open_play
    if viewer.may_act_for(turn):
        label = f"{name} plays" if due == 1 else f"{name} plays {due}"
        if state.must_roll:
            yield from _rolls(state, f"{name} rolls", name, primary=True)
        elif state.mode == "turns":
            yield Offer(label, ("play", name), name, primary=True)
        elif viewer.seat == turn and due:
            rack = choices_of(state.rack(turn))
            cards = Field("cards", f"Pick {plural(due, 'card')}", "many", rack, due, due)
            yield Offer(label, ("play", name, cards), name, primary=True)
        yield Offer(f"{name} passes", ("pass", name), name, primary=due == 0)
    for player in state.still_in:
        if play and player != play.player and viewer.may_act_for(player):
            label = f"{names[player]} challenges"
            yield Offer(label, ("challenge", names[player]), names[player])


def _tally_play(state: State, viewer: Actor, names: Names) -> Iterator[Offer]:
    playing, die = state.phase == "play", state.options.die
    if die:
        yield from _rolls(state, "Roll the die", None, primary=playing)
    if viewer.keeper:
        everyone = choices_of(names.of(state.still_in))
        challenger = Field("challenger", "Who challenges?", "choice", everyone)
        defender = Field("defender", "Who is challenged?", "choice", everyone)
        yield Offer("Challenge", ("challenge", challenger, defender), primary=playing and not die)
    for player in filter(viewer.may_act_for, state.still_in):
        name, others = names[player], names.of(each for each in state.still_in if each != player)
        whom = Field("defender", "Who is challenged?", "choice", choices_of(others))
        if others:
            words = ("challenge", name, others[0] if len(others) == 1 else whom)
            yield Offer(f"{name} challenges", words, name)
    if playing:
        for player in filter(viewer.may_act_for, state.uncounted):
            yield _count(state, player, names, f"No challenge: {names[player]}'s cards")


def _argument(challenge: Challenge, viewer: Actor, names: Names) -> Iterator[Offer]:
    challenger, defender = names.of(challenge.parties)
    undisputed = not (challenge.ballot or challenge.settled)
    if challenge.ballot:
        yield from challenge.ballot.offers(viewer, names)
    if undisputed and viewer.may_act_for(challenge.challenger):
        yield Offer("Put it to a vote", ("dispute",), challenger, primary=True)
        yield Offer(f"{challenger} accepts", ("accept",), challenger)
    if viewer.may_act_for(challenge.defender):
        if undisputed:
            yield Offer(f"{defender} concedes", ("concede",), defender)
        if undisputed and not viewer.may_act_for(challenge.challenger):
            yield Offer("Put it to a vote", ("dispute",), defender)
        if may_answer(challenge):
            text = Field("text", "The answer", "text", (), 1, MAX_ANSWER, challenge.answer)
            yield Offer("Write the answer", ("answer", text), defender)


def _counts(state: State, viewer: Actor, names: Names) -> Iterator[Offer]:
    missing = [player for player in state.uncounted if viewer.may_act_for(player)]
    if not state.uncounted:
        yield score_offer(round_doubts(state, names))
    for player in missing:
        yield _count(state, player, names, f"{names[player]}'s cards", primary=player == missing[0])
    for player, count in state.round.counts.items():
        if viewer.may_act_for(player):
            yield _count(state, player, names, f"Change {names[player]}'s {count}")


def _count(
    state: State, player: PlayerId, names: Names, label: str, *, primary: bool = False
) -> Offer:
    # Everyone lays about as many as their neighbour, so the last count is the best guess.
    counts, name = state.round.counts, names[player]
    guess = counts.get(player, next(reversed(list(counts.values())), _USUAL_CARDS))
    laid = Field("cards", "Cards laid", "number", maximum=MAX_RACK, default=guess)
    return Offer(label, ("cards", name, laid), name, primary)


def _corrections(state: State, names: Names) -> Iterator[Offer]:
    if not state.scored:
        return
    last = len(state.scored)
    which = Field("round", "Which round?", "number", minimum=1, maximum=last, default=last)
    everyone = choices_of(names.of(state.players))
    whose = Field("name", "Whose cards?", "choice", everyone)
    laid = Field("cards", "Cards laid", "number", maximum=MAX_RACK, default=_USUAL_CARDS)
    verdict = Field("verdict", "The answer was", "choice", choices_of(VERDICTS))
    challenger = Field("challenger", "Who challenged?", "choice", everyone)
    defender = Field("defender", "Who was challenged?", "choice", everyone)
    yield Offer("Correct a count", ("correct", which, whose, laid))
    if any(each.challenge for each in state.scored):
        yield Offer("Correct a verdict", ("correct", which, "verdict", verdict))
    yield Offer("Correct a challenge", ("correct", which, "verdict", verdict, challenger, defender))
