"""The search for tables on which two queries differ."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

from collaudo.sql.data.aiming import Aimer
from collaudo.sql.data.clues import Clues
from collaudo.sql.data.constraints import Constraints
from collaudo.sql.data.inventor import Inventor
from collaudo.sql.data.shrink import Shrinker
from collaudo.sql.engines import Duck, Failed, Scout, Sqlite
from collaudo.sql.lineage import Lineage
from collaudo.sql.messages import Declined, DifferingData, QueryComparison, QueryProgress, Request, ShownTable
from collaudo.sql.pair import QueryPair
from collaudo.sql.postgres.resolving import resolve
from collaudo.sql.postgres.supported import check_names, translating
from collaudo.sql.reading.queries import Query, read_request
from collaudo.sql.results import grids, shape
from collaudo.sql.schema import Database, cells_at, size
from collaudo.sql.script import script

REPORT_SECONDS = 0.2
# Most differences show in this many small, random trials, before anything cleverer has been prepared.
EASY_TRIALS = 30
MOST_KEPT = 400  # Promising tables. The more there are, the fewer rows a new one may have.
FEW_COLUMNS = 6  # A wider table is shown without the columns that the queries never read.


class DataSearch:
    """The judge is the pair whose word counts. The scout is a faster one, if there is any."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._queries, self._schema = read_request(request)
        self._lineages = list(map(self._lineage, self._queries))
        engine = Duck(self._schema) if request.dialect == "postgres" else Sqlite(self._schema)
        self._judge = self._scout = QueryPair(engine, self._queries)
        if request.dialect == "postgres":
            with suppress(Declined):
                self._scout = QueryPair(Scout(self._schema), self._queries)
        with translating("schema"):
            self._constraints = Constraints(engine)
        self._random = Random(request.seed)
        self._clues = Clues(self._lineages, self._schema)
        self._inventor = Inventor(self._clues, self._constraints, self._random)
        self._aimer = Aimer(self._scout.engine, self._inventor.pools, self._random)
        self._promising: dict[object, Database] = {}
        self._trials = 0
        self._judged_rows = self._any_rows = self._ties = False
        self._failure: Failed | None = None

    def _lineage(self, query: Query) -> Lineage:
        if self._request.dialect == "sqlite":
            return Lineage(query.tree, self._schema)
        with translating(query.part):
            lineage = resolve(query.tree, self._schema)
        check_names(query.part, lineage)
        return lineage

    def run(self, report: Callable[[QueryProgress], None]) -> QueryComparison:
        found = self._hunt(report)
        if found is None and self._failure and not self._judged_rows:
            raise self._failure
        left, right = self._queries
        return QueryComparison(
            schema=self._script({}),
            inferred=not self._request.schema.strip(),
            left_query=left.text,
            right_query=right.text,
            trials=self._trials,
            counterexample=None if found is None else self._counterexample(self._smallest(found)),
            any_rows=self._any_rows,
            one_ordered=left.is_ordered != right.is_ordered,
            ties=self._ties,
            failure=self._failure.problem if self._failure else None,
        )

    def _hunt(self, report: Callable[[QueryProgress], None]) -> Database | None:
        """The scout gets four fifths of the time. The judge gets the rest, for what only it can see."""
        started = time.monotonic()
        found = self._trial(self._judge, dict.fromkeys(self._schema, []))
        lead = reported = elapsed = 0.0
        attempts = 0
        while found is None and self._schema and (elapsed < self._request.seconds or attempts < 20):
            attempts += 1
            if attempts == EASY_TRIALS:
                self._inventor.learn_favourites(self._judge.engine)
                self._aimer.find_targets(self._lineages)
            pair = self._scout if lead < 0.02 and attempts % 500 != 10 else self._judge
            found = self._trial(pair, self._invent(attempts))
            began, elapsed = elapsed, time.monotonic() - started
            lead += (elapsed - began) * (1 if pair is self._scout else -4)
            if elapsed - reported > REPORT_SECONDS:
                reported = elapsed
                report(QueryProgress(self._trials, elapsed))
        return found

    def _invent(self, attempts: int) -> Database:
        random = self._random
        if self._promising and attempts > EASY_TRIALS and random.random() < 0.5:
            # The newest were the hardest to come by.
            kept = list(self._promising.values())
            database = self._inventor.changed(kept[-1 - int(random.random() ** 2 * len(kept))])
        else:
            database = self._inventor.fresh(random.choice((1, 2, 2, 3, 3, 4, 6) if attempts > 10 else (1, 2)))
        while random.random() < 0.25:
            database = self._aimer.aimed(database)
        return database

    def _trial(self, pair: QueryPair, database: Database) -> Database | None:
        """`database`, shrunk, if the queries differ on it."""
        try:
            database = self._constraints.lawful(database)
            results = pair.run(database)
        except Failed as error:
            if pair is self._judge:
                self._failure = self._failure or error
            return None
        self._trials += 1
        self._judged_rows |= pair is self._judge and all(database.values())
        self._any_rows |= any(result.rows for result in results)
        self._keep(shape(results[0].rows or results[1].rows), database)
        if pair is self._scout:
            self._keep(self._aimer.nearness(), database)
        if not pair.unlike([results]):
            return None
        if not pair.differs(database):
            self._ties |= pair is self._judge
            return None
        return self._proven(database)

    def _keep(self, feature: object, database: Database) -> None:
        """Small tables are kept to build upon: for each shape of result, and each step towards a limit."""
        known = self._promising.get(feature)
        if feature and size(database) <= (size(known) + 1 if known else MOST_KEPT - len(self._promising)):
            self._promising[feature] = database

    def _shows(self, pair: QueryPair, database: Database) -> Database | None:
        """The lawful rows of `database`, if the queries differ on them."""
        with suppress(Failed):
            database = self._constraints.lawful(database)
            return database if pair.differs(database) else None
        return None

    def _proven(self, database: Database) -> Database | None:
        """`database`, shrunk, if the judge upholds the difference."""
        if not self._judge.differs(database):
            return None
        pools = {column: pool for column, pool in self._inventor.pools.items() if column in self._clues.used}
        for pair in dict.fromkeys([self._scout, self._judge]):
            if pair is self._judge or pair.differs(database):
                small = Shrinker(self._schema, pools, partial(self._shows, pair)).shrink(database)
                lots = min(20 + 12 * size(small), 200)  # A tie among this many rows comes out both ways.
                if pair.differs(small, lots) and self._judge.differs(small, 20):
                    return small
        self._ties = True
        return None

    def _smallest(self, found: Database) -> Database:
        """Dropping rows cannot reach a difference of another kind that needs fewer, so look for one."""
        deadline = time.monotonic() + 0.04
        for _ in range(100):
            if size(found) < 2 or time.monotonic() > deadline:
                break
            fresh = self._random.random() < 0.4
            candidate = self._inventor.fresh(2) if fresh else self._inventor.changed(found)
            while size(candidate) >= size(found):
                rows = self._random.choice([rows for rows in candidate.values() if rows])
                del rows[self._random.randrange(len(rows))]
            if (shown := self._shows(self._scout, candidate)) is not None:
                found = self._proven(shown) or found
        return found

    def _counterexample(self, database: Database) -> DifferingData:
        left, right, order_only = grids(*self._judge.run(database))
        tables = []
        for name, table in self._schema.items():
            always = [0, *table.primary_key] if len(table.columns) > FEW_COLUMNS else range(FEW_COLUMNS)
            shown = [
                at for at, column in enumerate(table.columns) if at in always or column in self._clues.asked
            ]
            rows = [list(cells_at(row, shown)) for row in database[name]]
            tables.append(ShownTable(name, [table.columns[position].name for position in shown], rows))
        return DifferingData(self._script(database), tables, left, right, order_only)

    def _script(self, database: Database) -> str:
        views = dict.fromkeys(view for query in self._queries for view in query.views)
        statements = script(self._schema, database, self._request.dialect)
        return "\n".join(f"{statement};" for statement in [*statements, *views])
