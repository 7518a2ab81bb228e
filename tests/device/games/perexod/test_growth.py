"""A long game and a full library cost no more than a short game and a small library."""

import json
from cProfile import Profile

from device.addons.perexod.cards import MAX_INVENTED
from device.games.perexod import GAME
from device.games.players import TERMINAL
from tests.support.clients import Clients
from tests.support.perexod import fill_library, keep_busy, open_on_paper, opened, own_card
from tests.support.tables import play, scores, seat, seeded_table

FULL, LATE = 915, 1830  # moves; by the first, every list that has a bound has reached it


def calls(table, line):
    """How many functions a command calls, with the view and the offers that follow it."""

    def give(work):
        with Profile() as profile:
            work.run(line)
            state, names = work.play.state, work.play.names
            GAME.view(state, names)
            GAME.offers(state, TERMINAL, names)
        # Threads may share one profiler, so only the rules' and the library's own calls count.
        own = (each for each in profile.getstats() if not isinstance(each.code, str))
        return sum(e.callcount for e in own if "/device/" in e.code.co_filename)

    return table.call(give, TERMINAL)


def test_views_pages_and_commands_do_not_grow_with_a_game(table):
    def sizes():
        views = (table.snapshot.view(viewer) for viewer in (TERMINAL, seat(table, "Ann")))
        pages = (keeper.get(path).text for path in ("/", "/screen"))
        cost = calls(table, "chance Ann fishing-trip on Ann")
        return [*(len(json.dumps(view)) for view in views), *map(len, pages), cost]

    open_on_paper(table)
    keeper = Clients(table).keeper()
    keep_busy(table, range(FULL))
    early = sizes()
    keep_busy(table, range(FULL, LATE))
    late = sizes()
    assert [after <= 1.1 * before for before, after in zip(early, late, strict=True)] == [True] * 5
    view = table.snapshot.public
    assert (len(view["today"]), view["today_total"]) == (12, LATE // 3 + 2)
    assert view["revealed"][-1]["title"] == "Fishing trip"
    assert len(table.snapshot.record.rows[0].notes) == view["today_total"] + 1


def test_cards_that_the_menus_leave_out_are_reached_by_title(table):
    def by_title(label, **answers):
        offer = next(o for o in table.snapshot.offers(seat(table, "Ann")) if o.label == label)
        return play(table, offer.line(answers), by="Ann")

    open_on_paper(table)
    play(table, 'chance Ann Fox on Ann effects="gain target 1 chosen" red')
    assert not [offer for offer in table.snapshot.offers(TERMINAL) if "older" in offer.label]
    play(table, *(f"event Rain{number} text=Wet" for number in range(70)))
    assert "fox~" not in repr(table.snapshot.offers(TERMINAL))
    assert scores(by_title("Play an older Chance", card="Fox", colour="blue")) == [10, 6, 6]
    assert by_title("Propose an older Event", card="Rain0")["ballot"]["card"]["title"] == "Rain0"
    play(table, "close")
    assert "Rain1" in by_title("Void an older card", card="Rain1")["ballot"]["question"]
    play(table, "close", "end", "end", "end")
    assert by_title("An older Event happens", card="Rain2")["today"][0]["text"] == "Wet"


def test_every_law_of_a_morning_is_shown():
    game = opened((1, 0, 0), (6, 0, 0))
    game.do("begin")
    for number in range(15):
        game.do(f"event Law{number} text=Bow", f"override propose Law{number}", "hands yes A B")
    game.do("end", "end")
    assert len(game.view["revealed"]) == 15


def test_a_chance_from_a_menu_does_not_read_the_library(tmp_path):
    costs = []
    for count in (100, MAX_INVENTED):
        with seeded_table(tmp_path / str(count)) as table:
            fill_library(table, count)
            open_on_paper(table)
            cards = ("lucky-find", own_card(count - 1).id)
            calls(table, "roll")
            costs.append([calls(table, f"chance Ann {card} on Ann") for card in cards])
    assert [many <= 1.1 * few for few, many in zip(*costs, strict=True)] == [True, True]
