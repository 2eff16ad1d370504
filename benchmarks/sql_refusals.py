"""Whether each query of sql_refusals.txt that a real PostgreSQL refuses is refused here too.

    python benchmarks/sql_refusals.py [FILE]

The queries are model-written slips, and right queries that resemble them.
This is the evidence for collaudo/sql/postgres/, so add queries here first.
"""

import sys
from collections import Counter
from pathlib import Path

import postgresql

from collaudo.sql.messages import Declined, Request
from collaudo.sql.search import DataSearch

SCHEMA = """
CREATE TABLE maker (id INT PRIMARY KEY, name TEXT, city VARCHAR(20));
CREATE TABLE item (id INT PRIMARY KEY, name TEXT, price NUMERIC(6, 2), weight FLOAT, stock INT,
    sold BOOLEAN, made DATE, maker_id INT REFERENCES maker);
"""


def refusal_here(query):
    try:
        DataSearch(Request(query, query, SCHEMA)).difference_among([], 5)
    except Declined as declined:
        return str(declined)
    return ""


def refusal_by(run, query):
    try:
        run(SCHEMA, [query])
    except ValueError as error:
        return str(error)
    return ""


def main():
    file = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_suffix(".txt")
    tally = Counter()
    with postgresql.server() as run:
        for query in file.read_text("utf-8").splitlines():
            ours, theirs = refusal_here(query), refusal_by(run, query)
            if bool(ours) == bool(theirs):
                tally["refused by both" if ours else "run by both"] += 1
            else:
                outcome = "refused only here" if ours else "WRONGLY RUN"
                tally[outcome] += 1
                print(f"{outcome}: {query}: {ours or theirs}")
    print(*(f"{count:5} {outcome}" for outcome, count in tally.items()), sep="\n")


if __name__ == "__main__":
    main()
