"""Adds probes to statements: blocks, `if`, loops, `try`, `match`, and the entry and exit of functions."""

import ast
from typing import Any

from collaudo.measure.outputs import OUTPUT, allowed_kinds
from collaudo.measure.plan import FunctionGoals
from collaudo.measure.results import GapKind
from collaudo.measure.rewriting import nodes, weak
from collaudo.measure.rewriting.expressions import ExpressionRewriter
from collaudo.measure.rewriting.kept_bodies import KeptBodies
from collaudo.measure.rewriting.plan_builder import PlanBuilder
from collaudo.measure.rewriting.scripts import is_main_guard, is_skipped_by_import, working_statements

_Def = ast.FunctionDef | ast.AsyncFunctionDef
_READS_LOCALS = {"locals", "vars", "dir"}


class StatementRewriter:
    def __init__(
        self, builder: PlanBuilder, enums: dict[str, list[str]], kept: KeptBodies | None = None
    ) -> None:
        self.builder = builder
        self._kept = kept
        self.expressions = ExpressionRewriter(builder)
        self._enums = enums
        self._working: set[ast.stmt] = set()
        self._main_guards: set[ast.stmt] = set()
        self._next_is_excluded = False
        """Whether the statement that would run after this one is left out of coverage."""

    def count_code_outside_functions(self, module: ast.Module) -> None:
        self._working = working_statements(module)
        self._main_guards = set(filter(is_main_guard, module.body))

    def suite(self, body: list[ast.stmt]) -> list[ast.stmt]:
        """Returns the body of a module or class with probes, which go after its docstring."""
        head = _preamble(body)
        futures = [probe for node in head if isinstance(node, ast.ImportFrom) for probe in self._enter(node)]
        return [*head, *map(nodes.statement, futures), *self.block(body[len(head) :])]

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        """Returns the statements, each with a probe in front of it."""
        probed, after_block = [], self._next_is_excluded
        for position, node in enumerate(body, 1):
            is_last = position == len(body)
            self._next_is_excluded = after_block if is_last else self._is_excluded(body[position])
            if node in self._working:
                with self.builder.within(in_script=True):
                    probed += self._with_probe(node)
            else:
                probed += self._with_probe(node)
        self._next_is_excluded = after_block
        return probed

    def _closed_block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        """The body of a loop or function, whose end does not lead to the statement below it."""
        outer, self._next_is_excluded = self._next_is_excluded, False
        probed = self.block(body)
        self._next_is_excluded = outer
        return probed

    def _with_probe(self, node: ast.stmt) -> list[ast.stmt]:
        if self._is_excluded(node):
            self.builder.region = None
            return [self._statement(node)]
        probes = list(map(nodes.statement, self._enter(node, *getattr(node, "decorator_list", ()))))
        self.builder.count_instruction(node)
        return [*probes, self._statement(node)]

    def _is_excluded(self, node: ast.stmt | ast.pattern) -> bool:
        return node.lineno in self.builder.excluded_lines

    def _is_a_way_on(self, body: list[ast.stmt]) -> bool:
        """Whether the way into `body` is a branch. Without a body, it leads to the next statement."""
        return self._counts(body) if body else not self._next_is_excluded

    def _enter(self, node: Any, *also_at: ast.expr) -> list[ast.expr]:
        """Opens the region of a statement or clause, and gives its probe."""
        goal = self.builder.open_region(node)
        for place in node, *also_at:
            self.builder.goals_by_line[place.lineno].append(goal)
        if node.lineno in self.builder.excluded_lines and self.builder.region:
            self.builder.plan.regions.pop()
            self.builder.region = None
        return [nodes.hit(goal, node)]

    def _branch_probe(self, lack: GapKind, node: ast.AST, body: list[ast.stmt]) -> list[ast.stmt]:
        """The probe of the branch of a loop or `case` into `body`, or nothing where code does not count."""
        if not self.builder.region or not self._is_a_way_on(body):
            return []
        return [nodes.statement(nodes.hit(self.builder.add_branch(lack, node), node))]

    def _statement(self, node: ast.stmt) -> ast.stmt:
        builder, expressions = self.builder, self.expressions
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            # Unlike other names that are assigned to, this one is read first.
            builder.count_instruction(node.target)
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._function(node)
            case ast.ClassDef():
                self.expressions.children(node, "decorator_list", "bases", "keywords")
                path = (*builder.scope.path, node.name)
                with builder.within(path=path, in_class_body=True, in_script=False, parameters={}):
                    node.body = self.suite(node.body)
            case ast.If():
                self._if(node)
            case ast.While():
                true, false = self._is_a_way_on(node.body), self._is_a_way_on(node.orelse)
                node.test = expressions.condition(node.test, true=true, false=false)
                node.body = [nodes.statement(nodes.step(node)), *self._closed_block(node.body)]
                node.orelse = self.block(node.orelse)
            case ast.For() | ast.AsyncFor():
                entered = self._branch_probe(GapKind.ENTER, node.iter, node.body)
                exhausted = self._branch_probe(GapKind.EXHAUST, node.iter, node.orelse)
                self.expressions.children(node, "iter", "target")
                node.body = [nodes.statement(nodes.step(node)), *entered, *self._closed_block(node.body)]
                node.orelse = exhausted + self.block(node.orelse)
            case ast.With() | ast.AsyncWith():
                self.expressions.children(node, "items")
                node.body = self.block(node.body)
            case ast.Try() | ast.TryStar():
                has_more = node.orelse or node.finalbody
                node.body = self._closed_block(node.body) if has_more else self.block(node.body)
                for handler in node.handlers:
                    self._handler(handler)
                node.orelse, node.finalbody = self.block(node.orelse), self.block(node.finalbody)
            case ast.Match():
                self._match(node)
            case ast.Assert():
                node.test = expressions.condition(node.test)
                node.msg = node.msg and expressions.own_region(node.msg)
            case ast.AugAssign() if builder.is_mutating and _can_probe(node):
                site = weak.operator_site(builder, node, node.target, weak.SYMBOLS[type(node.op)], node.value)
                expressions.children(node)
                return weak.probe_augmented_assignment(site, node)
            case ast.Return() if builder.scope.output_site is not None:
                expressions.children(node)
                node.value = weak.show_to_sensor(
                    builder.scope.output_site, 0, node.value or nodes.constant(None, node)
                )
            case _ if type(node).__name__ != "TypeAlias":
                expressions.children(node)
        return node

    def _if(self, node: ast.If) -> None:
        builder = self.builder
        if node in self._main_guards:
            builder.plan.main_lines += range(node.body[0].lineno, (node.body[-1].end_lineno or 0) + 1)
            with builder.within(in_script=True):
                node.body = self.block(node.body)
        elif is_skipped_by_import(node):
            with builder.within(excluded=True):
                node.body = self.block(node.body)
        else:
            true, false = self._is_a_way_on(node.body), self._is_a_way_on(node.orelse)
            node.test = self.expressions.condition(node.test, true=true, false=false)
            node.body = self.block(node.body)
        node.orelse = self.block(node.orelse)

    def _counts(self, body: list[ast.stmt]) -> bool:
        """Whether any of it is left after `# pragma: no cover`."""
        return any(
            node.lineno not in self.builder.excluded_lines
            or (isinstance(node, ast.If) and self._counts(node.orelse))
            for node in body
        )

    def _handler(self, handler: ast.ExceptHandler) -> None:
        probes = self._enter(handler)
        if self.builder.region and handler.type:
            self.builder.region.code = f"except {self.builder.quote(handler.type)}"
        if handler.type:
            handler.type = nodes.or_chain(*probes, self.expressions.value(handler.type))
            probes = []
        handler.body = [*map(nodes.statement, probes), *self.block(handler.body)]

    def _match(self, node: ast.Match) -> None:
        """No statement can stand between two cases, so a probe there is written `case _ if hit(goal): pass`.

        `hit` returns None, so such a case never matches.
        """

        def probe_cases(probes: list[ast.expr]) -> list[ast.match_case]:
            return [
                ast.match_case(nodes.placed(ast.MatchAs(), probe), probe, [nodes.placed(ast.Pass(), probe)])
                for probe in probes
            ]

        builder, cases = self.builder, []
        self.expressions.children(node, "subject")
        for position, case in enumerate(node.cases, 1):
            pattern = case.pattern
            cases += [*probe_cases(self._enter(pattern)), case]
            for part in ast.walk(pattern):
                if isinstance(part, ast.expr):
                    builder.count_instruction(part)
            matched = self._branch_probe(GapKind.MATCH, pattern, case.body)
            can_miss = case.guard or not _is_irrefutable(pattern)
            if builder.region and can_miss and self._has_a_way_on(node.cases[position:]):
                cases += probe_cases([nodes.hit(builder.add_branch(GapKind.MISS, pattern), pattern)])
            if case.guard and builder.region:
                case.guard = self.expressions.own_region(case.guard, self.expressions.condition)
            case.body = matched + self.block(case.body)
        node.cases = cases

    def _has_a_way_on(self, cases: list[ast.match_case]) -> bool:
        """Whether a value that comes to these cases can go on to code that counts."""
        for case in cases:
            if not self._is_excluded(case.pattern):
                return True
            if not case.guard and _is_irrefutable(case.pattern):
                return False
        return not self._next_is_excluded

    def _function(self, node: _Def) -> None:
        builder, outer = self.builder, self.builder.scope
        self.expressions.children(node, "decorator_list", "args")
        head = _preamble(node.body)
        body = node.body[len(head) :]
        if not body:
            return
        if self._kept and node.lineno in self._kept.bodies:
            first_line = node.decorator_list[0].lineno if node.decorator_list else node.lineno
            self._kept.add_goals(node.lineno, first_line, builder)
            return
        path = (*outer.path, node.name)
        name = ".".join(path)
        entry = [nodes.step(node)]
        function, public, output_site = None, None, None
        number = len(builder.plan.functions)
        if not outer.excluded and self._counts(body):
            function = FunctionGoals(
                name, node.lineno, builder.new_goal(), decorated=bool(node.decorator_list)
            )
            function.first_site = len(builder.plan.sites)
            builder.plan.functions.append(function)
            entry.append(nodes.hit(function.goal, node))
            if not outer.function and all(map(_is_public, path)):
                public = function
                function.returned = builder.new_goal()
                output_site = self._output_site(node, function)
        parameters = {} if outer.excluded else _annotated_parameters(node)
        with builder.within(
            path=path, function=name, in_class_body=False, parameters=parameters, public=public,
            output_site=output_site,
        ):  # fmt: skip
            body = self._closed_block(body)
        if function:
            function.end_goal, function.end_site = builder.goal_count, len(builder.plan.sites)
        if output_site is not None:
            # A function that runs past its last line returns None.
            body.append(nodes.statement(weak.show_to_sensor(output_site, 0, nodes.constant(None, body[-1]))))
        if public:
            body = [_inside_call_sensor(body, number, node)]
        node.body = [*head, *map(nodes.statement, entry), *body]

    def _output_site(self, node: _Def, function: FunctionGoals) -> int | None:
        """Adds a goal for each kind of result that the annotation allows. A generator has none."""
        kinds = allowed_kinds(node.returns, self._enums) if node.returns else []
        if not kinds or any(isinstance(part, ast.Yield | ast.YieldFrom) for part in _own_nodes(node)):
            return None
        function.outputs = {kind: self.builder.new_goal() for kind in kinds}
        return self.builder.add_site(OUTPUT, {goal: kind for kind, goal in function.outputs.items()})


