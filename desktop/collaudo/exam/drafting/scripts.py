"""Cases that are more than a call: the generator's tests, as lines of Python that a wrapper runs one by one.

That is how a class is tried, and a function that works on files or changes its argument.
"""

import ast
import builtins
from collections.abc import Collection, Iterator

from collaudo.exam.names import global_reads

_HEAD = '''"""Each wrapper runs a case's lines on the answer, and returns what the expressions gave."""

import ast
from pathlib import Path

import answer


def _run(lines, names):
    results = []
    for line in lines:
        if isinstance(ast.parse(line).body[0], ast.Expr):
            result = eval(line, names)
            # Two right ways to compute a float can differ in its last digits.
            results.append(round(result, 6) if isinstance(result, float) else result)
        else:
            exec(line, names)
    return results
'''
_WRAPPER = """

def use_{name}(lines):
    return _run(lines, dict(vars(answer), Path=Path, {name}=answer.{name}))
"""


def wrappers_for(names: Collection[str]) -> str:
    return _HEAD + "".join(_WRAPPER.format(name=name) for name in names)


def lines_of(test: ast.FunctionDef, known: Collection[str]) -> list[str] | None:
    """None if the test needs more than the solution's own names, such as a mock."""
    statements = list(_steps(test.body))
    module = ast.Module(statements, [])
    if test.args.args or global_reads(ast.unparse(module)) - {*known, "Path", *dir(builtins)}:
        return None
    is_private = any(
        isinstance(node, ast.Attribute) and node.attr.startswith("_") for node in ast.walk(module)
    )
    return None if is_private or not statements else [ast.unparse(statement) for statement in statements]


def _steps(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        match statement:
            case ast.Assert(ast.Compare(observed, [ast.Eq() | ast.Is()])) | ast.Assert(observed):
                yield ast.Expr(observed)
            case ast.With([ast.withitem(ast.Call(ast.Attribute(attr="raises")))], steps):
                yield from steps
            case ast.Expr(ast.Call(ast.Attribute(attr="write_text"))):
                yield ast.parse(f"_ = {ast.unparse(statement)}").body[0]
            case _:
                yield statement
