import json

from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    key_in,
    open_drawer,
    open_tab,
    press,
    press_in_front,
    unfold,
)
from tests.support.commotion import column, round_of
from tests.support.records import (
    COMMOTION,
    NOTION,
    csv_rows,
    finished,
    load,
    play_perexod,
    quick_game,
)
from tests.support.tables import play


def follow(page, link):
    page.get_by_role("link", name=link).first.click()


def download(page, link):
    with page.expect_download() as started:
        follow(page, link)
    return started.value.path().read_bytes()


def score(page, caller, keys):
    press(page, "Go")
    press(page, f"{caller} is Out")
    key_in(page, keys)
    press(page, "Score the round")


def test_an_evening_through_to_the_history_and_each_export(phones, table):
    keeper = phones.keeper("/new/commotion")
    for name in ("Ann", "Bo"):
        keeper.get_by_label("Someone new").fill(name)
        press(keeper, "Add")
    unfold(keeper, "House rules")
    keeper.get_by_role("spinbutton", name="Play to").fill("50")
    press(keeper, "Start Perpetual Commotion")
    score(keeper, "Ann", "24184")
    expect(keeper.locator("#standings .score")).to_have_text(["29", "10"])
    open_drawer(keeper, "More", "Someone joins")
    keeper.get_by_role("textbox", name="Who joins?").fill("=Zoë")
    keeper.get_by_label("The lowest score").check()
    press_in_front(keeper, "Someone joins")
    expect(keeper.locator("#standings .score")).to_have_text(["29", "10", "10"])
    open_tab(keeper, "Sheet")
    keeper.get_by_role("button", name="Correct Bo, round 1").click()
    keeper.locator("#correction").get_by_label("Arena cards", exact=True).fill("16")
    press(keeper, "Correct it")
    press(keeper, "Yes")
    expect(keeper.locator("#standings .score")).to_have_text(["29", "10", "8"])
    open_tab(keeper, "Play")
    press(keeper, "Enter a real die")
    press(keeper, "3")
    score(keeper, "Ann", "25184911")
    expect(keeper.locator("#status")).to_contain_text("Ann wins with 59!")

    watcher = phones.spectator()
    unfold(watcher, "Menu")
    follow(watcher, "History")
    assert_accessible(watcher)
    follow(watcher, "Ann won after 2 rounds")
    expect(watcher.locator(".standings .score")).to_have_text(["59", "18", "−3"])
    expect(watcher.get_by_role("img", name="Ann 59, Bo 18, =Zoë −3")).to_be_visible()
    expect(watcher.locator(".sheet")).to_contain_text("16 − 2×4")
    correction = watcher.get_by_role("listitem").filter(has_text="Round 1 corrected")
    expect(correction).to_contain_text("by a keeper's phone")
    assert_accessible(watcher)

    follow(watcher, "Data")
    rows = csv_rows(download(watcher, "CSV").decode())
    assert [(row["round"], row["player"], row["points"], row["total"]) for row in rows] == [
        ("1", "Ann", "29", "29"),
        ("1", "Bo", "8", "8"),
        ("2", "Ann", "30", "59"),
        ("2", "Bo", "10", "18"),
        ("2", "'=Zoë", "-3", "-3"),
    ]
    (game,) = json.loads(download(watcher, "JSON"))["games"]
    assert [each["total"] for each in game["players"]] == [59, 18, -3]
    (bg_play,) = json.loads(download(watcher, "BG Stats"))["plays"]
    assert [each["score"] for each in bg_play["playerScores"]] == ["59", "18", "-3"]


