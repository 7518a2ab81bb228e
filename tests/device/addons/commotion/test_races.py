from tests.support.commotion import set_up_a_race
from tests.support.tables import play, refused, seat, seeded_table


def test_of_two_cards_sent_together_exactly_the_first_lands(table):
    twos, seen = set_up_a_race(table), table.snapshot.seq
    sent = [table.submit(f"lay {name} {twos[name]}", seat(table, name), seen=seen) for name in twos]
    first, second = (each.result() for each in sent)
    assert first.ok
    assert second.refusal.code == "lost_race"
    assert second.view["arena"] == [twos["Ann"]]


def test_a_lost_race_changes_nothing_and_is_shown_after_the_round(data):
    time = {"now": 0}
    with seeded_table(data, clock=lambda: time["now"]) as table:
        twos = set_up_a_race(table)
        play(table, f"lay Bo {twos['Bo']}")
        for time["now"] in (40, 90):
            refusal = refused(table, f"lay Ann {twos['Ann']}", by="Ann")
            assert refusal.message == f"Bo was first by {time['now']} ms."
        race = {"winner": "Bo", "loser": "Ann", "card": twos["Bo"], "at": 0, "margin": 40}
        assert play(table, "stall")["races"] == [{**race, "by": "40 ms"}]
        assert play(table, "undo", "undo", "stall")["races"] == []


def test_a_restart_resumes_from_a_countdown_with_the_same_cards(data):
    with seeded_table(data, clock=lambda: 0) as table:
        play(table, "new commotion Ann Bo mode=screen", "go")
    with seeded_table(data, clock=lambda: 5000) as table:
        before = play(table, "flip Ann", by="Ann")["you"]
    with seeded_table(data, clock=lambda: 60_000) as table:
        table.wake()
        view = play(table, "show", by="Ann")
        assert (view["you"], view["go_at"]) == (before, 63_000)
