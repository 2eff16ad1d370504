"""Queries and schemas as people have them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.sql.messages import Declined, Request
from collaudo.sql.reading.queries import read_request
from collaudo.sql.reading.statements import statements
from collaudo.sql.search import DataSearch

DUMP = r"""
-- It's a dump; of a shop.
\restrict abc
SET statement_timeout = 0;
CREATE SCHEMA sales;
CREATE TYPE public.state AS ENUM ('new', 'paid', 'lost');
CREATE DOMAIN public.price AS numeric(6,2) NOT NULL CONSTRAINT positive CHECK ((VALUE > (0)::numeric));
CREATE FUNCTION public.touch() RETURNS trigger LANGUAGE plpgsql AS $_$ BEGIN
CREATE TABLE orders (it's); END; $_$;
CREATE TABLE public.client (
    id integer NOT NULL,
    mail character varying(9) NOT NULL CHECK (((mail)::text ~ '^[a-zA-Z]+$'::text)),
    words tsvector NOT NULL
) WITH (fillfactor='70');
ALTER TABLE public.client OWNER TO shop;
ALTER TABLE public.client ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (SEQUENCE NAME public.s);
CREATE TABLE public.vip (level integer) INHERITS (public.client);
CREATE TABLE sales.orders (
    client integer NOT NULL,
    state public.state,
    net public.price,
    gross numeric(8,2) GENERATED ALWAYS AS ((net * 2)) STORED
);
CREATE MATERIALIZED VIEW public.paid AS
    SELECT orders.net FROM sales.orders WHERE (orders.state = 'paid'::public.state) WITH NO DATA;
COPY public.client (id, mail, words) FROM stdin;
1	D'Angelo	/* ;
\.
ALTER TABLE ONLY public.client ADD CONSTRAINT client_key PRIMARY KEY (id);
ALTER TABLE ONLY sales.orders ADD CONSTRAINT buyer FOREIGN KEY (client) REFERENCES public.client(id);
CREATE UNIQUE INDEX mails ON public.client USING btree (lower((mail)::text));
CREATE UNIQUE INDEX one_new ON sales.orders USING btree (client) WHERE (state = 'new'::public.state);
"""


def example(a, b, schema=DUMP, dialect="postgres", seconds=60):
    return DataSearch(Request(a, b, schema, dialect, seconds)).run(lambda progress: None).counterexample


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("SELECT net FROM sales.orders", "SELECT gross / 2 FROM orders WHERE net > 0"),
        ("SELECT count(DISTINCT lower(mail)) FROM client", "SELECT count(words) FROM public.client"),
        (
            "SELECT client FROM orders WHERE state = 'new'",
            "SELECT DISTINCT client FROM orders WHERE state < 'paid'",
        ),
        (
            "SELECT * FROM paid",
            "SELECT net FROM orders WHERE coalesce(state, 'new') BETWEEN 'paid' AND 'paid'",
        ),
    ],
)
def test_the_constraints_of_a_dump_raise_no_alarm(a, b):
    assert example(a, b, seconds=0.1) is None


def test_a_partial_index_binds_only_its_own_rows():
    found = example("SELECT client FROM sales.orders", "SELECT DISTINCT client FROM sales.orders")
    assert [len(table.rows) for table in found.tables] == [1, 2]
    assert "CREATE SCHEMA IF NOT EXISTS sales;" in found.script
    assert "INSERT INTO sales.orders VALUES" in found.script


def test_sqlite_gets_its_own_statements_and_computes_its_own_columns():
    schema = (
        'CREATE TABLE "e" (id INTEGER, n UNSIGNED BIG INT, m INT AS (n * 2), PRIMARY KEY(id AUTOINCREMENT))'
    )
    found = example("m > 10", "m >= 10", schema, "sqlite")
    assert found.script == f'{schema};\nINSERT INTO "e" VALUES (1, 5);'
    assert found.tables[0].rows == [[1, 5, 10]]


def test_a_wide_table_is_shown_with_the_columns_that_matter():
    schema = f"CREATE TABLE t ({', '.join(f'{name} INT' for name in 'abcdefgh')})"
    found = example("SELECT g FROM t WHERE e > 5", "SELECT g FROM t WHERE e >= 5", schema)
    assert found.tables[0].columns == ["a", "e", "g"]


@pytest.mark.parametrize(
    "text",
    [
        "SELECT “a” FROM t WHERE s = ‘x’",
        'SELECT\N{NO-BREAK SPACE}"a" FROM t\N{ZERO WIDTH SPACE} WHERE s = ’x’;',
        "\ufeff/* ; ' */ SELECT \"a\" FROM t WHERE s = 'x' -- it’s “done”",
    ],
)
def test_text_from_slides_is_read_as_plain_text(text):
    assert [found.text for found in statements(text, "A", "postgres")] == [
        "SELECT \"a\" FROM t WHERE s = 'x'"
    ]


def test_quoted_text_stays_as_it_is():
    text = "SELECT 'it’s; -- “so”\N{NO-BREAK SPACE}', città"
    assert statements(text, "A", "postgres")[0].text == text


def test_a_handout_may_leave_out_the_semicolons():
    schema = "create table a (x int)\n\ncreate table b (y int references a (x)) ENGINE=InnoDB"
    assert list(read_request(Request("SELECT y FROM b", "SELECT 1", schema))[1]) == ["a", "b"]


@pytest.mark.parametrize(
    ("query", "schema", "place", "words"),
    [
        ("SELECT a\n– 1 FROM t", "", ("A", 2), "'–' is not SQL"),
        ("SELECT 1 FROM vip", DUMP, ("schema", 17), "INHERITS"),
        ("SELECT 1 FROM client WHERE words = 'x'", DUMP, ("A", None), "type tsvector"),
        ("SELECT 1 FROM a.t x, b.t y", "", ("A", None), "Two schemas"),
        ("SELECT a FROM t, t", "", ("schema", None), "already used: t"),
        ("a > 1", "/*\n*/ CREATE TABLE t (\na INT,\nb INT NOT NOT)", ("schema", 4), "cannot be understood"),
    ],
)
def test_a_refusal_names_its_place(query, schema, place, words):
    with pytest.raises(Declined, match=words) as raised:
        example(query, "SELECT 1", schema, seconds=0)
    assert (raised.value.problem.part, raised.value.problem.line) == place


@settings(max_examples=60)
@given(st.integers(0, len(DUMP)), st.integers(0, 30), st.sampled_from(["", "(", ")", ",", "'", ";", " x "]))
def test_a_damaged_dump_is_read_or_refused(start, length, put):
    try:
        _, schema = read_request(
            Request("TABLE paid", "SELECT 1", DUMP[:start] + put + DUMP[start + length :])
        )
    except Declined as declined:
        assert declined.problem.part in ("A", "schema")
    else:
        assert all(table.columns for table in schema.values())