def test_statistics_and_renaming_and_merging(phones, table):
    play(table, *COMMOTION, *NOTION)
    play_perexod(table)
    quick_game(table, "Annie", "Bo")
    keeper = phones.keeper("/stats")
    assert_accessible(keeper)
    follow(keeper, "Players")
    open_drawer(keeper, "Merge two players")
    keeper.get_by_role("group", name="The name to drop").get_by_label("Annie").check()
    keeper.get_by_role("group", name="The name to keep").get_by_label("Ann", exact=True).check()
    assert_accessible(keeper)
    press_in_front(keeper, "Merge two players")
    press(keeper, "Yes")
    expect(keeper.locator(".people tbody th")).to_have_text(["Ann", "Bo", "Cy"])
    open_drawer(keeper, "Rename a player")
    keeper.get_by_role("group", name="Who?").get_by_label("Ann").check()
    keeper.get_by_label("New name").fill("Ann & Co?")
    press_in_front(keeper, "Rename a player")
    follow(keeper, "Ann & Co?")
    expect(keeper.locator(".figures").first).to_contain_text("100% 2 of 2")


def test_a_game_is_resumed_and_another_deleted_after_a_question(phones, table):
    play(table, "new notion Ann Bo", *COMMOTION)
    keeper = phones.keeper("/history/2")
    follow(keeper, "Earlier entries")
    expect(keeper.get_by_role("listitem").last).to_contain_text("Game 2 began")
    assert_accessible(keeper)
    follow(keeper, "Back to the game")
    press(keeper, "Delete this game")
    press(keeper, "Cancel")
    assert len(finished(table)) == 1
    press(keeper, "Delete this game")
    press(keeper, "Yes")
    expect(keeper.locator(".past")).to_have_count(1)
    follow(keeper, "Parked")
    press(keeper, "Resume this game")
    expect(keeper.locator("#live .standings")).to_be_visible()
    assert (table.snapshot.public["game_id"], finished(table)) == (1, [])


def test_a_sheet_is_imported_and_a_backup_downloaded(phones, table):
    keeper = phones.keeper("/data")

    def send(text):
        file = {"name": "friday.csv", "mimeType": "text/csv", "buffer": text.encode("cp1250")}
        keeper.get_by_label("File", exact=True).set_input_files(file)
        press(keeper, "Preview")

    outcome, found = keeper.locator("#outcome"), keeper.locator(".found")
    send("Round;Ann;<i>Bo\n1;3;two\n2;4;1\n")
    expect(outcome).to_contain_text('Row 2: <i>Bo\'s score is "two"')
    send("Łukasz;<i>Bo;Dohromady;Rok\n151;90;241;7\n")
    expect(outcome).to_contain_text("encoding is in doubt")
    keeper.get_by_label("Encoding").select_option("Central European")
    expect(outcome).to_contain_text("which game it is")
    keeper.get_by_label("Which game, if").select_option("notion")
    expect(found).to_contain_text("Łukasz 151")
    keeper.get_by_label("Rok").select_option("Left out")
    expect(outcome).to_contain_text('"Dohromady" may be a player')
    assert_accessible(keeper)
    keeper.get_by_label("Played on").fill("2026-02-01")
    expect(found).to_contain_text("2026-02-01, 1 round: Łukasz 151, <i>Bo 90. Łukasz won.")
    press(keeper, "It is right as shown")
    expect(outcome).to_contain_text("Nothing is stored yet")
    assert finished(table) == []
    press(keeper, "Import this")
    expect(keeper.get_by_role("heading", name="Download 1 finished game")).to_be_visible()
    expect(outcome).to_contain_text("Notion, 2026-02-01: Łukasz 151, <i>Bo 90")

    reader = phones.spectator("/history")
    unfold(reader, "Find games")
    reader.get_by_label("Player").select_option("Łukasz")
    press(reader, "Show")
    reader.wait_for_url("**player=*")
    assert_accessible(reader)
    follow(reader, "Łukasz won")
    assert b'"score": "151"' in download(reader, "Send to BG Stats")

    press(keeper, "Take this import back")
    press(keeper, "Yes")
    expect(keeper.get_by_role("heading", name="Download 0 finished games")).to_be_visible()
    assert download(keeper, "Download a backup").startswith(b"SQLite format 3")


