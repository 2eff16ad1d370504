"""MySQL's habits, what each database accepts, and statements that change tables."""

import threading

import pytest

from collaudo.sql.compare import SqlError, compare_queries
from collaudo.sql.engines import DuckDb
from collaudo.sql.messages import Request

SHOP = """
CREATE TABLE maker (id {key}, name VARCHAR(20) NOT NULL);
CREATE TABLE item (id {key}, name VARCHAR(20), price DECIMAL(6, 2), weight REAL, stock INT DEFAULT 5,
    maker_id INT, FOREIGN KEY (maker_id) REFERENCES maker (id) ON DELETE CASCADE);
"""
KEYS = {
    "postgres": "SERIAL PRIMARY KEY",
    "mysql": "INT AUTO_INCREMENT PRIMARY KEY",
    "sqlite": "INTEGER PRIMARY KEY",
}
DUMP = r"""
/*!40101 SET NAMES utf8mb4 */;
# It's a comment
USE `shop`;
CREATE TABLE `pet` (
  `id` int(10) unsigned NOT NULL,
  `name` varchar(20) CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci NOT NULL COMMENT 'the pet\'s; name',
  `size` enum('small','big') DEFAULT 'small', `born` year(4), `notes` mediumtext, `photo` blob,
  `seen` timestamp NOT NULL DEFAULT current_timestamp() ON UPDATE current_timestamp(),
  UNIQUE KEY `one_name` (`name`), KEY `by_size` (`size`) USING BTREE
) ENGINE=InnoDB AUTO_INCREMENT=7 DEFAULT CHARSET=utf8mb4;
INSERT INTO `pet` VALUES (1,'O\'Malley','big',2001,NULL,NULL,NULL);
/*!40000 ALTER TABLE `pet` ENABLE KEYS */;
DELIMITER ;;
CREATE TRIGGER t BEFORE INSERT ON pet FOR EACH ROW BEGIN SET @n = 1; END ;;
DELIMITER ;
ALTER TABLE `pet` ADD PRIMARY KEY (`id`), ADD KEY `by_year` (`born`);
ALTER TABLE `pet` MODIFY `id` int(10) unsigned NOT NULL AUTO_INCREMENT, AUTO_INCREMENT=2;
/*!50001 CREATE ALGORITHM=UNDEFINED */
/*!50013 DEFINER=`root`@`localhost` SQL SECURITY DEFINER */
/*!50001 VIEW `big` AS select `pet`.`id` AS `id` from `pet` where `pet`.`size` = 'big' */;
"""


def difference(left, right, dialect, schema=SHOP, **options):
    schema = schema.replace("{key}", KEYS[dialect])
    return compare_queries(Request(left, right, schema, dialect, seconds=0.15, **options)).counterexample


@pytest.mark.parametrize(
    ("left", "right", "differ"),
    [
        ("SELECT id FROM item WHERE name = 'PEN'", 'SELECT `id` FROM item WHERE name = "pen"', False),
        ("SELECT stock / 2 FROM item", "SELECT stock DIV 2 FROM item", True),
        ("SELECT AVG(price) FROM item", "SELECT SUM(price) / COUNT(price) FROM item", False),
        (
            "SELECT name FROM item ORDER BY name",
            "SELECT name FROM item ORDER BY name IS NOT NULL, name",
            False,
        ),
        ("SELECT DISTINCT name FROM item", "SELECT name FROM item GROUP BY name", False),
        (
            "SELECT name, COUNT(*) FROM maker GROUP BY id",
            "SELECT name, COUNT(*) FROM maker GROUP BY name",
            True,
        ),
    ],
)
def test_mysql_has_its_own_habits(left, right, differ):
    assert bool(difference(left, right, "mysql")) == differ


def test_a_mysql_dump_is_read_with_its_keys_and_views():
    assert not difference(
        "SELECT id FROM big", "SELECT DISTINCT id FROM pet WHERE size = 'BIG' AND id >= 0", "mysql", DUMP
    )
    assert not difference("SELECT COUNT(DISTINCT name) FROM pet", "SELECT COUNT(*) FROM pet", "mysql", DUMP)
    assert difference(
        "SELECT id FROM pet WHERE born > 2000", "SELECT id FROM pet WHERE born >= 2000", "mysql", DUMP
    )


def test_an_answer_that_is_right_only_by_luck_differs_from_a_reference():
    reference = "SELECT (SELECT id FROM maker ORDER BY name DESC, id LIMIT 1), MAX(name) FROM maker"
    found = difference(reference, "SELECT id, MAX(name) FROM maker", "mysql", left_is_reference=True)
    assert found.left.rows != found.right.rows


