import os
import sys

import pytest
from hypothesis import example, given, strategies

from collaudo.base.errors import CollaudoError
from collaudo.base.files import plain_text, read_bytes, read_source, read_text, write_file

TEXTS = [
    "",
    "è",
    'saet "Prøve" er\n  ? "æøå" ==> [~1]\n',
    "SELECT città FROM t WHERE x <> 'è'\n",
    "x = 1\n",
    "WHERE a = 'ø'\n",
    "-- Søren’s “query”\nSELECT 1\n",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", TEXTS)
def test_text_is_the_same_however_it_was_saved(tmp_path, text, encoding):
    path = tmp_path / "così è.txt"
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_text(path) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_source_follows_pythons_own_rule(tmp_path, encoding):
    source = f"# coding: {encoding.removesuffix('-sig')}\nname = 'Åse'\n"
    (tmp_path / "a.py").write_bytes(source.replace("\n", "\r\n").encode(encoding))
    assert read_source(tmp_path / "a.py") == source


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_source_that_python_refuses_gets_a_message_about_the_encoding(tmp_path, encoding):
    (tmp_path / "a.py").write_bytes("x = 1\n\nname = 'Åse'\n".encode(encoding))
    with pytest.raises(CollaudoError, match="a.py.*UTF-8"):
        read_source(tmp_path / "a.py")


def test_missing_and_huge_files_are_named(tmp_path):
    with pytest.raises(CollaudoError, match="none.py cannot be read"):
        read_bytes(tmp_path / "none.py")
    (tmp_path / "big").write_bytes(bytes(2**20 + 1))
    with pytest.raises(CollaudoError, match="limit of 1 MB"):
        read_bytes(tmp_path / "big", limit_mb=1)


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_file(tmp_path / "a.txt", "old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(CollaudoError, match="No space left"):
        write_file(tmp_path / "a.txt", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@given(strategies.text(strategies.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
@example("→")
def test_any_unicode_text_is_read_as_it_was_written(text):
    for encoding in "utf-8", "utf-8-sig", "utf-16":
        assert plain_text(text.encode(encoding), "a.txt") == text


def test_a_word_document_is_not_taken_for_text():
    with pytest.raises(CollaudoError, match="a.docx is not a text file"):
        plain_text(b"PK\x03\x04\x14\x00\x06\x00", "a.docx")


@pytest.mark.skipif(sys.platform == "win32", reason="modes, links and named pipes")
def test_a_private_file_and_a_pipe_stay_what_they_were_and_a_link_is_not_followed(tmp_path):
    private, link, pipe = tmp_path / "grades.csv", tmp_path / "link", tmp_path / "pipe"
    private.touch(0o600)
    link.symlink_to(private)
    write_file(private, "new")
    write_file(link, "other")
    assert (private.read_text(), private.stat().st_mode & 0o777) == ("new", 0o600)
    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        write_file(pipe, "piped")
        assert reader.read() == "piped"


def test_a_folder_is_not_replaced(tmp_path):
    with pytest.raises(CollaudoError, match="cannot be written"):
        write_file(tmp_path, "new")
