"""Single bits flipped in a real store, and a verdict on everything that Tallymate then says."""

import json
import logging
import random
import re
import shutil
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field

from device.addons.demo import stock_demo
from device.addons.perexod.cards import library_entries
from device.games.players import TERMINAL
from device.games.refusal import TallymateError
from device.records import history, story
from device.records.exports import FORMATS
from device.records.statistics import statistics
from device.store.folder import Folder
from device.store.rotation import rotate
from device.store.store import reading
from tests.support.records import COMMOTION, NOTION, csv_rows, load, play_perexod, quick_game
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, scores, seeded_table

RIGHT, NAMED = "right", "named"
_NAMES = ["Ann", "Bo", "Cy", "Di"]  # in the order of their ids


class Wrong(AssertionError):
    pass


@dataclass
class Answers:
    facts: dict = field(default_factory=dict)
    told: list = field(default_factory=list)


def flip_at_random(place, flips, seed):
    """Half of them with a backup that is a little out of date. Counts each verdict."""
    backed_up, now = _make_store(place / "whole")
    whole, chance, verdicts = Folder(place / "whole"), random.Random(seed), Counter()
    content = whole.store.read_bytes()
    for number in range(flips):
        bit, folder = chance.randrange(8 * len(content)), Folder(place / "flipped")
        folder.path.mkdir()
        if number % 2:
            shutil.copytree(whole.backups, folder.backups)
        flipped = bytearray(content)
        flipped[bit // 8] ^= 1 << bit % 8
        folder.store.write_bytes(flipped)
        try:
            verdicts[_verdict(folder, now, backed_up)] += 1
        except Exception as error:
            verdicts[f"bit {bit} of flip {number}: {error!r}"] += 1
        shutil.rmtree(folder.path)
    return verdicts


def _make_store(data):
    with seeded_table(data) as table:
        play(table, *COMMOTION, *NOTION)
        play_perexod(table)
        table.call(stock_demo)
        load(table, "Round,Ann,Di\n1,29,10\n2,12,-4\n1,7,8\n2,3,31\n", game="commotion")
        play(table, 'library keep chance Jackpot "effects=gain target 3 red"')
        play(table, "new notion Ann Bo mode=screen")
        table.join(table.snapshot.table_state.seating.code, "Ann")
        quick_game(table, "Cy", "Di")
        play(table, "new commotion Ann Bo Cy Di", *_round(), "roll 8")
    folder = Folder(data)
    shutil.rmtree(folder.backups)
    rotate(folder)
    backed_up = _read(folder).facts
    with seeded_table(data) as table:
        play(table, *_round(), "roll 1", "undo", "redo")
    return backed_up, _read(folder).facts


def _round():
    return [
        re.sub(r"\b[A-D]\b", lambda at: _NAMES["ABCD".index(at[0])], line) for line in BASE_ROUND
    ]


def _verdict(folder, now, backed_up):
    """As a terminal reads it with no table running, then with a table, which then plays a game."""
    with _no_tracebacks():
        before = _judge(_read(folder), now)
        try:
            table = seeded_table(folder.path)
        except TallymateError as error:
            _require("damaged" in str(error), f"it did not start: {error}")
            return NAMED
        with table:
            answers = _read(folder)
            answers.told += table.snapshot.faults.values()
            took_over = any("took over" in sentence for sentence in answers.told)
            truth = backed_up if took_over else now
            if (view := table.snapshot.view(TERMINAL))["game"]:
                _require(scores(view) == truth["totals on the table"], "the table's scores")
            after = _judge(answers, truth)
            view = play(
                table, "new commotion W X", "out W", "count W 24 0", "count X 18 4", "score"
            )
            _require(scores(view) == [29, 10], "the next game's scores")
    return RIGHT if before == after == RIGHT else NAMED


def _read(folder):
    answers = Answers()
    facts = answers.facts
    try:
        with reading(folder, checked=True) as store:
            for sheet in history.page(store).games:
                facts[f"game {sheet.number}"] = {**sheet.as_json(), "status": sheet.stored.status}
            for game in json.loads("".join(FORMATS["json"].write(store)))["games"]:
                facts[f"game {game['game']} as JSON"] = game
            for row in csv_rows("".join(FORMATS["csv"].write(store))):
                facts.setdefault(f"game {row['game']} as CSV", []).append(row)
            for each in json.loads("".join(FORMATS["bgstats"].write(store)))["plays"]:
                facts[f"play {each['uuid']}"] = [one["score"] for one in each["playerScores"]]
            for told in story.latest(store, size=10_000).lines:
                if told.line.verb != "recovery":
                    facts[f"line {told.line.seq}"] = [
                        told.game,
                        told.time,
                        told.line.text,
                        told.line.by,
                    ]
            facts |= {f"tag {tag.uid}": vars(tag) for tag in store.tags.all()}
            facts |= {f"card {each.key}": repr(each.card) for each in library_entries(store)}
            if (live := history.on_the_table(store)) is not None:
                facts["totals on the table"] = list(live.record.totals)
            figures = [each.as_json() for each in statistics(store)]
            if not store.damage:
                facts["statistics"] = figures
            answers.told += store.damage.sentences
    except TallymateError as error:
        answers.told.append(str(error))
    return answers


def _judge(answers, truth):
    told = " ".join(answers.told)
    _require(not told or "damaged" in told.lower() or "Damage" in told, f"it said: {told}")
    missing = truth.keys() - answers.facts.keys()
    for key, value in answers.facts.items():
        # Statistics are of the games that are left, and a name that is lost is shown as lost.
        if key != "statistics" or not told:
            shown = re.sub(r"Unreadable (\d)", lambda at: _NAMES[int(at[1]) - 1], json.dumps(value))
            _require(json.loads(shown) == truth.get(key), f"{key} is {value}")
    _require(told or not missing, f"{sorted(missing)} went in silence")
    if not re.search("file is damaged|is damaged:|damaged, or|may be missing|games and", told):
        lost = {key.split()[1] for key in missing if re.fullmatch(r"game \d+", key)}
        _require(lost <= set(re.findall(r"\d+", told)), f"game {lost} is not named in: {told}")
    return NAMED if told else RIGHT


def _require(condition, what):
    if not condition:
        raise Wrong(what)


@contextmanager
def _no_tracebacks():
    logged = []
    handler = logging.Handler()
    handler.emit = logged.append
    logging.getLogger().addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)
    for record in logged:
        _require(not record.exc_info, f"a traceback: {record.exc_info}")
