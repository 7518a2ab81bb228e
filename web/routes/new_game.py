"""Setting up a game: who plays, a few plain questions, and the house rules."""

from dataclasses import replace

from flask import Blueprint, render_template

from device.games.offers import Field
from web.games.catalog import SITES
from web.games.setup_page import Answer, Question, SetupPage
from web.routes.rules import game_asked_for
from web.server.access import require_keeper
from web.server.context import context

blueprint = Blueprint("new_game", __name__)


@blueprint.get("/new")
@blueprint.get("/new/<name>")
def new_game(name: str | None = None) -> str:
    snapshot = context().table.snapshot
    table_state, offers = snapshot.table_state, snapshot.offers(require_keeper())
    playing = table_state.play.game if table_state.play else None
    game = game_asked_for(name) if name else table_state.lobby.games[0]
    page = SITES[game.name].setup_page if game.name in SITES else SetupPage()
    setup = table_state.lobby.setup(game, has_deck=bool(snapshot.public["tagged_decks"]))
    players, *options = setup.fields
    unasked = {each.name: each for each in (*options, *(o for o in game.setup if o.per_player))}
    questions = [
        (_fitted(question, option, [each.value for each in option.choices]), option)
        for question in page.questions
        if (option := unasked.pop(question.option, None))
    ]
    in_sight = [unasked.pop(each) for each in page.in_sight if each in unasked]
    return render_template(
        "new.html",
        lobby=table_state.lobby,
        in_sight=in_sight,
        game=game,
        setup=setup,
        players=players,
        questions=questions,
        house_rules=[
            replace(each, label=page.labels.get(each.name, each.label)) for each in unasked.values()
        ],
        usual={each.name: each for each in game.setup},
        notes=page.notes,
        ready_made=[
            offer for offer in offers if offer.words[:2] == ("new", game.key) and not offer.fields
        ],
        unfinished=playing if table_state.play and not table_state.play.over else None,
    )


def _fitted(question: Question, option: Field, values: list[str]) -> Question:
    """With an answer for each of these values, and for no other."""
    answers = []
    for answer in question.answers:
        if own := [value for value in answer.values if value in values]:
            follow_up = answer.follow_up if len(own) > 1 else None
            follow_up = follow_up and _fitted(follow_up, option, own)
            answers.append(replace(answer, values=tuple(own), follow_up=follow_up))
    covered = {value for answer in answers for value in answer.values}
    answers += [Answer((each,), option.label_of(each)) for each in values if each not in covered]
    return replace(question, answers=tuple(answers))
