"""Score sheets of many layouts, each with what it means. In the text, "|" ends a row."""

from device.files.grids import from_csv
from device.games.catalog import playable
from device.records.history import local_time
from device.records.importing import options
from device.records.sheets.blocks import fit
from device.records.sheets.reader import read_games
from device.records.sheets.reading import Reading
from device.records.titles import Titles

GAMES = playable()
TITLES = Titles(GAMES)


def read(text, known=(), **given):
    """The games, as `told` has them, and the remarks. It raises what an import would."""
    papers, remarks = papers_in(text, known, given)
    return " / ".join(map(told, papers)), remarks


def rounds_in(text, known=(), **given):
    papers, _ = papers_in(text, known, given)
    return [each.rounds for each in papers]


def papers_in(text, known, given):
    reading = Reading(TITLES, known)
    chosen = {"game": "commotion", **given}
    options.choose(reading, {option: value for option, value in chosen.items() if value})
    grid = options.without_skipped(from_csv(text.replace("|", "\n"), fit), given, reading)
    game = GAMES.get(given.get("game", "commotion"))
    game = game and game.with_options({"wins": reading.wins} if reading.wins else {})
    papers = read_games(grid, reading, game)
    reading.require_certainty()
    return papers, list(reading.remarks)


def told(paper):
    """ "Skyjo 03-14 Ann 29 12, Bo 10 -4", with no title for Commotion and no date for none.

    1 January is told as its year.
    """
    title = "" if paper.rules.key == "commotion" else paper.rules.title
    rounds = paper.rounds
    scores = ", ".join(
        " ".join([name, *(str(each.get(name, "-")) for each in rounds)]) for name in paper.players
    )
    day = paper.at and local_time(paper.at, "%m-%d").replace("01-01", local_time(paper.at, "%Y"))
    return " ".join(filter(None, [title, day, scores]))


ONE = "Ann 29 12, Bo 10 -4"
THREE = "Ann 29 12 7, Bo 10 -4 22"
FINAL = "Ann 151, Bo 90"
TWO = f"{ONE} / Ann 3 4, Bo 30 40"
FINALS = f"{FINAL} / Ann 80, Bo 160"
YEARS = f"2018 {FINAL} / 2019 Ann 80, Bo 160"
TWO_YEARS = f"2019 {ONE} / 2020 Ann 3 4, Bo 30 40"
DATED = f"03-14 {ONE} / 04-02 Ann 3 4, Bo 30 40"
DATED_FINALS = f"03-14 {FINAL} / 04-02 Ann 80, Bo 160"

