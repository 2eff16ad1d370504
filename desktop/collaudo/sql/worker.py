"""The child's side: other people's SQL is parsed and run only here."""

import logging
import sys
import threading

from collaudo.base.language import phrase
from collaudo.sandbox import Link
from collaudo.sql.messages import Declined, QueryProblem, Request
from collaudo.sql.postgres import duck


def warm_up() -> None:
    opening = threading.Thread(target=duck.open_ahead)  # DuckDB starts on another core meanwhile.
    opening.start()
    import sqlglot

    import collaudo.sql.search  # noqa: F401

    sys.setrecursionlimit(10_000)  # sqlglot's parser makes some forty calls for each level of brackets.
    # It warns about SQL that it only passes along, and the engine is the judge of that.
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
