"""Steering a sum or a formula onto the exact number that a query compares it with."""

import math
from dataclasses import dataclass
from decimal import Decimal
from random import Random

from sqlglot import exp
from sqlglot.errors import SqlglotError

from collaudo.sql.clues import COMPARISONS
from collaudo.sql.engines import Engine, Failed
from collaudo.sql.lineage import Lineage
from collaudo.sql.pools import Pool
from collaudo.sql.schema import Column, Database, Kind, Schema
from collaudo.sql.tables import with_cell

MAX_TARGETS = 12
_FORMULAS = (exp.Sum, exp.Avg, exp.Add, exp.Sub, exp.Mul, exp.Div)


@dataclass
class _Target:
    gaps: str  # A query for how far the two sides of a comparison are apart, in each row or group.
    columns: list[Column]


class Aimer:
    def __init__(
        self, lineages: list[Lineage], schema: Schema, pools: dict[Column, Pool], engine: Engine
    ) -> None:
        self._schema, self._pools, self._engine = schema, pools, engine
        self.targets: list[_Target] = []
        for lineage in lineages:
            for test in lineage.tree.find_all(*COMPARISONS, exp.Between):
                if len(self.targets) < MAX_TARGETS:
                    self._add(lineage, test)

    def aimed(self, database: Database, random: Random) -> Database:
        """Changes one cell by one to learn the slope, and then by as much as closes the gap."""
        target = random.choice(self.targets)
        column = random.choice(target.columns)
        table = next(table for table in self._schema.values() if column in table.columns)
        rows, position = database[table.name], table.columns.index(column)
        index = random.randrange(len(rows) or 1)
        value = rows[index][position] if rows else None
        if not isinstance(value, int | float):
            return database

        def moved(step: float) -> Database:
            row = with_cell(rows[index], position, self._pools[column].fit(round(value + step, 8)))
            return {**database, table.name: [*rows[:index], row, *rows[index + 1 :]]}

        steps = [
            before / (before - after)
            for before, after in zip(self._gaps(target, database), self._gaps(target, moved(1)), strict=False)
            if abs(before - after) > 1e-9
        ]
        return moved(random.choice(steps) + random.choice((0, 0, 0, 1, -1))) if steps else database

    def _gaps(self, target: _Target, database: Database) -> list[float]:
        try:
            self._engine.load(database)
            rows = self._engine.run(target.gaps).rows
        except Failed:
            return []
        gaps = [float(gap) if isinstance(gap, int | float | Decimal) else math.nan for (gap,) in rows]
        return [gap if abs(gap) < 1e15 else math.nan for gap in gaps]

    def _add(self, lineage: Lineage, test: exp.Expr) -> None:
        select, leaves = test.parent_select, lineage.leaves(test)
        columns = [c for c in leaves if isinstance(c, Column) and c.kind in (Kind.INTEGER, Kind.DECIMAL)]
        if select is None or not columns or not any(isinstance(leaf, _FORMULAS) for leaf in leaves):
            return
        clause = test.find_ancestor(exp.Where, exp.Join, exp.Select)
        dropped = ["having", "order", "limit", "offset", "distinct"]
        dropped += [] if isinstance(clause, exp.Select) else ["where", "group"]
        for other in list(test.iter_expressions())[1:]:
            probe = select.copy()
            probe.set("expressions", [exp.paren(test.this) - exp.paren(other)])
            for key in dropped:
                probe.set(key, None)
            if clause_with := probe.args.get("with_") or lineage.tree.args.get("with_"):
                probe.set("with_", clause_with.copy())
            try:
                self.targets.append(_Target(self._engine.translate(probe.limit(50)), columns))
            except SqlglotError:
                continue
