"""The search itself, run in this process on the real engines."""

import sqlite3
from collections import Counter
from random import Random

import duckdb
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from collaudo.sql.data.column_usage import ColumnUsage
from collaudo.sql.data.constraints import Constraints
from collaudo.sql.data.generator import RowGenerator
from collaudo.sql.demos import DEMOS
from collaudo.sql.engines import DuckDb, QueryFailed, Sqlite
from collaudo.sql.lineage import Lineage
from collaudo.sql.messages import Declined, Request
from collaudo.sql.reading.queries import read_request
from collaudo.sql.results import differ
from collaudo.sql.script import script
from collaudo.sql.search import DataSearch

SCHEMA = """
CREATE TABLE dept (id INT PRIMARY KEY, name VARCHAR(3) NOT NULL UNIQUE);
CREATE TABLE emp (
    id INT PRIMARY KEY, name TEXT, pay INT CHECK (pay > 0), extra INT CHECK (extra < pay), hired DATE,
    boss INT REFERENCES emp (id), dept INT NOT NULL REFERENCES dept (id)
);
CREATE TABLE likes (fan INT, page INT, PRIMARY KEY (fan, page));
CREATE VIEW rich (who, what) AS SELECT id, pay FROM emp WHERE pay > 10;
CREATE VIEW richer AS SELECT * FROM rich WHERE what > 100;
"""


def search(a, b, schema=SCHEMA, dialect="postgres", seconds=60):
    return DataSearch(Request(a, b, schema, dialect, seconds)).run(lambda progress: None)


def rows_of(comparison):
    return sum(len(table.rows) for table in comparison.counterexample.tables)


