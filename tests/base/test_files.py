import pytest

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, read_source, read_text, write_file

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
