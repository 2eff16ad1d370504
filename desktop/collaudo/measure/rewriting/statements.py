"""Puts probes into statements and functions."""

import ast
from typing import Any

from collaudo.measure.outputs import OUTPUT, allowed_kinds
from collaudo.measure.plan import FunctionGoals
from collaudo.measure.results import Lack
from collaudo.measure.rewriting import nodes, weak
from collaudo.measure.rewriting.expressions import Expressions
from collaudo.measure.rewriting.survey import Survey

_Def = ast.FunctionDef | ast.AsyncFunctionDef
_NEVER_UNDER_TEST = {
    "TYPE_CHECKING",
    "typing.TYPE_CHECKING",
    "__name__ == '__main__'",
    "'__main__' == __name__",
}
_READS_LOCALS = {"locals", "vars", "dir"}


class Statements:
    def __init__(self, survey: Survey, enums: dict[str, list[str]]) -> None:
        self.survey = survey
        self.expressions = Expressions(survey)
        self._enums = enums

    def suite(self, body: list[ast.stmt]) -> list[ast.stmt]:
        """The body of a module or class."""
        head = _preamble(body)
        futures = [probe for node in head if isinstance(node, ast.ImportFrom) for probe in self._enter(node)]
        return [*head, *map(nodes.statement, futures), *self.block(body[len(head) :])]

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        probed = []
        for node in body:
            if node.lineno in self.survey.excluded_lines:
                self.survey.region = None
                probed.append(self._statement(node))
                continue
            decorators = getattr(node, "decorator_list", ())
            probed += map(nodes.statement, self._enter(node, *decorators))
            self.survey.count(node)
            probed.append(self._statement(node))
        return probed

    def _enter(self, node: Any, *also_at: ast.expr) -> list[ast.expr]:
        """Opens the region of a statement or clause, and gives its probe."""
        goal = self.survey.open_region(node)
        for place in node, *also_at:
            self.survey.goals_by_line[place.lineno].append(goal)
        if node.lineno in self.survey.excluded_lines and self.survey.region:
            self.survey.plan.regions.pop()
            self.survey.region = None
        return [nodes.hit(goal, node)]

    def _outcome(self, lack: Lack, node: ast.AST) -> list[ast.stmt]:
        return (
            [nodes.statement(nodes.hit(self.survey.branch(lack, node), node))] if self.survey.region else []
        )

    def _statement(self, node: ast.stmt) -> ast.stmt:
        survey, expressions = self.survey, self.expressions
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            # Unlike other names that are assigned to, this one is read first.
            survey.count(node.target)
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._function(node)
            case ast.ClassDef():
                self.expressions.inside(node, "decorator_list", "bases", "keywords")
                path = (*survey.scope.path, node.name)
                with survey.within(path=path, in_class_body=True, parameters={}):
                    node.body = self.suite(node.body)
            case ast.If():
                self._if(node)
            case ast.While():
                node.test = expressions.condition(node.test)
                node.body = [nodes.statement(nodes.step(node)), *self.block(node.body)]
                node.orelse = self.block(node.orelse)
            case ast.For() | ast.AsyncFor():
                entered, exhausted = (
                    self._outcome(Lack.ENTER, node.iter),
                    self._outcome(Lack.EXHAUST, node.iter),
                )
                self.expressions.inside(node, "iter", "target")
                node.body = [nodes.statement(nodes.step(node)), *entered, *self.block(node.body)]
                node.orelse = exhausted + self.block(node.orelse)
            case ast.With() | ast.AsyncWith():
                self.expressions.inside(node, "items")
                node.body = self.block(node.body)
            case ast.Try() | ast.TryStar():
                node.body = self.block(node.body)
                for handler in node.handlers:
                    self._handler(handler)
                node.orelse, node.finalbody = self.block(node.orelse), self.block(node.finalbody)
            case ast.Match():
                self._match(node)
            case ast.Assert():
                node.test = expressions.condition(node.test)
                node.msg = node.msg and expressions.entered(node.msg)
            case ast.AugAssign() if survey.mutating and _can_watch(node):
                site = weak.operator_site(survey, node, node.target, weak.SYMBOLS[type(node.op)], node.value)
                expressions.inside(node)
                return weak.probe_update(site, node)
            case ast.Return() if survey.scope.output_site is not None:
                expressions.inside(node)
                node.value = weak.seen(survey.scope.output_site, 0, node.value or nodes.constant(None, node))
            case _ if type(node).__name__ != "TypeAlias":
                expressions.inside(node)
        return node

    def _if(self, node: ast.If) -> None:
        survey = self.survey
        if isinstance(node.test, ast.Name | ast.Attribute | ast.Compare) and (
            survey.quote(node.test).replace('"', "'") in _NEVER_UNDER_TEST
        ):
            with survey.within(excluded=True):
                node.body = self.block(node.body)
        else:
            true, false = self._counts(node.body), not node.orelse or self._counts(node.orelse)
            node.test = self.expressions.condition(node.test, true=true, false=false)
            node.body = self.block(node.body)
        node.orelse = self.block(node.orelse)

    def _counts(self, body: list[ast.stmt]) -> bool:
        return any(
            node.lineno not in self.survey.excluded_lines
            or (isinstance(node, ast.If) and self._counts(node.orelse))
            for node in body
        )

    def _handler(self, handler: ast.ExceptHandler) -> None:
        probes = self._enter(handler)
        if self.survey.region and handler.type:
            self.survey.region.code = f"except {self.survey.quote(handler.type)}"
        if handler.type:
            handler.type = nodes.either(*probes, self.expressions.value(handler.type))
            probes = []
        handler.body = [*map(nodes.statement, probes), *self.block(handler.body)]

    def _match(self, node: ast.Match) -> None:
        """A `case _` whose guard is a probe, and so false, shows that the cases above it all missed."""

        def passing(probes: list[ast.expr]) -> list[ast.match_case]:
            return [
                ast.match_case(nodes.placed(ast.MatchAs(), probe), probe, [nodes.placed(ast.Pass(), probe)])
                for probe in probes
            ]

        survey, cases = self.survey, []
        self.expressions.inside(node, "subject")
        for case in node.cases:
            pattern = case.pattern
            cases += [*passing(self._enter(pattern)), case]
            for part in ast.walk(pattern):
                if isinstance(part, ast.expr):
                    survey.count(part)
            matched = self._outcome(Lack.MATCH, pattern)
            if survey.region and (case.guard or not _is_irrefutable(pattern)):
                cases += passing([nodes.hit(survey.branch(Lack.MISS, pattern), pattern)])
            if case.guard and survey.region:
                case.guard = self.expressions.entered(case.guard, self.expressions.condition)
            case.body = matched + self.block(case.body)
        node.cases = cases

    def _function(self, node: _Def) -> None:
        survey, outer = self.survey, self.survey.scope
        self.expressions.inside(node, "decorator_list", "args")
        head = _preamble(node.body)
        body = node.body[len(head) :]
        if not body:
            return
        path = (*outer.path, node.name)
        name, public, output_site, entry = ".".join(path), None, None, [nodes.step(node)]
        if not outer.excluded and self._counts(body):
            function = FunctionGoals(
                name, node.lineno, survey.new_goal(), decorated=bool(node.decorator_list)
            )
            survey.plan.functions.append(function)
            entry.append(nodes.hit(function.goal, node))
            if not outer.function and all(map(_is_public, path)):
                public, function.returned = function, survey.new_goal()
                output_site = self._output_site(node, function)
        number = len(survey.plan.functions) - 1
        parameters = {} if outer.excluded else _annotated_parameters(node)
        with survey.within(
            path=path, function=name, in_class_body=False, parameters=parameters, public=public,
            output_site=output_site,
        ):  # fmt: skip
            body = self.block(body)
        if output_site is not None:
            body.append(nodes.statement(weak.seen(output_site, 0, nodes.constant(None, body[-1]))))
        if public:
            context = nodes.attribute(nodes.sensor(nodes.CALL, node, number), "context")
            body = [nodes.placed(ast.With([ast.withitem(context)], body), node)]
        node.body = [*head, *map(nodes.statement, entry), *body]

    def _output_site(self, node: _Def, function: FunctionGoals) -> int | None:
        kinds = allowed_kinds(node.returns, self._enums) if node.returns else []
        if not kinds or any(isinstance(part, ast.Yield | ast.YieldFrom) for part in _own_nodes(node)):
            return None
        function.outputs = {kind: self.survey.new_goal() for kind in kinds}
        return self.survey.site(OUTPUT, {goal: kind for kind, goal in function.outputs.items()})


