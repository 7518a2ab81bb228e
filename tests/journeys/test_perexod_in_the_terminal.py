"""A whole week through `tallymate play`, and its invented card carried to another table."""

from tests.support.command import replies, tallymate

DAY = ["begin", "end", "end", "end"]
WEEK = [
    "new perexod Ann Bo Cy",
    "take Ann 6 red",
    "take Bo 2 blue",
    "take Cy 1 red 1 yellow 1 blue",
    'event "Red rain" text="It pours" effects="gain all 1 red"',
    "begin",
    "bank Bo 1 blue for yellow",
    "trade Bo 1 red for 1 yellow with Cy",
    "propose red-rain",
    "vote Ann yes",
    "vote Bo yes",
    "vote Cy no",
    *DAY[1:],
    "event bank-closed",
    *DAY,
    "adjust Cy +1 blue",
    *DAY * 2,
    "event roundtrip",
    *DAY * 2,
    "begin",
    "chance Cy double-red on Cy",
    *DAY[1:],
]


def test_a_week_on_paper(data, tmp_path):
    said = replies(data, *WEEK)
    assert said[6]["warnings"] == ["Rounding loses 1: 3 is paid for 2, and there is no change."]
    view = said[-1]["view"]
    assert [player["score"] for player in view["players"]] == [15, 13, 19]
    assert (view["winners"], [law["title"] for law in view["laws"]]) == (["Cy"], ["Red rain"])

    sheet = tallymate("export", "--format", "csv", "--data", data).stdout
    assert len(sheet.splitlines()) == 1 + 7 * 3

    file, other = tmp_path / "cards.csv", tmp_path / "other"
    file.write_text(tallymate("cards", "export", "--data", data).stdout, newline="")
    assert tallymate("cards", "import", file, "--data", other).stdout.startswith("Added 1 card")
    view = replies(other, *WEEK[:4], "event red-rain")[-1]["view"]
    assert [player["score"] for player in view["players"]] == [7, 7, 7]


def test_laws_and_invented_cards_come_through_a_backup(data, tmp_path):
    def remembered(folder):
        asked = (("games", 1), ("export", "--format", "json"), ("cards", "export"))
        return [tallymate(*words, "--data", folder).stdout for words in asked]

    replies(data, *WEEK, "new commotion Ann Bo")
    sheet, export, cards = before = remembered(data)
    assert all("Law since Day 1" in each and "Red rain" in each for each in (sheet, export))
    assert "Red rain" in cards

    file, other = tmp_path / "backup", tmp_path / "other"
    assert tallymate("backup", file, "--data", data).returncode == 0
    assert tallymate("restore", file, "--data", other).returncode == 0
    assert remembered(other) == before
    view = replies(other, *WEEK[:4], "event red-rain")[-1]["view"]
    assert [player["score"] for player in view["players"]] == [7, 7, 7]
