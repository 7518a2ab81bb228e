import io
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.files.lines import stream_lines
from device.files.text import decode, read_bytes
from device.games.refusal import Refusal, TooLarge

TEXT = "new commotion Zoë “Jean Luc”\n\nshow\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


class Trickle(io.BytesIO):
    """A pipe that hands over a few bytes at a time."""

    def read1(self, size):
        return super().read1(8 if self.tell() == 0 else 1)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_reads_the_same(encoding, ending):
    raw = TEXT.replace("\n", ending).encode(encoding)
    assert decode(raw) == TEXT
    assert list(stream_lines(io.BytesIO(raw), longest=100)) == TEXT.splitlines()
    assert list(stream_lines(Trickle(raw), longest=100)) == TEXT.splitlines()


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-be", "cp1250", "koi8-r"])
def test_any_encoding_can_be_named(encoding):
    text = "Jiří\nŁukasz\n" if encoding == "cp1250" else "Живёт в лесу\nОчень старое\n"
    raw = text.encode(encoding)
    assert decode(raw, encoding=encoding) == text
    assert list(stream_lines(Trickle(raw), longest=50, encoding=encoding)) == text.splitlines()


def test_cyrillic_needs_no_naming():
    text = "show\nnew commotion Иван Ольга\nout Иван\n"
    assert decode(text.encode("cp1251")) == text
    assert list(stream_lines(Trickle(text.encode("cp1251")), longest=50)) == text.splitlines()


@pytest.mark.parametrize(
    ("named", "cause"), [("zlib", "not an encoding"), ("utf-8", "not text in")]
)
def test_a_wrong_encoding_is_refused(named, cause):
    with pytest.raises(Refusal, match=cause):
        decode(b"Zo\xeb", encoding=named)


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"PK\x03\x04rest", ".xlsx"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not text"),
        ("abc".encode("utf-16")[:-1], "cut short"),
    ],
)
def test_what_is_not_text_is_refused_with_the_fix(raw, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        decode(raw)
    assert "Save it" in refused.value.message


@pytest.mark.parametrize(
    ("raw", "doubt"),
    [
        (TEXT.encode("utf-16-le"), "may be UTF-16"),
        (TEXT.encode("utf-16-be"), "may be UTF-16"),
        ("Round,Дед,Лев\n".encode("cp1251"), "Äåä,Ëåâ. looks garbled"),
        ("Round,Łukasz,Bo\n".encode("cp1250"), "£ukasz,Bo. looks garbled"),
        ("Zoë,3\n".encode() + "José,4\n".encode("cp1252"), "mixes encodings"),
        ("José,4\n".encode("cp1252") + "Zoë,3\n".encode(), "mixes encodings"),
    ],
)
def test_what_a_guess_would_garble_is_refused(raw, doubt):
    with pytest.raises(Refusal, match=doubt):
        decode(raw)
    for source in (io.BytesIO, Trickle):
        with pytest.raises(Refusal, match=doubt):
            list(stream_lines(source(raw), longest=100))


def test_western_text_is_not_taken_for_garbled():
    text = "Þór,Åsa,Éowyn,Øystein\n£5 a game, 3 m³, déjà été\n"
    assert decode(text.encode("cp1252")) == text
    assert decode("ÆØÅ".encode("cp1252"), encoding="cp1252") == "ÆØÅ"


def test_a_file_of_nothing_but_line_ends_is_read():
    assert decode(b"\r" * 2_000_000 + b"x\r\r\n") == "\n" * 2_000_000 + "x\n"


def test_a_file_is_read_no_further_than_the_limit(tmp_path):
    (file := tmp_path / "big").write_bytes(b"x" * 2049)
    with pytest.raises(TooLarge, match="over 2 KB"):
        read_bytes(file, limit=2048)
    with pytest.raises(Refusal, match="No such file"):
        read_bytes(tmp_path / "absent")


def test_an_endless_line_is_cut_and_the_next_is_whole():
    lines = stream_lines(io.BytesIO(b"x" * 500_000 + b"\nshow"), longest=10)
    assert list(lines) == ["x" * 11, "show"]


@settings(max_examples=200)
@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]), st.binary(max_size=60))
def test_any_bytes_are_storable_text_or_a_refusal(mark, rest):
    with suppress(Refusal):
        for line in stream_lines(io.BytesIO(mark + rest), longest=30):
            assert len(line.encode().decode()) <= 31
        assert not {"\r", "\0"} & set(decode(mark + rest).encode().decode())
