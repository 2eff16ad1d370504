"""Two queries on one engine: running them on the same tables, and judging what comes back."""

from random import Random

from sqlglot import exp

from collaudo.sql.engines import Duck, Engine, Failed, Sqlite
from collaudo.sql.postgres.supported import translating
from collaudo.sql.reading.queries import Query
from collaudo.sql.results import QueryResult, differ
from collaudo.sql.schema import Database
from collaudo.sql.ties import SALT, shaken


class QueryPair:
    """Raises Declined if the engine cannot run the queries."""

    def __init__(self, engine: Engine, queries: list[Query]) -> None:
        self.engine = engine
        self._ordered = all(query.is_ordered for query in queries)
        # Whether the order in which rows are stored can matter even where a query shows no tie to break.
        self._lax = type(engine) is Sqlite or any(q.tree.find(exp.Rand, exp.AnyValue) for q in queries)
        self._read = {table.name.lower() for query in queries for table in query.tree.find_all(exp.Table)}
        self._plain: dict[str, str] = {}
        self._by_lot: dict[str, str] = {}
        for query in queries:
            with translating(query.part):
                self._add(query)

    def _add(self, query: Query) -> None:
        engine, part = self.engine, query.part
        as_typed = type(engine) is Sqlite and not query.views
        self._plain[part] = self._by_lot[part] = query.text if as_typed else engine.translate(query.tree)
        self._rehearse(self._plain[part], part)
        if tree := shaken(query.tree, ordered=self._ordered, duckdb=isinstance(engine, Duck)):
            by_lot = engine.translate(tree)
            try:
                self._rehearse(by_lot.replace(SALT, "0"), part)
                self._by_lot[part] = by_lot
            except Failed:
                self._lax = True  # The stored rows are shuffled instead.

    def _rehearse(self, query: str, part: str) -> None:
        """On empty tables, where a sound query may still divide by the count of no rows."""
        try:
            self.engine.run(query, part)
        except Failed as error:
            if "by zero" not in str(error):
                raise

    def run(self, database: Database) -> list[QueryResult]:
        self._load(database)
        return [self.engine.run(query, part) for part, query in self._plain.items()]

    def _load(self, database: Database) -> None:
        self.engine.load({name: rows for name, rows in database.items() if name in self._read})

    def unlike(self, runs: list[list[QueryResult]]) -> bool:
        return differ([a.rows for a, _ in runs], [b.rows for _, b in runs], ordered=self._ordered)

    def differs(self, database: Database, lots: int = 0) -> bool:
        """Whether they still do when ties are broken anew: a few times, or as many as `lots`."""
        # Even with no ties, a sum of floats depends on the order of the rows.
        repeats = max(lots, 5) if self._lax or self._plain != self._by_lot else min(lots, 2)
        random = Random(0)
        try:
            runs = [self.run(database)]
            for done in range(repeats):
                if done in (0, 1, 2, 4, 8, 16) and not self.unlike(runs):
                    return False
                if done == 0:
                    self._load({name: rows[::-1] for name, rows in database.items()})
                elif self._lax or done < 3:
                    self._load({name: random.sample(rows, len(rows)) for name, rows in database.items()})
                salt = str(random.getrandbits(30))
                runs.append([self.engine.run(query.replace(SALT, salt)) for query in self._by_lot.values()])
        except Failed:
            return False
        return self.unlike(runs)