def test_a_doubts_controls_come_first_and_a_stored_file_is_not_offered(phones, table):
    keeper = phones.keeper("/data")
    sheet = b"Game,Ann,Bo\nGolf,29,10\n,41,16\n,48,38\n,60,50\nCatan,8,10\n"

    def answer():
        file = {"name": "log.csv", "mimeType": "text/csv", "buffer": sheet}
        keeper.get_by_label("File", exact=True).set_input_files(file)
        press(keeper, "Preview")
        first = keeper.locator(".preview > :first-child")
        for label, choice in (
            ("The numbers are", "Totals so far"),
            ('Who wins "Golf"', "Lowest total"),
        ):
            expect(first).to_contain_text(label)
            keeper.get_by_label(label).select_option(choice)
        expect(keeper.locator(".found")).to_contain_text("Ann 60, Bo 50. Bo won.")
        keeper.get_by_label('Who wins "Catan"').select_option("Highest total")

    answer()
    press(keeper, "Import this")
    expect(keeper.get_by_role("heading", name="Download 2 finished games")).to_be_visible()
    assert [each.rules.ranking for each in finished(table)] == ["lowest", "highest"]
    answer()
    expect(keeper.locator("#outcome")).to_contain_text("Nothing to add")
    expect(keeper.get_by_role("button", name="Import this")).to_have_count(0)
    assert_accessible(keeper)


def test_places_are_imported_under_a_typed_title(phones, table):
    keeper = phones.keeper("/data")
    sheet = b"Week,Ann,Bo,Cy\n1,2,1,3\n2,2,3,1\n3,1,3,2\n"
    file = {"name": "walks.csv", "mimeType": "text/csv", "buffer": sheet}
    keeper.get_by_label("File", exact=True).set_input_files(file)
    press(keeper, "Preview")
    keeper.get_by_label("Points or places").select_option("Places, with 1 for the winner")
    expect(keeper.locator("#outcome")).to_contain_text("give its title")
    keeper.get_by_label("Or the title").fill("Poohsticks")
    keeper.get_by_label("Or the title").press("Enter")
    expect(keeper.locator(".found")).to_contain_text("Poohsticks")
    press(keeper, "Import this")
    press(keeper, "Take this import back")
    expect(keeper.get_by_role("dialog")).to_contain_text("walks.csv: Delete the 3 games")
    assert sorted(each.outcome for each in finished(table)) == ["Ann won", "Bo won", "Cy won"]
    averages = phones.spectator("/stats").locator("dt:text('Average total') + dd")
    expect(averages).to_have_text(["–"] * 3)


def test_an_early_import_is_still_taken_back_from_a_phone(phones, table):
    for number in range(6):
        load(table, f"Ann,Bo\n{50 + number},7\n", game="uno", name=f"{number}.csv")
    keeper = phones.keeper("/data")
    unfold(keeper, "Earlier imports")
    assert_accessible(keeper)
    press(keeper.locator(".past-import", has_text="0.csv"), "Take this import back")
    press(keeper, "Yes")
    expect(keeper.get_by_role("heading", name="Download 5 finished games")).to_be_visible()
    assert sorted(each.record.totals[0] for each in finished(table)) == [51, 52, 53, 54, 55]


def test_the_setup_page_suggests_feeders_for_whoever_is_picked(phones, table):
    rounds = round_of("Ann", Ann="24 0", Bo="18 7", Cy="20 3") * 3
    play(table, "new commotion Ann Bo Cy bonus=off", *rounds)
    keeper = phones.keeper("/new/commotion")
    expect(keeper.locator("#handicap")).to_contain_text("Ann 17, Bo 9, Cy 13")
    press(keeper, "Remove Bo")
    expect(keeper.locator("#handicap")).to_contain_text("Ann 15, Cy 11")
    press(keeper, "Use them")
    press(keeper, "Start Perpetual Commotion")
    expect(keeper.locator("#standings .score")).to_have_text(["0", "0"])
    assert column(table.snapshot.public, "dealt") == [15, 11]
