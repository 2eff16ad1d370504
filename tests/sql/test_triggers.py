"""Triggers, and SQLite's foreign keys."""

import sqlite3
from contextlib import closing

import pytest

from collaudo.sql.compare import SqlError, compare_queries
from collaudo.sql.messages import Request
from collaudo.sql.wording import remarks, reproduction

TABLES = """
CREATE TABLE item (id INTEGER PRIMARY KEY, price INT NOT NULL);
CREATE TABLE history (id INTEGER PRIMARY KEY, price INT);
"""
LOGGING = {
    "sqlite": """CREATE TRIGGER keep AFTER UPDATE OF price ON item BEGIN
        INSERT INTO history (price) VALUES (CASE WHEN 1 THEN OLD.price END); SELECT 1; END;""",
    "mysql": """DELIMITER ;;\n/*!50003 CREATE*/ /*!50003 TRIGGER `keep` AFTER UPDATE ON `item` FOR EACH ROW
        BEGIN INSERT INTO history (price) VALUES (OLD.price); END */;;\nDELIMITER ;""",
    "postgres": """CREATE FUNCTION log() RETURNS trigger AS $$ BEGIN
        INSERT INTO history (price) VALUES (OLD.price); RETURN NEW; END $$ LANGUAGE plpgsql;
        CREATE TRIGGER keep AFTER DELETE OR UPDATE ON public.item FOR EACH ROW EXECUTE FUNCTION log();""",
}
DOUBLING = "UPDATE item SET price = price * 2"


def compared(left, right, schema, dialect="sqlite"):
    return compare_queries(Request(left, right, schema, dialect, seconds=0.1, left_is_reference=True))


def test_sqlite_runs_its_triggers():
    schema = TABLES + LOGGING["sqlite"]
    comparison = compared(DOUBLING, f"{DOUBLING} WHERE price <> 0", schema)
    assert len(comparison.counterexample.left.rows) == len(comparison.counterexample.right.rows) + 1
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(reproduction(comparison))
        assert database.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall() == [
            ("keep",)
        ]
    in_two = f"{DOUBLING} WHERE id > 1; {DOUBLING} WHERE id <= 1"
    assert not compared(DOUBLING, in_two, schema).counterexample


@pytest.mark.parametrize("dialect", ["postgres", "mysql"])
def test_a_statement_that_sets_off_another_databases_trigger_is_refused(dialect):
    schema = TABLES + LOGGING[dialect]
    with pytest.raises(SqlError, match="trigger keep"):
        compared(DOUBLING, DOUBLING, schema, dialect)
    inserts = "INSERT INTO item VALUES (1, 1)", "INSERT INTO item VALUES (1, 2)"
    assert compared(*inserts, schema, dialect).counterexample


def test_a_difference_on_rows_that_a_trigger_may_refuse_says_so():
    guard = "CREATE TRIGGER guard BEFORE INSERT ON item WHEN NEW.price < 0 BEGIN SELECT RAISE(ABORT, ''); END"
    queries = "SELECT price FROM item", "SELECT ABS(price) FROM item"
    assert "trigger guard" in remarks(compared(*queries, TABLES + guard))[0]
    for dialect, trigger in LOGGING.items():
        assert remarks(compared(*queries, TABLES + trigger, dialect)) == []


@pytest.mark.parametrize(
    ("pragma", "action", "differ"),
    [("", "", False), ("PRAGMA foreign_keys = ON;", "", True), ("", "ON UPDATE CASCADE", True)],
)
def test_sqlite_keeps_to_foreign_keys_if_the_schema_counts_on_them(pragma, action, differ):
    schema = f"{pragma}{TABLES} CREATE TABLE sale (item INT REFERENCES item (id) {action});"
    in_order, backwards = "DELETE FROM sale; DELETE FROM item", "DELETE FROM item; DELETE FROM sale"
    assert bool(compared(in_order, backwards, schema).counterexample) is differ
