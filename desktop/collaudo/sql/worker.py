"""The child's side: other people's SQL is parsed and run only here."""

import logging
import sys

from collaudo.base.language import phrase
from collaudo.sandbox import Link
from collaudo.sql.messages import Declined, Problem, Request


def warm_up() -> None:
    import duckdb  # noqa: F401 - it cannot be loaded once the guard is up
    import sqlglot

    import collaudo.sql.search  # noqa: F401

    sys.setrecursionlimit(10_000)  # sqlglot's parser makes some forty calls for each level of brackets.
    # It warns about SQL that it only passes along, and the engine is the judge of that.
    logging.getLogger("sqlglot").setLevel(logging.CRITICAL)
    for dialect in "postgres", "duckdb", "sqlite":
        sqlglot.Dialect.get_or_raise(dialect)


def compare(request: Request, link: Link) -> None:
    from collaudo.sql.search import Search

    try:
        link.send(Search(request).run(link.send))
    except Declined as declined:
        link.send(declined.problem)
    except RecursionError:
        link.send(Problem("", phrase("The SQL is nested too deeply."), {}))
