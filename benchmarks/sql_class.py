"""How long `collaudo grade` takes for 200 answers to 5 SQL questions, and whether each mark is right.

    python benchmarks/sql_class.py [DIALECT] [STUDENTS]

Every student has aliases of their own, so no two answers are the same text. Six answers in ten are right.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

SCHEMA = """
CREATE TABLE author (id INTEGER PRIMARY KEY, name VARCHAR(40) NOT NULL, country VARCHAR(20));
CREATE TABLE book (id INTEGER PRIMARY KEY, title VARCHAR(40) NOT NULL, year INTEGER NOT NULL,
    price DECIMAL(6, 2) NOT NULL, author_id INTEGER NOT NULL REFERENCES author (id));
"""
JOIN = "FROM author A JOIN book B ON B.author_id = A.id"
OUTER = JOIN.replace("JOIN", "LEFT JOIN")
# For each question: the right answers, of which the first is the reference, and the wrong ones.
QUESTIONS = [
    (
        [
            "SELECT B.title FROM book B WHERE year >= 2000 AND price < 20",
            "SELECT B.title FROM book B WHERE NOT (year < 2000 OR price >= 20)",
        ],
        [
            "SELECT B.title FROM book B WHERE year > 2000 AND price < 20",
            "SELECT B.title FROM book B WHERE year >= 2000 AND price <= 19",
        ],
    ),
    (
        [
            "SELECT B.title, year FROM book B ORDER BY year DESC, title",
            "SELECT B.title, year FROM book B ORDER BY 2 DESC, 1",
        ],
        ["SELECT B.title, year FROM book B ORDER BY year DESC", "SELECT B.title, year FROM book B"],
    ),
    (
        [
            f"SELECT name, COUNT(B.id) {OUTER} GROUP BY A.id, name",
            "SELECT name, (SELECT COUNT(*) FROM book B WHERE author_id = A.id) FROM author A",
        ],
        [
            f"SELECT name, COUNT(*) {OUTER} GROUP BY A.id, name",
            f"SELECT name, COUNT(B.id) {OUTER} GROUP BY name",
        ],
    ),
    (
        [
            "SELECT B.title FROM book B WHERE price = (SELECT MAX(price) FROM book)",
            "SELECT title FROM book B WHERE NOT EXISTS (SELECT * FROM book WHERE price > B.price)",
        ],
        [
            "SELECT B.title FROM book B ORDER BY price DESC LIMIT 1",
            "SELECT DISTINCT B.title FROM book B WHERE price = (SELECT MAX(price) FROM book)",
        ],
    ),
    (
        [
            f"SELECT name {JOIN} GROUP BY A.id, name HAVING COUNT(*) >= 3",
            "SELECT name FROM author A WHERE (SELECT COUNT(*) FROM book WHERE author_id = A.id) > 2",
        ],
        [
            f"SELECT name {JOIN} GROUP BY A.id, name HAVING COUNT(*) > 3",
            f"SELECT name {JOIN} GROUP BY A.id, name HAVING COUNT(DISTINCT title) >= 3",
        ],
    ),
]


def sql_file(queries, number):
    text = "".join(f"-- q{question}\n{query};\n" for question, query in enumerate(queries, 1))
    return re.sub(r"\b[AB]\b", lambda alias: f"{alias[0].lower()}{number}", text)


def write_class(folder, dialect, students):
    """Returns each student's right mark."""
    tasks = "".join(f'task "{n}" "Query"\n  query q{n}\nend\n' for n in range(1, len(QUESTIONS) + 1))
    files = {
        "set/test.dsl": f'exam "Books" is\n{tasks}endexam\n',
        "set/config.toml": f'dialect = "{dialect}"',
        "set/schema.sql": SCHEMA,
        "set/solution.sql": sql_file([right[0] for right, _ in QUESTIONS], ""),
    }
    random, marks = Random(0), {}
    for number in range(students):
        are_right = [random.random() < 0.6 for _ in QUESTIONS]
        queries = [
            random.choice(q[0 if is_right else 1]) for q, is_right in zip(QUESTIONS, are_right, strict=True)
        ]
        files[f"class/student{number}/answer.sql"] = sql_file(queries, number)
        marks[f"student{number}"] = sum(are_right)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return marks


def main(dialect="postgres", students="200"):
    with tempfile.TemporaryDirectory() as name:
        marks = write_class(Path(name), dialect, int(students))
        started = time.monotonic()
        command = [shutil.which("collaudo"), "grade", "set", "class", "--out", "out", "--json"]
        done = subprocess.run(command, cwd=name, stdout=subprocess.PIPE, text=True, timeout=900)
        seconds = time.monotonic() - started
    rows = json.loads(done.stdout)["submissions"]
    right = sum(row["score"] == marks[row["student"]] for row in rows)
    flagged = sum(row["error"] is not None for row in rows)
    for row in rows:
        if row["error"] or row["score"] != marks[row["student"]]:
            print(f"{row['student']}: {row['score']} for {marks[row['student']]}. {row['error']}")
    print(f"{dialect}: {seconds:.1f} s, {right} of {len(marks)} marks right, {flagged} need a look")


if __name__ == "__main__":
    main(*sys.argv[1:])
