"""A long history, made quickly."""

from dataclasses import replace


def repeat_first_game(table, games):
    """Copy game 1, with its journal, until there are so many."""

    def repeat(work):
        store = work.store
        first, entries = store.games.get(1), list(store.journal.of_game(1))
        for _ in range(games - 1):
            number = store.games.add(first.rules, at=first.started_at, seed=store.games.seed(1))
            store.games.seat(number, first.record.players)
            for entry in entries:
                store.journal.append(replace(entry, seq=work.changed(), game_id=number))
            store.games.summarise(number, first.summary, first.record)
        work.reload()

    table.call(repeat)
