"""sqlglot's table of function parsers, and the links between the nodes of its syntax trees."""

from collections.abc import Callable
from typing import Any

from sqlglot import Dialect, exp


def add_functions(dialect: str, **builders: Callable[[list[exp.Expr]], exp.Expr]) -> None:
    """From now on, a call of each named function is parsed into what its builder makes of the arguments."""
    Dialect.get_or_raise(dialect).parser_class.FUNCTIONS.update(builders)


def rewrite_node(rewrite: Callable[[Any], exp.Expr], node: exp.Expr) -> None:
    """Puts `rewrite(node)` in the place of `node`, which must have a parent, and keeps the node's `meta`.

    Unlike sqlglot's `replace`, this lets the node be inside what replaces it, and does not take longer
    in a long list.
    """
    parent, key, index = node.parent, node.arg_key, node.index
    if parent is None or key is None:
        return
    replacement = rewrite(node)
    if replacement is node:
        return
    if node.parent is parent:
        node.parent = None
    replacement.parent, replacement.arg_key, replacement.index = parent, key, index
    replacement.meta.update(node.meta)
    if index is None:
        parent.args[key] = replacement
    else:
        parent.args[key][index] = replacement
