"""Two queries on one engine: running them on the same tables, and judging what comes back."""

from dataclasses import dataclass
from random import Random

from sqlglot import exp
from sqlglot.errors import SqlglotError

from collaudo.base.language import phrase
from collaudo.sql.engines import Duck, Engine, Failed, Result, Sqlite
from collaudo.sql.messages import Declined, Dialect
from collaudo.sql.parsing import Query
from collaudo.sql.postgres import for_duckdb
from collaudo.sql.results import differ
from collaudo.sql.schema import Database, Schema
from collaudo.sql.scouting import for_scout
from collaudo.sql.tables import size
from collaudo.sql.ties import SALT, shaken


class QueryFailed(Failed):
    def __init__(self, part: str, cause: Failed) -> None:
        super().__init__(str(cause))
        self.part = part


@dataclass
class Pair:
    engine: Engine
    plain: list[str]
    by_lot: list[str]
    ordered: bool
    # Whether the order in which rows are stored can matter even where the queries show no tie to break.
    lax: bool = False

    def run(self, database: Database, salt: int | None = None) -> list[Result]:
        self.engine.load(database)
        results = []
        queries = self.plain if salt is None else [query.replace(SALT, str(salt)) for query in self.by_lot]
        for part, query in zip("AB", queries, strict=True):
            try:
                results.append(self.engine.run(query))
            except Failed as error:
                raise QueryFailed(part, error) from error
        return results

    def rehearse(self) -> None:
        """Where the engine will not break a query's ties by lot, the stored rows are shuffled instead."""
        for side, query in enumerate(self.by_lot):
            try:
                self.engine.run(query.replace(SALT, "0"))
            except Failed:
                self.by_lot[side], self.lax = self.plain[side], True

    def unlike(self, results: list[Result]) -> bool:
        return differ([results[0].rows], [results[1].rows], ordered=self.ordered)

    def shows(self, database: Database) -> Database | None:
        """A quick opinion: the lawful rows of `database`, if the queries differ on them."""
        return self._differing(database, 5 if self._chancy else 0)

    def proves(self, database: Database) -> Database | None:
        """The same, with enough runs that a tie among this many rows would have come out both ways."""
        return self._differing(database, min(20 + 12 * size(database), 200) if self._chancy else 2)

    @property
    def _chancy(self) -> bool:
        return self.lax or self.plain != self.by_lot

    def _differing(self, database: Database, repeats: int) -> Database | None:
        random = Random(0)
        try:
            database = shuffled = self.engine.checked(database)
            runs = [self.run(database)]
            for done in range(repeats + 1):
                if done in (0, 1, 2, 4, 8, 16, repeats):
                    lefts, rights = ([results[side].rows for results in runs] for side in (0, 1))
                    if not differ(lefts, rights, ordered=self.ordered):
                        return None
                if done == repeats:
                    break
                if done == 0:
                    shuffled = {name: rows[::-1] for name, rows in database.items()}
                elif self.lax or done < 3:
                    shuffled = {name: random.sample(rows, len(rows)) for name, rows in database.items()}
                runs.append(self.run(shuffled, random.getrandbits(30)))
        except Failed:
            return None
        return database


def judge(queries: list[Query], schema: Schema, dialect: Dialect) -> Pair:
    """The pair whose word counts."""

    def translate(tree: exp.Expr) -> str:
        return tree.sql("sqlite", comments=False) if dialect == "sqlite" else for_duckdb(tree, schema)

    try:
        engine = Sqlite(schema, translate, scout=False) if dialect == "sqlite" else Duck(schema, translate)
    except (Failed, SqlglotError) as error:
        raise Declined("schema", phrase("The tables cannot be created: {cause}"), cause=error) from error
    pair = _pair(engine, queries, as_typed=dialect == "sqlite")
    pair.lax = dialect == "sqlite" or any(query.tree.find(exp.Rand, exp.AnyValue) for query in queries)
    try:
        pair.run(dict.fromkeys(schema, []))
        pair.rehearse()
    except QueryFailed as error:
        if "by zero" not in str(error):  # A query may divide by the count of no rows.
            raise cannot_run(error) from error
    return pair


def scout(queries: list[Query], schema: Schema) -> Pair | None:
    """A fast imitation of the judge of PostgreSQL queries, if SQLite can run them."""
    try:
        pair = _pair(
            Sqlite(schema, lambda tree: for_scout(tree, schema), scout=True), queries, as_typed=False
        )
        pair.run(dict.fromkeys(schema, []))
        pair.rehearse()
    except (Failed, SqlglotError, Declined):
        return None
    return pair


def cannot_run(error: Failed) -> Declined:
    part = error.part if isinstance(error, QueryFailed) else "schema"
    return Declined(part, phrase("It cannot be run: {cause}"), cause=error)


def _pair(engine: Engine, queries: list[Query], *, as_typed: bool) -> Pair:
    ordered = all(query.is_ordered for query in queries)
    plain, by_lot = [], []
    for query in queries:
        try:
            plain.append(query.text if as_typed and not query.views else engine.translate(query.tree))
            tree = shaken(query.tree, ordered=ordered, duckdb=isinstance(engine, Duck))
            by_lot.append(plain[-1] if tree is None else engine.translate(tree))
        except SqlglotError as error:
            text = phrase("This is unknown here, or cannot be run exactly as PostgreSQL would: {cause}")
            raise Declined(query.part, text, cause=error) from error
    return Pair(engine, plain, by_lot, ordered)