RIGHT = {
    "Round,Ann,Bo,Cy|1,29,10,не играла|2,12,-4,Did not play": ONE,
    # A counter, in any language or none.
    "Runde;Ann;Bo|1;29;10|2;12;-4|Summe;41;6": ONE,
    "Babak,Ann,Bo|1,29,10|2,12,-4|Jumlah,41,6": ONE,
    "Vòng,Ann,Bo|1,29,10|2,12,-4|3,7,22": THREE,
    "#,Ann,Bo|1,29,10|2,12,-4": ONE,
    "No.,Ann,Bo|1.,29,10|2.,12,-4": ONE,
    "Nr,Ann,Bo|1,29,10|2,12,-4": ONE,
    ",Ann,Bo|I,29,10|II,12,-4|III,7,22": THREE,
    "Stage,Ann,Bo|1st,29,10|2nd,12,-4": ONE,
    "局,Ann,Bo|第1局,29,10|第2局,12,-4|合计,41,6": ONE,
    ",Ann,Bo|Babak 1,29,10|Babak 2,12,-4": ONE,
    "Ann,Bo,Turn|29,10,1|12,-4,2": ONE,
    ",Ann,Bo|0,29,10|1,12,-4": ONE,
    "Round,Ann,Bo|2,12,-4|1,29,10": ONE,
    "Round,Ann,Bo|one,29,10|two,12,-4": ONE,
    ",,,|,Round,Ann,Bo|,1,29,10|,2,12,-4": ONE,
    "Babak,Ann,Bo|1,29,10|2,12,-4|1,3,30|2,4,40": TWO,
    "Spiel;Ann;Bo|1;151;90|2;80;160": FINALS,
    "Partie n°,Ann,Bo|1,151,90|2,80,160|Total,231,250": FINALS,
    "Игра;Ann;Bo|1;151;90|2;80;160|Итого;231;250": FINALS,
    ",Ann,Bo|Game 1,151,90|Game 2,80,160": FINALS,
    "Match #,Ann,Bo|1,151,90|2,80,160|,231,250": FINALS,
    "Laga,Ann,Bo|1,29,10|1,12,-4|2,3,30|2,4,40": TWO,
    "Laga,Babak,Ann,Bo|1,1,29,10|1,2,12,-4|2,1,3,30|2,2,4,40": TWO,
    "Game,Round,Ann,Bo|1,1,29,10|,2,12,-4|2,1,3,30|,2,4,40": TWO,
    "Ann,Bo|1,2|2,0|3,4": "Ann 1 2 3, Bo 2 0 4",
    "Round,Ann,Bo,Cy|1,1,20,9|2,2,0,31": "Ann 1 2, Bo 20 0, Cy 9 31",
    # Columns that are worked out.
    "Babak,Ann,Jml,Bo,Jml|1,29,29,10,10|2,12,41,-4,6": ONE,
    "Round,Ann,Akum,Bo,Lanjut|1,29,29,10,10|2,12,41,-4,6|3,7,48,22,28": THREE,
    "Round,Ann,,Bo,|1,29,29,10,10|2,12,41,-4,6": ONE,
    "Round,Ann,Bo,Jumlah|1,29,10,39|2,12,-4,8|3,7,22,29": THREE,
    "Round,Ann,Bo,Selisih|1,29,10,19|2,12,-4,16|3,7,22,-15": THREE,
    "Round,Ann,Bo,Margin|1,29,10,19|2,12,-4,16|3,7,22,15": THREE,
    "Round,Ann,Bo,Lead|1,29,10,19|2,12,-4,35|3,7,22,20": THREE,
    "Round,Ann,Bo,Ann total,Bo total|1,29,10,29,10|2,12,-4,41,6": ONE,
    "Round,Ann,Bo,Ann akum,Bo akum|1,29,10,29,10|2,12,-4,41,6|3,7,22,48,28": THREE,
    "Round,Ann,+/-,Bo,+/-|1,29,29,10,10|2,41,12,6,-4": ONE,
    "Round,Ann points,Ann total,Bo points,Bo total|1,29,29,10,10|2,12,41,-4,6": ONE,
    "round,ann_score,bo_score|1,29,10|2,12,-4": ONE.lower(),
    ",Ann,,Bo,|Round,Points,Total,Points,Total|1,29,29,10,10|2,12,41,-4,6": ONE,
    "Round,Ann,,Bo|,pts,sum,pts,sum|1,29,29,10,10|2,12,41,-4,6": ONE,
    "Round,Ann,Total,Bo,Total|1,29,29,10,10|2,12,41,-4,6|1,3,3,30,30|2,4,7,40,70": TWO,
    "Round,Dealer,Ann,Bo,Winner|1,Ann,29,10,Ann|2,Bo,12,-4,Ann": ONE,
    "Game,Ann,Bo,Winning score|1,151,90,151|2,80,160,160|3,99,12,99": f"{FINALS} / Ann 99, Bo 12",
    "Round,Start,Ann,Bo|1,19:30,29,10|2,19:45,12,-4": ONE,
    "Hole,1,2,Out,3,In,Total|Par,3,4,7,3,3,10|Ann,29,12,41,7,7,48|Bo,10,-4,6,22,22,28": THREE,
    "Round,Cards,Ann,Bo,Minutes|1,7,29,10,5|2,6,12,-4,9": ONE,
    "Ann,Bo,Cy|10,-4,-6|-20,5,15": "Ann 10 -20, Bo -4 5, Cy -6 15",
    "Ann,Bo,Max|10,20,30": "Ann 10, Bo 20, Max 30",
    "Player 1,Player 2|29,10|12,-4": "Player 1 29 12, Player 2 10 -4",
    "Round,Ann Lee,Bo Lee|1,29,10|2,12,-4": "Ann Lee 29 12, Bo Lee 10 -4",
    "Round,Nan,Jan,May|1,29,10,3": "Nan 29, Jan 10, May 3",
    # Rows that are worked out.
    "Ann,Bo|29,10|12,-4|41,6|7,22|48,28": THREE,
    "Ann,Bo|29,10|12,-4|---,---|41,6": ONE,
    "Ann,Bo|29,10|12,-4||41,6": ONE,
    "Ann,Bo|29,10|12,-4|41,6|3,30|4,40|7,70": TWO,
    ",Ann,Bo|,29,10|,12,-4|Total,41,6|,3,30|,4,40|Total,7,70": TWO,
    "Round,Ann,Bo|1,29,10|2,12,-4|Total,41,6|Average,20.5,3|Rank,1,2|Winner,Ann": ONE,
    "Round,Ann,Bo|1,29,10|2,12,-4|Total,41,6|Winner,x,|Well played!": ONE,
    # Dates and blocks.
    "Datum;Ann;Bo|14.03.2026;29;10|14.03.2026;12;-4|02.04.2026;3;30|02.04.2026;4;40": DATED,
    "Tanggal,Ann,Bo|14/3/2026,29,10|,12,-4|2/4/2026,3,30|,4,40": DATED,
    "Day,Ann,Bo|14 March 2026,151,90|2 April 2026,80,160|Total,231,250": DATED_FINALS,
    "Date,Ann,Bo|46095,151,90|46114,80,160": DATED_FINALS,
    "Ann,Bo,When|151,90,14. März 2026|80,160,2 avril 2026": DATED_FINALS,
    "Date,Location,Ann,Bo,Winner|2026-03-14,Home,151,90,Ann|2026-04-02,Pub,80,160,Bo": DATED_FINALS,
    "Date,Tempat,Ann,Bo|2026-03-14,Home,151,90|2026-04-02,Pub,80,160": DATED_FINALS,
    "Date,Time,Ann,Bo|2026-03-14,19:30,151,90|2026-04-02,20:00,80,160": DATED_FINALS,
    "Date,Round,Ann,Bo|2026-03-14,1,29,10|,2,12,-4|2026-04-02,3,3,30|,4,4,40": DATED,
    "#,Date,Ann,Bo|1,2026-03-14,151,90|2,2026-04-02,80,160": DATED_FINALS,
    "Date,Game,Ann,Bo|2026-03-14,1,151,90|2026-03-14,2,80,160": (
        f"03-14 {FINAL} / 03-14 Ann 80, Bo 160"
    ),
    "Timestamp,Ann,Bo|2026-03-14 19:05,29,10|2026-03-14 19:20,12,-4": f"03-14 {ONE}",
    "14 March 2026|Ann,Bo|29,10|12,-4||2 April 2026|Ann,Bo|3,30|4,40": DATED,
    "Round,Ann,Bo|2026-03-14|1,29,10|2,12,-4|2026-04-02|1,3,30|2,4,40": DATED,
    "Ann,Bo|2026-03-14,|29,10|12,-4|2026-04-02,|3,30|4,40": DATED,
    "2026-03-14,Ann,Bo|1,29,10|2,12,-4||2026-04-02,Ann,Bo|1,3,30|2,4,40": DATED,
    "Games night 14/03/2026|Target,150|Round,Ann,Bo|1,29,10|2,12,-4": f"03-14 {ONE}",
    "Game 1|Ann,Bo|29,10|12,-4|Game 2|Ann,Bo|3,30|4,40": TWO,
    "Ann,Bo|Game 1|29,10|12,-4|Game 2|3,30|4,40": TWO,
    "Game 1,Ann,Bo|R1,29,10|R2,12,-4|Game 2,Ann,Bo|R1,3,30|R2,4,40": TWO,
    "Ann,Bo|29,10|12,-4||7,22": THREE,
    "Ann,Bo|29,10||12,-4|7,22": THREE,
    "Player,1,2|Ann,29,12|Bo,10,-4||Cy,3,4": f"{ONE}, Cy 3 4",
    "Ann,Bo||29,10||12,-4||7,22": THREE,
    "Ann,Bo|29,10|12,-4||Cy,Di,Ed|3,30,1": f"{ONE} / Cy 3, Di 30, Ed 1",
    "Round,Ann,Bo|1,29,10|2,12,-4|Round,Bo,Ann|1,30,3|2,40,4": f"{ONE} / Bo 30 40, Ann 3 4",
    "Round,Ann,Bo|1,29,10|2,12,-4|Round,Ann,Bo|3,7,22": THREE,
    "Skyjo|Ann,Bo|29,10|12,-4||Commotion|Ann,Bo|3,30|4,40": f"Skyjo {TWO}",
    "Game,Ann,Bo|Commotion,151,90|Uno,8,10|flip 7,201,4": (
        f"{FINAL} / Uno Ann 8, Bo 10 / Flip 7 Ann 201, Bo 4"
    ),
    "Date,Ann,Bo,Cy|2026-03-14,151,90,|2026-04-02,80,n/a,7": f"03-14 {FINAL} / 04-02 Ann 80, Cy 7",
    # A player in each row.
    "Spieler;Runde 1;Runde 2;Gesamt|Ann;29;12;41|Bo;10;-4;6": ONE,
    "Pemain,B1,B2,Jumlah|Ann,29,12,41|Bo,10,-4,6": ONE,
    "Pemain,1,2,3|Ann,29,12,7|Bo,10,-4,22": THREE,
    ",1,2|Ann,29,12|Bo,10,-4|Total,39,8": ONE,
    "Round,1,2,3|Ann,29,12,7|Bo,10,-4,22": THREE,
    "Round,R1,R2|Ann,29,12|Bo,10,-4|Jumlah,39,8": ONE,
    "Rank,Name,R1,R2,Total,Average|1,Ann,29,12,41,20.5|2,Bo,10,-4,6,3": ONE,
    "#,Name,Score|1,Ann,151|2,Bo,90": FINAL,
    "Name,Team,Score|Ann,red,151|Bo,red,90": FINAL,
    "Pemain,Nilai|Ann,151|Bo,90": FINAL,
    "Score,Player|151,Ann|90,Bo": FINAL,
    "Player,Birds,Eggs,Jumlah|Ann,100,51,151|Bo,60,30,90": FINAL,
    "Player,R1,R2,R3|Ann,1,2,3|Max,4,4,4": "Ann 1 2 3, Max 4 4 4",
    "Player,Game 1,Game 2,Total|Ann,151,80,231|Bo,90,160,250": FINALS,
    "Player,2026-03-14,2026-04-02|Ann,151,80|Bo,90,160": DATED_FINALS,
    "Date,14/03/2026,02/04/2026|Ann,151,80|Bo,90,160": DATED_FINALS,
    "Player,R1,R2|Ann,29,12|Bo,10,-4||Player,R1,R2|Ann,3,4|Bo,30,40": TWO,
    "Player,1,2|Ann,29,12|Bo,10,-4||Player,1,2|Ann,3,4|Bo,30,40": TWO,
    "Player,R1,R2|Ann,29,12|Bo,10,-4|Ann,3,4|Bo,30,40": TWO,
    "Date,Name,R1,R2|2026-03-14,Ann,29,12|,Bo,10,-4|2026-04-02,Ann,3,4|,Bo,30,40": DATED,
    "Hari,Pemain,Nilai|2026-03-14,Ann,151|2026-03-14,Bo,90|2026-04-02,Ann,80|2026-04-02,Bo,160": (
        DATED_FINALS
    ),
    "Date,Player,Score|2026-03-14,Ann,151|2026-04-02,Ann,80|2026-03-14,Bo,90|2026-04-02,Bo,160": (
        DATED_FINALS
    ),
    "Game,Player,Score,Won|1,Ann,151,yes|1,Bo,90,no|2,Ann,80,no|2,Bo,160,yes": FINALS,
    "Manche;Joueur;Points|1;Ann;29|1;Bo;10|2;Ann;12|2;Bo;-4": ONE,
    "Round,Player,Points|1,Ann,29|1,Bo,10|2,Ann,12|2,Bo,-4|1,Cy,3|1,Di,30": f"{ONE} / Cy 3, Di 30",
    "Player,Round,Points|Ann,1,29|Ann,2,12|Ann,Total,41|Bo,1,10|Bo,2,-4|Bo,Total,6": ONE,
    "Date,Game,Player,Score|2026-03-14,Uno,Ann,151|2026-03-14,Uno,Bo,90|2026-03-14,Azul,Bo,7": (
        f"Uno 03-14 {FINAL} / Azul 03-14 Bo 7"
    ),
    "Player,R2,R1|Ann,12,29|Bo,-4,10": ONE,
    "Player,R1,R2|Ann,29,12|Bo,10,-4|Selisih,19,16": ONE,
    # Corners and captions.
    "Player,Ann,Bo|Round 1,29,10|Round 2,12,-4": ONE,
    "Name,Ann,Bo|1,29,10|2,12,-4": ONE,
    "Round,Ann,Bo,High score|1,29,10,29|2,12,-4,12": ONE,
    "Round,Ann,Bo,Mittel|1,29,10,20|2,12,-4,4|3,7,22,14|4,1,5,3": "Ann 29 12 7 1, Bo 10 -4 22 5",
    "Exported,2026-06-01|Ann,Bo|29,10|12,-4": ONE,
    # Rising numbers that are only rounds.
    "Round,Ann,Bo|1,15,10|2,18,14|3,20,31": "Ann 15 18 20, Bo 10 14 31",
    "Ann,Bo|20,-1|14,19|14,37|4,31|5,31|6,58": "Ann 20 14 14 4 5 6, Bo -1 19 37 31 31 58",
    "Ann,Bo|36,-5|36,7|24,7": "Ann 36 36 24, Bo -5 7 7",
    # Names and scores that only look like something else.
    "Round,Vi,X,Åge|1,29,10,3": "Vi 29, X 10, Åge 3",
    "Ann,Bo|15,28|10,31|25,-5": "Ann 15 10 25, Bo 28 31 -5",
    "Ann,Bo,Cy|1,1,3|1,-5,4|2,-3,3|-3,2,0|3,12,0": "Ann 1 1 2 -3 3, Bo 1 -5 -3 2 12, Cy 3 4 3 0 0",
    "GameID,PlayerName,TotalScore|1,Ann,151|1,Bo,90|2,Ann,80|2,Bo,160": FINALS,
    # What the game's own rules settle.
    "Date,Ann,Bo|2026-03-14,151,90|2026-03-14,80,160": f"03-14 {FINAL} / 03-14 Ann 80, Bo 160",
    "Laga,Ann,Bo,Winner|1,151,90,Ann|2,80,160,Bo": FINALS,
    "Round,Ann,Bo|1,151,90|2,80,160": "Ann 151 80, Bo 90 160",
    "Ann,Bo|45,10|32,-4||38,30|41,20": "Ann 45 32 38 41, Bo 10 -4 30 20",
    "Ann,Bo|62,10|41,-4|54,30||3,70|24,36|9,50": (
        "Ann 62 41 54, Bo 10 -4 30 / Ann 3 24 9, Bo 70 36 50"
    ),
    "Player,1,2,3|Ann,62,41,54|Bo,10,-4,30||Cy,3,24,9|Di,20,6,5": (
        "Ann 62 41 54, Bo 10 -4 30, Cy 3 24 9, Di 20 6 5"
    ),
    "Round,Ann,Bo|1,10,5|2,20,10|3,30,15|4,40,20": "Ann 10 20 30 40, Bo 5 10 15 20",
    "Year,Ann,Bo|2018,300,280|2019,310,330|2020,345,340": (
        "2018 Ann 300, Bo 280 / 2019 Ann 310, Bo 330 / 2020 Ann 345, Bo 340"
    ),
    "Round,Ann,Bo|1,20,20|2,20,30|3,30,30": "Ann 20 20 30, Bo 20 30 30",
    ",Ann,Bo|,9,1|,11,16|,48,38|,60,50|Total,128,105": "Ann 9 11 48 60, Bo 1 16 38 50",
    # Years and months.
    "Year,Ann,Bo|2018,151,90|2019,80,160": YEARS,
    ",Ann,Bo|2018,151,90|2019,80,160|Total,231,250": YEARS,
    "Monat;Ann;Bo|Januar;151;90|Februar;80;160": FINALS,
    ",Ann,Bo|June,151,90|July,80,160|August,7,9": f"{FINALS} / Ann 7, Bo 9",
    "Player,Jan,Feb,Mar|Ann,151,80,7|Bo,90,160,9": f"{FINALS} / Ann 7, Bo 9",
    "Player,Played,Won,Points|Ann,12,5,151|Bo,11,4,90": FINAL,
    "Season,Ann,Bo|2018/19,151,90|2019/20,80,160": YEARS,
    "Year,Round,Ann,Bo|2019,1,29,10|,2,12,-4|2020,1,3,30|,2,4,40": TWO_YEARS,
    "Year,Player,Score|2018,Ann,151|2018,Bo,90|2019,Ann,80|2019,Bo,160": YEARS,
    "Player,2018,2019|Ann,151,80|Bo,90,160": YEARS,
    ",Ann,Bo|Xmas 2018,151,90|Easter 2019,80,160": YEARS,
    "2019|Ann,Bo|29,10|12,-4||2020|Ann,Bo|3,30|4,40": TWO_YEARS,
    "Ann,Bo|2019|29,10|12,-4|2020|3,30|4,40": TWO_YEARS,
    "2019,Ann,Bo|1,29,10|2,12,-4||2020,Ann,Bo|1,3,30|2,4,40": TWO_YEARS,
    "Ann,Bo|650,900|2000,|300,50": "Ann 650 2000 300, Bo 900 - 50",
    # A card on its side.
    "Player,Ones,Sixes,Upper total,Bonus,Chance,Lower total,Grand total"
    "|Ann,3,24,27,35,20,20,82|Bo,2,18,20,0,22,22,42": "Ann 82, Bo 42",
    ",Ones,3 of a kind,4 of a kind,Total|Ann,3,17,0,20|Bo,2,20,22,44": "Ann 20, Bo 44",
    "Name,1s,2s,Subtotal,Chance,Total|Ann,29,12,41,7,48|Bo,10,-4,6,22,28": THREE,
    # What is given, not scored.
    "Runde;Einsatz;Ann;Bo;Minuten|1;5;29;10;14|2;10;12;-4;9": ONE,
    "Hole,Par,Yards,Ann,Bo|1,3,120,29,10|2,4,310,12,-4|Total,7,430,41,6": ONE,
    "Hole,1,2|Par,3,4|Ann,29,12|Bo,10,-4": ONE,
    "Hole,Ann,Bo|1,29,10|2,12,-4|Out,41,6|3,3,30|4,4,40|In,7,70|Total,48,76": (
        "Ann 29 12 3 4, Bo 10 -4 30 40"
    ),
    "Round,Pär,Bo|1,29,10|2,12,-4": "Pär 29 12, Bo 10 -4",
    # An empty row that a total reaches across.
    "Ann,Bo|29,10|12,-4||7,22|48,28": THREE,
    ",Ann,Bo|,29,10|,12,-4||,3,30|,4,40|Total,48,76": "Ann 29 12 3 4, Bo 10 -4 30 40",
    # Pairs.
    "Home,Away,Home score,Away score|Ann,Bo,151,90|Bo,Cy,160,80": f"{FINAL} / Bo 160, Cy 80",
    "Game played,Ann,Bo|Uno,151,90": f"Uno {FINAL}",
    "Winner,Score,Loser,Score|Ann,151,Bo,90|Bo,160,Cy,80": f"{FINAL} / Bo 160, Cy 80",
    "Player 1,Player 2,Score 1,Score 2|Ann,Bo,151,90": FINAL,
    "Pemain 1,Nilai 1,Pemain 2,Nilai 2|Ann,151,Bo,90|Ann,80,Bo,160": FINALS,
    "P1,Pts,P2,Pts,P3,Pts|Ann,151,Bo,90,,|Ann,8,Bo,16,Cy,3": f"{FINAL} / Ann 8, Bo 16, Cy 3",
}

