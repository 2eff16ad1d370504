"""Running two queries on one engine, and repeating the run to rule out differences due to ties."""

from random import Random

from sqlglot import exp

from collaudo.sql.engines import DuckDb, Engine, QueryFailed, Sqlite
from collaudo.sql.postgres.supported import translating
from collaudo.sql.reading.queries import Query
from collaudo.sql.results import QueryResult, differ
from collaudo.sql.schema import Database
from collaudo.sql.ties import SALT, with_random_tie_breaks

# After this many repeats, the runs so far are compared, so that a mere tie is given up early.
_EARLY_CHECKS = (0, 1, 2, 4, 8, 16)
_RUNS_TO_SHOW_A_TIE = 8


class QueryPair:
    """Two queries, translated for one engine. Raises Declined if the engine cannot run them."""

    def __init__(self, engine: Engine, queries: list[Query], left_is_reference: bool = False) -> None:
        self.engine = engine
        self._ordered = all(query.is_ordered for query in queries)
        self._left_is_reference = left_is_reference
        self.is_order_required = left_is_reference and queries[0].is_ordered
        """Whether B must always give the rows in A's order, wherever A leaves no choice."""
        # Whether the order in which rows are stored can matter even where a query shows no tie to break.
        is_arbitrary = any(query.tree.find(exp.Rand, exp.AnyValue) for query in queries)
        self._must_shuffle = engine.dialect != "postgres" or is_arbitrary
        self._read = {table.name.lower() for query in queries for table in query.tree.find_all(exp.Table)}
        self.refusal: QueryFailed | None = None
        """The first statement of an answer that broke a constraint, on tables where the reference did not."""
        self._latest_runs: list[list[QueryResult]] = []
        self._plain: dict[str, str] = {}
        self._randomised: dict[str, str] = {}
        for query in queries:
            with translating(query.part, engine.dialect):
                self._add(query)

    def _add(self, query: Query) -> None:
        engine, part = self.engine, query.part
        as_typed = type(engine) is Sqlite and not query.views
        self._plain[part] = self._randomised[part] = query.text if as_typed else engine.translate(query.tree)
        self._check_runs(self._plain[part], part)
        if tree := with_random_tie_breaks(
            query.tree, ordered=self._ordered, duckdb=isinstance(engine, DuckDb)
        ):
            randomised = engine.translate(tree)
            try:
                self._check_runs(randomised.replace(SALT, "0"), part)
                self._randomised[part] = randomised
            except QueryFailed:
                self._must_shuffle = True  # The stored rows are shuffled instead.

    def _check_runs(self, query: str, part: str) -> None:
        """Runs the query on empty tables. Division by zero is let pass, since a COUNT is 0 there."""
        try:
            self.engine.run(query, part)
        except QueryFailed as error:
            if "by zero" not in str(error):
                raise

    def run(self, database: Database) -> list[QueryResult]:
        self._load(database)
        return [self.engine.run(query, part) for part, query in self._plain.items()]

    def has_effect(self, results: list[QueryResult]) -> bool:
        """Whether the tables of the latest `run` gave the queries anything to do."""
        return any(result.rows for result in results)

    def _load(self, database: Database) -> None:
        self.engine.load({name: rows for name, rows in database.items() if name in self._read})

    def results_differ(self, runs: list[list[QueryResult]]) -> bool:
        """Each of `runs` holds the results of A and B on the same rows."""
        lefts, rights = [a.rows for a, _ in runs], [b.rows for _, b in runs]
        if differ(lefts, rights, ordered=self._ordered):
            return True
        if self.is_order_required and not self._ordered:
            return len(set(map(repr, lefts[0]))) > 1  # B does not sort at all
        return len(runs) > _RUNS_TO_SHOW_A_TIE and self._unlucky_run(runs) is not None

    def _unlucky_run(self, runs: list[list[QueryResult]]) -> list[QueryResult] | None:
        """One in which B is wrong, if A is a reference that gave the same result in every run."""
        first = [runs[0][0].rows]
        if not self._left_is_reference or any(
            differ(first, [a.rows], ordered=self._ordered) for a, _ in runs
        ):
            return None
        return next((run for run in runs if differ(first, [run[1].rows], ordered=self._ordered)), None)

    def telling_run(self, database: Database) -> list[QueryResult]:
        """The results to show for tables on which the queries differ."""
        self.differs(database, 20)
        return self._unlucky_run(self._latest_runs) or self.run(database)

    def differs(self, database: Database, repeats: int = 0) -> bool:
        """Whether the results differ however ties are broken. More `repeats` make the answer surer."""
        if self._must_shuffle or self._plain != self._randomised:
            repeats = max(repeats, 5)
        else:  # Even with no ties, a sum of floats depends on the order of the rows.
            repeats = min(repeats, 2)
        is_order_in_doubt = self.is_order_required and self._ordered and self._plain != self._randomised
        if is_order_in_doubt or (self._left_is_reference and repeats > 2):
            repeats = max(repeats, _RUNS_TO_SHOW_A_TIE)
        random = Random(0)
        try:
            runs = self._latest_runs = [self.run(database)]
            for done in range(repeats):
                may_give_up = done in _EARLY_CHECKS and not (is_order_in_doubt and runs[0][0].rows)
                if may_give_up and not self.results_differ(runs) and not self._unlucky_run(runs):
                    return False
                if done == 0:
                    self._load({name: rows[::-1] for name, rows in database.items()})
                elif self._must_shuffle or done < 3:
                    self._load({name: random.sample(rows, len(rows)) for name, rows in database.items()})
                runs.append(self._run_randomised(salt=random.getrandbits(30)))
        except QueryFailed:
            return False
        return self.results_differ(runs)

    def _run_randomised(self, salt: int) -> list[QueryResult]:
        return [self.engine.run(query.replace(SALT, str(salt))) for query in self._randomised.values()]
