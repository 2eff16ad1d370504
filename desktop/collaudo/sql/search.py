"""The search loop: generate tables, run both queries, then confirm and shrink a difference."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from random import Random

from collaudo.sql.changes.running import ChangePair
from collaudo.sql.data.boundaries import BoundarySearch
from collaudo.sql.data.column_usage import ColumnUsage
from collaudo.sql.data.constraints import Constraints
from collaudo.sql.data.generator import RowGenerator
from collaudo.sql.data.shrink import Shrinker
from collaudo.sql.engines import EXACT_ENGINES, QueryFailed, SqliteAsPostgres
from collaudo.sql.lineage import Lineage
from collaudo.sql.messages import (
    Declined,
    DifferingData,
    QueryComparison,
    QueryProblem,
    QueryProgress,
    Request,
    ShownTable,
)
from collaudo.sql.pair import QueryPair
from collaudo.sql.postgres.resolving import resolve
from collaudo.sql.postgres.scope_rules import check_scopes
from collaudo.sql.postgres.supported import check_names, translating
from collaudo.sql.postgres.type_rules import check_types
from collaudo.sql.reading.aliases import check_aliases
from collaudo.sql.reading.queries import Query, changed_tables, read_request
from collaudo.sql.results import shape, shown_results
from collaudo.sql.schema import Database, cells_at, size
from collaudo.sql.script import script

REPORT_SECONDS = 0.2
# Most differences show in this many small, random trials, before anything cleverer has been prepared.
EASY_TRIALS = 30
_EXACT_EVERY = 10
MAX_CORPUS = 400  # Databases kept for mutation. The more there are, the fewer rows a new one may have.
FEW_COLUMNS = 6  # A wider table is shown without the columns that the queries never read.


class DataSearch:
    """One comparison of two queries.

    For PostgreSQL, most trials run on a fast but approximate engine (SQLite), and a difference counts only
    when the exact one (DuckDB) confirms it. For the other dialects, both are the same engine.
    """

    def __init__(self, request: Request) -> None:
        self._request = request
        self._queries, self._schema = read_request(request)
        self._lineages = [self._lineage(step) for query in self._queries for step in query.steps]
        engine = EXACT_ENGINES[request.dialect](self._schema)
        pair_type = ChangePair if self._queries[0].changes else QueryPair
        self._exact = self._fast = pair_type(engine, self._queries, request.left_is_reference)
        if request.dialect == "postgres":
            with suppress(Declined):
                self._fast = pair_type(
                    SqliteAsPostgres(self._schema), self._queries, request.left_is_reference
                )
        with translating("schema", request.dialect):
            self._constraints = Constraints(engine)
        self._random = Random(request.seed)
        self._usage = ColumnUsage(self._lineages, self._schema)
        changed = changed_tables(self._queries)
        self._changed = [table for name, table in self._schema.items() if name in changed]
        for table in self._changed:
            self._usage.note_changed(table)
        self._generator = RowGenerator(self._usage, self._constraints, self._random)
        self._boundaries = BoundarySearch(self._fast.engine, self._generator.pools, self._random)
        self._corpus: dict[object, Database] = {}
        self._trials = 0
        self._exact_ran_on_rows = self.any_rows = self._ties = False
        self._failure: QueryFailed | None = None

    def _lineage(self, query: Query) -> Lineage:
        dialect = self._request.dialect
        if dialect == "sqlite":
            return Lineage(query.tree, self._schema)
        check_aliases(query.part, query.tree, self._schema, dialect)
        with translating(query.part, dialect):
            lineage = (resolve if dialect == "postgres" else Lineage)(query.tree, self._schema)
        check_names(query.part, lineage, dialect)
        if dialect == "postgres":
            check_scopes(query.part, query.tree, lineage, self._schema)
            check_types(query.part, lineage)
        return lineage

    def run(self, report: Callable[[QueryProgress], None]) -> QueryComparison:
        found = self._find_difference(report)
        if found is None and self._failure and not self._exact_ran_on_rows:
            raise self._failure
        left, right = self._queries
        return QueryComparison(
            schema=self._script({}),
            inferred=not self._request.schema.strip(),
            left_query=left.text,
            right_query=right.text,
            trials=self._trials,
            counterexample=None if found is None else self.counterexample(self._smallest(found)),
            any_rows=self.any_rows,
            one_ordered=left.is_ordered != right.is_ordered,
            ties=self._ties,
            failure=self._failure.problem if self._failure else None,
            changed_tables=[table.spelling for table in self._changed],
        )

    @property
    def failure(self) -> QueryProblem | None:
        """The first error that some tables caused in B alone."""
        failures = filter(None, [self._failure, self._exact.refusal])
        return next((each.problem for each in failures if each.problem.part == "B"), None)

    def varied_databases(self) -> list[Database]:
        """One for each shape of result that has been seen, the hardest to find last."""
        return list(self._corpus.values())

    def is_told_by(self, databases: Iterable[Database]) -> bool:
        return any(self._differing_rows(self._fast, self._fitted(each)) is not None for each in databases)

    def difference_among(self, databases: Iterable[Database], attempts: int) -> Database | None:
        """Tries these databases and then so many of its own, which takes the same course on every PC."""
        found = self._trial(self._exact, self._fitted({}))
        for number, database in enumerate(databases):
            if found is None:
                found = self._trial(self._fast, self._fitted(database), thorough=True)
            if found is None and number % _EXACT_EVERY == 0 and self._exact is not self._fast:
                found = self._trial(self._exact, self._fitted(database))
        for attempt in range(1, attempts + 1):
            if found is not None or not self._schema:
                break
            if attempt == EASY_TRIALS:
                self._aim()
            pair = self._exact if attempt % (5 * _EXACT_EVERY) == 10 else self._fast
            found = self._trial(pair, self._next_database(attempt))
        if found is None and self._failure and not self._exact_ran_on_rows:
            raise self._failure
        return found

    def _fitted(self, database: Database) -> Database:
        """A copy with just the tables that these two queries need. It may have been made for others."""
        return {name: list(database.get(name, ())) for name in self._schema}

    def _aim(self) -> None:
        self._generator.find_satisfying_values(self._exact.engine)
        self._boundaries.find_targets(self._lineages)

    def _find_difference(self, report: Callable[[QueryProgress], None]) -> Database | None:
        """The fast engine gets 80% of the time. The rest is for what only the exact one shows."""
        started = time.monotonic()
        found = self._trial(self._exact, dict.fromkeys(self._schema, []))
        reported = elapsed = 0.0
        fast_lead = 0.0  # The seconds that the fast engine has had beyond its share.
        attempts = 0
        while found is None and self._schema and (elapsed < self._request.seconds or attempts < 20):
            attempts += 1
            if attempts == EASY_TRIALS:
                self._aim()
            is_exact_turn = fast_lead >= 0.02 or attempts % 500 == 10
            pair = self._exact if is_exact_turn else self._fast
            found = self._trial(pair, self._next_database(attempts))
            began, elapsed = elapsed, time.monotonic() - started
            fast_lead += (elapsed - began) * (1 if pair is self._fast else -4)
            if elapsed - reported > REPORT_SECONDS:
                reported = elapsed
                report(QueryProgress(self._trials, elapsed))
        return found

    def _next_database(self, attempts: int) -> Database:
        random = self._random
        if self._corpus and attempts > EASY_TRIALS and random.random() < 0.5:
            # Prefer the newest, which were the hardest to find.
            kept = list(self._corpus.values())
            database = self._generator.mutate(kept[-1 - int(random.random() ** 2 * len(kept))])
        else:
            database = self._generator.generate(
                random.choice((1, 2, 2, 3, 3, 4, 6) if attempts > 10 else (1, 2))
            )
        while random.random() < 0.25:
            database = self._boundaries.moved_to_boundary(database)
        return database

    def _trial(self, pair: QueryPair, database: Database, thorough: bool = False) -> Database | None:
        """`database`, shrunk, if the queries differ on it. `thorough` also sees an order kept by luck."""
        try:
            database = self._constraints.valid_rows(database)
            results = pair.run(database)
        except QueryFailed as error:
            if pair is self._exact:
                self._failure = self._failure or error
            return None
        self._trials += 1
        self._exact_ran_on_rows |= pair is self._exact and all(database.values())
        self.any_rows |= pair.has_effect(results)
        self._add_to_corpus(shape(results[0].rows or results[1].rows), database)
        if pair is self._fast:
            self._add_to_corpus(self._boundaries.distance_bucket(), database)
        if not pair.results_differ([results]) and not (thorough and pair.is_order_required):
            return None
        if not pair.differs(database):
            self._ties |= pair is self._exact
            return None
        return self._confirmed(database)

    def _add_to_corpus(self, feature: object, database: Database) -> None:
        """Keeps a small database for each `feature`: a shape of result, or a distance from a boundary."""
        known = self._corpus.get(feature)
        most_rows = size(known) + 1 if known else MAX_CORPUS - len(self._corpus)
        if feature and size(database) <= most_rows:
            self._corpus[feature] = database

    def _differing_rows(self, pair: QueryPair, database: Database) -> Database | None:
        """The valid rows of `database`, if the queries differ on them."""
        with suppress(QueryFailed):
            database = self._constraints.valid_rows(database)
            return database if pair.differs(database) else None
        return None

    def _confirmed(self, database: Database) -> Database | None:
        """`database`, shrunk, if the exact engine confirms the difference."""
        if not self._exact.differs(database):
            return None
        pools = {column: pool for column, pool in self._generator.pools.items() if column in self._usage.used}
        for pair in dict.fromkeys([self._fast, self._exact]):
            if pair is self._exact or pair.differs(database):
                small = Shrinker(self._schema, pools, partial(self._differing_rows, pair)).shrink(database)
                repeats = min(20 + 12 * size(small), 200)  # Enough for a tie to fall both ways.
                if pair.differs(small, repeats) and self._exact.differs(small, 20):
                    return small
        self._ties = True
        return None

    def _smallest(self, found: Database) -> Database:
        """Looks briefly for another difference with fewer rows, which shrinking `found` could not reach."""
        deadline = time.monotonic() + 0.04
        for _ in range(100):
            if size(found) < 2 or time.monotonic() > deadline:
                break
            fresh = self._random.random() < 0.4
            candidate = self._generator.generate(2) if fresh else self._generator.mutate(found)
            while size(candidate) >= size(found):
                rows = self._random.choice([rows for rows in candidate.values() if rows])
                del rows[self._random.randrange(len(rows))]
            if (shown := self._differing_rows(self._fast, candidate)) is not None:
                found = self._confirmed(shown) or found
        return found

    def counterexample(self, database: Database) -> DifferingData:
        left, right, order_only = shown_results(*self._exact.telling_run(database))
        tables = []
        for name, table in self._schema.items():
            always = [0, *table.primary_key] if len(table.columns) > FEW_COLUMNS else range(FEW_COLUMNS)
            shown = [
                at for at, column in enumerate(table.columns) if at in always or column in self._usage.queried
            ]
            rows = [list(cells_at(row, shown)) for row in database[name]]
            tables.append(ShownTable(name, [table.columns[position].name for position in shown], rows))
        triggers = self._queries[0].limiting_triggers
        return DifferingData(self._script(database), tables, left, right, order_only, triggers)

    def _script(self, database: Database) -> str:
        views = dict.fromkeys(view for query in self._queries for step in query.steps for view in step.views)
        statements = script(self._schema, database, self._request.dialect, with_defaults=bool(self._changed))
        return "\n".join(f"{statement};" for statement in [*statements, *views])