@pytest.mark.parametrize("dialect", ["postgres", "sqlite"])
@pytest.mark.parametrize(
    ("a", "b", "fewest"),
    [
        ("SELECT count(*) FROM dept", "SELECT count(*) FROM dept GROUP BY id", 0),
        ("SELECT count(*) FROM emp", "SELECT count(name) FROM emp", 2),
        ("SELECT id FROM emp WHERE name <> ''", "SELECT id FROM emp WHERE name IS NOT NULL", 2),
        ("SELECT r.who FROM richer r", "SELECT rich.who FROM rich WHERE what >= 100", 2),
        ("SELECT fan FROM likes", "SELECT DISTINCT fan FROM likes", 2),
        ("SELECT fan FROM likes WHERE page > 4711", "SELECT fan FROM likes WHERE page >= 4711", 1),
        ("SELECT e.id FROM emp e JOIN emp b ON e.boss = b.id", "SELECT id FROM emp", 2),
        (
            "SELECT fan FROM likes GROUP BY fan HAVING count(*) > 11",
            "SELECT fan FROM likes GROUP BY fan HAVING count(*) > 12",
            12,
        ),
        (
            "SELECT dept FROM emp GROUP BY dept HAVING sum(pay) > 1000 AND max(pay) < 450",
            "SELECT dept FROM emp GROUP BY dept HAVING sum(pay) >= 1000 AND max(pay) < 450",
            None,
        ),
        (
            "SELECT page FROM likes ORDER BY page DESC LIMIT 1",
            "SELECT page FROM likes WHERE page = (SELECT max(page) FROM likes)",
            2,
        ),
        (
            "SELECT page, row_number() OVER (ORDER BY page) FROM likes",
            "SELECT page, rank() OVER (ORDER BY page) FROM likes",
            2,
        ),
    ],
)
def test_a_difference_is_shrunk_and_its_script_reproduces_it(a, b, fewest, dialect):
    comparison = search(a, b, dialect=dialect)
    example = comparison.counterexample
    assert fewest in (None, rows_of(comparison))
    database = sqlite3.connect(":memory:")
    database.executescript(f"PRAGMA foreign_keys = ON; {example.script}")
    left, right = (Counter(database.execute(query)) for query in (a, b))
    assert left != right
    assert (left, right) == tuple(Counter(map(tuple, grid.rows)) for grid in (example.left, example.right))


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("SELECT id FROM emp", "SELECT emp.id FROM emp JOIN dept ON dept = dept.id"),
        ("SELECT id FROM emp WHERE extra < pay", "SELECT id FROM emp WHERE extra + pay IS NOT NULL"),
        (
            "SELECT fan FROM likes ORDER BY page LIMIT 1",
            "SELECT fan FROM likes ORDER BY page, fan DESC LIMIT 1",
        ),
        ("SELECT fan FROM likes ORDER BY page, fan DESC", "SELECT fan FROM likes ORDER BY page"),
        (
            "SELECT fan, row_number() OVER (ORDER BY page) FROM likes",
            "SELECT fan, row_number() OVER (ORDER BY page, fan DESC) FROM likes",
        ),
        ("SELECT string_agg(name, '') FROM dept", "SELECT string_agg(name, '' ORDER BY id DESC) FROM dept"),
        ("SELECT sum(page * 0.1::float) FROM likes", "SELECT sum(page) / 10.0 FROM likes"),
        ("SELECT 'NaN'::float + fan FROM likes", "SELECT fan + 'NaN'::float FROM likes"),
        (
            "SELECT * FROM likes NATURAL JOIN (SELECT id AS page, name FROM dept) d",
            "SELECT page, fan, name FROM likes JOIN dept ON id = page",
        ),
        ("SELECT random() FROM likes", "SELECT random() FROM likes"),
        ("SELECT fan FROM likes UNION SELECT page FROM likes LIMIT 1", "SELECT page FROM likes LIMIT 1"),
        ("SELECT fan FROM likes NATURAL JOIN dept", "SELECT fan FROM likes, dept"),
        (
            "SELECT id FROM emp WHERE EXISTS (SELECT 1 FROM dept WHERE dept.id = dept)",
            "SELECT id FROM emp JOIN (SELECT id FROM emp) e USING (id) GROUP BY id HAVING dept = dept",
        ),
    ],
)
def test_constraints_ties_and_rounding_raise_no_alarm(a, b):
    comparison = search(a, b, seconds=0.15)
    assert comparison.counterexample is None
    assert comparison.any_rows


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("5 / 2", 2),
        ("-5 / 2", -2),
        ("(SELECT sum(n) / 2 FROM (SELECT count(*) AS n) x)", 0.5),
        ("extract(month FROM DATE '2020-05-01') / 2", 2.5),
        ("round(2.5::float)", 2),
        ("round(5 / 2.0)", 3),
        ("(1 / 8.0 / 10)::numeric", 0.0125),
        ("1 / 10.0 + 2 / 10.0 > 0.3", False),
        ("(SELECT count(*) FROM (SELECT 1 / 10.0 + 2 / 10.0 UNION SELECT 3 / 10.0) x)", 1),
        ("round(5, 2) || '%'", "5.00%"),
        ("1e-1 + 2e-1 = 3e-1", True),
        ("power(0.1, 2) = 0.01", True),
        ("trunc(5) / 2", 2.5),
        (r"'é' ~ '^\w$'", True),
        ("(SELECT avg(INTERVAL '2 days') > INTERVAL '1 day')", True),
        (
            "(SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY x) FROM (VALUES (0.1), (0.2)) v (x)) > 0.14",
            True,
        ),
        ("(1, NULL) = (1, NULL)", None),
        ("(1, NULL) IS NOT NULL", False),
        (r"'a_' LIKE 'a\_'", True),
        ("'abc' SIMILAR TO '(a|b)%'", True),
        ("substring('hello', -1, 3)", "h"),
        ("'hello'::varchar(2)", "he"),
        ("2 = ANY('{1,2}')", True),
        ("2 <> ALL(NULL::int[])", None),
        ("'a'::char(2) ~ 'a$'", False),
        ("(1, 2) < (SELECT 1, 3)", True),
        ("87005 / 3.0 >= ALL (SELECT 87005 / 3.0)", True),
        ("array_to_string(ARRAY[NULL], ',') || format('%s!', 1)", "1!"),
        ("to_char(DATE '2020-05-01', 'FMDay DD Mon')", "Friday 01 May"),
    ],
)
def test_an_expression_means_what_it_does_in_postgresql(expression, value):
    example = search(f"SELECT {expression}", "SELECT 'another', 'row'", "").counterexample
    assert example.left.rows == [[value]]


def test_checks_hold_whatever_the_columns_are_called():
    schema = 'CREATE TABLE "rows" (place INT CHECK (place > 0), n INT, "select" INT CHECK ("select" > n))'
    assert search("place > 0", "place IS NOT NULL", schema, seconds=0.1).counterexample is None


def test_order_counts_where_both_queries_fix_it():
    example = search(
        "SELECT fan FROM likes ORDER BY fan", "SELECT fan FROM likes ORDER BY -fan"
    ).counterexample
    assert example.order_only
    assert example.left.rows == example.right.rows[::-1]


def test_the_demos_end_as_they_are_meant_to():
    same, *different = DEMOS.values()
    comparison = DataSearch(replace(same, seconds=0.2)).run(lambda progress: None)
    assert (comparison.counterexample, comparison.schema) == (None, "CREATE TABLE t (status TEXT);")
    for demo in different:
        example = search(demo.left, demo.right, demo.schema).counterexample
        database = duckdb.connect().execute(example.script)
        assert database.execute(demo.left).fetchall() != database.execute(demo.right).fetchall()


