"""In the child: finds databases that tell a reference query from its mutants, and judges answers on them."""

import pickle
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace
from sqlglot.errors import SqlglotError

from collaudo.sandbox import Heartbeat
from collaudo.sql.data.query_mutants import mutants_of_query
from collaudo.sql.messages import Declined, JudgeAnswer, QueryJudgement, Request, TellingDatabases
from collaudo.sql.reading.queries import read_request
from collaudo.sql.schema import Database
from collaudo.sql.search import DataSearch

MAX_MUTANTS = 40
# Counts and not times, so that an answer gets the same mark on every PC.
_ATTEMPTS_FOR_REFERENCE = 600
_ATTEMPTS_FOR_MUTANT = 250
_ATTEMPTS_FOR_ANSWER = 150
_MOST_SHAPES = 25


def telling_databases(request: Request, heartbeat: Heartbeat) -> TellingDatabases:
    """`request` has the reference on both sides."""
    search = DataSearch(request)
    search.difference_among([], _ATTEMPTS_FOR_REFERENCE)
    databases: list[Database] = []
    varied = search.varied_databases()[-_MOST_SHAPES:]
    for mutant in islice(_mutants(request), MAX_MUTANTS):
        heartbeat.beat()
        with suppress(Declined, SqlglotError):
            rival = DataSearch(replace(request, right=mutant))
            if not rival.is_told_by(databases):
                found = rival.difference_among(varied, _ATTEMPTS_FOR_MUTANT)
                databases += [] if found is None else [found]
    return TellingDatabases([pickle.dumps(each) for each in [*databases, *varied]], search.any_rows)


def _mutants(request: Request) -> Iterator[str]:
    reference = read_request(request)[0][0]
    trees = [change.written for change, _ in reference.changes] or [reference.tree]
    for tree in trees:
        for mutant in mutants_of_query(tree):
            yield ";".join((mutant if each is tree else each).sql(request.dialect) for each in trees)


def judge(question: JudgeAnswer) -> QueryJudgement:
    search = DataSearch(question.request)
    attempts = _ATTEMPTS_FOR_ANSWER if question.search_further else 0
    found = search.difference_among(map(pickle.loads, question.databases), attempts)
    if found is None:
        return QueryJudgement(None, b"", search.failure)
    return QueryJudgement(search.counterexample(found), pickle.dumps(found), None)
