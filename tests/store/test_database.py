"""Opening and migrating, for any schema, and what loading sqlite-utils brings with it."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from collaudo.base.errors import CollaudoError
from collaudo.store.database import DatabaseFile, Schema
from collaudo.store.store import FILE_NAME, Store


def create_marks(db):
    db.create_table("mark", {"student": str}, pk="student")


def add_score(db):
    db.table("mark").add_column("score", float)


def marks(path, *migrations):
    return DatabaseFile(path, Schema(int.from_bytes(b"Mark"), migrations, frozenset({"mark"})))


def test_a_second_kind_of_database_migrates_and_is_not_mistaken_for_the_first(home):
    path = home / FILE_NAME
    with marks(path, create_marks).writing() as db:
        db.table("mark").insert({"student": "Ada"})
    with pytest.raises(CollaudoError, match="is damaged"):
        Store().profiles()
    with marks(path, create_marks, add_score).reading() as db:
        assert list(db.table("mark").rows) == [{"student": "Ada", "score": None}]
    with pytest.raises(CollaudoError, match="newer Collaudo"), marks(path, create_marks).reading():
        pass


def test_a_failure_undoes_the_migration_and_the_writes(home):
    path = home / "marks.db"
    with marks(path, create_marks).writing():
        pass
    before = path.read_bytes()
    with pytest.raises(ZeroDivisionError), marks(path, create_marks, add_score).writing() as db:
        db.table("mark").insert({"student": "Ada", "score": 1})
        raise ZeroDivisionError
    assert path.read_bytes() == before


def layout(connection):
    names = connection.execute("SELECT type, name FROM sqlite_master ORDER BY name").fetchall()
    columns = {name: connection.execute(f"PRAGMA {kind}_info('{name}')").fetchall() for kind, name in names}
    return columns, [connection.execute(f"PRAGMA {p}").fetchone() for p in ("application_id", "user_version")]


def test_a_migrated_file_of_the_first_release_has_the_layout_of_a_new_one(home, tmp_path):
    Store().use_profile("Ada")
    with (
        closing(sqlite3.connect(tmp_path / FILE_NAME)) as released,
        closing(sqlite3.connect(home / FILE_NAME)) as new,
    ):
        released.executescript((Path(__file__).parent / "release-1" / "collaudo.sql").read_text("utf-8"))
        assert Store(tmp_path).profiles()
        assert layout(new) == layout(released)
        assert new.execute("PRAGMA journal_mode").fetchone() == ("delete",)


def test_no_plugin_numpy_or_pandas_is_loaded_and_numpy_can_be_imported_afterwards(tmp_path):
    (tmp_path / "plugin.py").touch()
    (info := tmp_path / "plugin-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: plugin\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[sqlite_utils]\nplugin = plugin\n")
    program = """
import sys
from collaudo.store.store import Store
Store().use_profile("Ada")
print(sorted({"sqlite_utils", "plugin", "numpy", "pandas", "dateutil"} & set(sys.modules)))
import numpy, sqlite_utils
sqlite_utils.Database(memory=True)
print("plugin" in sys.modules, sqlite_utils.recipes.parsedate("3 May 2021"))
"""
    run = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, timeout=100
    )
    assert run.stdout.splitlines() == ["['sqlite_utils']", "True 2021-05-03"], run.stderr