# Each with the doubt that is named, what settles it, and the reading that follows.
DOUBTFUL = [
    (
        "Date,Ann,Bo,Cy|2026-03-14,1,0,25|2026-03-14,2,1,23",
        "counts up from 1",
        {"columns": ",scores,scores,scores", "split": "blocks"},
        "03-14 Ann 1 2, Bo 0 1, Cy 25 23",
    ),
    ("Partida,Ann,Bo|1,151,90|2,80,160|Ganadas,1,1", "may sum up", {"skip_rows": "4"}, FINALS),
    ("Game,Ann,Bo|1,151,90|2,80,160|Purata,115,125", "may sum up", {"skip_rows": "4"}, FINALS),
    ("Game,Ann,Bo|A,151,90|B,80,160|Menang,1,1", "may sum up", {"skip_rows": "4"}, FINALS),
    (
        "Nr.,Title,Ann,Bo|1,Kreuz,24,|2,Grand,,72|3,Null,-46,",
        "only one player",
        {"columns": "round,ignored,,"},
        "Ann 24 - -46, Bo - 72 -",
    ),
    (
        "Ann,Bo|301,301|241,256|156,230|96,145|0,100",
        "totals so far",
        {"running": "on"},
        "Ann 301 -60 -85 -60 -96, Bo 301 -45 -26 -85 -45",
    ),
    ("Round,Ann,Bo|#DIV/0!,5,5|2,29,10|3,12,-4", "not a round", {"skip_rows": "2"}, ONE),
    ("Round,Ann,Bo|Start,0,0|1,29,10|2,12,-4", "not a round", {"skip_rows": "2"}, ONE),
    (
        "Round,Ann,Bo,,Player,Total|1,29,10,,Ann,41|2,12,-4,,Bo,6",
        "second table",
        {"columns": ",,,,-,-"},
        ONE,
    ),
    ("Ann,Bo,Jumlah|151,90,241", "worked out from", {"as_shown": "on"}, FINAL),
    ("Ann,Bo,Cy|151,90,241", "worked out from", {"columns": ",,scores"}, f"{FINAL}, Cy 241"),
    ("Ann,Bo,Cy|1,20,35", "counts up from 1", {"columns": "scores,,"}, "Ann 1, Bo 20, Cy 35"),
    ("Round,Ann,Total,Bo|1,29,29,10|2,12,42,-4", "would make it 41", {"columns": ",,ignore,"}, ONE),
    (
        "Round,Ann,Bo,Jml|1,29,10,39|2,12,-4,8|3,7,22,30|4,5,9,14|5,3,8,11",
        'Row 4: "Jml" has 30',
        {"skip_rows": "4-6"},
        ONE,
    ),
    ("Ann,Bo|29,10|12,-4|41,7", "totals with a mistake", {"skip_rows": "4"}, ONE),
    (
        "Babak,Ann,Bo|1,29,10|2,12,-4|Jumlah,41,7",
        '"Jumlah" is not a round',
        {"skip_rows": "4"},
        ONE,
    ),
    (
        "Ann,Bo|29,10|41,16|48,38|60,50",
        "totals so far",
        {"running": "on"},
        "Ann 29 12 7 12, Bo 10 6 22 12",
    ),
    ("Ann,Bo|29,10|12,-4||3,30|4,40", "may not end a game", {"split": "gaps"}, TWO),
    (
        "Round,Ann,Bo,Cy|1,25,10,18|2,41,37,30|3,70,52,59",
        "totals so far",
        {"running": "on"},
        "Ann 25 16 29, Bo 10 27 15, Cy 18 12 29",
    ),
    (
        "Date,Ann,Bo|2026-04-09,390,371|2026-04-02,231,250|2026-03-14,151,90",
        "totals so far",
        {"running": "on"},
        "04-09 Ann 159, Bo 121 / 04-02 Ann 80, Bo 160 / 03-14 Ann 151, Bo 90",
    ),
    (
        "Game,Ann,Bo|1,29,10|1,41,36|2,64,66|2,88,81|2,104,110",
        "totals so far",
        {"running": "on"},
        "Ann 29 12, Bo 10 26 / Ann 23 24 16, Bo 30 15 29",
    ),
    (
        "Game,Ann,Bo|1,29,10|1,41,36|2,23,30|2,47,45|2,63,74",
        "totals so far",
        {"running": "on"},
        "Ann 29 12, Bo 10 26 / Ann 23 24 16, Bo 30 15 29",
    ),
    (
        "Game,Meja,Ann,Bo|1,4,151,90|2,2,80,160|3,4,99,120",
        "unlike the others",
        {"columns": ",-,,"},
        f"{FINALS} / Ann 99, Bo 120",
    ),
    (
        "Round,Ann,Bo,Taruhan|1,29,-29,20|2,-12,12,7|3,40,-40,35",
        "unlike the others",
        {"columns": ",,,-"},
        "Ann 29 -12 40, Bo -29 12 -40",
    ),
    (
        "Round,Ann,Bo,Lama|1,29,10,14|2,12,-4,9|Total,41,6,",
        "has no total",
        {"columns": ",,,-"},
        ONE,
    ),
    ("Round,Ann,Bo,Time taken|1,29,10,14|2,12,-4,9", "not be a player", {"columns": ",,,-"}, ONE),
    (
        "Name,Ones,Chance,Total|Ann,29,12,41|Bo,10,-4,7",
        "Bo's total is 7",
        {"columns": ",scores,scores,-"},
        ONE,
    ),
    (
        "Round,Ann,Bo|1,5,10|2,12,14|3,20,31",
        "totals so far",
        {"running": "off"},
        "Ann 5 12 20, Bo 10 14 31",
    ),
    (
        "Ann,Bo|60,10|104,-6|155,70",
        "totals so far",
        {"running": "on"},
        "Ann 60 44 51, Bo 10 -16 76",
    ),
    (
        "Ann,Bo|102,113|110,96|98,88",
        "or two games",
        {"split": "rows"},
        "Ann 102, Bo 113 / Ann 110, Bo 96 / Ann 98, Bo 88",
    ),
    (
        "Uno|Ann,Bo|512,130|260,540",
        "or two games",
        {"split": "rows"},
        "Uno Ann 512, Bo 130 / Uno Ann 260, Bo 540",
    ),
    (
        "Player,1,2|Ann,29,12|Bo,10,-4||Cy,3,4|Di,30,40",
        "may not end a game",
        {"split": "gaps"},
        f"{ONE} / Cy 3 4, Di 30 40",
    ),
    ("Round,Lama,Ann,Bo|1,135,29,10|2,120,12,-4", "unlike the others", {"columns": ",-,,"}, ONE),
    (
        "Ann,Bo,Cy|12,13,1|6,13,7|13,4,9",
        "worked out from",
        {"columns": ",,scores"},
        "Ann 12 6 13, Bo 13 13 4, Cy 1 7 9",
    ),
    (
        "Ann,Bo,Cy|1,5,8|2,-2,3",
        "counts up from 1",
        {"columns": "scores,,"},
        "Ann 1 2, Bo 5 -2, Cy 8 3",
    ),
    ("Catan1,Catan2|6,7|4,9", "not be a player", {"as_shown": "on"}, "Catan1 6 4, Catan2 7 9"),
    ("Ann,Bo|41,90|80,160", "or two games", {"split": "rows"}, "Ann 41, Bo 90 / Ann 80, Bo 160"),
    ("Ann,Bo|0,0|0,0", "Every score is 0", {"as_shown": "on"}, "Ann 0 0, Bo 0 0"),
    ("Ann,Bo|red,blue|29,10|12,-4", "names may be here", {"skip_rows": "2"}, ONE),
    ("Ann,Bo|29,10|12,-4|Cy,Di|7,22", 'score is "Cy"', {"skip_rows": "4"}, THREE),
    ("Jenis,Ann,Bo|Birds,29,10|Eggs,12,-4", "a player or a label", {"columns": "round,,"}, ONE),
    (
        "Pemain,Burung,Telur|Ann,29,12|Bo,10,-4",
        "a player or a label",
        {"columns": "player,scores,scores"},
        ONE,
    ),
    ("Player,Arena,Feeders|Ann,151,3|Bo,90,4", "only one of them", {"columns": ",scores,-"}, FINAL),
    (
        "Player,R1,R2,Bonus|Ann,29,12,7|Bo,10,-4,22",
        "count towards",
        {"columns": ",,,scores"},
        THREE,
    ),
    ("Player,R1,R2,Total|Ann,29,12,40|Bo,10,-4,6", "add up to 41", {"columns": ",,,-"}, ONE),
    (
        "Player,Score|Ann,151|Bo,90|Jumlah,241",
        "worked out from the rows",
        {"skip_rows": "4"},
        FINAL,
    ),
    ("Player,Score|Ann,151|Bo,90|Total,240", "not the sum", {"as_shown": "on"}, FINAL),
    ("Player,Score|Ann,29|Bo,10|Ann,12|Bo,-4", "here again", {"split": "blocks"}, ONE),
    ("Player,Score|Ann,151|Bo,90|Ann,80|Bo,160", "here again", {"split": "rows"}, FINALS),
    (
        "Babak,Pemain,Nilai|1,Ann,29|1,Bo,10|2,Ann,12|2,Bo,-4",
        "rounds or games",
        {"columns": "round,,"},
        ONE,
    ),
    (
        "Game,Ann,Bo|Easter,151,90|Summer,80,160",
        "title of another game",
        {"columns": "game,,"},
        FINALS,
    ),
    (
        "Game,Ann,Bo|Catan,151,90",
        "title of another game",
        {"columns": "title,,", "wins": "highest"},
        f"Catan {FINAL}",
    ),
    ("Game,Catan|Ann,Bo|8,10", "lowest total wins", {"wins": "highest"}, "Catan Ann 8, Bo 10"),
    (
        "Round,Ann,Bo|1,50,20|2,30,65|3,90,70|4,120,110|5,150,160",
        "totals so far",
        {"running": "on"},
        "Ann 50 -20 60 30 30, Bo 20 45 5 40 50",
    ),
    (
        "Hand,Ann,Bo,Cy,Di|1,13,5,8,0|2,13,18,8,13|3,20,18,24,16",
        "totals so far",
        {"running": "on"},
        "Ann 13 0 7, Bo 5 13 0, Cy 8 0 16, Di 0 13 3",
    ),
    ("Ann,Bo|25,3|25,41|62,41", "totals so far", {"running": "off"}, "Ann 25 25 62, Bo 3 41 41"),
    (
        "Player,R1,R2,R3,R4|Ann,29,41,48,60|Bo,10,16,38,50",
        "totals so far",
        {"running": "on"},
        "Ann 29 12 7 12, Bo 10 6 22 12",
    ),
    (
        "Round,Ann,Bo|1,-10,35|2,40,20|3,85,75|4,70,130|5,140,165|6,190,150",
        "totals so far",
        {"running": "on"},
        "Ann -10 50 45 -15 70 50, Bo 35 -15 55 55 35 -15",
    ),
    ("Hole,Course par,Ann,Bo|1,3,29,10|2,4,12,-4", "not be a player", {"columns": ",-,,"}, ONE),
    (
        "Year,Ann,Bo|2018,29,10|2018,3,30|2019,7,9",
        "or two games",
        {"split": "rows"},
        "2018 Ann 29, Bo 10 / 2018 Ann 3, Bo 30 / 2019 Ann 7, Bo 9",
    ),
    (
        "Game,Ann,Bo,Cy|1,1,3,2|2,2,1,3|3,1,1,3",
        "may be places",
        {"places": "off"},
        "Ann 1, Bo 3, Cy 2 / Ann 2, Bo 1, Cy 3 / Ann 1, Bo 1, Cy 3",
    ),
    (
        "Game,Ann,Bo,Pizza|Yahtzee,252,261,18|Hearts,10,7,22|Scrabble,370,366,19",
        '"Pizza" are unlike the others',
        {"columns": ",,,-"},
        "Yahtzee Ann 252, Bo 261 / Hearts Ann 10, Bo 7 / Scrabble Ann 370, Bo 366",
    ),
    ("Round,Ann,Bo|one,29,10|two,12,-4||three,7,22", "only a part", {"split": "blocks"}, THREE),
    ("Tahun,Ann,Bo|2018,151,90|2019,80,160", "may hold dates", {"columns": "game,,"}, FINALS),
    (
        "Round,Taruhan,Ann,Bo|1,5,29,10|2,5,12,-4|3,5,7,22|4,5,0,1",
        "unlike the others",
        {"columns": ",-,,"},
        "Ann 29 12 7 0, Bo 10 -4 22 1",
    ),
    ("Player,Score,Place|Ann,151,2|Bo,90,1", "Bo is said to have won", {"columns": ",,-"}, FINAL),
    (",Ann,Bo|,29,10|,12,-4|Early total,41,6|,7,22", "only a part", {"split": "blocks"}, THREE),
    ("Round,Ann,Ann bid,Bo,Bo bid|1,29,3,10,0|2,12,5,-4,5", "parts of", {"columns": ",,-,,-"}, ONE),
    (
        "Ann a,Ann b,Bo a,Bo b|29,3,10,0|12,5,-4,5",
        "parts of",
        {"columns": "scores,-,scores,-"},
        ONE,
    ),
    ("Ann,Bo,,Cy,Di|29,10,,3,50|12,-4,,4,44", "a second game", {"columns": ",,,-,-"}, ONE),
    ("Tahun,Ann,Bo|2026,29,10|2026,12,-4", "may hold dates", {"columns": "-,,"}, ONE),
    (
        "Ronda,Ann,Bo|40,29,10|7,12,-4",
        "most of them missing",
        {"columns": "scores,,"},
        f"Ronda 40 7, {ONE}",
    ),
    ("Date,Ann,Bo|14 March,151,90", '"14 March" is not a whole date', {"columns": "-,,"}, FINAL),
    (
        "Date,Ann,Bo,Winner|2026-03-14,151,90,Bo",
        "without the best",
        {"as_shown": "on"},
        f"03-14 {FINAL}",
    ),
    (
        "Date,Ann,Bo,Winner|2026-03-14,29,10,Ann|2026-03-14,3,30,Bo",
        "one game, or two",
        {"split": "rows"},
        "03-14 Ann 29, Bo 10 / 03-14 Ann 3, Bo 30",
    ),
]
