"""Weak mutants: which there are, and the probes that hand their operands to a sensor.

The operator itself stays in the user's code, so it runs once, in its own frame, on the very same operands.
"""

import ast
from typing import Any

from collaudo.measure.alternatives import PARAMETER, REPLACEMENTS
from collaudo.measure.rewriting import nodes
from collaudo.measure.rewriting.survey import Survey

SYMBOLS: dict[type[ast.AST], str] = {
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
    ast.Is: "is", ast.IsNot: "is not", ast.In: "in", ast.NotIn: "not in",
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**",
    ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^", ast.LShift: "<<", ast.RShift: ">>",
}  # fmt: skip
NUMBERS = frozenset({"int", "float", "Decimal", "decimal.Decimal", "Fraction", "fractions.Fraction"})


def literals(node: ast.expr) -> list[ast.expr] | None:
    """The constants in `node`, if it is made of nothing else."""
    match node:
        case ast.Constant() | ast.UnaryOp(ast.USub(), ast.Constant(int() | float())):
            return [node]
        case ast.Tuple(items, ast.Load()) | ast.List(items, ast.Load()) | ast.Set(items):
            found = []
            for item in items:
                if (inner := literals(item)) is None:
                    return None
                found += inner
            return found
    return None


def is_leaf(node: ast.expr) -> bool:
    """Whether a second evaluation of `node` is cheap and cannot be noticed."""
    return isinstance(node, ast.Name | ast.Constant)


def _other_constants(value: object) -> list[object]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int | float):
        return [other for other in dict.fromkeys((0, 1, -1, value + 1, value - 1)) if other != value]
    return [value[:0]] if isinstance(value, str | bytes) and value else []


def probe_constants(survey: Survey, node: ast.expr, constants: list[ast.expr]) -> ast.expr:
    """Another constant is another value, so these are all infected by being evaluated."""
    changes = [(found, other) for found in constants for other in _other_constants(ast.literal_eval(found))]
    if not changes:
        return node
    goal = survey.new_goal()
    for found, other in changes:
        huge = isinstance(other, int) and other.bit_length() > 256
        survey.mutant((goal,), found, survey.quote(found), f"{other:#x}" if huge else repr(other))
    return nodes.either(nodes.hit(goal, node), node)


def probe_parameter(survey: Survey, node: ast.Name) -> ast.expr:
    name, parameters = node.id, survey.scope.parameters
    others = [other for other in parameters if other != name and parameters[other] == parameters[name]]
    changes = {str(position): other for position, other in enumerate(others, 1)}
    if parameters[name] in NUMBERS:
        changes |= {"negate": f"-{name}", "increment": f"{name} + 1", "decrement": f"{name} - 1"}
    if not changes:
        return node
    choices = {survey.new_goal(): change for change in changes}
    for goal, change in choices.items():
        survey.mutant((goal,), node, name, changes[change])
    values = [nodes.placed(ast.Name(other, nodes.LOAD), node) for other in others]
    return nodes.either(_glance(survey.site(PARAMETER, choices), node, *values), node)


def operator_site(
    survey: Survey, node: ast.AST, left: ast.expr, symbol: str, right: ast.expr, link: int = 0
) -> int:
    suffix = "=" if isinstance(node, ast.AugAssign) else ""
    before, behind = survey.quote(left), survey.quote(right)
    choices = {survey.new_goal(): other for other in REPLACEMENTS[symbol]}
    for goal, other in choices.items():
        survey.mutant(
            (goal,), node, f"{before} {symbol}{suffix} {behind}", f"{before} {other}{suffix} {behind}", link
        )
    return survey.site(symbol, choices)


def probe_pair(site: int, plain: list[ast.expr], probed: list[ast.expr], link: int = 0) -> None:
    """Rewrites `probed[link]` or its right neighbour, so that the site sees the values of both."""
    left, right = plain[link], plain[link + 1]
    sensor = nodes.sensor(nodes.SITE, left, site)
    if link == 0 and is_leaf(left) and is_leaf(right):
        probed[0] = nodes.either(_glance(site, left, right), probed[0])
    elif is_leaf(left):
        probed[link + 1] = seen(site, 1, left, probed[link + 1])
    elif link == 0 and is_leaf(right):
        probed[0] = seen(site, 0, probed[0], right)
    else:
        probed[link] = nodes.call(sensor, "keep", probed[link])
        probed[link + 1] = nodes.call(sensor, "meet", probed[link + 1])


def seen(site: int, index: int, *values: ast.expr) -> ast.expr:
    """Evaluates the values in order, shows them to the site, and gives one of them."""
    at = values[index]
    return nodes.item(nodes.call(nodes.sensor(nodes.SITE, at, site), "see", nodes.packed(at, *values)), index)


def _glance(site: int, *leaves: ast.expr) -> ast.expr:
    """Shows the leaves to the site while that is armed, and gives something false."""
    at = leaves[0]
    sensor = nodes.sensor(nodes.SITE, at, site)
    look = nodes.placed(ast.UnaryOp(ast.Not(), nodes.call(sensor, "see", nodes.packed(at, *leaves))), at)
    return nodes.placed(ast.BoolOp(ast.And(), [nodes.attribute(sensor, "armed"), look]), at)


def probe_update(site: int, node: ast.AugAssign) -> ast.stmt:
    """An augmented assignment whose site sees the old value, which is still fetched only once."""
    target = node.target

    def name(text: str, context: ast.expr_context = nodes.LOAD) -> Any:
        return nodes.placed(ast.Name(text, context), target)

    if isinstance(target, ast.Name):
        node.value = seen(site, 1, name(target.id), node.value)
        return node

    def assign(value: ast.expr, *targets: ast.expr) -> ast.stmt:
        return nodes.placed(ast.Assign(list(targets), value), node)

    def place(context: ast.expr_context) -> ast.expr:
        if isinstance(target, ast.Attribute):
            return ast.copy_location(ast.Attribute(name("@owner"), target.attr, context), target)
        return ast.copy_location(ast.Subscript(name("@owner"), name("@key"), context), target)

    held = {"@owner": target.value}
    if isinstance(target, ast.Subscript):
        held["@key"] = target.slice
    held["@value"] = place(nodes.LOAD)
    node.target, node.value = name("@value", nodes.STORE), seen(site, 1, name("@value"), node.value)
    work = [assign(value, name(text, nodes.STORE)) for text, value in held.items()]
    work += [node, assign(name("@value"), place(nodes.STORE))]
    forget = [
        assign(nodes.constant(None, node), *(name(text, nodes.STORE) for text in held)),
        nodes.placed(ast.Delete([name(text, ast.Del()) for text in held]), node),
    ]
    return nodes.placed(ast.Try(work, [], [], forget), node)
