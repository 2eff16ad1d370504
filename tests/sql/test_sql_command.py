import json
import threading

import pytest

from collaudo.base.errors import Stopped
from collaudo.sql.compare import SqlError, compare_queries
from collaudo.sql.messages import Request


def test_two_spellings_of_a_condition_show_no_difference(collaudo):
    a, b = "-- A\nWHERE status IN ('A', 'V')", "-- B\nWHERE status = ANY(ARRAY['A','V'])"
    done = collaudo("sql", a, b, "--seconds", "0.2")
    assert done.returncode == 0
    assert "CREATE TABLE t (status TEXT);" in done.stdout
    assert "No difference in" in done.stdout
    assert "equivalent" not in done.stdout


def test_files_as_people_save_them_give_the_json_of_the_contract(collaudo, tmp_path):
    (tmp_path / "città a.SQL").write_bytes("SELECT *\r\nFROM t WHERE status <> 'è';\r\n".encode("utf-8-sig"))
    (tmp_path / "b.sql").write_bytes("status IS DISTINCT FROM 'è'".encode("utf-16"))
    (tmp_path / "schema.sql").write_text(
        "DROP TABLE t; CREATE TABLE t (status TEXT); INSERT INTO t VALUES (1)"
    )
    done = collaudo("sql", "città a.SQL", "b.sql", "--schema", "schema.sql", "--json")
    document = json.loads(done.stdout)
    assert (done.returncode, document["verdict"]) == (1, "different")
    assert document["counterexample"] == {
        "script": "CREATE TABLE t (status TEXT);\nINSERT INTO t VALUES (NULL);",
        "left": [],
        "right": [[None]],
    }


def test_people_see_the_tables_and_both_results(collaudo):
    done = collaudo("sql", "s LIKE '[b]'", "s = '[b]'", "--dialect", "sqlite")
    assert done.returncode == 1
    for words in "Result of A", "Result of B", "no rows", "│ '[B]'", "INSERT INTO t VALUES ('[B]');":
        assert words in done.stdout


def test_a_fault_names_the_file_and_the_line(collaudo, tmp_path):
    (tmp_path / "b.sql").write_text("SELECT a\nFROM t\nWHERE a >")
    done = collaudo("sql", "a > 1", "b.sql")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("collaudo: b.sql, line 3:")
    assert "missing cannot be read" in collaudo("sql", "missing", "b.sql").stderr
    (tmp_path / "empty.sql").touch()
    assert "empty.sql is empty" in collaudo("sql", "a > 1", "a > 2", "--schema", "empty.sql").stderr


@pytest.mark.parametrize(
    ("query", "dialect", "words"),
    [
        ("SELECT * FROM read_csv('{file}')", "postgres", "unknown here"),
        ("SELECT load_extension('{file}')", "sqlite", "not authorized"),
        (
            "WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n FROM r) SELECT sum(n) FROM r",
            "sqlite",
            "in 1 s",
        ),
    ],
)
def test_a_query_cannot_reach_files_or_run_for_ever(tmp_path, query, dialect, words):
    file = tmp_path / "mine.csv"
    file.write_text("a\n1\n")
    with pytest.raises(SqlError, match=words):
        compare_queries(Request(query.format(file=file), "SELECT 1", dialect=dialect))


@pytest.mark.parametrize(
    ("query", "schema", "words"),
    [
        ("(" * 50_000 + "a" + ")" * 50_000, "", "nested more than 100"),
        ("a + " * 5000 + "a > 1", "", "more than 1000 operations"),
        ("a = 1 OR " * 30_000 + "b", "", "limit of 200000"),
        ("a", "$a$ /* " * 2_000_000, "limit of 8000000"),
        ("a", "$a$ /* " * 1_000_000, "never closed"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_too_large_is_refused_within_the_limits_of_the_sandbox(query, schema, words):
    with pytest.raises(SqlError, match=words):
        compare_queries(Request(query, "b", schema))


def test_brackets_may_be_nested_up_to_the_limit():
    nested = "(" * 100 + "a > 1" + ")" * 100
    assert compare_queries(Request(nested, "a >= 1")).counterexample.right.rows == [[1]]


def test_stop_ends_the_search():
    stop = threading.Event()
    with pytest.raises(Stopped):
        compare_queries(Request("a > 1", "1 < a", seconds=200), stop, lambda progress: stop.set())
