"""An SQL answer is right if no data tells it from the reference."""

import shutil

import pytest

from collaudo.base.folders import shipped
from collaudo.exam.grading.batch import grade
from collaudo.exam.taking import take_exam

SET = shipped("resources") / "exams" / "bookshop-queries"
Q1 = "SELECT b.title FROM book b WHERE NOT (price >= 20 OR year < 2000)"
Q2 = "SELECT title, year FROM book ORDER BY -year, 1;"
Q3 = "SELECT name, (SELECT COUNT(*) FROM book WHERE author_id = a.id) AS n FROM author a"
JOINED = "SELECT name, COUNT({}) FROM author a {} JOIN book b ON author_id = a.id GROUP BY {}"


def answer(q1=Q1, q2=Q2, q3=Q3):
    return {"a.sql": f"-- Q1: cheap books\n{q1}\n--q2\n{q2}\n\n-- q3\n{q3}\n"}


STUDENTS = {
    "right": (answer(), 4),
    "a file each": (
        {"q1.sql": Q1.encode("utf-16"), "Q2.SQL": "\ufeff" + Q2 + "\r\n", "hw/q3.sql.txt": Q3},
        4,
    ),
    "boundary": (answer(q1=Q1.replace("< 2000", "<= 2000")), 3),
    "cents": (answer(q1=Q1.replace(">= 20", "> 19")), 3),
    "unsorted": (answer(q2="SELECT title, year FROM book"), 3),
    "half sorted": (answer(q2="SELECT title, year FROM book ORDER BY year DESC"), 3),
    "inner join": (answer(q3=JOINED.format("b.id", "", "a.id, name")), 2),
    "count star": (answer(q3=JOINED.format("*", "LEFT", "a.id, name")), 2),
    "by name": (answer(q3=JOINED.format("b.id", "LEFT", "name")), 2),
    "unfinished": (answer(q3="-- to do"), 2),
}


@pytest.mark.parametrize("dialect", ["sqlite", "postgres", "mysql"])
def test_a_class_gets_its_marks(dialect, write, tmp_path):
    folder = write(shutil.copytree(SET, tmp_path / "set"), {"config.toml": f'dialect = "{dialect}"'})
    for number, (student, (files, _)) in enumerate(STUDENTS.items()):
        write(tmp_path / "class" / f"{student}_{number}_assignsubmission_file", files)
    rows = grade(folder, tmp_path / "class", tmp_path / "out").submissions
    assert {row.student: (row.score, row.error) for row in rows} == {
        student: (score, None) for student, (_, score) in STUDENTS.items()
    }


@pytest.mark.parametrize("names", [("ada", "zed"), ("zed", "ada")])
def test_one_answers_counterexample_is_tried_on_the_others_in_any_order(names, write, tmp_path):
    folder = write(shutil.copytree(SET, tmp_path / "set"), {"config.toml": 'dialect = "sqlite"'})
    plain = answer(q1=f"{Q1} AND title <> 'Zanzibar'")
    rare = answer(q1=f"{Q1} AND length(title) * 1000 + unicode(title) IS NOT 8090")
    write(tmp_path / "alone" / "eve_1_assignsubmission_file", rare)
    assert [row.score for row in grade(folder, tmp_path / "alone", tmp_path / "one").submissions] == [4]
    for number, (name, files) in enumerate(zip(names, (rare, plain), strict=True)):
        write(tmp_path / "class" / f"{name}_{number}_assignsubmission_file", files)
    assert [row.score for row in grade(folder, tmp_path / "class", tmp_path / "out").submissions] == [3, 3]


def test_a_wrong_answer_gets_the_smallest_tables_and_a_doubt_needs_a_look(write, tmp_path):
    files = answer(q1="SELECT titel FROM book", q3=JOINED.format("b.id", "", "a.id")) | {"q2.sql": Q1}
    result, report = take_exam(SET, write(tmp_path, files))
    first, _, third = result.functions
    assert "titel" in first.counterexamples[0].result and first.counterexamples[0].line == 2
    assert third.counterexamples[0].input.count("(") == 3 and "no rows" in report
    assert len(result.needs_a_look) == 1 and "q2.sql" in result.needs_a_look[0]
    assert "book.id" not in report  # of the reference


def test_sql_under_no_heading_needs_a_look_and_a_missing_reference_is_a_problem(write, tmp_path):
    folder = write(
        shutil.copytree(SET, tmp_path / "set"), {"solution.sql": f"-- q1\n{Q1}\n-- q2\nSELECT x FROM y"}
    )
    result = take_exam(folder, write(tmp_path, {"mine.sql": Q1}) / "mine.sql").result
    assert [(each.file, each.line) for each in sorted(result.set_problems)] == [
        ("solution.sql", 4),
        ("test.dsl", 15),
    ]
    assert result.max_score == 1 and "mine.sql holds SQL" in result.needs_a_look[0]


def test_a_column_without_a_type_holds_what_the_reference_takes_it_for(make_set, write, tmp_path):
    folder = make_set("query q1", config='dialect = "sqlite"')
    query = "-- q1\nSELECT name FROM item WHERE {}"
    write(
        folder, {"schema.sql": "CREATE TABLE item(name, price);", "solution.sql": query.format("price > 5")}
    )
    conditions = {"right.sql": "price * 2 > 10", "text.sql": "price > '5'", "wide.sql": "price >= 5"}
    write(tmp_path / "class", {name: query.format(each) for name, each in conditions.items()})
    rows = grade(folder, tmp_path / "class", tmp_path / "out").submissions
    assert [row.score for row in rows] == [1, 0, 0]


def test_a_question_may_be_a_number_and_a_numbered_comment_is_no_heading(make_set, write, tmp_path):
    folder = make_set("query 1\nquery 2", config='dialect = "sqlite"')
    write(folder, {"schema.sql": "CREATE TABLE t(a INT);", "1.sql": "SELECT 1", "2.sql": "SELECT a FROM t"})
    work = write(tmp_path / "work", {"2.sql": "SELECT a\n-- 2. the table\nFROM t;"})
    assert [each.status for each in take_exam(folder, work).result.functions] == ["omitted", "ok"]


@pytest.mark.parametrize(
    ("reference", "query", "needs_a_look"),
    [
        ("DELETE FROM t", "DELETE FROM t WHERE id = id", False),
        ("INSERT INTO t VALUES (9)", "INSERT INTO t VALUES (9); INSERT INTO t (id) VALUES (9)", True),
    ],
)
def test_a_right_change_needs_a_look_only_if_a_statement_of_it_fails(
    reference, query, needs_a_look, make_set, write, tmp_path
):
    files = {"schema.sql": "CREATE TABLE t (id INT PRIMARY KEY)", "q1.sql": reference}
    folder = write(make_set("query q1"), files | {"config.toml": 'dialect = "sqlite"'})
    result, report = take_exam(folder, write(tmp_path / "work", {"q1.sql": query}))
    assert (result.score, bool(result.needs_a_look), result.set_problems) == (1, needs_a_look, []), report
