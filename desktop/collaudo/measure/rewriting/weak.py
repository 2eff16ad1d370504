"""Lists the weak mutants of constants, parameters and operators, and adds the probes that detect them.

A probe only shows the operands to a sensor. The operator itself stays in the user's code, so it runs once, in
its own frame, on the very same operands.
"""

import ast
from typing import Any

from collaudo.measure.alternatives import PARAMETER, REPLACEMENTS
from collaudo.measure.rewriting import nodes
from collaudo.measure.rewriting.plan_builder import PlanBuilder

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
    """What a constant is mutated to: 5 gives `[0, 1, -1, 6, 4]`, and "abc" gives `[""]`."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int | float):
        return [other for other in dict.fromkeys((0, 1, -1, value + 1, value - 1)) if other != value]
    return [value[:0]] if isinstance(value, str | bytes) and value else []


def probe_constants(builder: PlanBuilder, node: ast.expr, constants: list[ast.expr]) -> ast.expr:
    """A changed constant always has another value, so one probe, hit when `node` runs, serves them all."""
    changes = [(found, other) for found in constants for other in _other_constants(ast.literal_eval(found))]
    if not changes:
        return node
    goal = builder.new_goal()
    for found, other in changes:
        huge = isinstance(other, int) and other.bit_length() > 256
        builder.add_mutant((goal,), found, builder.quote(found), f"{other:#x}" if huge else repr(other))
    return nodes.or_chain(nodes.hit(goal, node), node)


def probe_parameter(builder: PlanBuilder, node: ast.Name) -> ast.expr:
    """Its mutants: another parameter with the same annotation and, for a number, `-n`, `n + 1`, `n - 1`."""
    name, parameters = node.id, builder.scope.parameters
    others = [other for other in parameters if other != name and parameters[other] == parameters[name]]
    changes = {str(position): other for position, other in enumerate(others, 1)}
    if parameters[name] in NUMBERS:
        changes |= {"negate": f"-{name}", "increment": f"{name} + 1", "decrement": f"{name} - 1"}
    if not changes:
        return node
    choices = {builder.new_goal(): change for change in changes}
    for goal, change in choices.items():
        builder.add_mutant((goal,), node, name, changes[change])
    values = [nodes.placed(ast.Name(other, nodes.LOAD), node) for other in others]
    return nodes.or_chain(_show_leaves(builder.add_site(PARAMETER, choices), node, *values), node)


def operator_site(
    builder: PlanBuilder, node: ast.AST, left: ast.expr, symbol: str, right: ast.expr, link: int = 0
) -> int:
    """Adds a mutant for each operator that could replace `symbol`. Returns the site that checks them."""
    suffix = "=" if isinstance(node, ast.AugAssign) else ""
    left_code, right_code = builder.quote(left), builder.quote(right)
    before = f"{left_code} {symbol}{suffix} {right_code}"
    choices = {builder.new_goal(): other for other in REPLACEMENTS[symbol]}
    for goal, other in choices.items():
        builder.add_mutant((goal,), node, before, f"{left_code} {other}{suffix} {right_code}", link)
    return builder.add_site(symbol, choices)


def probe_operands(site: int, plain: list[ast.expr], probed: list[ast.expr], link: int = 0) -> None:
    """Changes `probed`, so that the site sees the values of the operands `link` and `link + 1`.

    `plain` holds the same operands without probes. A name or constant is simply evaluated again.
    """
    left, right = plain[link], plain[link + 1]
    sensor = nodes.sensor(nodes.SITE, left, site)
    if link == 0 and is_leaf(left) and is_leaf(right):
        probed[0] = nodes.or_chain(_show_leaves(site, left, right), probed[0])
    elif is_leaf(left):
        probed[link + 1] = show_to_sensor(site, 1, left, probed[link + 1])
    elif link == 0 and is_leaf(right):
        probed[0] = show_to_sensor(site, 0, probed[0], right)
    else:
        probed[link] = nodes.call(sensor, "keep_left", probed[link])
        probed[link + 1] = nodes.call(sensor, "see_right", probed[link + 1])


def show_to_sensor(site: int, index: int, *values: ast.expr) -> ast.expr:
    """`sensor.see((a, b))[index]`: evaluates the values in order, and gives one of them."""
    at = values[index]
    return nodes.item(
        nodes.call(nodes.sensor(nodes.SITE, at, site), "see", nodes.tuple_of(at, *values)), index
    )


def _show_leaves(site: int, *leaves: ast.expr) -> ast.expr:
    """`sensor.armed and not sensor.see((a, b))`, which is always false, and cheap once the sensor is done."""
    at = leaves[0]
    sensor = nodes.sensor(nodes.SITE, at, site)
    look = nodes.placed(ast.UnaryOp(ast.Not(), nodes.call(sensor, "see", nodes.tuple_of(at, *leaves))), at)
    return nodes.placed(ast.BoolOp(ast.And(), [nodes.attribute(sensor, "armed"), look]), at)


def probe_augmented_assignment(site: int, node: ast.AugAssign) -> ast.stmt:
    """Shows the site both the old value and the operand of `x += y`, without fetching either twice.

    `a.b += y` becomes `owner = a; value = owner.b; value += y; owner.b = value`. These variables' names begin
    with `@`, so that they cannot clash with the user's, and they are deleted afterwards.
    """
    target = node.target

    def name(text: str, context: ast.expr_context = nodes.LOAD) -> Any:
        return nodes.placed(ast.Name(text, context), target)

    if isinstance(target, ast.Name):
        node.value = show_to_sensor(site, 1, name(target.id), node.value)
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
    node.target, node.value = name("@value", nodes.STORE), show_to_sensor(site, 1, name("@value"), node.value)
    work = [assign(value, name(text, nodes.STORE)) for text, value in held.items()]
    work += [node, assign(name("@value"), place(nodes.STORE))]
    forget = [
        assign(nodes.constant(None, node), *(name(text, nodes.STORE) for text in held)),
        nodes.placed(ast.Delete([name(text, ast.Del()) for text in held]), node),
    ]
    return nodes.placed(ast.Try(work, [], [], forget), node)
