"""Whether each expression of sql_expressions.txt is refused, or has the value that PostgreSQL gives it.

    python benchmarks/sql_expressions.py [--all | EXPRESSION...]

With no argument, every other one is tried.
This is the evidence for the list in collaudo/sql/postgres/supported.py, so add expressions here first.
"""

import sys
from collections import Counter
from datetime import datetime
from pathlib import Path
from random import Random

import postgresql
import sqlglot
from sqlglot import exp

from collaudo.sql.engines import DuckDb, QueryFailed
from collaudo.sql.messages import Declined, Request
from collaudo.sql.pair import QueryPair
from collaudo.sql.reading.queries import read_request
from collaudo.sql.script import script
from collaudo.sql.search import DataSearch

TEXTS = ["", "a", "ab", "b a", " a ", "É", "é", "aB c", "a%", "1", "a-b"]
COLUMNS = {
    "a INT": [0, 1, 1, 2, 3, 5, -1, -5, 15],
    "b INT": [0, 1, 2, 3, -1, -2],
    "n NUMERIC(8, 2)": [0, 0.5, 1, 2.5, -0.5, -1.25, 0.15],
    "u NUMERIC": [1, 0.25, 2.5],
    "f FLOAT": [0, 0.5, 1, 2.5, -1.5],
    "s TEXT": TEXTS,
    "t TEXT": TEXTS[:4],
    "k CHAR(3)": ["a", "ab", ""],
    "ok BOOLEAN": [True, False],
    "d DATE": ["2020-01-31", "2020-02-29", "2021-01-03", "2000-12-31"],
    "at TIMESTAMP": ["2020-01-01 00:00:00", "2020-03-01 12:30:59", "2021-01-31 23:00:00"],
}
SCHEMA = f"CREATE TABLE x (id INT, g INT, {', '.join(COLUMNS)})"
# Rows on which PostgreSQL fails are left out, as Collaudo leaves them out.
EACH_GROUP = """
CREATE FUNCTION each_group(query TEXT) RETURNS TABLE (id INT, value TEXT) AS $$ BEGIN
  FOR n IN 0..59 LOOP BEGIN RETURN QUERY EXECUTE replace(query, 'g = 0', 'g = ' || n);
  EXCEPTION WHEN data_exception THEN NULL; END; END LOOP;
END $$ LANGUAGE plpgsql;
"""


def alike(ours, theirs):
    if ours is None or isinstance(ours, str | bool):
        return theirs == {None: postgresql.NULL, True: "true", False: "false"}.get(ours, ours)
    try:
        return abs(float(ours) - float(theirs)) <= 1e-9 * max(1, abs(float(theirs)))
    except (TypeError, ValueError):
        return str(ours.replace(tzinfo=None) if isinstance(ours, datetime) else ours) == theirs


def rows_where(engine, query, condition):
    try:
        return engine.run(query.replace("g = 0", condition)).rows
    except QueryFailed:
        return []


def check(run, expression, database):
    tree = sqlglot.parse_one(expression, read="postgres")
    grouped = tree.find(exp.AggFunc) and not tree.find(exp.Window)
    query = f"SELECT {'min(id)' if grouped else 'id'}, {expression} AS v FROM x WHERE g = 0"
    try:
        DataSearch(Request(query, query, SCHEMA))  # It refuses what PostgreSQL would.
        queries, schema = read_request(Request(query, query, SCHEMA))
        engine = QueryPair(DuckDb(schema), queries).engine
    except Declined as declined:
        return "refused", declined
    asked = f"SELECT * FROM each_group($q$SELECT i, v::text FROM ({query}) y (i, v)$q$)"
    expected = dict(run(";".join(script(schema, database, "postgres")) + ";" + EACH_GROUP, [asked])[0])
    engine.load(database)
    translated = engine.translate(queries[0].tree)
    # One run for all the groups is much faster, where that means the same.
    ours = None if tree.find(exp.AggFunc, exp.Window) else rows_where(engine, translated, "TRUE")
    for number, value in ours or (
        row for g in range(60) for row in rows_where(engine, translated, f"g = {g}")
    ):
        if str(number) in expected and not alike(value, theirs := expected[str(number)]):
            return "WRONG", f"{value!r}, not {theirs!r}, on {database['x'][number][2:]}"
    return "as in PostgreSQL", ""


def main():
    random = Random(0)
    groups = [*range(60), *random.choices(range(30), k=70)]
    rows = [
        (number, group, *(random.choice([*cells, None]) for cells in COLUMNS.values()))
        for number, group in enumerate(groups)
    ]
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()[1:]
    listed = [each for line in lines for each in line.split("; ")]
    chosen = listed if sys.argv[1:] == ["--all"] else sys.argv[1:] or listed[::2]
    tally = Counter()
    with postgresql.server() as run:
        for expression in chosen:
            try:
                outcome, detail = check(run, expression, {"x": rows})
            except ValueError as error:
                outcome, detail = "not PostgreSQL's", error
            tally[outcome] += 1
            if detail:
                print(f"{outcome}: {expression}: {detail}")
    print(*(f"{count:5} {outcome}" for outcome, count in tally.items()), sep="\n")


if __name__ == "__main__":
    main()