def _preamble(body: list[ast.stmt]) -> list[ast.stmt]:
    """The docstring and the imports from `__future__`, in front of which nothing may stand."""
    for position, node in enumerate(body):
        match node:
            case ast.Expr(ast.Constant(str())) if position == 0:
                continue
            case ast.ImportFrom("__future__"):
                continue
        return body[:position]
    return body[:]


def _own_nodes(node: ast.AST) -> list[ast.AST]:
    found = list(ast.iter_child_nodes(node))
    for inner in found:
        if not isinstance(inner, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            found += ast.iter_child_nodes(inner)
    return found


def _is_public(name: str) -> bool:
    return not name.startswith("_") or (name.startswith("__") and name.endswith("__"))


def _is_irrefutable(pattern: ast.pattern) -> bool:
    if isinstance(pattern, ast.MatchAs):
        return pattern.pattern is None or _is_irrefutable(pattern.pattern)
    return isinstance(pattern, ast.MatchOr) and _is_irrefutable(pattern.patterns[-1])


def _can_watch(node: ast.AugAssign) -> bool:
    """Watching an attribute or item takes hidden variables, which `locals()` would show meanwhile."""
    return type(node.op) in weak.SYMBOLS and not any(
        isinstance(part, ast.Name) and part.id in _READS_LOCALS for part in ast.walk(node)
    )


def _annotated_parameters(node: _Def) -> dict[str, str]:
    """Those that may be deleted are left out, since a probe could not read them."""
    annotated = {
        parameter.arg: ast.unparse(parameter.annotation).strip("'")
        for parameter in (*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs)
        if parameter.annotation
    }
    for part in ast.walk(node) if len(annotated) > 1 else ():
        match part:
            case ast.Name(name, ast.Del()) | ast.ExceptHandler(name=str(name)):
                annotated.pop(name, None)
    return annotated
