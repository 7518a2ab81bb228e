import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.files.tables import refuse_rows, write_csv
from device.files.upload import Upload
from device.games.refusal import Refusal


def sheet(text):
    return Upload(text.encode()).table(lambda headings: "uid" in headings, wanted="a uid column")


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ('uid,deck\n01,"a, b"\n', 2),
        ("uid;deck\n01;a, b", 2),
        ("Deck\t UID \na, b\t01\t\t\n", 2),
        ("sep=;\nuid;deck\n01;a, b\n", 3),
        ("Our tags, by uid; 2024\n;;\n\n;UID;Deck;\n;;\n;01;a, b;\n;uid;deck\n", 6),
        ('"uid", "deck"\n "01", "a,\xa0b"\n', 2),
    ],
)
def test_untidy_tables_give_the_same_cells_and_true_row_numbers(text, row):
    assert [
        (each.number, each["uid"], each["deck"], each["card"]) for each in sheet(text).rows
    ] == [(row, "01", "a, b", "")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("01,w\n", "no header"),
        pytest.param("uid" + "," * 199 + "x\n" + "1\n" * 10_001, "10,000 rows", id="wide"),
        ("uid,deck,Deck\n", "two columns"),
        ('uid,deck\n01,"w\n02,x\n', "Row 2: a double quote is never closed"),
    ],
)
def test_a_table_that_cannot_be_read_says_why(text, cause):
    with pytest.raises(Refusal, match=cause):
        sheet(text)


def test_many_bad_rows_are_summed_up():
    with pytest.raises(Refusal) as refused:
        refuse_rows([(row, "Bad.") for row in range(2, 22)])
    assert refused.value.message.endswith(
        "Row 9: Bad.\nAnd 12 more problems.\nNothing was imported."
    )


def test_numbers_stay_numbers():
    assert write_csv(["a", "b"], [[-10, "-10"]]) == "a,b\r\n-10,'-10\r\n"


@settings(max_examples=200)
@given(st.text("=+-@'\",; \tab", min_size=1).filter(lambda text: text == text.strip()))
def test_written_text_cannot_run_and_reads_back_unchanged(text):
    written = write_csv(["uid", "deck"], [["01", text]])
    assert list(csv.reader(io.StringIO(written)))[1][1][0] not in "=+-@\t"
    by_semicolons = csv.reader(io.StringIO(written), delimiter=";")
    assert not any(cell.startswith(tuple("=+-@")) for row in by_semicolons for cell in row)
    assert sheet(written).rows[0]["deck"] == text
