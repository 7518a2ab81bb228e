"""What the table, the terminal and the records give any game that follows the protocol."""

import json
import re

from device.games.catalog import GAMES
from device.games.players import PANEL, TERMINAL
from device.records.exports import FORMATS
from tests.support.command import tallymate
from tests.support.pseudo import TERMINAL_WORDS, unmarked_in
from tests.support.records import csv_rows, finished, load
from tests.support.tables import play, seeded_table

NAMES = ("Ann", "Bo", "Cy")


def totals(view):
    return {player["name"]: player["score"] for player in view["players"]}


def exported(table, name):
    with table.reading() as store:
        return "".join(FORMATS[name].write(store))


def test_it_starts_from_its_offer(table, sample):
    (offer,) = (
        each for each in table.snapshot.offers(PANEL) if each.words[:2] == ("new", sample.name)
    )
    view = play(table, offer.line({"players": NAMES}))
    assert (view["game"], view["round"], view["over"]) == (sample.name, 1, False)
    assert [seat["name"] for seat in view["seats"]] == list(NAMES)


def test_it_plays_to_its_end_and_all_the_way_back(table, sample):
    views = [play(table, line) for line in sample.lines]
    assert (totals(views[-1]), views[-1]["winners"]) == (sample.ranking, [sample.winner])
    for earlier in reversed(views[:-1]):
        view = play(table, "undo")
        assert (totals(view), view["over"]) == (totals(earlier), False)
    assert totals(play(table, *["redo"] * (len(views) - 1))) == sample.ranking
    assert set(totals(play(table, "rematch")).values()) == {0}


def test_a_restart_at_any_move_changes_nothing(with_golf, data, sample):
    view = None
    for line in sample.lines[:12]:
        with seeded_table(data) as table:
            assert view in (None, table.snapshot.view(TERMINAL))
            view = play(table, line)


def test_all_that_it_says_is_marked_and_free_of_terminal_words(table, sample):
    for line in sample.lines:
        reply = table.do(line)
        offers = table.snapshot.offers(PANEL)
        said = [
            *(*reply.said, *reply.warnings, reply.view["headline"], reply.view["title"]),
            *(text for offer in offers for text in (offer.label, offer.confirm or "")),
            *(field.label for offer in offers for field in offer.fields),
            *(note for row in table.snapshot.record.rows for note in row.notes),
        ]
        assert unmarked_in(said, NAMES) == [], line
        assert [text for text in said if TERMINAL_WORDS.search(text)] == []


def test_the_terminal_plays_it_and_tells_its_history(with_golf, data, sample):
    def run(*words, stdin=""):
        done = tallymate(*words, "--data", data, stdin=stdin)
        assert done.returncode == 0, done.stderr
        return done.stdout

    shown = run("play", stdin="\n".join(sample.lines))
    assert re.search(rf"\* {sample.winner} +{sample.ranking[sample.winner]}\b", shown)
    in_order = ", ".join(f"{name} {total}" for name, total in sample.ranking.items())
    assert in_order in run("games") and f"{sample.winner} won" in run("games", 1, "--log")
    assert json.loads(run("status", "--json"))["winners"] == [sample.winner]
    (game,) = json.loads(run("stats", "--json"))["games"]
    players = {each["name"]: each for each in game["players"]}
    assert (game["players"][0]["name"], game["players"][0]["wins"]) == (sample.winner, 1)
    assert players["Ann"]["best_round"]["points"] == sample.best_round
    assert players[sample.winner]["head_to_head"]["Cy"]["ahead"] == 1
    assert set(sample.rates) <= players["Ann"].keys()


def test_the_csv_has_its_facts_and_comes_back_as_the_same_game(table, played, tmp_path):
    text = exported(table, "csv")
    first, (fact, value) = csv_rows(text)[0], played.fact
    assert (first["player"], first[fact]) == ("Ann", str(value))
    with seeded_table(tmp_path / "other") as other:
        load(other, text)
        assert exported(other, "csv") == text


def test_the_json_and_bg_stats_files_rank_it_rightly(table, played):
    (game,) = json.loads(exported(table, "json"))["games"]
    ranked = sorted(game["players"], key=lambda player: player["rank"])
    assert [(each["name"], each["total"]) for each in ranked] == list(played.ranking.items())
    file = json.loads(exported(table, "bgstats"))
    assert file["games"][0]["highestWins"] == (not played.lowest_wins)
    best = min(file["plays"][0]["playerScores"], key=lambda score: score["rank"])
    assert (best["score"], best["winner"]) == (str(played.ranking[played.winner]), True)


def test_a_paper_sheet_of_it_is_won_by_the_best_total(table, sample):
    load(table, "Ann,Bo\n3,9\n4,9\n", game=sample.name)
    assert finished(table)[0].ranking[0].name == ("Ann" if sample.lowest_wins else "Bo")
    assert finished(table)[0].ranking[0].winner


def test_a_game_with_plain_strings_for_sentences_still_plays(table, monkeypatch):
    from tests.support import golf

    monkeypatch.setattr(golf, "Message", str.format)
    monkeypatch.setattr(
        golf, "Plural", lambda _, many, count, **rest: many.format(count=count, **rest)
    )
    monkeypatch.setattr(type(GAMES["golf"]), "title", "Golf")
    view = play(table, "new golf Ann Bo", "strokes Ann 4")
    assert (view["news"][-1]["text"], view["offers"][0]["label"]) == (
        "Ann took 4 strokes.",
        "Bo's strokes",
    )
    assert table.do("strokes Ann 4").as_json()["error"]["message"] == "It is not Ann's turn."
