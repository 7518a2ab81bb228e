import pytest

from device.games.ballots import Ballot, BallotClosed, BallotOpened
from device.games.commands import parse
from device.games.context import Context
from device.games.offers import Choice
from device.games.players import TERMINAL, Actor, Names
from device.games.refusal import Forbidden, Refusal
from tests.support.pseudo import PSEUDO

NAMES = Names({1: "Ann", 2: "Bo", 3: "Cy", 4: "Dee"})
BO = Actor("phone", seat=2)


def ballot(options=("yes", "no")):
    """Dee has no vote."""
    return Ballot.opened(BallotOpened(1, options, ((1, 5), (2, 2), (3, 1))))


def after(open_now, *lines, actor=TERMINAL):
    """The ballot, or the BallotClosed that ended it."""
    for line in lines:
        context = Context(actor, NAMES, 0, b"", frozenset(), lambda kind: {})
        for event in open_now.decide(parse(line), context):
            open_now = event if isinstance(event, BallotClosed) else open_now.with_vote(event)
    return open_now


def test_the_last_vote_closes_it_and_votes_count_by_weight():
    closed = after(ballot(), "vote Ann yes", "vote bo NO", "vote Cy no")
    assert (closed.weight_for("yes"), closed.weight_for("no"), closed.table_weight) == (5, 3, 8)
    assert closed.describe(NAMES) == "The votes: Ann yes, Bo no, Cy no."


def test_a_vote_can_change_and_an_early_close_counts_those_cast():
    closed = after(ballot(), "vote Bo yes", "vote Bo no", "close")
    assert closed.view(NAMES)["votes"] == [{"name": "Bo", "choice": "no", "weight": 2}]
    assert after(ballot(), "close").describe(NAMES) == "The votes: none."


@pytest.mark.parametrize(
    ("hands", "told"),
    [
        ("hands yes Ann", "Ann yes, Bo yes, Cy no"),
        ("hands no Bo", "Ann yes, Bo no, Cy yes"),
        ("hands yes", "Ann no, Bo yes, Cy no"),
        ("hands yes nobody", "Ann no, Bo yes, Cy no"),
    ],
)
def test_a_show_of_hands_keeps_the_votes_of_those_not_named(hands, told):
    assert after(ballot(), "vote Bo yes", hands).describe(NAMES) == f"The votes: {told}."


def test_labels_are_for_people_and_choices_stay_command_words():
    opened = BallotOpened(1, ("up", "down"), ((1, 1), (2, 1)), ("Thumbs up", "Thumbs down"))
    labelled = Ballot.opened(opened)
    view = labelled.view("?", NAMES)
    assert (view["choices"], view["labels"]) == (["up", "down"], ["Thumbs up", "Thumbs down"])
    assert labelled.offers(BO, NAMES)[0].fields[0].choices[0] == Choice("up", "Thumbs up")
    closed = after(labelled, "vote Ann up", "close")
    assert closed.describe(NAMES) == "The votes: Ann Thumbs up."
    assert closed.view(NAMES)["labels"] == {"up": "Thumbs up"}


@pytest.mark.parametrize(
    ("options", "labels"),
    [
        (("yes", "no"), ["⟦yes⟧", "⟦no⟧"]),
        (("up", "down"), ["up", "down"]),
        ((1, 4), ["Ann", "Dee"]),
    ],
)
def test_a_game_need_give_no_labels(options, labels):
    assert PSEUDO.throughout(ballot(options).view("?", NAMES))["labels"] == labels


def test_players_can_be_the_choices():
    election = ballot(options=(1, 2, 4))
    assert after(election, "vote Ann dee", "close").weight_for(4) == 5
    with pytest.raises(Refusal, match="two choices"):
        after(election, "hands Ann Bo")


@pytest.mark.parametrize(
    ("actor", "secret"),
    [
        (BO, True),
        (Actor("phone", keeper=True, seat=2), True),
        (Actor("phone", keeper=True, seat=1), False),
        (Actor("seat button", seat=2), False),
        (TERMINAL, False),
    ],
)
def test_only_a_vote_from_ones_own_phone_is_secret_or_shown_back(actor, secret):
    voted = after(ballot(), "vote Bo no", actor=actor)
    assert voted.view("?", NAMES)["voters"][1]["secret"] is secret
    assert voted.own_vote(2, NAMES) == ("no" if secret else None)


def test_nothing_public_tells_which_way_a_vote_went():
    def public(choice):
        voted = after(ballot(), f"vote Bo {choice}", actor=BO)
        return voted.view("?", NAMES), voted.offers(TERMINAL, NAMES), voted.votes[2].describe(NAMES)

    assert public("yes") == public("no")


@pytest.mark.parametrize("line", ["vote Bo {}", "hands {} Bo"])
def test_a_replaced_vote_is_told_and_never_whether_it_differs(line):
    def told(choice):
        sealed = after(ballot(), "vote Bo yes", actor=BO)
        context = Context(TERMINAL, NAMES, 0, b"", frozenset(), lambda kind: {})
        events = sealed.decide(parse(line.format(choice)), context)
        return [each.describe(NAMES) for each in events if not isinstance(each, BallotClosed)]

    assert told("yes") == told("no")
    assert [said for said in told("no") if "replaced" in said] == ["Bo's vote was replaced."]


def test_a_voter_hears_of_a_replacement_until_they_vote_again():
    def replaced(open_now):
        return open_now.view("?", NAMES)["voters"][1]["replaced"]

    changed = after(ballot(), "vote Bo yes", "vote Bo no", actor=BO)
    overwritten = after(changed, "vote Bo yes")
    again = after(overwritten, "vote Bo no", actor=BO)
    assert [replaced(each) for each in (changed, overwritten, again)] == [False, True, False]
    assert overwritten.own_vote(2, NAMES) is None


def test_a_keepers_offer_asks_before_it_replaces_even_a_vote_that_came_after_it():
    early = ballot().offers(TERMINAL, NAMES)
    sealed = after(ballot(), "vote Bo yes", actor=BO)
    for line in (early[1].line({"choice": "no"}), early[3].line({"raised": ["Bo"]})):
        with pytest.raises(Refusal, match="Bo has already voted") as caught:
            after(sealed, line)
        assert after(sealed, caught.value.remedy) != sealed
    asks = [offer.confirm for offer in sealed.offers(TERMINAL, NAMES)[:3]]
    assert asks == [None, "Bo has already voted. Replace that vote?", None]
    assert sealed.offers(BO, NAMES)[0].confirm is None


def test_refusals():
    with pytest.raises(Forbidden):
        after(ballot(), "vote Ann yes", actor=BO)
    with pytest.raises(Refusal, match="Dee has no vote"):
        after(ballot(), "vote Dee yes")
    with pytest.raises(Refusal, match="must be yes or no"):
        after(ballot(), "vote Ann maybe")


def test_a_seat_is_offered_only_its_own_vote():
    assert [offer.label for offer in ballot().offers(BO, NAMES)] == ["Bo votes"]


def test_a_leaver_takes_their_vote_and_weight_away():
    rest = after(ballot(), "vote Ann yes", "vote Bo no").without(1)
    assert rest.waiting == [3]
    assert (rest.closed().weight_for("yes"), rest.closed().table_weight) == (0, 3)