def _inside_call_sensor(body: list[ast.stmt], function_number: int, at: _Def) -> ast.stmt:
    """`with sensor.enter(): body`, through which a `CallSensor` sees each call begin and end."""
    context = nodes.call(nodes.sensor(nodes.CALL, at, function_number), "enter")
    return nodes.placed(ast.With([ast.withitem(context)], body), at)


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
    """All nodes inside it, but not those inside its nested functions."""
    found = list(ast.iter_child_nodes(node))
    for inner in found:
        if not isinstance(inner, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            found += ast.iter_child_nodes(inner)
    return found


def _is_public(name: str) -> bool:
    return not name.startswith("_") or (name.startswith("__") and name.endswith("__"))


def _is_irrefutable(pattern: ast.pattern) -> bool:
    """Whether it matches everything, as `case _` does."""
    if isinstance(pattern, ast.MatchAs):
        return pattern.pattern is None or _is_irrefutable(pattern.pattern)
    return isinstance(pattern, ast.MatchOr) and _is_irrefutable(pattern.patterns[-1])


def _can_probe(node: ast.AugAssign) -> bool:
    """Probing `a.b += c` takes hidden variables, so it is left alone if it calls `locals()` or the like."""
    return type(node.op) in weak.SYMBOLS and not any(
        isinstance(part, ast.Name) and part.id in _READS_LOCALS for part in ast.walk(node)
    )


def _annotated_parameters(node: _Def) -> dict[str, str]:
    """The annotation of each parameter, such as `{"age": "int"}`.

    A parameter that the function may delete is left out, since a probe could not read it.
    """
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
