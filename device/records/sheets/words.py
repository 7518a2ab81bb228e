"""What people write above columns and beside rows. It is evidence; the cells must bear it out."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

from device.games.text import fold
from device.records.sheets.cells import value_of

Meaning = Literal[
    "player", "points", "round", "game", "title", "date", "total", "winner", "aside", ""
]

_PLACES = """rank ranking place placing position pos platz platzierung rang classement puesto
    posición posição posto posizione plaats placering miejsce pořadí место місце 名次 順位 순위"""
_PERIODS = """year month season jahr monat saison année mois año temporada stagione jaar
    maand год месяц сезон рік"""
_MEASURES = """minutes mins minuten minutos minuti minuter minuty минуты минут hours duration
    dauer spieldauer spielzeit zeit durée temps duración tiempo durata duração duur tijd czas время
    table tisch tavolo tafel stół стол stake stakes buyin jackpot einsatz spielwert enjeu apuesta
    puntata aposta inzet stawka ставка contract contrat multiplier"""
# Each is also a name, or a part of one, so it is asked about and not left out.
_MAY_BE_GIVEN = """par handicap hcp min pot bet bid buy mesa mise tempo anzahl
    temp temperature cost price fee"""
_WORDS: dict[Meaning, str] = {
    "player": """player players name names who team teams person spieler spielerin joueur joueurs
        nom prénom équipe jugador jugadores nombre equipo giocatore giocatori nome jogador speler
        naam spelare namn spiller navn pelaaja nimi gracz imię hráč jméno játékos név oyuncu игрок
        игроки имя гравець παίκτης όνομα שחקן שם اللاعب الاسم
        玩家 姓名 名前 プレイヤー 이름 플레이어""",
    "points": """points point score scores pts pt pkt vp result +/- ± punkte punkt ergebnis puntos
        puntuación punti punteggio pontos punten poäng poeng pisteet punkty wynik body pont
        puan очки очков баллы счёт πόντοι נקודות النقاط 分数 得分 得点 点数 점수""",
    "round": """round rounds rnd rd r day hand hands turn turns deal trick hole inning leg lap
        runde runden durchgang zug loch bahn
        manche manches tour donne ronda rondas mano turno giro rodada mão
        ronde beurt runda omgång omgang kierros kolo kör tur раунд тур круг ход кон γύρος סיבוב جولة
        الجولة 回合 轮 局 ラウンド 回 回戦 라운드""",
    "game": """game games g match session play evening night week spiel partie abend jeu partida
        soirée noche serata avond вечер
        juego partita gioco jogo spel potje spil spill parti peli gra partia hra játék oyun игра
        партия гра παιχνίδι משחק لعبة 游戏 遊戲 场 ゲーム 試合 게임""",
    "title": "kind title titel titre título titolo boardgame",
    "date": """date dates when timestamp datum fecha data dato päivä päivämäärä pvm dátum
        tarih дата ημερομηνία תאריך التاريخ 日期 日付 날짜""",
    "total": """total totals tot sum final subtotal overall running cumulative cum cumul balance
        aggregate combined
        diff difference margin lead gap delta = σ δ summe gesamt insgesamt zwischensumme
        zwischenstand endstand stand kumuliert differenz totaux somme écart suma acumulado
        diferencia totale somma differenza soma totaal verschil summa totalt yhteensä razem łącznie
        różnica fark ställning
        endsumme celkem součet összesen toplam итого итог всего сумма разница разом
        σύνολο סהכ المجموع 合计 总分 总计 合計 累计 累計 합계""",
    "winner": """winner winners won sieger gewinner gagnant vainqueur ganador vincitore vencedor
        winnaar vinnare vinder voittaja zwycięzca vítěz победитель 胜者 勝者""",
    "aside": """time id no nr # № die dice roll out in caller dealer seat
        average avg mean median note notes comment comments remark remarks wins losses duration
        minutes mins length weekday location venue where host table target goal trump
        best worst high highest low lowest played
        par handicap hcp yards yds yardage metres meters distance stroke index
        trumps cards age rating geber dauer ort notiz notizen bemerkung
        bemerkungen kommentar durchschnitt schnitt siege durée lieu remarque remarques
        donneur moyenne duración lugar notas promedio среднее заметки
        média średnia gemiddeld gemiddelde ø ⌀ mittelwert průměr
        gewonnen victoires victorias vittorie vitórias побед победы"""
    + f" {_PLACES} {_PERIODS} {_MEASURES}",
}
_NUMBER_WORDS = "no nr n num number nummer numero numéro número"
_BESIDE_A_ROW = {"max", "min", "count"}  # above a column, Max plays
_FILLERS = {*_NUMBER_WORDS.split(), "id", "of", "the", "so", "far"}
_ORDINALS = {"", "st", "nd", "rd", "th", "e", "er", "o", "a"}
_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = [tens + ones for tens in ("", "x", "xx") for ones in _ONES][1:]
_ORDINAL = re.compile(r"=?([0-9]{1,2})(?:st|nd|rd|th|\.?[oaºª°]|er?|[èe]?[mr]e|de|ste|-?[йея])=?")
_COUNTED = re.compile(r"(\D{0,20}?)0*([0-9]{1,6})([^\d!]{0,20})")  # not "#DIV/0!"


def _tokens(cell: str) -> list[str]:
    parted = re.sub("(?<=[a-z]{2})(?=[A-Z])", " ", cell[:80])  # "TotalScore"
    plain = _unmarked(fold(parted).replace('"', "").replace("״", ""), "NFC")
    return re.findall(r"[^\W\d_]+", plain) or plain.split()


def _unmarked(text: str, form: Literal["NFC", "NFD"]) -> str:
    letters = unicodedata.normalize(form, text)
    return "".join(each for each in letters if not unicodedata.combining(each))


def _spellings(words: str) -> set[str]:
    """People leave a word's accents off, but add none: Pär and Åge are not "par" and "age"."""
    both = f"{words} {_unmarked(words, 'NFD')}"
    return {token for word in both.split() for token in _tokens(word)}


