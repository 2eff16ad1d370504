"""The child process's entry point. Users' SQL is parsed and run only here."""

import logging
import sys
import threading

from collaudo.base.language import phrase
from collaudo.sandbox import Link
from collaudo.sql.messages import Declined, QueryProblem, Request
from collaudo.sql.postgres import duckdb_connection


def warm_up() -> None:
    opening = threading.Thread(target=duckdb_connection.open_ahead)  # This runs on another core.
    opening.start()
    import sqlglot

    import collaudo.sql.search  # noqa: F401

    sys.setrecursionlimit(10_000)  # sqlglot's parser makes some forty calls for each level of brackets.
    # It warns about SQL that it does not know. The engine decides whether that SQL is valid.
    logging.getLogger("sqlglot").setLevel(logging.CRITICAL)
    for dialect in "duckdb", "sqlite":
        sqlglot.Dialect.get_or_raise(dialect)
    opening.join()


def compare(request: Request, link: Link) -> None:
    from collaudo.sql.search import DataSearch

    try:
        link.send(DataSearch(request).run(link.send))
    except Declined as declined:
        link.send(declined.problem)
    except RecursionError:
        link.send(QueryProblem("", phrase("The SQL is nested too deeply."), {}))
