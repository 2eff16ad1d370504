"""The search for tables on which two queries differ."""

import time
from collections.abc import Callable
from random import Random

from collaudo.sql.aiming import Aimer
from collaudo.sql.clues import Clues
from collaudo.sql.engines import Failed, Result
from collaudo.sql.inference import prepare
from collaudo.sql.lineage import Lineage
from collaudo.sql.messages import Comparison, Counterexample, Grid, Progress, Request
from collaudo.sql.pair import Pair, QueryFailed, cannot_run, judge, scout
from collaudo.sql.results import grids
from collaudo.sql.schema import Database
from collaudo.sql.script import script
from collaudo.sql.shrink import Shrinker
from collaudo.sql.tables import Inventor, size
from collaudo.sql.vouching import vouch_for_names

SHRINK_SECONDS = 1.2
REPORT_SECONDS = 0.2


class Search:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._queries, self._schema = prepare(request)
        lineages = [Lineage(query.tree, self._schema) for query in self._queries]
        if request.dialect == "postgres":
            for query, lineage in zip(self._queries, lineages, strict=True):
                vouch_for_names(query.part, lineage)
        self._judge = judge(self._queries, self._schema, request.dialect)
        self._scout = scout(self._queries, self._schema) if request.dialect == "postgres" else None
        self._fastest = self._scout or self._judge
        self._random = Random(request.seed)
        self._inventor = Inventor(self._schema, Clues(lineages, self._schema), self._random)
        self._aimer = Aimer(lineages, self._schema, self._inventor.pools, self._fastest.engine)
        self._promising: dict[object, Database] = {}
        self._started = time.monotonic()
        self._trials = 0
        self._judged_rows = self._any_rows = self._ties = False
        self._failure: Failed | None = None

    def run(self, report: Callable[[Progress], None]) -> Comparison:
        found = self._hunt(report)
        if found is None and self._failure is not None and not self._judged_rows:
            raise cannot_run(self._failure)
        failure = self._failure
        return Comparison(
            schema=self._script({}),
            inferred=not self._request.schema.strip(),
            left_query=self._queries[0].text,
            right_query=self._queries[1].text,
            trials=self._trials,
            counterexample=None if found is None else self._counterexample(found),
            any_rows=self._any_rows,
            one_ordered=self._queries[0].is_ordered != self._queries[1].is_ordered,
            ties=self._ties,
            failure=f"{failure.part}: {failure}" if isinstance(failure, QueryFailed) else "",
        )

    def _elapsed(self) -> float:
        return time.monotonic() - self._started

    def _hunt(self, report: Callable[[Progress], None]) -> Database | None:
        """The scout gets two thirds of the time. The judge gets the rest, for what only it can see."""
        found = self._trial(self._judge, dict.fromkeys(self._schema, []))
        lead = reported = 0.0
        attempts = 0
        while found is None and self._schema and (self._elapsed() < self._request.seconds or attempts < 20):
            attempts += 1
            pair = self._scout if self._scout and lead < 0.02 and attempts % 500 != 10 else self._judge
            began = self._elapsed()
            found = self._trial(pair, self._invent(attempts))
            lead += (self._elapsed() - began) * (1 if pair is self._scout else -2)
            if began - reported > REPORT_SECONDS:
                reported = began
                report(Progress(self._trials, began))
        return None if found is None else self._smallest(found)

    def _invent(self, attempts: int) -> Database:
        random = self._random
        if self._promising and attempts > 30 and random.random() < 0.5:
            database = self._inventor.changed(random.choice(list(self._promising.values())))
        else:
            database = self._inventor.fresh(random.choice((1, 2, 2, 3, 3, 4, 6) if attempts > 10 else (1, 2)))
        while self._aimer.targets and random.random() < 0.25:
            database = self._aimer.aimed(database, random)
        return database

    def _trial(self, pair: Pair, database: Database) -> Database | None:
        try:
            database = self._fastest.engine.checked(database)
            results = pair.run(database)
        except Failed as error:
            if pair is self._judge and self._failure is None:
                self._failure = error
            return None
        self._trials += 1
        self._judged_rows |= pair is self._judge and (all(database.values()) or not self._schema)
        self._any_rows |= any(result.rows for result in results)
        self._remember(database, results)
        if not pair.unlike(results):
            return None
        if pair.shows(database) is None:
            self._ties |= pair is self._judge
            return None
        return self._proven(database)

    def _remember(self, database: Database, results: list[Result]) -> None:
        """Keeps small tables for each shape of result, so that hard-won rows are built upon."""
        rows = results[0].rows[:6]
        if rows:
            columns = zip(*rows, strict=True)
            shape = (
                len(rows),
                *((None in cells, 0 in cells, cells.count(cells[0]) == len(rows)) for cells in columns),
            )
            known = self._promising.get(shape)
            if (known is None and len(self._promising) < 300) or (
                known and size(database) <= size(known) + 1
            ):
                self._promising[shape] = database

    def _proven(self, database: Database) -> Database | None:
        """`database`, shrunk, if the judge upholds the difference."""
        if self._judge.shows(database) is None:
            return None
        for pair in filter(None, (self._scout, self._judge)):
            if pair is self._judge or pair.shows(database) is not None:
                small = Shrinker(self._schema, self._inventor.pools, pair.shows, SHRINK_SECONDS).shrink(
                    database
                )
                if (proven := self._judge.proves(small)) is not None:
                    return proven
        self._ties = True
        return None

    def _smallest(self, found: Database) -> Database:
        """Dropping rows cannot reach a difference of another kind that needs fewer, so look for one."""
        deadline = time.monotonic() + 0.07
        for _ in range(400):
            if size(found) < 2 or time.monotonic() > deadline:
                break
            fresh = self._random.random() < 0.4
            candidate = self._inventor.fresh(2) if fresh else self._inventor.changed(found)
            while size(candidate) >= size(found):
                rows = self._random.choice([rows for rows in candidate.values() if rows])
                del rows[self._random.randrange(len(rows))]
            if (
                self._fastest.shows(candidate) is not None
                and (smaller := self._proven(candidate)) is not None
            ):
                found = smaller
        return found

    def _counterexample(self, database: Database) -> Counterexample:
        left, right, order_only = grids(*self._judge.run(database))
        tables = [
            Grid(name, [column.name for column in table.columns], [list(row) for row in database[name]])
            for name, table in self._schema.items()
        ]
        return Counterexample(self._script(database), tables, left, right, order_only)

    def _script(self, database: Database) -> str:
        views = dict.fromkeys(f"{view};" for query in self._queries for view in query.views)
        return "\n".join([script(self._schema, database, self._request.dialect), *views])