@pytest.mark.parametrize(
    ("dialect", "query", "named"),
    [
        ("mysql", "SELECT SOUNDEX(name) FROM item", "SOUNDEX"),
        ("mysql", "SELECT stock AS s FROM item WHERE s > 1", "alias s in WHERE"),
        ("postgres", "SELECT stock AS s FROM item WHERE s = s", "alias s in WHERE"),
        ("postgres", "SELECT COUNT(*) AS n FROM item HAVING n > 1", "alias n in HAVING"),
        ("postgres", "SELECT stock AS s FROM item ORDER BY s + 1", "alias s in ORDER BY"),
        ("mysql", "SELECT id AS s FROM item WHERE EXISTS (SELECT 1 FROM maker WHERE id = s)", "alias s"),
        ("postgres", "SELECT id FROM item LIMIT 1, 2", "near “,”"),
        ("postgres", "SELECT id, FROM item", "FROM"),
        ("postgres", "SELECT IFNULL(stock, 0) FROM item", "IFNULL"),
        ("postgres", "DELETE FROM item", "Both sides"),
    ],
)
def test_what_cannot_be_run_is_refused_by_name(dialect, query, named):
    with pytest.raises(SqlError, match=named):
        difference("SELECT id FROM item", query, dialect)


@pytest.mark.parametrize("dialect", KEYS)
def test_no_database_takes_a_foreign_key_for_part_of_a_column(dialect):
    with pytest.raises(SqlError, match="FOREIGN"):
        difference(
            "a > 1", "b > 1", dialect, "CREATE TABLE t (a INT UNIQUE, b INT FOREIGN KEY (b) REFERENCES t (a))"
        )


def test_sqlite_reads_what_only_it_accepts():
    schema = """CREATE TABLE t (id INTEGER, a SMALL WHOLE INT, b TEXT, PRIMARY KEY (id) UNIQUE (b)
        CHECK (a > 0) FOREIGN KEY (a) REFERENCES t)"""
    assert not difference(
        "SELECT a AS k FROM t WHERE k > 0", "SELECT a FROM t WHERE a IN (SELECT id FROM t)", "sqlite", schema
    )
    assert difference("SELECT a FROM t", "SELECT id FROM t", "sqlite", schema)


@pytest.mark.parametrize(
    ("dialect", "test"),
    [
        ("sqlite", "= 19.99"),
        ("mysql", "= 19.99"),
        ("postgres", "= '19.99'"),
        ("postgres", "BETWEEN 19.989 AND 19.991"),
    ],
)
def test_a_real_column_holds_prices(dialect, test):
    found = difference(
        f"SELECT weight FROM item WHERE weight {test}", "SELECT weight FROM item WHERE 1 = 0", dialect
    )
    assert found.left.rows[0][0] == pytest.approx(19.99, abs=0.002)


@pytest.mark.parametrize("dialect", KEYS)
@pytest.mark.parametrize(
    ("left", "right", "differ"),
    [
        ("DELETE FROM item WHERE stock < 3", "DELETE FROM item WHERE NOT stock >= 3", False),
        ("DELETE FROM item WHERE stock < 3", "DELETE FROM item WHERE stock <= 3", True),
        ("DELETE FROM item", "DELETE FROM maker", True),
        ("DELETE FROM maker", "DELETE FROM item WHERE maker_id IS NOT NULL; DELETE FROM maker", False),
        (
            "UPDATE item SET price = price * 2",
            "UPDATE item SET price = price + price WHERE price <> 0",
            False,
        ),
        ("UPDATE item SET stock = stock + 1", "UPDATE item SET stock = COALESCE(stock, 0) + 1", True),
        (
            "INSERT INTO item (name) VALUES ('a'), ('b')",
            "INSERT INTO item (stock, name) VALUES (5, 'a'); INSERT INTO item (name) VALUES ('b')",
            False,
        ),
        ("INSERT INTO maker (name) VALUES ('a')", "INSERT INTO maker (name) VALUES (NULL)", True),
        (
            "INSERT INTO item (name) SELECT name FROM maker",
            "INSERT INTO item (name) SELECT DISTINCT name FROM maker",
            True,
        ),
    ],
)
def test_changes_are_compared_by_the_tables_that_they_leave(left, right, differ, dialect):
    assert bool(difference(left, right, dialect, left_is_reference=True)) == differ


