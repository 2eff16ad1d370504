"""Steering rows towards the boundary of a comparison, such as the 100 in `SUM(x) > 100`."""

import math
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from random import Random

from sqlglot import exp
from sqlglot.errors import SqlglotError

from collaudo.sql.data.pools import ValuePool
from collaudo.sql.engines import Engine, QueryFailed
from collaudo.sql.lineage import COMPARISONS, COUNTERS, Lineage
from collaudo.sql.schema import Column, ColumnKind, Database, with_cell

MAX_TARGETS = 12
_FORMULAS = (exp.Sum, exp.Avg, exp.Add, exp.Sub, exp.Mul, exp.Div, *COUNTERS)


@dataclass
class _Target:
    gaps: str  # A query for how far the two sides of a comparison are apart, in each row or group.
    columns: list[Column]


class BoundarySearch:
    """Measures how far the two sides of each computed comparison are apart, and moves a cell to close it."""

    def __init__(self, engine: Engine, pools: dict[Column, ValuePool], random: Random) -> None:
        self._engine, self._pools, self._random = engine, pools, random
        self._targets: list[_Target] = []

    def find_targets(self, lineages: list[Lineage]) -> None:
        for lineage in lineages:
            most = len(self._targets) + MAX_TARGETS
            for test in lineage.tree.find_all(*COMPARISONS, exp.Between):
                if len(self._targets) < most:
                    self._add(lineage, test)

    def distance_bucket(self) -> object:
        """A coarse distance of the loaded rows from a random boundary, or None if no row gets there."""
        if not self._targets:
            return None
        target = self._random.choice(self._targets)
        gaps = sorted((gap for gap in self._gaps(target) if not math.isnan(gap)), reverse=True)[:4]
        if target.columns:  # Only the side matters, since `moved_to_boundary` can close the gap.
            steps = [(gap > 0) - (gap < 0) for gap in gaps]
        else:  # A count comes nearer one row at a time.
            steps = [max(-8, min(round(gap), 1)) for gap in gaps]
        return (target.gaps, *steps) if steps else None

    def moved_to_boundary(self, database: Database) -> Database:
        """`database` with one number changed to reach a boundary. Adding 1 to it first shows the slope."""
        random = self._random
        if not (targets := [target for target in self._targets if target.columns]):
            return database
        target = random.choice(targets)
        column = random.choice(target.columns)
        table = next(table for table in self._engine.schema.values() if column in table.columns)
        rows, position = database[table.name], table.columns.index(column)
        index = random.randrange(len(rows) or 1)
        value = rows[index][position] if rows else None
        if not isinstance(value, int | float):
            return database

        def moved(step: float) -> Database:
            row = with_cell(rows[index], position, self._pools[column].fit(round(value + step, 8)))
            return {**database, table.name: [*rows[:index], row, *rows[index + 1 :]]}

        gaps = zip(self._gaps(target, database), self._gaps(target, moved(1)), strict=False)
        steps = [before / (before - after) for before, after in gaps if abs(before - after) > 1e-9]
        return moved(random.choice(steps) + random.choice((0, 0, 0, 1, -1))) if steps else database

    def _gaps(self, target: _Target, database: Database | None = None) -> list[float]:
        try:
            if database is not None:
                self._engine.load(database)
            rows = self._engine.run(target.gaps).rows
        except QueryFailed:
            return []
        gaps = [float(gap) if isinstance(gap, int | float | Decimal) else math.nan for (gap,) in rows]
        return [gap if abs(gap) < 1e15 else math.nan for gap in gaps]

    def _add(self, lineage: Lineage, test: exp.Expr) -> None:
        """Makes a target of a comparison with a formula, by selecting `left - right` in its place."""
        select, leaves = test.parent_select, lineage.leaves(test)
        columns = [
            c for c in leaves if isinstance(c, Column) and c.kind in (ColumnKind.INTEGER, ColumnKind.DECIMAL)
        ]
        if select is None or not any(isinstance(leaf, _FORMULAS) for leaf in leaves):
            return
        clause = test.find_ancestor(exp.Where, exp.Join, exp.Select)
        dropped = ["having", "order", "limit", "offset", "distinct"]
        if not isinstance(clause, exp.Select):
            dropped += ["where", "group"]
        for other in list(test.iter_expressions())[1:]:
            probe = select.copy()
            probe.set("expressions", [exp.paren(test.this) - exp.paren(other)])
            for key in dropped:
                probe.set(key, None)
            if clause_with := probe.args.get("with_") or lineage.tree.args.get("with_"):
                probe.set("with_", clause_with.copy())
            with suppress(SqlglotError, QueryFailed):  # A part of a query may not stand alone.
                target = _Target(self._engine.translate(probe.limit(50, copy=False)), columns)
                if target not in self._targets:
                    self._engine.run(target.gaps)
                    self._targets.append(target)