@pytest.mark.parametrize(
    ("query", "schema"),
    [
        ("seen > now() - INTERVAL '7 days'", "CREATE TABLE t (seen TIMESTAMP);"),
        ("age > 18 AND active", "CREATE TABLE t (age INT, active BOOLEAN);"),
        ("WHERE price > 1.5 AND born < '2000-01-01'", "CREATE TABLE t (price DECIMAL, born DATE);"),
        (
            "SELECT pay FROM Emp JOIN Dept d USING (code) WHERE d.town LIKE 'R%'",
            "CREATE TABLE Emp (pay INT, code INT);\nCREATE TABLE Dept (town TEXT, code INT);",
        ),
        (
            "WITH x AS (SELECT * FROM t) SELECT a AS b FROM x WHERE lower(s) = s ORDER BY b",
            "CREATE TABLE t (a INT, s TEXT);",
        ),
    ],
)
def test_the_schema_is_inferred(query, schema):
    assert search(query, query, "", seconds=0).schema == schema


@pytest.mark.parametrize(
    ("query", "schema", "part", "words"),
    [
        ("", "", "A", "empty"),
        ("SELECT 1; SELECT 2", "", "A", "several statements"),
        ("DROP TABLE emp", "", "A", "Both sides must be"),
        ("SELECT 'a", "", "A", "never closed"),
        ("SELECT 1 FROM nowhere", SCHEMA, "A", "no table nowhere"),
        ("SELECT wage FROM emp", SCHEMA, "A", "wage"),
        ("SELECT 1 FROM dept WHERE id = 'x'", SCHEMA, "A", "id holds numbers.*'x'"),
        ("SELECT corr(fan, page) FROM likes", SCHEMA, "A", "exactly as PostgreSQL would: CORR"),
        ("SELECT count(d) FROM dept d", SCHEMA, "A", "d is a table"),
        ("SELECT concat(fan > 1) FROM likes", SCHEMA, "A", "CONCAT"),
        ("SELECT fan / 3.0 || '%' FROM likes", SCHEMA, "A", "fan / 3.0"),
        ("WITH emp AS (SELECT 1 AS id) SELECT * FROM rich", SCHEMA, "A", "hides the table emp"),
        ("id > 1", SCHEMA, "A", "which table"),
        ("a > 1", "CREATE TABLE t (a INT, PRIMARY KEY (b))", "schema", "no column b"),
        ("a > 1", "CREATE TABLE t (a INT", "schema", "cannot be understood"),
    ],
)
def test_a_mistake_is_named(query, schema, part, words):
    with pytest.raises(Declined, match=words) as raised:
        search(query, "SELECT 1 WHERE FALSE", schema, seconds=0)
    assert raised.value.problem.part == part


@settings(max_examples=12)
@given(st.integers(0, 10**6))
def test_invented_tables_satisfy_every_constraint(seed):
    query = "SELECT * FROM emp, likes WHERE fan = emp.id AND name = 'long name' AND pay < 3"
    queries, schema = read_request(Request(query, query, SCHEMA, "sqlite"))
    constraints = Constraints(Sqlite(schema))
    generator = RowGenerator(
        ColumnUsage([Lineage(queries[0].tree, schema)], schema), constraints, Random(seed)
    )
    for _ in range(10):
        tables = constraints.valid_rows(generator.mutate(generator.generate(6)))
        real = sqlite3.connect(":memory:")
        real.executescript(";".join(["PRAGMA foreign_keys = ON", *script(schema, tables, "sqlite")]))
        assert real.execute("SELECT count(*) FROM emp").fetchone() == (len(tables["emp"]),)
        assert all(len(name) <= 3 for _, name in tables["dept"])


@given(st.lists(st.tuples(st.none() | st.integers() | st.floats() | st.text()), max_size=6), st.randoms())
def test_a_bag_equals_itself_shuffled_and_no_larger_bag(rows, random):
    assert not differ([rows], [random.sample(rows, len(rows))], ordered=False)
    assert differ([rows], [[*rows, (None,)]], ordered=False)


def test_duckdb_itself_cannot_read_a_file(tmp_path):
    (tmp_path / "mine.csv").write_text("a\n1\n")
    with pytest.raises(QueryFailed, match="disabled"):
        DuckDb({}).run(f"SELECT * FROM read_csv('{tmp_path / 'mine.csv'}')")