@pytest.mark.parametrize(
    ("dialect", "joined"),
    [
        ("mysql", "UPDATE item i JOIN maker m ON m.id = i.maker_id SET i.stock = 0 WHERE m.name = 'x'"),
        ("postgres", "UPDATE item i SET stock = 0 FROM maker m WHERE m.id = i.maker_id AND m.name = 'x'"),
    ],
)
def test_an_update_may_join(dialect, joined):
    plain = "UPDATE item SET stock = 0 WHERE maker_id IN (SELECT id FROM maker WHERE name = 'x')"
    assert not difference(plain, joined, dialect)
    assert difference(plain.replace("= 'x'", "<> 'x'"), joined, dialect)


def test_the_tables_of_changes_are_inferred():
    assert difference("UPDATE t SET s = 'x' WHERE a > 1", "UPDATE t SET s = 'x' WHERE a >= 1", "postgres", "")


def test_sqlite_gets_rows_for_text_in_double_quotes_and_dates_in_numeric_columns():
    schema = 'CREATE TABLE "show" ("kind" TEXT, "aired" NUMERIC)'
    query = 'SELECT "aired" FROM "show" WHERE "kind" = "Short film" AND "aired" {}'
    year = query.format('LIKE "2007%"')
    assert not difference(year, query.format("BETWEEN '2007-01-01' AND '2007-12-31'"), "sqlite", schema)
    found = difference(year, query.format("BETWEEN '2007-01-02' AND '2007-12-31'"), "sqlite", schema)
    assert found.left.rows == [["2007-01-01"]]


def test_engines_do_not_leave_a_thread_each():
    DuckDb({}).run("SELECT 1")
    before = set(threading.enumerate())
    assert DuckDb({}).run("SELECT 2").rows == [(2,)]
    assert set(threading.enumerate()) <= before


@pytest.mark.parametrize("dialect", ["postgres", "mysql"])
def test_a_changed_key_is_followed_as_the_foreign_key_asks(dialect):
    renumber, detach = (
        "UPDATE maker SET id = 0 - id WHERE id = 1",
        "UPDATE item SET maker_id = NULL WHERE maker_id = {}",
    )
    by_hand = f"{detach.format(1)}; {renumber}"
    for action, then in ("SET NULL", "UPDATE item SET stock = stock"), ("CASCADE", detach.format(-1)):
        schema = SHOP.replace("ON DELETE CASCADE", f"ON UPDATE {action}")
        tidy = "DELETE FROM item WHERE maker_id = -1; DELETE FROM maker WHERE id = -1"
        assert not difference(f"{tidy}; {renumber}; {then}", f"{tidy}; {by_hand}", dialect, schema)


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("SELECT name FROM item GROUP BY name WHERE stock > 1", "near “WHERE”"),
        ("SELECT i.id FROM item i JOIN maker m WHERE m.id = i.maker_id", "near “JOIN”"),
        ("SELECT id FROM item WHERE name NOT NULL", "near “NULL”"),
        ("SELECT CAST(stock AS DOUBLE) FROM item", "near “DOUBLE”"),
        ("SELECT id FROM item WHERE stock = 1 OR 2", "needs a condition where 2"),
        ("SELECT id FROM item WHERE name = 1", "type of item.name"),
        ("SELECT COALESCE(stock, 'none') FROM item", "'none'"),
        ("SELECT SUM(stock > 1) FROM item", "no SUM"),
        ("SELECT ROUND(mean, 2) FROM (SELECT AVG(weight) AS mean FROM item) t", "no ROUND"),
        ("SELECT DISTINCT name FROM item ORDER BY stock", "sort by item.stock"),
        ('SELECT "Name" FROM item', "letter case"),
        ("SELECT 1 FROM item, item", "two things"),
        ("SELECT 1 FROM item i, (SELECT 1 FROM maker WHERE id = i.maker_id) m", "cannot use i"),
    ],
)
def test_what_postgresql_refuses_is_refused_although_duckdb_would_run_it(query, named):
    with pytest.raises(SqlError, match=named):
        difference("SELECT id FROM item", query, "postgres")


@pytest.mark.parametrize(
    ("dialect", "schema", "condition", "named"),
    [
        ("postgres", "CREATE TABLE t (a)", "a > 1", "has no type"),
        ("postgres", "CREATE TABLE t (a DATE[])", "cardinality(a) > 1", "only be selected"),
        ("mysql", "CREATE TABLE t (a TEXT) COLLATE=utf8mb4_danish_ci", "a = 'År'", "letter å"),
    ],
)
def test_a_column_whose_values_cannot_be_imitated_is_refused(dialect, schema, condition, named):
    with pytest.raises(SqlError, match=named):
        difference(condition, "a IS NULL", dialect, schema)
