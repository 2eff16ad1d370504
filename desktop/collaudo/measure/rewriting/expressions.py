"""Puts probes into expressions, without changing what is evaluated or asked for its truth, or when."""

import ast
from collections.abc import Callable
from functools import partial
from typing import Any

from collaudo.measure.results import Lack
from collaudo.measure.rewriting import nodes, weak
from collaudo.measure.rewriting.survey import Survey

Rewrite = Callable[[ast.expr], ast.expr]
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class Expressions:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._sites: dict[ast.AST, int] = {}

    def value(self, node: ast.expr) -> ast.expr:
        """`node` with probes, where its value is wanted."""
        survey = self.survey
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            # A name that is only assigned to or deleted is not evaluated, so it is no instruction.
            return node
        if (constants := weak.literals(node)) is not None:
            if survey.region:
                for part in ast.walk(node):
                    if isinstance(part, ast.expr):
                        survey.count(part)
            return weak.probe_constants(survey, node, constants) if survey.mutating else node
        survey.count(node)
        match node:
            case ast.Name(name) if survey.mutating and name in survey.scope.parameters:
                return weak.probe_parameter(survey, node)
            case ast.Name():
                pass
            case ast.BoolOp() if survey.region:
                return self._boolean_value(node)
            case ast.IfExp():
                node.test = self.condition(node.test)
                node.body, node.orelse = self.entered(node.body), self.entered(node.orelse)
            case ast.Compare() if survey.mutating:
                self._comparison(node)
            case ast.BinOp(left, op, right) if survey.mutating and type(op) in weak.SYMBOLS:
                site = weak.operator_site(survey, node, left, weak.SYMBOLS[type(op)], right)
                node.left, node.right = self._watched(site, left, right)
            case ast.Call(ast.Attribute(text, "startswith" | "endswith" as name) as method, [part], []) if (
                survey.mutating and not isinstance(part, ast.Starred)
            ):
                survey.count(method)
                site = self._sites[node] = survey.site(name, {})
                method.value, node.args[0] = self._watched(site, text, part)
            case ast.Lambda():
                self.inside(node.args)
                function = survey.scope.function or "<lambda>"
                with survey.within(function=function, parameters={}, in_class_body=False):
                    node.body = self.entered(node.body)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                self._comprehension(node)
            case ast.JoinedStr():
                self._formatted(node)
            case _:
                self.inside(node)
        return node

    def inside(self, node: ast.AST, *fields: str) -> None:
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
            self.inside(child)
        return child

    def entered(self, node: ast.expr, rewrite: Rewrite | None = None) -> ast.expr:
        """`node` as a region of its own."""
        survey, rewrite = self.survey, rewrite or self.value
        if not survey.counting or node.lineno in survey.excluded_lines:
            return rewrite(node)
        outer = survey.region
        probed = nodes.either(nodes.hit(survey.open_region(node), node), rewrite(node))
        survey.region = outer
        return probed

    def _in_turn(self, operands: list[ast.expr], rewrites: list[Rewrite]) -> list[ast.expr]:
        later = zip(operands[1:], rewrites[1:], strict=True)
        return [rewrites[0](operands[0]), *(self.entered(operand, rewrite) for operand, rewrite in later)]

    def condition(self, node: ast.expr, *, true: bool = True, false: bool = True) -> ast.expr:
        """`node` with probes, where only its truth is wanted. `true` and `false` say which outcomes count."""
        if not self.survey.region:
            return self.value(node)
        if isinstance(node, ast.BoolOp):
            self.survey.count(node)
            node.values = self._in_turn(node.values, [self.condition] * len(node.values))
            return node
        if isinstance(node, ast.UnaryOp) and _is_compound(node):
            self.survey.count(node)
            node.operand = self.condition(node.operand)
            return node
        if isinstance(node, ast.Constant):
            true, false = true and bool(node.value), false and not node.value
        probed = self.value(node)
        yes, no = self._outcomes(node, true, false)
        taken = nodes.either(nodes.hit(yes, node), nodes.constant(True, node))
        return nodes.choice(probed, taken, nodes.hit(no, node), node)

    def _outcomes(self, atom: ast.expr, true: bool = True, false: bool = True) -> tuple[int, int]:
        survey, inner = self.survey, atom
        while isinstance(inner, ast.UnaryOp) and isinstance(inner.op, ast.Not):
            inner = inner.operand
        site = self._sites.get(inner)
        goals = (
            survey.branch(Lack.TRUE, atom, site) if true else survey.new_goal(),
            survey.branch(Lack.FALSE, atom, site) if false else survey.new_goal(),
        )
        if survey.mutating and not isinstance(atom, ast.Constant):
            survey.mutant(goals, atom, survey.quote(atom), f"not ({survey.quote(atom)})")
        return goals

    def _boolean_value(self, node: ast.BoolOp) -> ast.expr:
        """An operand goes into a box if it ends the chain. Testing a box runs no user's code."""
        boxed = partial(self._boxed, wanted=isinstance(node.op, ast.Or))
        rewrites: list[Rewrite] = [boxed] * (len(node.values) - 1)
        rewrites.append(lambda last: nodes.packed(last, self.value(last)))
        return nodes.item(nodes.either(*self._in_turn(node.values, rewrites)), 0)

    def _boxed(self, node: ast.expr, wanted: bool) -> ast.expr:
        """A sequence that holds the value of `node` if its truth is as wanted, and is otherwise empty."""

        def only_if(test: ast.expr, box: ast.expr) -> ast.expr:
            empty = nodes.packed(node)
            return nodes.choice(test, box, empty, node) if wanted else nodes.choice(test, empty, box, node)

        boxed = partial(self._boxed, wanted=wanted)
        if isinstance(node, ast.BoolOp):
            self.survey.count(node)
            if isinstance(node.op, ast.Or) == wanted:
                return nodes.either(*self._in_turn(node.values, [boxed] * len(node.values)))
            *tests, box = self._in_turn(node.values, [*[self.condition] * (len(node.values) - 1), boxed])
            for test in reversed(tests):
                box = only_if(test, box)
            return box
        if weak.is_leaf(node):
            return only_if(self.condition(node), nodes.packed(node, node))
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return only_if(self.condition(node), nodes.packed(node, nodes.constant(wanted, node)))
        probed = self.value(node)
        goals = self._outcomes(node)[:: 1 if wanted else -1]
        meter = nodes.sensor(nodes.METER, node)
        kept = nodes.call(meter, "true" if wanted else "false", nodes.packed(node, probed))
        box = nodes.placed(ast.List([nodes.placed(ast.Starred(kept, nodes.LOAD), node)], nodes.LOAD), node)
        return nodes.call(meter, "sift", box, nodes.constant(goals, node))

    def _watched(self, site: int, left: ast.expr, right: ast.expr) -> list[ast.expr]:
        probed = [self.value(left), self.value(right)]
        weak.probe_pair(site, [left, right], probed)
        return probed

    def _comparison(self, node: ast.Compare) -> None:
        plain = [node.left, *node.comparators]
        probed = [*map(self.value, plain[:2]), *map(self.entered, plain[2:])]
        for link, op in enumerate(node.ops):
            site = weak.operator_site(
                self.survey, node, plain[link], weak.SYMBOLS[type(op)], plain[link + 1], link
            )
            weak.probe_pair(site, plain, probed, link)
            self._sites[node] = site
        node.left, *node.comparators = probed

    def _comprehension(self, node: _Comprehension) -> None:
        survey = self.survey
        first = node.generators[0]
        first.iter = self.value(first.iter)
        bound = {n.id for loop in node.generators for n in ast.walk(loop.target) if isinstance(n, ast.Name)}
        with survey.within(parameters={k: v for k, v in survey.scope.parameters.items() if k not in bound}):
            first.target = self.value(first.target)
            for loop in node.generators:
                if loop is not first:
                    loop.iter = self.entered(loop.iter, partial(self._along_with, loop, "target"))
                loop.ifs = [nodes.step(loop.iter), *(self.entered(test, self.condition) for test in loop.ifs)]
            if isinstance(node, ast.DictComp):
                node.key = self.entered(node.key, partial(self._along_with, node, "value"))
            else:
                node.elt = self.entered(node.elt)

    def _along_with(self, owner: ast.AST, field: str, node: ast.expr) -> ast.expr:
        """Probes `node` and, in the same region, one more field of its owner."""
        self.inside(owner, field)
        return self.value(node)

    def _formatted(self, node: ast.JoinedStr) -> None:
        # Python's releases cut the text of an f-string into different nodes, so only its values are counted.
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                part.value = self.value(part.value)
                if isinstance(part.format_spec, ast.JoinedStr):
                    self._formatted(part.format_spec)


def _is_compound(node: ast.expr) -> bool:
    while isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        node = node.operand
    return isinstance(node, ast.BoolOp)
