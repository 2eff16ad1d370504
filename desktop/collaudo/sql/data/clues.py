"""What the queries reveal about the data that could tell them apart."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import chain

from sqlglot import exp

from collaudo.sql.lineage import COMPARISONS, COUNTERS, PATTERNS, Lineage, outputs
from collaudo.sql.schema import Column, Schema

MAX_ROWS = 2500
_NUMBER = re.compile(r"-?(\d{1,18}\.?\d*|\.\d+)([eE][-+]?\d{1,2})?")
_RELATIONS = (*COMPARISONS, *PATTERNS, exp.In, exp.Between, exp.Is)
_MIXERS = (exp.Coalesce, exp.Nullif, exp.Greatest, exp.Least, exp.Sub)


@dataclass(eq=False)
class Family:
    """Columns that are compared with each other, and the constants that they meet."""

    columns: list[Column]
    numbers: list[float] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    patterns: list[exp.Expr] = field(default_factory=list)
    operations: set[type[exp.Expr]] = field(default_factory=set)


class Clues:
    def __init__(self, lineages: list[Lineage], schema: Schema) -> None:
        self.schema = schema
        self.read = {table.name for lineage in lineages for table in lineage.tree.find_all(exp.Table)}
        self.families = {column: Family([column]) for table in schema.values() for column in table.columns}
        self.used: set[Column] = set()  # By the queries, which ask for it, or else by a constraint.
        self.counted: set[Column] = set()  # Under COUNT(DISTINCT …), or another aggregate of distinct values.
        self.sizes: set[int] = set()  # Numbers of rows that the queries compare with.
        # For each column, and each time that its table is read, the tests that it is put to.
        self.tests: dict[Column, dict[int, list[exp.Expr]]] = defaultdict(lambda: defaultdict(list))
        for table in schema.values():
            for key in table.foreign_keys:
                for own, other in zip(key.columns, key.parent_columns, strict=True):
                    self._link([table.columns[own], schema[key.parent].columns[other]])
            computed = [column.formula for column in table.columns if column.formula]
            for formula in [*table.checks, *computed, *chain(*table.unique_formulas)]:
                self._read(Lineage(formula, {table.name: table}))
            for positions in [*table.keys, *(key.columns for key in table.foreign_keys)]:
                self.used.update(table.columns[position] for position in positions)
        constrained, self.used = self.used, set()
        self.tests.clear()  # Those of the checks, which every value passes anyway.
        for lineage in lineages:
            if not lineage.resolved or any(s.is_star for s in lineage.tree.find_all(exp.Select)):
                self.used.update(self.families)
            self._read(lineage)
        self.asked, self.used = self.used, self.used | constrained
        # A constant that the queries use in different ways is the likeliest to tell them apart.
        uses = [
            {(n.parent.key, n.name) for n in each.tree.find_all(exp.Literal) if n.parent} for each in lineages
        ]
        telling = {name for _, name in set.union(*uses) - set.intersection(*uses)}
        for family in set(self.families.values()):
            family.numbers = sorted(dict.fromkeys(family.numbers), key=lambda n: str(abs(n)) not in telling)
            family.texts = sorted(dict.fromkeys(family.texts), key=lambda text: text not in telling)

    def _read(self, lineage: Lineage) -> None:
        for node in lineage.tree.walk(bfs=False):
            if isinstance(node, exp.Column):
                self.used.update(filter(None, [lineage.column(node)]))
            elif isinstance(node, exp.Limit | exp.Fetch | exp.Offset):
                self._sizes(_numbers(list((node.parent or node).args.get("offset", node).walk())), node)
            elif isinstance(node, exp.WindowSpec | exp.Lag | exp.Lead | exp.NthValue | exp.Ntile):
                self._sizes([1], node)
            elif isinstance(node, exp.Distinct):
                self.counted.update(lineage.columns(node))
            elif isinstance(node, exp.SetOperation):
                for position in range(len(node.selects)):
                    self._meet(lineage, outputs(node, position), link=True)
            elif isinstance(node, _RELATIONS):
                self._relation(lineage, node)
            elif isinstance(node, exp.Case):
                self._meet(lineage, [node], link=False)
                if node.this is not None:
                    self._meet(lineage, [node.this, *(arm.this for arm in node.args["ifs"])], link=True)
            elif isinstance(node, exp.Func | exp.Binary) and not isinstance(node, exp.Connector):
                self._meet(lineage, [node], link=isinstance(node, _MIXERS))

    def _sizes(self, offsets: list[float], node: exp.Expr) -> None:
        for size in _numbers(list(node.walk())):
            self.sizes.update(int(n) for n in [size, size + sum(offsets)] if 1 < n < MAX_ROWS)

    def _relation(self, lineage: Lineage, node: exp.Expr) -> None:
        left, *others = node.iter_expressions()
        if isinstance(left, exp.Tuple):
            for position, item in enumerate(left.expressions):
                opposite = [part for other in others for part in outputs(other, position)]
                self._meet(lineage, [item, *opposite], link=True)
            return
        self._meet(lineage, [node], link=True)
        for column in lineage.columns(node) if isinstance(node, PATTERNS) else []:
            self.families[column].patterns.append(node)
        subjects = list(node.find_all(exp.Column))
        if len(subjects) == 1 and not node.find(exp.Select, exp.Window, exp.Sum, *COUNTERS):
            for column in lineage.columns(subjects[0]):
                self.tests[column][id(lineage.source(subjects[0]))].append(_about(node, column))

    def _meet(self, lineage: Lineage, nodes: list[exp.Expr], *, link: bool) -> None:
        leaves = [leaf for node in nodes for leaf in lineage.leaves(node)]
        columns = [leaf for leaf in leaves if isinstance(leaf, Column)]
        parts = [leaf for leaf in leaves if not isinstance(leaf, Column)]
        numbers = _numbers(parts)
        operations = {type(part) for part in parts}
        if link and (operations & set(COUNTERS) or (exp.Sum in operations and not columns)):
            self.sizes.update(int(number) for number in numbers if 1 < number < MAX_ROWS)
        elif link and exp.Sum in operations:  # Bounded values reach a large sum only in many rows.
            bounds = [n for column in columns for n in self.families[column].numbers[:4] if n > 0]
            self.sizes.update([4, 8], (int(n / b) for n in numbers[:4] for b in bounds if 2 < n / b < 200))
        if link:
            self._link(columns)
        for family in dict.fromkeys(self.families[column] for column in columns):
            family.numbers += numbers
            family.texts += [part.name for part in parts if part.is_string]
            family.operations |= operations

    def _link(self, columns: list[Column]) -> None:
        for column in columns[1:]:
            one, other = self.families[columns[0]], self.families[column]
            if one is not other:
                one.columns += other.columns
                one.numbers += other.numbers
                one.texts += other.texts
                one.patterns += other.patterns
                one.operations |= other.operations
                self.families.update(dict.fromkeys(other.columns, one))


def _about(test: exp.Expr, column: Column) -> exp.Expr:
    """`test` as a question about one value of `column`."""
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
