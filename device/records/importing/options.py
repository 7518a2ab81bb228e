"""The options of an import of games, and the preview's blanks for them."""

import re
from collections.abc import Mapping
from typing import cast

from device.common.messages import Message
from device.files.grids import Grid
from device.files.upload import Upload
from device.games.catalog import any_other
from device.games.commands import choice, switch
from device.games.offers import Choice, Field
from device.games.protocol import AnyGame
from device.games.record import Ranking
from device.games.refusal import Malformed
from device.games.text import fold, quoted
from device.records.sheets.dates import DATE_ORDERS, DateOrder
from device.records.sheets.plan import ROLES, roles_in
from device.records.sheets.reading import SPLITS, Reading, Split

OPTIONS = (
    *("game", "date", "dates", "running", "name", "title", "places"),
    *("columns", "split", "wins", "skip_rows", "as_shown"),
)
RANKINGS: dict[Ranking, str] = {
    "highest": Message("Highest total"),
    "lowest": Message("Lowest total"),
}

_ROWS = re.compile(r"([0-9]{1,7})(?:-([0-9]{1,7}))?")
_NUMBERS = {"on": Message("Totals so far"), "off": Message("Each round's points")}
_PLACES = {"on": Message("Places, with 1 for the winner"), "off": Message("Points")}
_MOST_ASKED = 40
_OWN_SPLITS: dict[Split, str] = {"rows": Message("Each of a player's scores is another game")}
_ORDERS = (Message("Day first: 25/12/2026"), Message("Month first: 12/25/2026"))


def choose(reading: Reading, given: Mapping[str, str]) -> None:
    reading.running = switch(given.get("running", "off"), Message("Running totals"))
    reading.has_running = "running" in given
    reading.places = switch(given.get("places", "off"), Message("Points or places"))
    reading.has_places = "places" in given
    reading.as_shown = switch(given.get("as_shown", "off"), Message("Reading it as shown"))
    reading.has_game, reading.has_date = "game" in given or "title" in given, "date" in given
    if "game" in given and "title" in given:
        raise Malformed("bad_choice", Message("Choose a game or give a title, not both."))
    reading.is_pad = fold(given.get("game", "")) == any_other("", "highest").key
    if "columns" in given:
        reading.columns = roles_in(given["columns"])
    if "dates" in given:
        order = choice(given["dates"], Message("The order of dates"), DATE_ORDERS)
        reading.dates = cast(DateOrder, order)
    if "split" in given:
        reading.split = cast(Split, choice(given["split"], Message("A game's end"), list(SPLITS)))
    if "wins" in given:
        reading.wins_each = [
            cast(Ranking, choice(word, Message("Who wins"), list(RANKINGS))) if word else None
            for word in map(str.strip, given["wins"].split(","))
        ]
        reading.wins = reading.wins_each[0] if len(reading.wins_each) == 1 else None


def without_skipped(grid: Grid, given: Mapping[str, str], reading: Reading) -> Grid:
    """A skipped row leaves no gap, though the others keep their numbers."""
    for word in given.get("skip_rows", "").replace(",", " ").split()[:200]:
        if (found := _ROWS.fullmatch(word)) is None:
            why = Message("{word} is not a row. List them as 4, 9-12.", word=quoted(word))
            raise Malformed("not_a_number", why)
        span = range(int(found[1]), int(found[2] or found[1]) + 1)
        for line in grid:
            if line.number in span:
                reading.leave_out(line)
                reading.skipped.add(line.number)
    grid[:] = [line for line in grid if line.number not in reading.skipped]
    return grid


def offer_choices(upload: Upload, reading: Reading, games: Mapping[str, AnyGame]) -> None:
    upload.asked |= reading.asked
    titles = ((key, game.short_title) for key, game in games.items())
    upload.offer("game", Message("Which game, if the file does not say"), titles)
    _offer_text(upload, "title", Message("Or the title of another game"))
    if plan := max(reading.plans, key=lambda each: len(each.roles), default=None):
        for at, role in enumerate(plan.roles):
            roles = tuple(
                Choice(*each) for each in ROLES.items() if each[0] != "detail" or role == "detail"
            )
            label = plan.header.at(at)[:40] or Message("Column {number}", number=at + 1)
            upload.fields.append(Field("columns", label, "choice", roles, default=role))
    splits = SPLITS | (_OWN_SPLITS if plan and plan.direction == "players" else {})
    upload.offer("split", Message("Where a game ends"), splits.items())
    upload.offer("places", Message("Points or places"), _PLACES.items())
    upload.offer("running", Message("The numbers are"), _NUMBERS.items())
    upload.offer("dates", Message("Order of dates"), zip(DATE_ORDERS, _ORDERS, strict=True))
    _offer_wins(upload, reading)
    _offer_text(upload, "date", Message("Played on, if the file does not say"))
    _offer_text(upload, "skip_rows", Message("Rows to leave out, such as 4, 9-12"))


def _offer_text(upload: Upload, name: str, label: str) -> None:
    given = upload.options.get(name)
    upload.fields.append(Field(name, label, "text", default=given, optional=True))


def _offer_wins(upload: Upload, reading: Reading) -> None:
    if not 0 < len(reading.unranked) <= _MOST_ASKED:
        label = Message("Who wins a game that Tallymate does not know")
        upload.offer("wins", label, RANKINGS.items())
        return
    rankings = tuple(Choice(*each) for each in RANKINGS.items())
    answers = dict(zip(reading.unranked, reading.wins_each, strict=False))
    for title in reading.unranked:
        label, answer = Message("Who wins {title}", title=quoted(title)), answers.get(title)
        upload.fields.append(
            Field("wins", label, "choice", rankings, default=answer or reading.wins, optional=True)
        )
