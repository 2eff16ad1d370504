"""Whether each query of sql_mysql.txt is refused, or gives the rows that a real MariaDB gives.

    python benchmarks/sql_mysql.py [QUERY...]

It needs Debian's mariadb-server. An expression is worked out for each row or, after `group`, for each group.
This is the evidence for collaudo/sql/mysql/, so add queries here first.
"""

import sys
from collections import Counter
from pathlib import Path
from random import Random

import mariadb

from collaudo.sql.changes.running import ChangePair
from collaudo.sql.engines import SqliteAsMysql
from collaudo.sql.messages import Declined, Request
from collaudo.sql.pair import QueryPair
from collaudo.sql.reading.aliases import check_aliases
from collaudo.sql.reading.queries import read_request
from collaudo.sql.script import script

TEXTS = ["", "a", "Ab", "b a", " a", "é", "aB c", "a%", "1", "2.5x", "a-b", "Z"]
COLUMNS = {
    "a INT": [0, 1, 1, 2, 3, 5, -1, -5, 15],
    "b INT": [0, 1, 2, 3, -1, -2, 7],
    "n DECIMAL(8, 2)": [0, 0.5, 1, 2.5, -0.5, -1.25, 0.15, 19.99, 0.1],
    "f DOUBLE": [0, 0.5, 1, 2.5, -1.5, 19.99],
    "s VARCHAR(20)": TEXTS,
    "t VARCHAR(20)": TEXTS[:4],
    "e ENUM('low', 'high')": ["low", "high"],
    "d DATE": ["2020-01-31", "2020-02-29", "2021-01-03", "2000-12-31"],
    "m DATETIME": ["2020-01-31 00:00:00", "2020-03-01 12:30:59", "2021-01-31 23:00:00"],
}
SCHEMA = (
    f"CREATE TABLE x (id INT PRIMARY KEY, g INT, {', '.join(COLUMNS)}); CREATE TABLE y (c INT, a INT, s TEXT)"
)


CHANGES = "INSERT", "UPDATE", "DELETE"


def whole(line):
    if line.startswith(("SELECT", "WITH", "(SELECT", *CHANGES)):
        return line
    if line.startswith("group "):
        return f"SELECT g, {line.removeprefix('group ')} FROM x GROUP BY g"
    return f"SELECT id, {line} FROM x"


def comparable(cell):
    try:
        return f"{float(cell) + 0:.10g}"
    except (TypeError, ValueError):
        return "NULL" if cell is None else cell


def check(query, database, theirs):
    try:
        queries, schema = read_request(Request(query, query, SCHEMA, "mysql"))
        check_aliases("A", queries[0].tree, schema, "mysql")
        pair = (ChangePair if queries[0].changes else QueryPair)(SqliteAsMysql(schema), queries, True)
        ours = pair.run({name: database[name] for name in schema})[0].rows
    except Declined as declined:
        return ("refused by both", "") if theirs is None else ("refused here only", declined)
    if theirs is None:
        return "WRONG", "MariaDB refuses it"
    for row, other in zip(ours, theirs, strict=False):  # A text must be the same to the letter.
        if queries[0].is_ordered and any(
            isinstance(a, str) and a != b for a, b in zip(row, other, strict=False)
        ):
            return "WRONG", f"{row}, not {other}"
    ours, theirs = ([tuple(map(comparable, row)) for row in rows] for rows in (ours, theirs))
    if not queries[0].is_ordered:
        ours, theirs = sorted(ours), sorted(theirs)
    if ours == theirs:
        return "as in MariaDB", ""
    return "WRONG", next((f"{a}, not {b}" for a, b in zip(ours, theirs, strict=False) if a != b), "row count")


def main():
    random = Random(0)
    rows = [
        (number, random.randrange(30), *(random.choice([*cells, None]) for cells in COLUMNS.values()))
        for number in range(150)
    ]
    database = {"x": rows, "y": [(1, 1, "a"), (2, 1, "Z"), (3, None, None), (4, 99, "q"), (5, 2, "Ab")]}
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    queries = [whole(each) for each in sys.argv[1:] or (each for line in lines for each in line.split("; "))]
    schema = read_request(Request("SELECT 1 FROM x, y", "SELECT 1", SCHEMA, "mysql"))[1]
    with mariadb.server() as run:
        asked = [f"BEGIN; {q}; SELECT * FROM x; ROLLBACK" if q.startswith(CHANGES) else q for q in queries]
        expected = run(";".join(script(schema, database, "mysql")) + ";", asked)
    tally = Counter()
    for query, theirs in zip(queries, expected, strict=True):
        outcome, detail = check(query, database, theirs)
        tally[outcome] += 1
        if detail:
            print(f"{outcome}: {query}: {detail}")
    print(*(f"{count:5} {outcome}" for outcome, count in tally.items()), sep="\n")


if __name__ == "__main__":
    main()