_MEANINGS = {word: kind for kind, words in _WORDS.items() for word in _spellings(words)}
_GIVEN_WORDS = {*_MEASURES.split(), *_MAY_BE_GIVEN.split(), "time", "number", "rounds"}
_PLACE_WORDS, _PERIOD_WORDS = _spellings(_PLACES), _spellings(_PERIODS)


@lru_cache(maxsize=4096)
def meaning(cell: str) -> Meaning:
    """Of a heading or a row's label. "Ann total" is a total, but "Ann points" is a name's."""
    tokens = _tokens(cell)
    found = [_MEANINGS.get(each, "") for each in tokens if each not in _FILLERS or len(tokens) == 1]
    if len(found) > 3 or (len(tokens) == 1 and len(tokens[0]) == 1 and tokens[0] in "rg"):
        return ""
    if is_place(cell):
        return "aside"
    if "total" in found or ("points" in found and "far" in tokens):
        return "total"
    if "" in found or not found:
        return ""
    if "game" in found and ({"name", "title"} & {*tokens} or tokens == ["game", "played"]):
        return "title"
    order: tuple[Meaning, ...] = ("winner", "date", "aside", "points", "player", "round")
    return next((each for each in order if each in found), found[0])


@lru_cache(maxsize=4096)
def is_summary(label: str) -> bool:
    """Beside a row that is about the scores, such as their average."""
    return meaning(label) in {"aside", "winner"} or fold(label).strip(":") in _BESIDE_A_ROW


@lru_cache(maxsize=4096)
def is_place(label: str) -> bool:
    """Over or beside who came first, second and third."""
    words = {*_tokens(label)} - {"final", "overall"}
    return len(words) == 1 and words <= _PLACE_WORDS


def ordinal_in(cell: str) -> int | None:
    """Of "2nd", "=2nd", "2º", "2ème" or "2-й"."""
    found = _ORDINAL.fullmatch(fold(cell)) if cell[:2].strip("=")[:1].isdigit() else None
    return int(found[1]) if found else None


def is_given(heading: str) -> bool:
    """Whether it may head something other than scores, as "Men's par" and "Time taken" do."""
    return bool(_GIVEN_WORDS & {*re.findall(r"\w+", fold(heading))})


def says_lowest_wins(text: str) -> bool:
    return bool(re.search(r"\b(?:low|lowest|fewest|least)\b[\w ]{0,12}\bwins?\b", fold(text)))


def is_period(heading: str) -> bool:
    return meaning(heading) == "aside" and bool({*_tokens(heading)} & _PERIOD_WORDS)


def total_of(label: str) -> Literal["game", "part", "either"]:
    """What a row's label says that it sums: "Total", "Subtotal" or "Upper total"."""
    words = [each for each in _tokens(label) if each not in _FILLERS and each != "grand"]
    if any(each.startswith(("sub", "zwischen")) for each in words):
        return "part"
    is_plain = all(_MEANINGS.get(each) in ("total", "points", "game") for each in words)
    return "game" if is_plain else "either"


def could_be_title(text: str) -> bool:
    """ "Mini golf" could, but "Our scores" and "Friday night" are about the sheet."""
    words = _tokens(text)
    is_about = any(_MEANINGS.get(each, "aside") != "aside" for each in words)
    return 0 < len(words) <= 5 and any(map(str.isalpha, text)) and not (is_about or meaning(text))


@lru_cache(maxsize=4096)
def name_in(heading: str) -> str:
    """The Ann of "Ann's points" or "Total (Ann)". Empty if it has only such words."""
    words = re.split(r"[\s_]+", heading)
    kept = [each for each in words if not each or meaning(each) not in {"points", "total"}]
    if len(kept) == len(words):
        return heading
    return re.sub(r"['’]s$", "", " ".join(kept).strip("()[]:-– "))


class Count(NamedTuple):
    number: int
    word: str  # that goes with it
    of: Meaning


@lru_cache(maxsize=4096)
def count_in(cell: str) -> Count | None:
    """Of "3", "R3", "Spiel 3", "3rd", "III" or "第3局"."""
    if (value := value_of(cell)) is not None:
        return Count(value, "", "") if value >= 0 else None
    if (text := fold(cell)).rstrip(".") in _ROMAN:
        return Count(_ROMAN.index(text.rstrip(".")) + 1, "", "")
    if (found := _COUNTED.fullmatch(text.replace("第", ""))) is None:
        return None
    after = _tokens(found[3])
    words = [*_tokens(found[1]), *(after[1:] if after and after[0] in _ORDINALS else after)]
    word = " ".join(each for each in words if each.isalpha() and each not in _FILLERS)
    return Count(int(found[2]), word, _MEANINGS.get(word) or meaning(word))
