"""Adds probes to expressions: conditions, `and` and `or`, operators, comprehensions and lambdas.

The probed code evaluates the same things in the same order, and calls `__bool__` exactly as often.
"""

import ast
from collections.abc import Callable
from functools import partial
from typing import Any

from collaudo.measure.results import GapKind
from collaudo.measure.rewriting import nodes, weak
from collaudo.measure.rewriting.plan_builder import PlanBuilder

Rewrite = Callable[[ast.expr], ast.expr]
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class ExpressionRewriter:
    def __init__(self, builder: PlanBuilder) -> None:
        self.builder = builder
        self._sites: dict[ast.AST, int] = {}
        """The site of each comparison, for the branches that it decides."""

    def value(self, node: ast.expr) -> ast.expr:
        """Returns `node` with probes, for a place that uses its value and not just its truth."""
        builder = self.builder
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            # A name that is only assigned to or deleted is not evaluated, so it is no instruction.
            return node
        if (constants := weak.literals(node)) is not None:
            if builder.region:
                for part in ast.walk(node):
                    if isinstance(part, ast.expr):
                        builder.count_instruction(part)
            return weak.probe_constants(builder, node, constants) if builder.is_mutating else node
        builder.count_instruction(node)
        match node:
            case ast.Name(name) if builder.is_mutating and name in builder.scope.parameters:
                return weak.probe_parameter(builder, node)
            case ast.Name():
                pass
            case ast.BoolOp() if builder.region:
                return self._boolean_value(node)
            case ast.IfExp():
                node.test = self.condition(node.test)
                node.body, node.orelse = self.own_region(node.body), self.own_region(node.orelse)
            case ast.Compare() if builder.is_mutating:
                self._comparison(node)
            case ast.BinOp(left, op, right) if builder.is_mutating and type(op) in weak.SYMBOLS:
                site = weak.operator_site(builder, node, left, weak.SYMBOLS[type(op)], right)
                node.left, node.right = self._operands(site, left, right)
            case ast.Call(ast.Attribute(text, "startswith" | "endswith" as name) as method, [part], []) if (
                builder.is_mutating and not isinstance(part, ast.Starred)
            ):
                builder.count_instruction(method)
                site = self._sites[node] = builder.add_site(name, {})
                method.value, node.args[0] = self._operands(site, text, part)
            case ast.Lambda():
                self.children(node.args)
                function = builder.scope.function or "<lambda>"
                with builder.within(function=function, parameters={}, in_class_body=False):
                    node.body = self.own_region(node.body)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                self._comprehension(node)
            case ast.JoinedStr():
                self._f_string(node)
            case _:
                self.children(node)
        return node

    def children(self, node: ast.AST, *fields: str) -> None:
        """Probes the expressions in these fields of `node`, or in all but its annotations."""
        for name in fields or node._fields:
            child = None if name in ("annotation", "returns", "type_params") else getattr(node, name, None)
            if isinstance(child, list):
                child[:] = map(self._child, child)
            elif isinstance(child, ast.AST):
                setattr(node, name, self._child(child))

    def _child(self, child: Any) -> Any:
        if isinstance(child, ast.expr):
            return self.value(child)
        if isinstance(child, ast.keyword | ast.arguments | ast.withitem):
            self.children(child)
        return child

    def own_region(self, node: ast.expr, rewrite: Rewrite | None = None) -> ast.expr:
        """Probes an expression that may be skipped, such as `b` in `a and b`. It becomes `hit(goal) or b`."""
        builder, rewrite = self.builder, rewrite or self.value
        if not builder.is_counting or node.lineno in builder.excluded_lines:
            return rewrite(node)
        outer = builder.region
        probed = nodes.or_chain(nodes.hit(builder.open_region(node), node), rewrite(node))
        builder.region = outer
        return probed

    def _short_circuit(self, operands: list[ast.expr], rewrites: list[Rewrite]) -> list[ast.expr]:
        """Probes the operands of `and` or `or`, each by its own rewrite. All but the first may be skipped."""
        later = zip(operands[1:], rewrites[1:], strict=True)
        return [rewrites[0](operands[0]), *(self.own_region(operand, rewrite) for operand, rewrite in later)]

    def condition(self, node: ast.expr, *, true: bool = True, false: bool = True) -> ast.expr:
        """Returns `node` with probes, for a place that uses only its truth, such as an `if`.

        `x` becomes `(hit(1) or True) if x else hit(2)`. `true` and `false` say which outcomes are branches.
        """
        if not self.builder.region:
            return self.value(node)
        if isinstance(node, ast.BoolOp):
            self.builder.count_instruction(node)
            node.values = self._short_circuit(node.values, [self.condition] * len(node.values))
            return node
        if isinstance(node, ast.UnaryOp) and _is_compound(node):
            self.builder.count_instruction(node)
            node.operand = self.condition(node.operand)
            return node
        if isinstance(node, ast.Constant):
            true, false = true and bool(node.value), false and not node.value
        probed = self.value(node)
        yes, no = self._outcomes(node, true, false)
        taken = nodes.or_chain(nodes.hit(yes, node), nodes.constant(True, node))
        return nodes.if_else(probed, taken, nodes.hit(no, node), node)

    def _outcomes(self, atom: ast.expr, true: bool = True, false: bool = True) -> tuple[int, int]:
        """The goals of a simple condition being true and being false. Also adds its negation as a mutant."""
        builder, inner = self.builder, atom
        while isinstance(inner, ast.UnaryOp) and isinstance(inner.op, ast.Not):
            inner = inner.operand
        site = self._sites.get(inner)
        goals = (
            builder.add_branch(GapKind.TRUE, atom, site) if true else builder.new_goal(),
            builder.add_branch(GapKind.FALSE, atom, site) if false else builder.new_goal(),
        )
        if builder.is_mutating and not isinstance(atom, ast.Constant):
            builder.add_mutant(goals, atom, builder.quote(atom), f"not ({builder.quote(atom)})")
        return goals

    def _boolean_value(self, node: ast.BoolOp) -> ast.expr:
        """Probes `a or b`, or `a and b`, whose value is used, as in `name = given or "anonymous"`.

        A probe has to learn whether `a` is true without asking `a` twice. So each operand goes into a "box",
        a tuple or list that holds it if it ends the chain and is otherwise empty: `(box_a or (b,))[0]`.
        """
        boxed = partial(self._boxed, wanted=isinstance(node.op, ast.Or))
        rewrites: list[Rewrite] = [boxed] * (len(node.values) - 1)
        rewrites.append(lambda last: nodes.tuple_of(last, self.value(last)))
        return nodes.item(nodes.or_chain(*self._short_circuit(node.values, rewrites)), 0)

    def _boxed(self, node: ast.expr, wanted: bool) -> ast.expr:
        """Code for a box that holds the value of `node` if `bool(node) == wanted`, and is otherwise empty."""

        def only_if(test: ast.expr, box: ast.expr) -> ast.expr:
            empty = nodes.tuple_of(node)
            return nodes.if_else(test, box, empty, node) if wanted else nodes.if_else(test, empty, box, node)

        boxed = partial(self._boxed, wanted=wanted)
        if isinstance(node, ast.BoolOp):
            self.builder.count_instruction(node)
            if isinstance(node.op, ast.Or) == wanted:
                return nodes.or_chain(*self._short_circuit(node.values, [boxed] * len(node.values)))
            *tests, box = self._short_circuit(
                node.values, [*[self.condition] * (len(node.values) - 1), boxed]
            )
            for test in reversed(tests):
                box = only_if(test, box)
            return box
        if weak.is_leaf(node):
            return only_if(self.condition(node), nodes.tuple_of(node, node))
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return only_if(self.condition(node), nodes.tuple_of(node, nodes.constant(wanted, node)))
        return self._boxed_by_filter(node, wanted)

    def _boxed_by_filter(self, node: ast.expr, wanted: bool) -> ast.expr:
        """For an operand that must be evaluated only once: `[*filter(None, (node,))]`, with a probe."""
        probed = self.value(node)
        if_true, if_false = self._outcomes(node)
        goals = (if_true, if_false) if wanted else (if_false, if_true)
        meter = nodes.sensor(nodes.METER, node)
        kept = nodes.call(meter, "keep_true" if wanted else "keep_false", nodes.tuple_of(node, probed))
        box = nodes.placed(ast.List([nodes.placed(ast.Starred(kept, nodes.LOAD), node)], nodes.LOAD), node)
        return nodes.call(meter, "record_box", box, *(nodes.sensor(nodes.GOAL, node, goal) for goal in goals))

    def _operands(self, site: int, left: ast.expr, right: ast.expr) -> list[ast.expr]:
        """Probes two operands, and has their values shown to the site."""
        probed = [self.value(left), self.value(right)]
        weak.probe_operands(site, [left, right], probed)
        return probed

    def _comparison(self, node: ast.Compare) -> None:
        """Each link of a chain such as `a < b < c` gets a site of its own."""
        plain = [node.left, *node.comparators]
        probed = [*map(self.value, plain[:2]), *map(self.own_region, plain[2:])]
        for link, op in enumerate(node.ops):
            site = weak.operator_site(
                self.builder, node, plain[link], weak.SYMBOLS[type(op)], plain[link + 1], link
            )
            weak.probe_operands(site, plain, probed, link)
            self._sites[node] = site
        node.left, *node.comparators = probed

    def _comprehension(self, node: _Comprehension) -> None:
        builder = self.builder
        first = node.generators[0]
        first.iter = self.value(first.iter)
        bound = {n.id for loop in node.generators for n in ast.walk(loop.target) if isinstance(n, ast.Name)}
        # A loop variable hides a parameter of the same name.
        visible = {name: hint for name, hint in builder.scope.parameters.items() if name not in bound}
        with builder.within(parameters=visible):
            first.target = self.value(first.target)
            for loop in node.generators:
                if loop is not first:
                    loop.iter = self.own_region(loop.iter, partial(self._along_with, loop, "target"))
                loop.ifs = [
                    nodes.step(loop.iter),
                    *(self.own_region(test, self.condition) for test in loop.ifs),
                ]
            if isinstance(node, ast.DictComp):
                node.key = self.own_region(node.key, partial(self._along_with, node, "value"))
            else:
                node.elt = self.own_region(node.elt)

    def _along_with(self, owner: ast.AST, field: str, node: ast.expr) -> ast.expr:
        """Probes `node` and, in the same region, one more field of its owner."""
        self.children(owner, field)
        return self.value(node)

    def _f_string(self, node: ast.JoinedStr) -> None:
        # Python's releases cut the text of an f-string into different nodes, so only its values are counted.
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                part.value = self.value(part.value)
                if isinstance(part.format_spec, ast.JoinedStr):
                    self._f_string(part.format_spec)


def _is_compound(node: ast.expr) -> bool:
    """Whether it is an `and` or an `or`, perhaps behind `not`."""
    while isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        node = node.operand
    return isinstance(node, ast.BoolOp)
