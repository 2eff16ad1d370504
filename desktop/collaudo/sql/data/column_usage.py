"""How the queries use each column: what it is compared with, and under which conditions."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import chain

from sqlglot import exp

from collaudo.sql.lineage import COMPARISONS, COUNTERS, PATTERNS, Lineage, outputs
from collaudo.sql.schema import Column, Schema, Table

MAX_ROWS = 2500
_NUMBER = re.compile(r"-?(\d{1,18}\.?\d*|\.\d+)([eE][-+]?\d{1,2})?")
_RELATIONS = (*COMPARISONS, *PATTERNS, exp.In, exp.Between, exp.Is)
_COMBINING = (exp.Coalesce, exp.Nullif, exp.Greatest, exp.Least, exp.Sub)


@dataclass(eq=False)
class ColumnGroup:
    """Columns that are compared with each other, with the constants and operations used on them."""

    columns: list[Column]
    numbers: list[float] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    patterns: list[exp.Expr] = field(default_factory=list)
    operations: set[type[exp.Expr]] = field(default_factory=set)


class ColumnUsage:
    """From `a.x = b.y AND a.x > 5` it learns that x and y are one group, in which 5 is worth trying."""

    def __init__(self, lineages: list[Lineage], schema: Schema) -> None:
        self.schema = schema
        self.tables_read = {table.name for lineage in lineages for table in lineage.tree.find_all(exp.Table)}
        self.groups = {column: ColumnGroup([column]) for table in schema.values() for column in table.columns}
        self.used: set[Column] = set()  # By the queries or by a constraint.
        self.in_distinct: set[Column] = set()  # Under DISTINCT, as in COUNT(DISTINCT x).
        self.row_counts: set[int] = set()  # Numbers of rows that matter, such as the 5 of COUNT(*) > 5.
        # For each column, and each time that its table is read, the conditions on that column alone.
        self.conditions: dict[Column, dict[int, list[exp.Expr]]] = defaultdict(lambda: defaultdict(list))

        for table in schema.values():
            self._read_constraints(table)
        constrained, self.used = self.used, set()
        self.conditions.clear()  # Those of the CHECKs, which every value passes anyway.

        for lineage in lineages:
            if not lineage.resolved or any(select.is_star for select in lineage.tree.find_all(exp.Select)):
                self.used.update(self.groups)
            self._read(lineage)
        self.queried = self.used  # By the queries alone.
        self.used = self.queried | constrained
        self._put_differing_constants_first(lineages)

    def note_changed(self, table: Table) -> None:
        """A table that a statement changes is compared whole, even if nothing reads it."""
        self.tables_read.add(table.name)
        self.queried.update(table.columns)
        self.used.update(table.columns)

    def _read_constraints(self, table: Table) -> None:
        for key in table.foreign_keys:
            for own, other in zip(key.columns, key.parent_columns, strict=True):
                self._link([table.columns[own], self.schema[key.parent].columns[other]])
        computed = [column.formula for column in table.columns if column.formula]
        for formula in [*table.checks, *computed, *chain(*table.unique_formulas)]:
            self._read(Lineage(formula, {table.name: table}))
        for positions in [*table.keys, *(key.columns for key in table.foreign_keys)]:
            self.used.update(table.columns[position] for position in positions)

    def _put_differing_constants_first(self, lineages: list[Lineage]) -> None:
        """A constant that the queries use in different ways is the likeliest to tell them apart."""
        uses = [
            {(node.parent.key, node.name) for node in lineage.tree.find_all(exp.Literal) if node.parent}
            for lineage in lineages
        ]
        differing = {name for _, name in set.union(*uses) - set.intersection(*uses)}
        for group in set(self.groups.values()):
            group.numbers = sorted(dict.fromkeys(group.numbers), key=lambda n: str(abs(n)) not in differing)
            group.texts = sorted(dict.fromkeys(group.texts), key=lambda text: text not in differing)

    def _read(self, lineage: Lineage) -> None:
        for node in lineage.tree.walk(bfs=False):
            if isinstance(node, exp.Column):
                self.used.update(filter(None, [lineage.column(node)]))
            elif isinstance(node, exp.Limit | exp.Fetch | exp.Offset):
                self._note_row_counts(
                    _numbers(list((node.parent or node).args.get("offset", node).walk())), node
                )
            elif isinstance(node, exp.WindowSpec | exp.Lag | exp.Lead | exp.NthValue | exp.Ntile):
                self._note_row_counts([1], node)
            elif isinstance(node, exp.Distinct):
                self.in_distinct.update(lineage.columns(node))
            elif isinstance(node, exp.SetOperation):
                for position in range(len(node.selects)):
                    self._note_operands(lineage, outputs(node, position), link=True)
            elif isinstance(node, _RELATIONS):
                self._note_comparison(lineage, node)
            elif isinstance(node, exp.Case):
                self._note_operands(lineage, [node], link=False)
                if node.this is not None:
                    self._note_operands(
                        lineage, [node.this, *(arm.this for arm in node.args["ifs"])], link=True
                    )
            elif isinstance(node, exp.Func | exp.Binary) and not isinstance(node, exp.Connector):
                self._note_operands(lineage, [node], link=isinstance(node, _COMBINING))

    def _note_row_counts(self, offsets: list[float], node: exp.Expr) -> None:
        for size in _numbers(list(node.walk())):
            self.row_counts.update(int(n) for n in [size, size + sum(offsets)] if 1 < n < MAX_ROWS)

    def _note_comparison(self, lineage: Lineage, node: exp.Expr) -> None:
        left, *others = node.iter_expressions()
        if isinstance(left, exp.Tuple):
            for position, item in enumerate(left.expressions):
                opposite = [part for other in others for part in outputs(other, position)]
                self._note_operands(lineage, [item, *opposite], link=True)
            return
        self._note_operands(lineage, [node], link=True)
        for column in lineage.columns(node) if isinstance(node, PATTERNS) else []:
            self.groups[column].patterns.append(node)
        subjects = list(node.find_all(exp.Column))
        if len(subjects) == 1 and not node.find(exp.Select, exp.Window, exp.Sum, *COUNTERS):
            for column in lineage.columns(subjects[0]):
                self.conditions[column][id(lineage.source(subjects[0]))].append(_on_one_value(node, column))

    def _note_operands(self, lineage: Lineage, nodes: list[exp.Expr], *, link: bool) -> None:
        """Gives the constants in `nodes` to the columns in them. With `link`, they become one group."""
        leaves = [leaf for node in nodes for leaf in lineage.leaves(node)]
        columns = [leaf for leaf in leaves if isinstance(leaf, Column)]
        parts = [leaf for leaf in leaves if not isinstance(leaf, Column)]
        numbers = _numbers(parts)
        operations = {type(part) for part in parts}
        if link and (operations & set(COUNTERS) or (exp.Sum in operations and not columns)):
            self.row_counts.update(int(number) for number in numbers if 1 < number < MAX_ROWS)
        elif link and exp.Sum in operations:  # Bounded values reach a large sum only in many rows.
            bounds = [n for column in columns for n in self.groups[column].numbers[:4] if n > 0]
            self.row_counts.update(
                [4, 8], (int(n / b) for n in numbers[:4] for b in bounds if 2 < n / b < 200)
            )
        if link:
            self._link(columns)
        for group in dict.fromkeys(self.groups[column] for column in columns):
            group.numbers += numbers
            group.texts += [part.name for part in parts if part.is_string]
            group.operations |= operations

    def _link(self, columns: list[Column]) -> None:
        for column in columns[1:]:
            one, other = self.groups[columns[0]], self.groups[column]
            if one is not other:
                one.columns += other.columns
                one.numbers += other.numbers
                one.texts += other.texts
                one.patterns += other.patterns
                one.operations |= other.operations
                self.groups.update(dict.fromkeys(other.columns, one))


def _on_one_value(test: exp.Expr, column: Column) -> exp.Expr:
    """`test` with `column` in place of its column or aggregate: `MAX(t.x) > 5` becomes `x > 5`."""
    whole = test.parent if isinstance(test.parent, exp.Not | exp.Escape) else test
    subject = exp.column(column.name, quoted=True)
    return whole.transform(
        lambda node: subject.copy() if isinstance(node, exp.Column | exp.AggFunc) else node
    )


def _numbers(nodes: list[exp.Expr]) -> list[float]:
    """The numbers among `nodes`, also where they are written inside text: '5', '{1,2}' or '30 days'."""
    numbers = []
    for node in nodes:
        if isinstance(node, exp.Literal):
            words = re.split(r"[{},\s]+", node.name)
            sign = -1 if isinstance(node.parent, exp.Neg) else 1
            numbers += [sign * (int(w) if w.isdigit() else float(w)) for w in words if _NUMBER.fullmatch(w)]
    return list(dict.fromkeys(numbers))
