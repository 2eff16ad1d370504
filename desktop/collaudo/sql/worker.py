"""The child process's entry point. Users' SQL is parsed and run only here."""

import logging
import sys
import threading
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from collaudo.base.language import phrase
from collaudo.sandbox import Heartbeat, Link
from collaudo.sql.messages import Declined, JudgeAnswer, QueryProblem, Request
from collaudo.sql.postgres import duckdb_connection


def warm_up() -> None:
    opening = threading.Thread(target=duckdb_connection.open_ahead)  # This runs on another core.
    opening.start()
    import sqlglot

    import collaudo.sql.judging  # noqa: F401

    sys.setrecursionlimit(10_000)  # sqlglot's parser makes some forty calls for each level of brackets.
    # It warns about SQL that it does not know. The engine decides whether that SQL is valid.
    logging.getLogger("sqlglot").setLevel(logging.CRITICAL)
    for dialect in "duckdb", "mysql", "sqlite":
        sqlglot.Dialect.get_or_raise(dialect)
    opening.join()


def compare(request: Request, link: Link) -> None:
    from collaudo.sql.search import DataSearch

    link.send(_or_problem(lambda: DataSearch(request).run(link.send)))


def serve_marking(nothing: int, link: Link) -> None:
    """Answers a `Request` with its reference's telling databases, and a `JudgeAnswer` with its judgement."""
    from collaudo.sql.judging import judge, telling_databases

    while True:
        question = link.receive(Request | JudgeAnswer)
        if isinstance(question, Request):
            link.send(_or_problem(partial(telling_databases, question, Heartbeat(link))))
        else:
            link.send(_or_problem(partial(judge, question)))


def _or_problem(work: Callable[[], object]) -> object:
    from collaudo.sql.engines import QueryFailed

    try:
        return work()
    except Declined as declined:
        return replace(declined.problem, is_from_engine=isinstance(declined, QueryFailed))
    except RecursionError:
        return QueryProblem("", phrase("The SQL is nested too deeply."), {})
